//! Proved facts about whole files.

pub(crate) mod access;
mod access_summary;
mod agent_warning;
pub(crate) mod coverage;
pub(crate) mod diff;
