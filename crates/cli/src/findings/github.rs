//! Findings as annotations in a GitHub Actions log.

use std::io::{self, Write};

use robotscope::Severity;

use super::SourceFinding;
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::Output;

pub(super) fn write_annotations<'a>(
    mut findings: impl Iterator<Item = SourceFinding<'a>>,
    out: &mut Output,
) -> io::Result<()> {
    let escape_data = |text: &str| escape_terminal_text(text).replace('%', "%25");
    findings.try_for_each(|SourceFinding { source, finding }| {
        let level = match finding.severity {
            Severity::Info => "notice",
            Severity::Warning => "warning",
            Severity::Error | Severity::Critical => "error",
        };
        let file = escape_data(source).replace(':', "%3A").replace(',', "%2C");
        // An annotation has one location, so each occurrence gets its own.
        std::iter::once(&finding).chain(&finding.occurrences).try_for_each(|occurrence| {
            let (line, column, code) = (occurrence.line, occurrence.column + 1, occurrence.code);
            let message = escape_data(occurrence.message);
            writeln!(out, "::{level} file={file},line={line},col={column},title={code}::{message}")
        })
    })
}
