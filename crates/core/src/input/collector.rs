//! Validates each entry of a list, passes it to the callback and updates the report.

use std::io;

use super::error::{ListError, ListResult};
use super::log::request::LoggedRequest;
use super::multiple_urls::{find_second_url, may_contain_several_urls};
use super::origins::OriginCounter;
use super::record::{Expectation, Record};
use super::report::{ListReport, Skipped};
use super::table::cell::trim_cell;
use super::table::quotes::has_line_break;
use super::table::row_cells::RowCells;
use crate::text::display::create_excerpt;
use crate::text::limits::{LIST_BYTES, LIST_URLS};
use crate::url::split::Url;

const MAX_REPORTED_SKIPPED_ROWS: usize = 20;

/// Why a file is not a list. In an archive, any other error means that a list is corrupt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rejection {
    NoUrlColumn,
    UnsupportedFormat,
}

pub(crate) struct Collector<'a> {
    visit: &'a mut dyn FnMut(&Record) -> io::Result<()>,
    pub report: ListReport,
    pub reads_expectations: bool,
    /// The file or sheet being read, if there are several.
    pub part: Option<String>,
    pub rejection: Option<Rejection>,
    /// The unused part of `LIST_BYTES`, which all files of an archive share.
    pub remaining_bytes: usize,
    origins: OriginCounter,
}

impl<'a> Collector<'a> {
    pub fn new(visit: &'a mut dyn FnMut(&Record) -> io::Result<()>, reads_expectations: bool) -> Self {
        Self {
            visit,
            report: ListReport::default(),
            reads_expectations,
            part: None,
            rejection: None,
            remaining_bytes: LIST_BYTES,
            origins: OriginCounter::default(),
        }
    }

    /// Yields a record if `entry` is a URL, and otherwise counts the row as skipped.
    ///
    /// `parse_expectation` runs only for a URL, so that a row of totals is skipped and not an error.
    #[inline(always)]
    pub fn add_entry<'e>(
        &mut self,
        row: u64,
        entry: &[u8],
        cells: Option<RowCells>,
        request: Option<LoggedRequest>,
        parse_expectation: impl FnOnce() -> ListResult<Option<Expectation<'e>>>,
    ) -> ListResult {
        let entry = trim_cell(entry);
        let Some(url) = Url::split(entry) else {
            self.skip_invalid_row(row, entry);
            return Ok(());
        };
        if may_contain_several_urls(&url) {
            if has_line_break(entry) {
                self.skip_invalid_row(row, entry);
                return Ok(());
            }
            // A logged target is one request, whatever it contains.
            if request.is_none()
                && let Some(second_url) = find_second_url(entry)
            {
                return Err(ListError::from_message(format!(
                    "row {row} has several URLs (the second is \"{}\"); \
                     put each in its own row, or percent-encode the separator if they are one URL",
                    create_excerpt(second_url.as_bytes())
                )));
            }
        }
        let text = str::from_utf8(entry).map_err(|_| {
            ListError::from_message(format!(
                "the URL in row {row} is not UTF-8 ({}); save the list as UTF-8",
                create_excerpt(entry)
            ))
        })?;
        self.report.count += 1;
        if self.report.count > LIST_URLS {
            return Err(ListError::TooManyUrls);
        }
        self.origins.add_url(&url);
        let expectation = parse_expectation()?;
        let record = Record { url: text, row, part: self.part.as_deref(), expectation, cells, request };
        (self.visit)(&record).map_err(ListError::Stopped)
    }

    pub fn skip_invalid_row(&mut self, row: u64, text: &[u8]) {
        if self.report.first_invalid_row.is_none() {
            self.report.first_invalid_row = Some(self.describe_row(row, text));
        }
        self.count_skipped_row(row, text);
    }

    pub fn skip_pathless_request(&mut self, row: u64, target: &[u8]) {
        self.report.pathless_request_count += 1;
        self.count_skipped_row(row, target);
    }

    fn count_skipped_row(&mut self, row: u64, text: &[u8]) {
        self.report.skipped += 1;
        if self.report.skipped <= MAX_REPORTED_SKIPPED_ROWS {
            self.report.skipped_rows.push(self.describe_row(row, text));
        }
    }

    fn describe_row(&self, row: u64, text: &[u8]) -> Skipped {
        let text = create_excerpt(text);
        match &self.part {
            Some(part) => Skipped { row, text: format!("{text} (in {})", create_excerpt(part.as_bytes())) },
            None => Skipped { row, text },
        }
    }

    /// Records why the input is not a list, and returns the error.
    pub fn reject(&mut self, rejection: Rejection, message: impl Into<String>) -> ListError {
        self.rejection.get_or_insert(rejection);
        ListError::from_message(message)
    }

    pub fn into_report(self) -> ListReport {
        let (origin, other_origin_count) = self.origins.find_most_common().unzip();
        ListReport { origin, other_origin_count: other_origin_count.unwrap_or(0), ..self.report }
    }
}
