//! Bytes and text, with nothing particular to robots.txt syntax.

pub(crate) mod bytes;
pub(crate) mod csv;
pub(crate) mod display;
pub(crate) mod edit;
pub(crate) mod error;
pub mod limits;
pub(crate) mod signatures;
#[cfg(feature = "serde")]
pub(crate) mod utf16;
