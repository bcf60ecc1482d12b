//! Crawler access as CSV.

use std::{fmt, io};

use crate::analysis::access::{CrawlerAccess, Preference};
use crate::text::csv::CsvWriter;

const COLUMNS: [&str; 15] = [
    "Crawler",
    "Operator",
    "Purpose",
    "Access",
    "Group",
    "Deciding Lines",
    "Crawl Delay",
    "Obeys Crawl Delay",
    "Obeys robots.txt",
    "Verified",
    "Preferences",
    "Source",
    "Coverage",
    "Dialect",
    "Unverified Fallback",
];

/// Writes one row for each crawler. Start a saved file with [`CSV_BOM`](crate::CSV_BOM).
///
/// # Errors
/// Those of `out`.
pub fn write_access_csv(crawlers: &[CrawlerAccess], out: impl io::Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out);
    csv.row(&COLUMNS)?;
    for crawler in crawlers {
        csv.row(&[
            &crawler.token,
            crawler.operator.unwrap_or_default(),
            crawler.purpose.name(),
            if crawler.proved { crawler.access.name() } else { "undecided" },
            crawler.agent.as_deref().unwrap_or_default(),
            &crawler.lines.iter().map(u32::to_string).collect::<Vec<_>>().join(" "),
            &crawler.crawl_delay.map(|seconds| seconds.to_string()).unwrap_or_default(),
            crawler.obeys_crawl_delay.name(),
            crawler.obeys_robots.name(),
            if crawler.verified { "yes" } else { "no" },
            &crawler.preferences.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "),
            crawler.source.unwrap_or_default(),
            crawler.coverage.name(),
            crawler.dialect.name(),
            if crawler.unverified_fallback { "yes" } else { "no" },
        ])?;
    }
    csv.flush()
}

impl fmt::Display for Preference<'_> {
    /// Such as `ai-train=no on /blog`.
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}={}", self.key, self.value)?;
        self.path.iter().try_for_each(|path| write!(out, " on {path}"))
    }
}
