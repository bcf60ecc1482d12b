//! Replacements of byte ranges.

use std::ops::Range;

/// Replaces each range of `source` with its text. Of two edits that overlap or share a start, the first is applied.
pub(crate) fn apply_edits<'t>(source: &[u8], edits: impl Iterator<Item = (Range<usize>, &'t str)>) -> Vec<u8> {
    let mut edits: Vec<_> = edits.collect();
    edits.sort_by_key(|(range, _)| range.start);
    let mut edited = Vec::with_capacity(source.len());
    let (mut copied_end, mut previous_start) = (0, None);
    for (range, text) in edits {
        if range.start >= copied_end && previous_start != Some(range.start) {
            edited.extend_from_slice(&source[copied_end..range.start]);
            edited.extend_from_slice(text.as_bytes());
            (copied_end, previous_start) = (range.end, Some(range.start));
        }
    }
    edited.extend_from_slice(&source[copied_end..]);
    edited
}
