//! The item that every reader yields.

use super::log::request::LoggedRequest;
use super::table::row_cells::RowCells;

/// One URL of a list, with the other values of its row.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<'a> {
    /// A logged path that would be parsed as a host and path, such as `//a.php/b`, has the prefix `/.`.
    pub url: &'a str,
    /// The row number, as in [`Skipped::row`](crate::lists::Skipped::row).
    pub row: u64,
    /// The file or sheet of the row, if several were read.
    pub part: Option<&'a str>,
    /// `None` unless the table has a column of crawlers or of expected verdicts.
    pub expectation: Option<Expectation<'a>>,
    /// The row's other cells. `None` unless the list is a CSV, TSV or worksheet.
    pub cells: Option<RowCells<'a>>,
    /// The log line, parsed on demand. `None` unless the list is an access log.
    pub request: Option<LoggedRequest<'a>>,
}

/// A row's `agent` (or `crawler`) and `expect` (or `expected`) cells. An empty or absent cell is `None`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Expectation<'a> {
    /// A crawler's name or User-Agent header.
    pub agent: Option<&'a str>,
    /// The URL's expected verdict.
    pub verdict: Option<ExpectedVerdict>,
}

/// A URL's expected verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
pub enum ExpectedVerdict {
    /// The crawler may fetch the URL.
    Allowed,
    /// The crawler cannot fetch the URL.
    Blocked,
}
