//! Findings as JavaScript and JSON have them: with positions in UTF-16 units.

use serde::{Deserialize, Serialize};

use crate::dialect::Dialect;
use crate::lint::apply::{apply_verified_fixes, select_bulk_fixes};
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind, FixOptions};
use crate::syntax::line::Lines;
use crate::text::error::Error;
use crate::text::utf16::Utf16Offsets;

/// One result of the audit, with positions in UTF-16 code units.
#[derive(Debug, Clone, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Finding"))]
pub struct FindingRecord<'a> {
    /// Stable, such as `missing-colon`.
    pub code: &'static str,
    /// With `critical` and `error`, crawlers do something that the author almost surely did not intend.
    pub severity: Severity,
    /// Counted from 1. A finding about the whole file is on line 1, with both columns 0.
    pub line: u32,
    /// Counted from 0 at the start of the line, after any byte-order mark.
    pub column: usize,
    /// Exclusive.
    pub end_column: usize,
    /// What a crawler will do, and why.
    pub message: &'a str,
    /// The other line involved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub related_line: Option<u32>,
    /// A URL that shows the problem, confirmed by the matcher.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub example: Option<&'a str>,
    /// The edit that resolves it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub fix: Option<FixRecord>,
    /// The same fault on later lines, each with its own message and fix.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<FindingRecord>>", optional))]
    pub occurrences: Vec<FindingRecord<'a>>,
    /// Identifies the text that was audited.
    pub fingerprint: u32,
}

/// One edit: replace the UTF-16 code units of the source from `start` to `end` with `text`.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Fix"))]
pub struct FixRecord {
    /// Which option applies it.
    pub kind: FixKind,
    /// Whether it is applied by default.
    pub safe: bool,
    /// An imperative description.
    pub title: String,
    /// The offset of the first replaced code unit.
    pub start: usize,
    /// Exclusive.
    pub end: usize,
    /// The replacement.
    pub text: String,
}

/// What applying its fix needs of a [`FindingRecord`] that JavaScript passed back.
#[derive(Debug, Clone, Deserialize)]
pub struct ReturnedFinding {
    fingerprint: u32,
    fix: Option<FixRecord>,
    #[serde(default)]
    occurrences: Vec<ReturnedOccurrence>,
}

#[derive(Debug, Clone, Deserialize)]
struct ReturnedOccurrence {
    fix: Option<FixRecord>,
}

impl<'a> FindingRecord<'a> {
    /// The findings of `source`, converted.
    pub fn all(source: &[u8], findings: &'a [Finding]) -> Vec<Self> {
        let iter_all = || findings.iter().flat_map(Finding::iter_occurrences);
        let last_line = iter_all().map(|finding| finding.line).max().unwrap_or(0);
        let line_starts: Vec<_> =
            Lines::iter_all(source, Dialect::Google).take(last_line as usize).map(|line| line.span.start()).collect();
        let get_line_start = |finding: &Finding| line_starts.get(finding.line as usize - 1).copied().unwrap_or(0);
        let get_end_offset = |finding: &Finding| {
            finding
                .fix
                .as_ref()
                .map_or(0, |fix| fix.range.end)
                .max(get_line_start(finding) + finding.columns.end as usize)
        };
        let offsets = Utf16Offsets::new(&source[..iter_all().map(get_end_offset).max().unwrap_or(0).min(source.len())]);
        let create_record = |finding: &'a Finding| {
            let get_column = |bytes: u32| {
                offsets.to_utf16(get_line_start(finding) + bytes as usize) - offsets.to_utf16(get_line_start(finding))
            };
            Self {
                code: finding.code.name(),
                severity: finding.severity,
                line: finding.line,
                column: get_column(finding.columns.start),
                end_column: get_column(finding.columns.end),
                message: &finding.message,
                related_line: finding.related_line,
                example: finding.example.as_deref(),
                fix: finding.fix.clone().map(|Fix { kind, safe, title, range, text }| FixRecord {
                    kind,
                    safe,
                    title,
                    start: offsets.to_utf16(range.start),
                    end: offsets.to_utf16(range.end),
                    text,
                }),
                occurrences: Vec::new(),
                fingerprint: finding.fingerprint,
            }
        };
        let create_group = |finding: &'a Finding| Self {
            occurrences: finding.occurrences.iter().map(create_record).collect(),
            ..create_record(finding)
        };
        findings.iter().map(create_group).collect()
    }
}

impl ReturnedFinding {
    /// [`apply_fixes`](crate::apply_fixes) for findings in the package's shape.
    ///
    /// # Errors
    /// [`Error::ForeignFindings`].
    pub fn apply_fixes(source: &[u8], findings: Vec<Self>, options: impl Into<FixOptions>) -> Result<Vec<u8>, Error> {
        let other_fixes = findings.iter().flat_map(|finding| &finding.occurrences).map(|occurrence| &occurrence.fix);
        let all_fixes = findings.iter().map(|finding| &finding.fix).chain(other_fixes).flatten();
        let max_offset = all_fixes.map(|fix| fix.end).max().unwrap_or(0);
        let offsets = Utf16Offsets::new(&source[..source.len().min(max_offset.saturating_mul(3))]);
        let convert_fix = |FixRecord { kind, title, start, end, text, .. }| {
            Fix::from_parts(kind, title, offsets.to_bytes(start)..offsets.to_bytes(end), text)
        };
        let convert_finding = |Self { fingerprint, fix, occurrences }| {
            let other_fixes: Vec<_> =
                occurrences.into_iter().filter_map(|occurrence| occurrence.fix).map(convert_fix).collect();
            (fingerprint, fix.map(convert_fix), other_fixes)
        };
        let converted: Vec<_> = findings.into_iter().map(convert_finding).collect();
        let fixes = converted
            .iter()
            .flat_map(|(fingerprint, fix, others)| select_bulk_fixes(*fingerprint, fix.as_ref(), others.iter()));
        apply_verified_fixes(source, fixes, options.into())
    }
}
