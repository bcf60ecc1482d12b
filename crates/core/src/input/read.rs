//! The public entry points.

use std::io::{self, Read};

use super::collector::Collector;
use super::error::ListResult;
use super::record::Record;
use super::report::ListReport;
use super::stream::read_stream;

/// Calls `visit_url` with every URL, in order, and returns the report. Only a ZIP archive or a
/// workbook is held in memory.
///
/// `column` is one of [`ListReport::columns`], a header in any case, or a 1-based column number.
///
/// # Errors
/// See [`ListError`](crate::lists::ListError). URLs before the error have already been passed to `visit_url`.
pub fn read_urls(
    mut input: impl Read,
    column: Option<&str>,
    mut visit_url: impl FnMut(&str) -> io::Result<()>,
) -> ListResult<ListReport> {
    let mut visit = |record: &Record| visit_url(record.url);
    let mut collector = Collector::new(&mut visit, false);
    read_stream(&mut input, column, 0, &mut collector)?;
    Ok(collector.into_report())
}

/// Like [`read_urls`], but `visit` receives a [`Record`] for each URL.
///
/// # Errors
/// Those of [`read_urls`], and [`Unreadable`](crate::lists::ListError::Unreadable) for an invalid crawler or expected verdict.
pub fn read_records(
    mut input: impl Read,
    column: Option<&str>,
    mut visit: impl FnMut(&Record) -> io::Result<()>,
) -> ListResult<ListReport> {
    let mut collector = Collector::new(&mut visit, true);
    read_stream(&mut input, column, 0, &mut collector)?;
    Ok(collector.into_report())
}

/// The report on the first `max_url_count` URLs, or those before an error, so `bytes` may be a prefix of a list.
pub fn scan_list(mut bytes: &[u8], column: Option<&str>, max_url_count: usize) -> ListReport {
    let mut url_count = 0;
    let mut count_url = |_: &Record| {
        url_count += 1;
        if url_count < max_url_count { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    };
    let mut collector = Collector::new(&mut count_url, false);
    _ = read_stream(&mut bytes, column, 0, &mut collector);
    collector.into_report()
}
