//! Detects the quoting errors that hide rows. The `csv` crate accepts any input, and reports none.

use std::io::{self, Read};

use csv::ByteRecord;
use memchr::memmem;

use super::cell::is_unambiguous_url;
use crate::input::error::ListError;
use crate::text::bytes::find_byte;

pub(crate) fn create_unclosed_quote_error(row: u64) -> ListError {
    ListError::from_message(format!(
        "a quote in row {row} is not closed at the end of its cell, so rows are hidden or the file is truncated"
    ))
}

/// Retains the raw bytes of the record being parsed.
pub(crate) struct RecordingReader<R> {
    input: R,
    buffer: Vec<u8>,
    /// The input offset of `buffer[0]`.
    buffer_offset: u64,
    /// The input offset of the record being parsed.
    record_offset: u64,
}

impl<R> RecordingReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, buffer: Vec::new(), buffer_offset: 0, record_offset: 0 }
    }

    /// The raw bytes from the previous call's `end_offset` up to this one.
    #[inline(always)]
    pub fn take_record(&mut self, end_offset: u64) -> &[u8] {
        let start_offset = std::mem::replace(&mut self.record_offset, end_offset);
        &self.buffer[(start_offset - self.buffer_offset) as usize..(end_offset - self.buffer_offset) as usize]
    }
}

impl<R: Read> Read for RecordingReader<R> {
    fn read(&mut self, output: &mut [u8]) -> io::Result<usize> {
        self.buffer.drain(..(self.record_offset - self.buffer_offset) as usize);
        self.buffer_offset = self.record_offset;
        let byte_count = self.input.read(output)?;
        self.buffer.extend_from_slice(&output[..byte_count]);
        Ok(byte_count)
    }
}

#[inline(always)]
pub(crate) fn has_line_break(text: &[u8]) -> bool {
    find_byte(text, 0, |block| block.equals(b'\n') | block.equals(b'\r')) < text.len()
}

/// Whether a multi-line cell of `record` does not occur in `raw` as RFC 4180 would quote it. Its
/// opening quote was then closed by another cell's opening quote, or by the end of the input.
pub(crate) fn has_unclosed_quote(record: &ByteRecord, mut raw: &[u8]) -> bool {
    for cell in record.iter().filter(|cell| has_line_break(cell)) {
        // Trailing spaces can be on either side of the closing quote: the parser keeps both in the cell.
        let content = &cell[..cell.iter().rposition(|&byte| byte != b' ').map_or(0, |index| index + 1)];
        let escaped = content.split(|&byte| byte == b'"').collect::<Vec<_>>().join(&b"\"\""[..]);
        let opening = [b"\"", &escaped[..]].concat();
        let Some(offset) = memmem::find(raw, &opening) else { return true };
        let rest = &raw[offset + opening.len()..];
        match &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..] {
            [b'"', following @ ..] => raw = following,
            _ => return true,
        }
    }
    false
}

/// Whether a line of `record`, other than the one with its URL, is a complete row. That happens when
/// two unescaped quotes form a pair, as in `"Tea` and `Pot 5"`, which is valid CSV.
pub(crate) fn has_embedded_row(record: &ByteRecord, separator: u8, url_index: usize, column_count: usize) -> bool {
    let is_line_break = |byte: &u8| b"\r\n".contains(byte);
    let url_line_index = record.iter().take(url_index).flatten().filter(|byte| is_line_break(byte)).count();
    let is_row = |line: &[u8]| {
        let cells: Vec<_> = line.split(|&byte| byte == separator).collect();
        let is_prose = cells[1..].iter().all(|cell| cell.starts_with(b" "));
        !is_prose
            && cells.len() >= column_count.min(record.len())
            && cells.get(url_index).is_some_and(|cell| is_unambiguous_url(cell))
    };
    let text = record.iter().collect::<Vec<_>>().join(&separator);
    text.split(is_line_break).enumerate().any(|(index, line)| index != url_line_index && is_row(line))
}

/// Whether a line of a one-column list is a URL with only an opening quote.
pub(crate) fn is_unclosed_url(line: &[u8]) -> bool {
    let Some(rest) = line.trim_ascii_start().strip_prefix(b"\"") else { return false };
    memchr::memchr_iter(b'"', rest).count().is_multiple_of(2) && is_unambiguous_url(rest)
}
