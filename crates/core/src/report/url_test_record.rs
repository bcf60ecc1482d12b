//! The rows of a URL test's tables.

use crate::evaluate::tally::UrlTally;
use crate::robots::file::Robots;

/// An effective rule, and how many of the tested URLs it decides.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct RuleHits {
    /// Counted from 1.
    pub line: u32,
    /// The names of its group, joined with `, `.
    pub group: std::sync::Arc<str>,
    /// Such as `Disallow: /cart`.
    pub rule: String,
    /// The number of URLs that it decides for at least one crawler.
    pub hit_count: usize,
}

impl UrlTally {
    /// One item for each effective rule of `robots`, which must be the tested file.
    pub fn iter_rule_hits(&self, robots: &Robots) -> impl Iterator<Item = RuleHits> {
        let rules = robots.directives().filter(|directive| directive.length.is_some_and(|length| length > 0));
        rules.map(|directive| RuleHits {
            line: directive.line,
            rule: [&*directive.kind, ": ", &*directive.pattern].concat(),
            group: directive.group,
            hit_count: self.get_hit_count(directive.line),
        })
    }
}

/// A row's verdict for one crawler, where it is not the expected one.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExpectationFailure {
    /// The row number in the list.
    pub row: u32,
    /// The file or sheet of the row, if several were read.
    pub part: Option<String>,
    /// The row's URL.
    pub url: String,
    /// The row's crawler, or else one of the default crawlers.
    pub agent: String,
    /// The expected verdict.
    #[cfg_attr(feature = "typescript", ts(type = "UrlOutcome"))]
    pub expected: String,
    /// The actual verdict.
    #[cfg_attr(feature = "typescript", ts(type = "UrlOutcome"))]
    pub verdict: String,
    /// The deciding line, or 0 if no rule decided.
    pub line: u32,
}
