//! Compares the expected verdicts of a list's rows with the actual ones.

use super::outcome::{UrlOutcome, UrlResult, is_other_origin};

/// The verdict that one URL must get.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ExpectedOutcome {
    /// The row's own verdict, or else the default.
    pub outcome: UrlOutcome,
    is_default: bool,
}

impl ExpectedOutcome {
    /// `row_verdict` is `None` for an empty cell. Without a `default_verdict`, such a URL must be allowed.
    pub fn new(row_verdict: Option<UrlOutcome>, default_verdict: Option<UrlOutcome>) -> Self {
        let outcome = row_verdict.or(default_verdict).unwrap_or(UrlOutcome::Allowed);
        Self { outcome, is_default: row_verdict.is_none() }
    }

    /// Whether any of a URL's `results`, one per crawler, contradicts this.
    #[inline]
    pub fn is_contradicted_by(self, results: &[UrlResult]) -> bool {
        results.iter().any(|result| result.outcome.contradicts(self.outcome))
    }
}

/// Row counts from checking the expected verdicts of a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ExpectationCounts {
    /// The rows that were compared with their expected verdict.
    pub checked_count: usize,
    /// The checked rows for which at least one crawler gets another verdict.
    pub failed_count: usize,
    /// The checked rows that have no expected verdict of their own.
    pub defaulted_count: usize,
    /// The rows that were not checked, because they are on another origin.
    pub other_origin_count: usize,
    /// The rows on another origin that have an expected verdict of their own. A list with any must not pass.
    pub unverified_count: usize,
}

impl ExpectationCounts {
    /// Counts a row, whose `results` has one item per crawler. Returns whether it failed.
    pub fn add_row(&mut self, expected: ExpectedOutcome, results: &[UrlResult]) -> bool {
        if is_other_origin(results) {
            self.other_origin_count += 1;
            self.unverified_count += usize::from(!expected.is_default);
            return false;
        }
        let is_failure = expected.is_contradicted_by(results);
        self.checked_count += 1;
        self.failed_count += usize::from(is_failure);
        self.defaulted_count += usize::from(expected.is_default);
        is_failure
    }
}
