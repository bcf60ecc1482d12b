//! A file's sitemaps as CSV.

use std::io;

use crate::robots::file::Robots;
use crate::text::csv::CsvWriter;

/// Writes one row for each Sitemap line of `robots`.
///
/// # Errors
/// Those of `out`.
pub fn write_sitemaps_csv(robots: &Robots, out: impl io::Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&["Sitemap"])?;
    robots.sitemaps().try_for_each(|url| csv.row(&[&url]))?;
    csv.flush()
}
