//! One crawler's rules → the rule that decides a path. `docs/performance.md` explains the design.

mod index;
mod pairs;
pub(crate) mod pattern;
pub(crate) mod rule_set;
pub(crate) mod rules;
