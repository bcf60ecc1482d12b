//! The differences between two files.

pub(crate) mod compare;
pub(crate) mod directives;
pub(crate) mod search;
