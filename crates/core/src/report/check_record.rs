//! A check's metadata as JSON.

use crate::lint::code::Code;
use crate::lint::finding::Severity;

/// The metadata of one check of the audit.
#[derive(Debug, Clone, serde::Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "Check"))]
#[non_exhaustive]
pub struct CheckRecord {
    /// The code of its findings, such as `missing-colon`.
    pub code: &'static str,
    /// A headline that a site's owner would understand.
    pub title: &'static str,
    /// Its section in the findings reference.
    pub section: &'static str,
    /// The default severity of its findings.
    pub severity: Severity,
    /// Why it matters.
    pub reason: &'static str,
    /// An input that triggers it.
    pub example: String,
    /// The same input without the fault.
    pub corrected_example: String,
}

impl From<Code> for CheckRecord {
    fn from(code: Code) -> Self {
        Self {
            code: code.name(),
            title: code.title(),
            section: code.section(),
            severity: code.severity(),
            reason: code.reason(),
            example: code.example().shown(),
            corrected_example: code.corrected_example().shown(),
        }
    }
}
