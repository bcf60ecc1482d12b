//! The result of a check.

use std::ops::Range;

use super::code::Code;
use super::fix::Fix;
use crate::syntax::line::Line;
use crate::text::bytes::Span;

/// How much a finding matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Probably a mistake, or read differently by different crawlers.
    Warning,
    /// Crawlers do something that the author almost surely did not want.
    Error,
    /// The site drops out of search.
    Critical,
}

impl Severity {
    /// In lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// One thing that is wrong with a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The check that found it.
    pub code: Code,
    /// The code's usual severity, unless this case is milder.
    pub severity: Severity,
    /// Counted from 1. A finding about the whole file is on line 1, with no columns.
    pub line: u32,
    /// The bytes of that line that it is about, counted from 0.
    pub columns: Range<u32>,
    /// What a crawler will do, and why.
    pub message: String,
    /// The other line involved, which the message names too.
    pub related_line: Option<u32>,
    /// A URL that shows the problem, confirmed by the matcher.
    pub example: Option<String>,
    /// The fix, where the intent is clear.
    pub fix: Option<Fix>,
    /// The same fault on later lines, each with its own message and fix. Those have no occurrences.
    pub occurrences: Vec<Finding>,
    /// Identifies the text that was audited, so that no fix is applied to another.
    pub fingerprint: u32,
}

impl Finding {
    /// This finding, then each of its [`occurrences`](Self::occurrences).
    pub fn iter_occurrences(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(&self.occurrences)
    }

    pub(crate) fn new(code: Code, line: u32, columns: Range<u32>, message: String) -> Self {
        let severity = code.severity();
        Self {
            code,
            severity,
            line,
            columns,
            message,
            related_line: None,
            example: None,
            fix: None,
            occurrences: Vec::new(),
            fingerprint: 0,
        }
    }

    /// A finding about `part` of `line`.
    pub(crate) fn new_on_span(code: Code, line: &Line, part: Span, message: String) -> Self {
        let get_column = |offset: usize| (offset - line.span.start()) as u32;
        Self::new(code, line.number, get_column(part.start())..get_column(part.end()), message)
    }

    pub(crate) fn new_on_file(code: Code, message: String) -> Self {
        Self::new(code, 1, 0..0, message)
    }

    pub(crate) fn set_severity(&mut self, severity: Severity) -> &mut Self {
        self.severity = severity;
        self
    }

    pub(crate) fn set_related_line(&mut self, line: u32) -> &mut Self {
        self.related_line = Some(line);
        self
    }

    pub(crate) fn set_example(&mut self, url: String) -> &mut Self {
        self.example = Some(url);
        self
    }

    pub(crate) fn set_fix(&mut self, fix: Option<Fix>) -> &mut Self {
        self.fix = fix;
        self
    }
}
