//! Splits text into numbered rows.

use std::io::Read;

use csv::{ByteRecord, ReaderBuilder};

use super::error::{ListError, ListResult};
use super::table::quotes::{RecordingReader, create_unclosed_quote_error, has_line_break, has_unclosed_quote};

/// Calls `visit` with each row and its number. Without a separator, a row is one whole line.
/// An unclosed quote is an error.
pub(crate) fn visit_rows(
    input: &mut dyn Read,
    separator: Option<u8>,
    visit: &mut dyn FnMut(u64, &ByteRecord) -> ListResult,
) -> ListResult {
    visit_raw_rows(input, separator, &mut |number, record, raw| {
        if separator.is_some() && has_line_break(record.as_slice()) && has_unclosed_quote(record, raw) {
            return Err(create_unclosed_quote_error(number));
        }
        visit(number, record)
    })
}

/// Calls `visit` with each row's number, cells and raw bytes.
pub(crate) fn visit_raw_rows(
    input: &mut dyn Read,
    separator: Option<u8>,
    visit: &mut dyn FnMut(u64, &ByteRecord, &[u8]) -> ListResult,
) -> ListResult {
    // The final line break makes a truncated quoted cell a multi-line one.
    let input = input.chain(&b"\n"[..]);
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).buffer_capacity(1 << 16);
    // 0xFF does not occur in UTF-8, so it disables splitting.
    let mut reader = builder
        .delimiter(separator.unwrap_or(0xFF))
        .quoting(separator.is_some())
        .from_reader(RecordingReader::new(input));
    let (mut record, mut number) = (ByteRecord::new(), 0);
    let convert_error = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error.into(),
        _ => ListError::from_message("the list is not valid CSV"),
    };
    while reader.read_byte_record(&mut record).map_err(convert_error)? {
        number += 1;
        let end_offset = reader.position().byte();
        visit(number, &record, reader.get_mut().take_record(end_offset))?;
    }
    Ok(())
}
