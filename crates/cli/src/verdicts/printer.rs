//! Streams verdicts as text, JSON or CSV.

use std::collections::HashMap;
use std::io::{self, Write};

use robotscope::url_tests::{TestAgent, UrlOutcome, UrlResult, VerdictCsvWriter};
use robotscope::{Reason, Verdict};
use serde::ser::{SerializeSeq, Serializer};

use super::evidence::{describe_dialect, describe_unverified_fallback};
use super::json_array::ElementPerLineFormatter;
use super::rows::RowExpectation;
use crate::terminal::escape::escape_terminal_text;
use crate::terminal::output::{ERROR_STYLE, Format, Output, SUCCESS_STYLE, WARNING_STYLE};

/// One crawler's verdict on one URL.
pub struct VerdictRow<'a> {
    pub url: &'a str,
    pub agent: &'a TestAgent<'a, 'a>,
    pub result: &'a UrlResult,
    pub expectation: Option<RowExpectation<'a>>,
}

#[derive(serde::Serialize)]
struct VerdictRecord<'a> {
    url: &'a str,
    crawler: &'a str,
    #[serde(flatten)]
    verdict: Verdict<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unreadable: Option<&'a str>,
    #[serde(flatten)]
    expectation: Option<RowExpectation<'a>>,
}

impl VerdictRow<'_> {
    fn explain_verdict(&self) -> io::Result<Verdict<'_>> {
        self.agent.agent.check(self.url).map_err(io::Error::other)
    }

    fn format_failure(&self) -> Option<String> {
        let failed_row = self.expectation.filter(|row| self.result.outcome.contradicts(row.expected.outcome));
        failed_row.map(RowExpectation::format_failure)
    }
}

/// The escaped text of each deciding rule by its line and dialect, so that a long list formats each rule once.
#[derive(Default)]
struct RuleTextCache(HashMap<u64, String>);

impl RuleTextCache {
    /// Returns an empty string if no rule decided `row`.
    fn get_text(&mut self, row: &VerdictRow) -> &str {
        let Some(line) = row.result.line else { return "" };
        self.0.entry(u64::from(line) << 8 | row.agent.agent.dialect() as u64).or_insert_with(|| {
            let rule = row.explain_verdict().ok().and_then(|verdict| verdict.rule);
            rule.map(|rule| escape_terminal_text(&rule.to_string()).into_owned()).unwrap_or_default()
        })
    }
}

/// Calls `produce_rows` with a function that prints one row, and completes the document after it returns.
/// `unreadable` is the cause from `Robots::unreadable`, which every row repeats.
pub fn stream_verdicts<T>(
    format: Format,
    unreadable: Option<&str>,
    out: &mut Output,
    produce_rows: impl FnOnce(&mut dyn FnMut(&VerdictRow) -> io::Result<()>) -> T,
) -> io::Result<T> {
    let mut rule_texts = RuleTextCache::default();
    match format {
        Format::Text => Ok(produce_rows(&mut |row| write_text_row(row, rule_texts.get_text(row), unreadable, out))),
        Format::Json => {
            let mut serializer = serde_json::Serializer::with_formatter(&mut *out, ElementPerLineFormatter::default());
            let mut array = serializer.serialize_seq(None)?;
            let value = produce_rows(&mut |row| {
                let (url, verdict) = (&escape_terminal_text(row.url), row.explain_verdict()?);
                let (crawler, expectation) = (row.agent.name, row.expectation);
                Ok(array.serialize_element(&VerdictRecord { url, crawler, verdict, unreadable, expectation })?)
            });
            array.end()?;
            writeln!(out).map(|()| value)
        }
        Format::Csv => {
            let mut csv = VerdictCsvWriter::new(out)?;
            let value = produce_rows(&mut |row| {
                let failure = row.format_failure();
                let notes: Vec<&str> = failure.as_deref().into_iter().chain(unreadable).collect();
                let (url, agent_name) = (escape_terminal_text(row.url), escape_terminal_text(row.agent.name));
                csv.write_verdict(&url, &agent_name, row.agent.agent, row.result, rule_texts.get_text(row), &notes)
            });
            csv.finish().map(|()| value)
        }
    }
}

fn write_text_row(row: &VerdictRow, rule_text: &str, unreadable: Option<&str>, out: &mut Output) -> io::Result<()> {
    let style = out.resolve_style(match row.result.outcome {
        UrlOutcome::Allowed => SUCCESS_STYLE,
        UrlOutcome::Blocked => ERROR_STYLE,
        UrlOutcome::OtherOrigin | UrlOutcome::NotAUrl => WARNING_STYLE,
    });
    let (url, agent_name) = (escape_terminal_text(row.url), escape_terminal_text(row.agent.name));
    write!(out, "{style}{}{style:#}  {agent_name}  {url}  ", row.result.outcome.name())?;
    match row.result.line {
        Some(line) => write!(out, "line {line}: {rule_text}")?,
        None => out.write_all(row.result.reason.map_or("", Reason::get_description).as_bytes())?,
    }
    let dialect_note =
        describe_dialect(row.agent.agent.dialect()).filter(|_| row.result.outcome != UrlOutcome::OtherOrigin);
    let is_unverified = row.result.reason.is_some_and(|reason| row.agent.agent.uses_unverified_fallback(reason));
    let fallback_note = if is_unverified { describe_unverified_fallback(&row.explain_verdict()?) } else { None };
    for note in
        [dialect_note, fallback_note.as_deref(), row.format_failure().as_deref(), unreadable].into_iter().flatten()
    {
        write!(out, "  ({note})")?;
    }
    writeln!(out)
}
