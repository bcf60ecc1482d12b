//! Fixes, as edits to the source bytes.

use std::ops::Range;

use crate::text::bytes::Span;

/// What a fix may change, and so who has to approve it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "lowercase"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FixKind {
    /// Changes no verdict in the audited dialect, and discards nothing but an exact duplicate.
    Safe,
    /// Makes a broken line do what it plainly says.
    Intent,
    /// Chooses between readings of the owner's intent. It needs a review, and is never a bulk action.
    Manual,
}

/// One edit that resolves a finding.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fix {
    /// What it may change.
    pub kind: FixKind,
    /// Whether [`apply_fixes`](crate::apply_fixes) applies it by default.
    pub safe: bool,
    /// What it does, such as "Add the colon".
    pub title: String,
    /// The byte range of the source to replace.
    pub range: Range<usize>,
    /// The replacement.
    pub text: String,
}

impl Fix {
    pub(crate) fn new(kind: FixKind, title: &str, span: Span, text: &str) -> Self {
        Self::from_parts(kind, title.to_owned(), span.start()..span.end(), text.to_owned())
    }

    pub(crate) fn from_parts(kind: FixKind, title: String, range: Range<usize>, text: String) -> Self {
        Self { kind, safe: kind == FixKind::Safe, title, range, text }
    }

    pub(crate) fn to_edit(&self) -> (Range<usize>, &str) {
        (self.range.clone(), &self.text)
    }

    /// Raises `kind` to at least `minimum`.
    pub(crate) fn escalate(&mut self, minimum: FixKind) {
        self.kind = self.kind.max(minimum);
        self.safe = self.kind == FixKind::Safe;
    }

    /// Whether it deletes a line that is proved to decide no verdict.
    pub(crate) fn is_removal(&self) -> bool {
        self.text.is_empty()
    }
}

/// The kinds of fix to apply in addition to [`FixKind::Safe`]. A `bool` converts to `intent`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct FixOptions {
    /// Apply [`FixKind::Intent`] fixes.
    pub intent: bool,
    /// Apply [`FixKind::Manual`] fixes. Pass only the findings that the user chose.
    pub manual: bool,
}

impl From<bool> for FixOptions {
    fn from(intent: bool) -> Self {
        Self { intent, manual: false }
    }
}

impl FixOptions {
    pub(crate) fn includes(self, kind: FixKind) -> bool {
        match kind {
            FixKind::Safe => true,
            FixKind::Intent => self.intent,
            FixKind::Manual => self.manual,
        }
    }
}
