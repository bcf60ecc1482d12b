//! Detects the cell separator of a text file from a sample.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::cell::{is_blank_or_comment, is_unambiguous_url};
use super::header::{find_expectation_header, find_header};
use super::row::{MAX_SAMPLE_ROWS, Row};
use crate::input::error::ListError;
use crate::input::rows::{visit_raw_rows, visit_rows};
use crate::text::bytes::starts_with_ignore_case;

const SEPARATORS: [u8; 4] = *b"\t;,|";

/// Compared field by field; the greatest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// The number of URL rows that have the table's cell count.
    matching_row_count: usize,
    has_header: bool,
    unbalanced_cell_count: Reverse<usize>,
}

/// `None` for a plain list.
pub(crate) fn detect_separator(sample: &[u8]) -> Option<u8> {
    detect_separator_by_score(sample).or_else(|| detect_separator_ignoring_quotes(sample))
}

/// The header row of `sample`, if it is a table with several columns.
pub(crate) fn find_table_header(sample: &[u8]) -> Option<Vec<Vec<u8>>> {
    let rows = parse_sample_rows(sample, Some(detect_separator_by_score(sample)?));
    find_header(&rows).map(|row| row.cells.clone()).filter(|cells| cells.len() > 1)
}

/// The separator of a table in which an unclosed quote hides the rows that would show it.
fn detect_separator_ignoring_quotes(mut sample: &[u8]) -> Option<u8> {
    memchr::memchr(b'"', sample)?;
    let without_quotes: Vec<u8> = sample.iter().copied().filter(|&byte| byte != b'"').collect();
    detect_separator_by_score(&without_quotes)
        .filter(|&separator| visit_rows(&mut sample, Some(separator), &mut |_, _| Ok(())).is_err())
}

pub(crate) fn parse_sample_rows(mut sample: &[u8], separator: Option<u8>) -> Vec<Row> {
    let mut rows = Vec::new();
    // Reading from memory cannot fail, so the only error is the one that ends the sample.
    _ = visit_raw_rows(&mut sample, separator, &mut |number, record, _| {
        let cells: Vec<_> = match separator {
            Some(_) => record.iter().map(<[u8]>::to_vec).collect(),
            None => vec![remove_quotes(record.as_slice()).into_owned()],
        };
        if !(is_blank_or_comment(cells.iter().map(Vec::as_slice))
            || (number == 1 && is_separator_declaration(record.as_slice())))
        {
            rows.push(Row { number, cells });
        }
        if rows.len() < MAX_SAMPLE_ROWS { Ok(()) } else { Err(ListError::TooManyUrls) }
    });
    rows
}

/// Whether `line` is Excel's `sep=;`. Its value is unused, since the separator is detected from the rows.
pub(crate) fn is_separator_declaration(line: &[u8]) -> bool {
    line.len() <= 8 && starts_with_ignore_case(line, "sep=")
}

/// A spreadsheet quotes even a single cell, if it contains a comma.
pub(crate) fn remove_quotes(line: &[u8]) -> Cow<'_, [u8]> {
    match line.trim_ascii() {
        [b'"', content @ .., b'"'] if content.contains(&b'"') => {
            String::from_utf8_lossy(content).replace("\"\"", "\"").into_bytes().into()
        }
        [b'"', content @ .., b'"'] => content.into(),
        _ => line.into(),
    }
}

/// The separator that splits the most rows into the same number of cells, if the result is a table.
fn detect_separator_by_score(sample: &[u8]) -> Option<u8> {
    let scores = SEPARATORS.into_iter().filter_map(|separator| Some((score_separator(sample, separator)?, separator)));
    // `max_by_key` returns the last maximum, and the first separator must win a tie.
    scores.rev().max_by_key(|&(score, _)| score).map(|(_, separator)| separator)
}

/// `None` if `separator` does not produce a table.
fn score_separator(sample: &[u8], separator: u8) -> Option<Score> {
    let rows = parse_sample_rows(sample, Some(separator));
    let url_rows: Vec<&Row> = rows.iter().filter(|row| row.has_url()).collect();
    // Rows may omit their empty trailing cells, so here the header alone decides.
    if find_expectation_header(&rows).is_some() {
        return Some(Score { matching_row_count: usize::MAX, has_header: true, unbalanced_cell_count: Reverse(0) });
    }
    // A comma and a space, which the rows do not have, indicate a sentence and not a header.
    let has_space_after_separator = |row: &Row| row.cells.get(1).is_some_and(|cell| cell.starts_with(b" "));
    let header = find_header(&rows).filter(|header| {
        !has_space_after_separator(header) || url_rows.iter().any(|row| has_space_after_separator(row))
    });
    let header_width = header.map(|row| row.cells.len()).filter(|&width| width > 1);
    let width = header_width.or(url_rows.first().map(|row| row.cells.len())).filter(|&width| width > 1)?;
    let matching_row_count = url_rows.iter().filter(|row| row.cells.len() == width).count();
    let is_table = match header_width {
        Some(_) => 2 * url_rows.iter().filter(|row| row.cells.len() > 1).count() > url_rows.len(),
        None if separator == b'\t' => true,
        // If every first cell has a query, the commas are more likely in it, as in `?ids=1,2`.
        None => {
            matching_row_count == url_rows.len()
                && url_rows.iter().all(|row| has_other_cells(row))
                && !url_rows.iter().all(|row| row.cells[0].contains(&b'?'))
        }
    };
    let unbalanced_cells = url_rows.iter().flat_map(|row| &row.cells).filter(|cell| has_unbalanced_delimiters(cell));
    is_table.then(|| Score {
        matching_row_count,
        has_header: header_width.is_some(),
        unbalanced_cell_count: Reverse(unbalanced_cells.count()),
    })
}

/// A wrong separator splits quoted or parenthesized text, such as `(compatible; Bot; https://example.org/)`.
fn has_unbalanced_delimiters(cell: &[u8]) -> bool {
    let count_byte = |byte| memchr::memchr_iter(byte, cell).count();
    count_byte(b'(') != count_byte(b')') || !count_byte(b'"').is_multiple_of(2)
}

/// Without a header, `/a?c=red,blue` is one URL, but `/a,200` and `Tea,/a` are two cells.
fn has_other_cells(row: &Row) -> bool {
    let is_separate_cell =
        |cell: &Vec<u8>| cell.iter().all(u8::is_ascii_digit) || cell.contains(&b' ') || is_unambiguous_url(cell);
    !is_unambiguous_url(&row.cells[0]) || row.cells[1..].iter().any(is_separate_cell)
}
