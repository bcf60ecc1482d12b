//! Selects the URL column of a table from a sample, and reads rows with that selection.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use csv::ByteRecord;
use rustc_hash::FxHashSet;

use super::cell::{is_blank_or_comment, is_unambiguous_url, trim_cell};
use super::expectations::ExpectationColumns;
use super::header::find_header;
use super::row::Row;
use super::row_cells::RowCells;
use crate::input::collector::{Collector, Rejection};
use crate::input::error::ListResult;
use crate::text::display::{create_excerpt, format_list};
use crate::url::split::Url;

/// Substrings of the header of a column whose URLs are related to the page, and are not the page itself.
const SECONDARY_HEADER_WORDS: [&str; 7] = ["referr", "referer", "source", "from", "canonical", "redirect", "image"];
const PRIMARY_HEADERS: [&str; 4] = ["url", "address", "page", "target url"];

const MAX_RANKED_COLUMNS: usize = 1000;

/// The header row of a table and the roles of its columns.
pub(crate) struct TableLayout {
    pub url_index: usize,
    pub column_count: usize,
    /// Each column's header, or its 1-based number if the header is missing or a duplicate.
    labels: Vec<String>,
    expectation_columns: Option<ExpectationColumns>,
    /// Rows up to this number are titles and the header.
    header_row_number: u64,
}

impl TableLayout {
    /// Selects `requested_column`, or else the highest-ranked column, and records the selection in the report.
    pub fn detect(sample: &[Row], requested_column: Option<&str>, collector: &mut Collector) -> ListResult<Self> {
        let header = find_header(sample);
        let max_cell_count = sample.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let names: Vec<_> = (0..max_cell_count).map(|index| get_column_name(header, index)).collect();
        let ranked_indexes = rank_url_columns(sample, &names);
        let url_index = select_url_column(sample, &names, &ranked_indexes, requested_column)
            .map_err(|message| collector.reject(Rejection::NoUrlColumn, message))?;
        let labels = replace_duplicate_names(names);
        if max_cell_count > 1 || header.is_some() {
            collector.report.column = Some(labels[url_index].clone());
            collector.report.columns = ranked_indexes.iter().map(|&index| labels[index].clone()).collect();
        }
        let expectation_columns = match header {
            Some(header) if collector.reads_expectations => {
                ExpectationColumns::find_in_header(header, url_index, sample)?
            }
            _ => None,
        };
        let column_count = header.map(|row| row.cells.len()).filter(|&count| count > 1).unwrap_or(max_cell_count);
        let header_row_number = header.map_or(0, |row| row.number);
        Ok(Self { url_index, column_count, labels, expectation_columns, header_row_number })
    }

    /// `record` contains the same cells as `cells`. It is `None` for a plain list.
    #[inline(always)]
    pub fn read_row<'a>(
        &self,
        number: u64,
        cells: impl Iterator<Item = &'a [u8]> + Clone,
        record: Option<&ByteRecord>,
        collector: &mut Collector,
    ) -> ListResult {
        let url_cell = cells.clone().nth(self.url_index);
        let starts_with_url = self.url_index == 0 && matches!(url_cell, Some([b'h' | b'/', ..]));
        if number <= self.header_row_number || (!starts_with_url && is_blank_or_comment(cells.clone())) {
            return Ok(());
        }
        let row_cells = record.map(|record| RowCells { labels: &self.labels, url_index: self.url_index, record });
        match url_cell.filter(|cell| !cell.iter().all(u8::is_ascii_whitespace)) {
            Some(cell) => collector.add_entry(number, cell, row_cells, None, || {
                let get_cell = |index| cells.clone().nth(index).map_or(&[][..], trim_cell);
                self.expectation_columns.as_ref().map(|columns| columns.parse_row(number, get_cell)).transpose()
            }),
            None => {
                collector.skip_invalid_row(number, cells.collect::<Vec<_>>().join(&b' ').trim_ascii());
                Ok(())
            }
        }
    }
}

fn get_column_name(header: Option<&Row>, index: usize) -> String {
    match header.map(|row| row.get_cell(index)) {
        Some(name) if !name.is_empty() => String::from_utf8_lossy(name).into_owned(),
        _ => (index + 1).to_string(),
    }
}

/// A duplicate header selects its first column, so later columns are identified by number.
fn replace_duplicate_names(mut names: Vec<String>) -> Vec<String> {
    let mut seen_names = FxHashSet::default();
    for (index, name) in names.iter_mut().enumerate() {
        if !seen_names.insert(name.to_lowercase()) {
            *name = (index + 1).to_string();
        }
    }
    names
}

/// The index of the URL column, or an error message.
fn select_url_column(
    sample: &[Row],
    names: &[String],
    ranked_indexes: &[usize],
    requested_column: Option<&str>,
) -> Result<usize, String> {
    let Some(requested_column) = requested_column else {
        // The second row is more likely to be data than the first.
        let Some(example_row) = sample.get(1).or(sample.first()) else { return Ok(0) };
        return ranked_indexes.first().copied().ok_or_else(|| {
            let example = create_excerpt(&example_row.cells.join(&b' '));
            format!("no column contains URLs, such as https://example.com/a or /a; an example row is \"{example}\"")
        });
    };
    let requested_name = requested_column.trim().to_lowercase();
    if let Some(index) = names.iter().position(|name| name.to_lowercase() == requested_name) {
        return Ok(index);
    }
    if let Ok(number) = requested_column.parse::<usize>()
        && (1..=names.len()).contains(&number)
    {
        return Ok(number - 1);
    }
    let url_columns: Vec<_> = ranked_indexes.iter().map(|&index| create_excerpt(names[index].as_bytes())).collect();
    let hint = if url_columns.is_empty() {
        "none has URLs".into()
    } else {
        format!("URLs are in {}", format_list(&url_columns))
    };
    Err(format!("there is no column \"{}\"; {hint}", create_excerpt(requested_column.as_bytes())))
}

#[derive(Default)]
struct ColumnStatistics<'a> {
    url_count: usize,
    hosts: FxHashSet<&'a [u8]>,
}

/// The indexes of the columns with URLs, sorted by URL count, then header, then host count, then index.
fn rank_url_columns(sample: &[Row], names: &[String]) -> Vec<usize> {
    let mut columns = BTreeMap::<usize, ColumnStatistics>::new();
    let cells = sample.iter().flat_map(|row| row.cells.iter().enumerate().take(MAX_RANKED_COLUMNS));
    for (index, cell) in cells.filter(|(_, cell)| is_unambiguous_url(cell)) {
        let column = columns.entry(index).or_default();
        column.url_count += 1;
        column.hosts.extend(Url::split(trim_cell(cell)).and_then(|url| url.authority).map(|authority| authority.host));
    }
    let max_url_count = columns.values().map(|column| column.url_count).max().unwrap_or(0);
    let mut indexes: Vec<usize> = columns.keys().copied().collect();
    indexes.sort_by_cached_key(|index| {
        let (column, name) = (&columns[index], names[*index].to_lowercase());
        let is_dense = 2 * column.url_count > max_url_count;
        let is_secondary = SECONDARY_HEADER_WORDS.iter().any(|word| name.contains(word));
        (Reverse(is_dense), is_secondary, Reverse(PRIMARY_HEADERS.contains(&&*name)), column.hosts.len().max(1))
    });
    indexes
}
