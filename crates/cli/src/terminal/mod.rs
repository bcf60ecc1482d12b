//! Standard output, standard error, and the escaping of untrusted text for both.

pub mod escape;
pub mod output;
pub mod stderr;
