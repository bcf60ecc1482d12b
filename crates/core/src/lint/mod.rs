//! Findings and their fixes. To add a check, write `checks/<code>.rs` and list it in `registry.rs`.

#[macro_use]
mod registry;

pub(crate) mod apply;
mod audit;
mod audit_context;
pub(crate) mod check;
mod checks;
pub(crate) mod code;
mod consolidation;
pub(crate) mod example;
pub(crate) mod finding;
pub(crate) mod fix;
pub(crate) mod line_checker;
mod line_context;
mod parse_errors;
mod shared;
mod validation;
