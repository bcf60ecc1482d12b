//! The results of a URL test as CSV.

use std::borrow::Cow;
use std::io;

use smallvec::SmallVec;

use super::url_test_record::{ExpectationFailure, RuleHits};
use crate::evaluate::outcome::{UrlOutcome, UrlResult};
use crate::robots::agent::Agent;
use crate::robots::verdict::Reason;
use crate::text::csv::CsvWriter;

/// Writes one row for each URL, with columns for each crawler.
pub struct UrlCsvWriter<W>(CsvWriter<W>);

impl<W: io::Write> UrlCsvWriter<W> {
    /// Writes the header. With `has_before`, each crawler also has a column for the earlier file's verdict.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn new(agent_names: &[String], has_before: bool, out: W) -> io::Result<Self> {
        let mut header = vec!["URL".to_owned()];
        for name in agent_names {
            header.extend([name.clone(), format!("{name} Line")]);
            header.extend(has_before.then(|| format!("{name} Live")));
        }
        let mut csv = CsvWriter::new(out);
        csv.row(&header.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(Self(csv))
    }

    /// Writes the row of `url`, whose `results` has one item per crawler.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_url(&mut self, url: &str, results: &[UrlResult]) -> io::Result<()> {
        let url = escape_nul(url);
        let mut line_buffers = SmallVec::<[_; 8]>::from_elem(itoa::Buffer::new(), results.len());
        let mut cells = SmallVec::<[_; 32]>::new();
        cells.push(&*url);
        for (result, buffer) in results.iter().zip(&mut line_buffers) {
            cells.push(get_label(result.outcome));
            cells.push(result.line.map_or("", |line| buffer.format(line)));
            if let Some(before) = result.before {
                cells.push(get_label(before));
            }
        }
        self.0.row(&cells)
    }

    /// Flushes the buffered rows.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Spreadsheets truncate a cell at a NUL.
fn escape_nul(url: &str) -> Cow<'_, str> {
    if memchr::memchr(0, url.as_bytes()).is_some() { url.replace('\0', "%00").into() } else { url.into() }
}

fn get_label(outcome: UrlOutcome) -> &'static str {
    match outcome {
        UrlOutcome::OtherOrigin => "other host",
        UrlOutcome::NotAUrl => "not a URL",
        verdict => verdict.name(),
    }
}

/// Writes one row for each pair of a URL and a crawler.
pub struct VerdictCsvWriter<W>(CsvWriter<W>);

impl<W: io::Write> VerdictCsvWriter<W> {
    /// Writes the header.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn new(out: W) -> io::Result<Self> {
        let mut csv = CsvWriter::new(out);
        csv.row(&["URL", "Crawler", "Verdict", "Reason", "Line", "Rule", "Note", "Dialect", "Unverified Fallback"])?;
        Ok(Self(csv))
    }

    /// Writes one row. `rule` is the text of the deciding rule, or empty.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn write_verdict(
        &mut self,
        url: &str,
        agent_name: &str,
        agent: Agent,
        result: &UrlResult,
        rule: &str,
        notes: &[&str],
    ) -> io::Result<()> {
        let mut buffer = itoa::Buffer::new();
        let (reason, line) =
            (result.reason.map_or("", Reason::name), result.line.map_or("", |line| buffer.format(line)));
        let is_unverified = result.reason.is_some_and(|reason| agent.uses_unverified_fallback(reason));
        let (dialect, unverified) = (agent.dialect().name(), if is_unverified { "yes" } else { "no" });
        self.0.row(&[
            url,
            agent_name,
            result.outcome.name(),
            reason,
            line,
            rule,
            &notes.join(". "),
            dialect,
            unverified,
        ])
    }

    /// Flushes the buffered rows.
    ///
    /// # Errors
    /// Those of the writer.
    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Writes one row for each of `rules`.
///
/// # Errors
/// Those of `out`.
pub fn write_rule_hits_csv(rules: impl IntoIterator<Item = RuleHits>, out: impl io::Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&["Line", "Group", "Rule", "URLs Decided"])?;
    for RuleHits { line, group, rule, hit_count } in rules {
        csv.row(&[&line.to_string(), &group, &rule, &hit_count.to_string()])?;
    }
    csv.flush()
}

/// Writes one row for each of `failures`.
///
/// # Errors
/// Those of `out`.
pub fn write_failures_csv(
    failures: impl IntoIterator<Item = ExpectationFailure>,
    out: impl io::Write,
) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&["URL", "Crawler", "Expected", "Verdict", "Line", "Row", "File or Sheet"])?;
    for ExpectationFailure { row, part, url, agent, expected, verdict, line } in failures {
        let line = if line == 0 { String::new() } else { line.to_string() };
        csv.row(&[&escape_nul(&url), &agent, &expected, &verdict, &line, &row.to_string(), &part.unwrap_or_default()])?;
    }
    csv.flush()
}
