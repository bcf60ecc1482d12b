//! Reports on list rows that have their own crawler or expected verdict.

use robotscope::url_tests::{ExpectationCounts, ExpectedOutcome, UrlResult};

use crate::terminal::escape::escape_terminal_text;
use crate::terminal::stderr::print_note;

const MAX_LISTED_FAILURES: usize = 20;

/// A row of a list that has a column of crawlers or of expected verdicts.
#[derive(Clone, Copy, serde::Serialize)]
pub struct RowExpectation<'a> {
    pub row: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<&'a str>,
    #[serde(serialize_with = "serialize_outcome_name")]
    pub expected: ExpectedOutcome,
}

fn serialize_outcome_name<S: serde::Serializer>(expected: &ExpectedOutcome, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(expected.outcome.name())
}

impl RowExpectation<'_> {
    fn format_location(self) -> String {
        match self.part {
            Some(part) => format!("row {} of {}", self.row, escape_terminal_text(part)),
            None => format!("row {}", self.row),
        }
    }

    pub fn format_failure(self) -> String {
        format!("{} expects {}", self.format_location(), self.expected.outcome.name())
    }
}

#[derive(Default)]
pub struct RowSummary {
    pub counts: ExpectationCounts,
    first_failures: Vec<String>,
}

impl RowSummary {
    pub fn add_row(&mut self, row: RowExpectation, results: &[UrlResult]) {
        if self.counts.add_row(row.expected, results) && self.first_failures.len() < MAX_LISTED_FAILURES {
            self.first_failures.push(row.format_location());
        }
    }

    pub fn print_failures(&self) {
        let ExpectationCounts { checked_count, failed_count, .. } = self.counts;
        if failed_count > 0 {
            let ellipsis = if failed_count > self.first_failures.len() { ", …" } else { "" };
            let locations = self.first_failures.join(", ");
            print_note(&format!("Rows not as expected: {failed_count} of {checked_count} ({locations}{ellipsis})."));
        }
    }
}
