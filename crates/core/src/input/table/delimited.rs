//! Reads plain lists, CSV and TSV.

use std::io::Read;

use super::header::find_header;
use super::layout::TableLayout;
use super::quotes::{
    create_unclosed_quote_error, has_embedded_row, has_line_break, has_unclosed_quote, is_unclosed_url,
};
use super::separator::{detect_separator, is_separator_declaration, parse_sample_rows, remove_quotes};
use crate::input::collector::Collector;
use crate::input::error::ListResult;
use crate::input::report::Format;
use crate::input::rows::{visit_raw_rows, visit_rows};

/// The `column` value that disables splitting, for a plain list that is detected as a table.
const WHOLE_LINE: &str = "whole line";

pub(crate) fn read_delimited(
    sample: &[u8],
    input: &mut dyn Read,
    column: Option<&str>,
    collector: &mut Collector,
) -> ListResult {
    let reads_whole_lines = column.is_some_and(|column| column.eq_ignore_ascii_case(WHOLE_LINE));
    let separator = if reads_whole_lines { None } else { detect_separator(sample) };
    let rows = parse_sample_rows(sample, separator);
    let layout = match TableLayout::detect(&rows, column.filter(|_| !reads_whole_lines), collector) {
        Ok(layout) => layout,
        Err(error) => {
            // An unclosed quote can hide every URL, and is then the cause to report.
            if separator.is_some() && sample.contains(&b'"') {
                visit_rows(input, separator, &mut |_, _| Ok(())).inspect_err(|_| collector.rejection = None)?;
            }
            return Err(error);
        }
    };
    collector.report.format = match separator {
        None => Format::Plain,
        Some(b'\t') => Format::Tsv,
        Some(_) => Format::Csv,
    };
    if separator.is_some() && find_header(&rows).is_none() {
        collector.report.columns.push(WHOLE_LINE.into());
    }
    visit_raw_rows(input, separator, &mut |number, record, raw| match separator {
        _ if number == 1 && is_separator_declaration(record.as_slice()) => Ok(()),
        Some(separator)
            if has_line_break(record.as_slice())
                && (has_unclosed_quote(record, raw)
                    || has_embedded_row(record, separator, layout.url_index, layout.column_count)) =>
        {
            Err(create_unclosed_quote_error(number))
        }
        Some(_) => layout.read_row(number, record.iter(), Some(record), collector),
        None if !record.as_slice().trim_ascii_start().starts_with(b"\"") => {
            layout.read_row(number, std::iter::once(record.as_slice()), None, collector)
        }
        None if is_unclosed_url(record.as_slice()) => Err(create_unclosed_quote_error(number)),
        None => layout.read_row(number, std::iter::once(&*remove_quotes(record.as_slice())), None, collector),
    })
}
