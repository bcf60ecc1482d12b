//! Turns what a user gives as a URL into the path that rules are compared with.

pub(crate) mod escape;
pub(crate) mod origin;
pub(crate) mod path;
pub(crate) mod split;
