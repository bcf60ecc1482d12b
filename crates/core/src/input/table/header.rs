//! Finds the header row of a table.

use super::cell::trim_cell;
use super::expectations::is_expectation_header;
use super::row::Row;

/// The number of leading rows that are searched for titles and the header.
const MAX_TITLE_ROWS: usize = 20;

/// The first row that has the most cells, of those above the first URL. With one column, the last such row.
pub(crate) fn find_header(sample: &[Row]) -> Option<&Row> {
    let get_rank = |row: &&Row| {
        (row.count_nonempty_cells(), if row.count_nonempty_cells() == 1 { row.number } else { u64::MAX - row.number })
    };
    find_expectation_header(sample).or_else(|| iter_title_rows(sample).max_by_key(get_rank))
}

/// The row directly above the first URL, if it names a column of crawlers or of expected verdicts.
pub(crate) fn find_expectation_header(sample: &[Row]) -> Option<&Row> {
    let row = iter_title_rows(sample).last()?;
    (row.count_nonempty_cells() > 1 && row.cells.iter().any(|cell| is_expectation_header(trim_cell(cell))))
        .then_some(row)
}

/// The rows above the first URL.
fn iter_title_rows(sample: &[Row]) -> impl Iterator<Item = &Row> {
    // `wp-login.php` at the top of a list is an invalid entry, not a title.
    let is_entry = |row: &&Row| {
        row.count_nonempty_cells() == 1
            && row.cells.iter().any(|cell| !cell.contains(&b' ') && cell.iter().any(|byte| b"./".contains(byte)))
    };
    sample.iter().take(MAX_TITLE_ROWS).take_while(move |row| !row.has_url() && !is_entry(row))
}
