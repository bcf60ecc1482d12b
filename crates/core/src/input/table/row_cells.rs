//! Gives access to a row's cells by header.

use std::borrow::Cow;

use csv::ByteRecord;

use super::cell::trim_cell;

/// The cells of a table row other than its URL: trimmed, and otherwise unparsed.
///
/// A column with a missing or duplicate header is labelled with its 1-based number. Invalid UTF-8 becomes U+FFFD.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RowCells<'a> {
    pub(crate) labels: &'a [String],
    pub(crate) url_index: usize,
    pub(crate) record: &'a ByteRecord,
}

impl<'a> RowCells<'a> {
    /// The cell under `header`, in any letter case. `None` if there is no such column; a row's omitted cells are empty.
    pub fn get_value(&self, header: &str) -> Option<Cow<'a, str>> {
        let lowercase_header = header.trim().chars().flat_map(char::to_lowercase);
        let is_match = |label: &str| label.chars().flat_map(char::to_lowercase).eq(lowercase_header.clone());
        let index = self.iter_indexes().find(|&index| is_match(&self.labels[index]))?;
        Some(self.decode_cell(index))
    }

    /// Each column's header and cell, from left to right.
    pub fn iter(&self) -> impl Iterator<Item = (&'a str, Cow<'a, str>)> + use<'a> {
        let cells = *self;
        self.iter_indexes().map(move |index| (cells.labels[index].as_str(), cells.decode_cell(index)))
    }

    fn iter_indexes(&self) -> impl Iterator<Item = usize> + use<> {
        (0..self.url_index).chain(self.url_index + 1..self.labels.len())
    }

    fn decode_cell(&self, index: usize) -> Cow<'a, str> {
        String::from_utf8_lossy(trim_cell(self.record.get(index).unwrap_or_default()))
    }
}
