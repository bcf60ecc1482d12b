//! Verdict changes as CSV.

use std::io;

use crate::analysis::diff::search::Change;
use crate::text::csv::CsvWriter;

const COLUMNS: [&str; 10] = [
    "URL",
    "Crawlers",
    "Before",
    "Decided Before By",
    "After",
    "Decided After By",
    "Before Line",
    "Before Pattern",
    "After Line",
    "After Pattern",
];

/// Writes one row for each of `changes`.
///
/// # Errors
/// Those of `out`.
pub fn write_diff_csv(changes: &[Change], out: impl io::Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&COLUMNS)?;
    for Change { agents, example, before, after } in changes {
        let rules = [before.rule.as_ref(), after.rule.as_ref()];
        let [before_line, after_line] = rules.map(|rule| rule.map(|rule| rule.line.to_string()).unwrap_or_default());
        let [before_pattern, after_pattern] = rules.map(|rule| rule.map_or("", |rule| &rule.pattern));
        csv.row(&[
            example,
            &agents.join(", "),
            before.get_outcome().name(),
            &before.describe_cause(),
            after.get_outcome().name(),
            &after.describe_cause(),
            &before_line,
            before_pattern,
            &after_line,
            after_pattern,
        ])?;
    }
    csv.flush()
}
