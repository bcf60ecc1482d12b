//! A parsed file, its crawlers and their verdicts.

pub(crate) mod agent;
pub(crate) mod agent_header;
pub(crate) mod agent_selection;
pub(crate) mod document;
pub(crate) mod file;
pub(crate) mod options;
pub(crate) mod summary;
pub(crate) mod verdict;
