//! How to parse a file.

use crate::dialect::Dialect;

/// Where a file came from and how to read it.
///
/// ```
/// use robotscope::{Options, Robots};
///
/// let outage = Options { status: 503, ..Options::default() };
/// assert!(!Robots::parse_with("", &outage)?.is_allowed("/", "Googlebot")?);
/// # Ok::<(), robotscope::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options<'a> {
    /// The file's address. With it, URLs on other origins get no verdict.
    pub url: Option<&'a str>,
    /// The HTTP status of the last response, after redirects.
    pub status: u16,
    /// Whose reading to follow.
    pub dialect: Dialect,
}

impl Default for Options<'_> {
    fn default() -> Self {
        Self { url: None, status: 200, dialect: Dialect::Auto }
    }
}
