//! Findings as CSV.

use std::io;

use crate::lint::finding::Finding;
use crate::text::csv::CsvWriter;

const COLUMNS: [&str; 8] = ["Source", "Line", "Severity", "Code", "Message", "Example", "Title", "Other Lines"];

/// Writes one row for each finding. Each of `files` is a source's name and its findings.
///
/// # Errors
/// Those of `out`.
pub fn write_findings_csv<'a>(
    files: impl IntoIterator<Item = (impl AsRef<str>, &'a [Finding])>,
    out: impl io::Write,
) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&COLUMNS)?;
    for (source_name, findings) in files {
        for finding in findings {
            let is_whole_file = finding.line == 1 && finding.columns.end == 0;
            let other_lines: Vec<_> = finding.occurrences.iter().map(|other| other.line.to_string()).collect();
            csv.row(&[
                source_name.as_ref(),
                &if is_whole_file { String::new() } else { finding.line.to_string() },
                finding.severity.name(),
                finding.code.name(),
                &finding.message,
                finding.example.as_deref().unwrap_or_default(),
                finding.code.title(),
                &other_lines.join(" "),
            ])?;
        }
    }
    csv.flush()
}
