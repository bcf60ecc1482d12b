//! The URLs and crawlers that `check` and `diff` test.

use std::io::{self, Cursor, Read};

use anyhow::{Context, bail};
use robotscope::limits::LIST_BYTES;
use robotscope::lists::{Format, ListReport, Record, read_records, scan_list};
use robotscope::url_tests::{CrossOriginUrlCounter, TestAgent, UrlOutcome, UrlResult};
use url::Url;

use crate::source::open_input;
use crate::terminal::stderr::{create_spinner, print_note};

/// How far to read ahead to infer the site, so that the rest of a list with one origin can stream.
const LOOKAHEAD_BYTES: usize = 256 << 10;
const LOOKAHEAD_URLS: usize = 5000;

const OTHER_ORIGIN_HINT: &str = "Pass --skip-other-hosts to skip them, or --ignore-host to treat them as this site's";

#[derive(clap::Args)]
pub struct UrlListOptions {
    /// A list of URLs: plain, CSV, .xlsx, .zip, a sitemap or an access log; - for standard input
    #[arg(long = "urls", value_name = "FILE")]
    pub path: Option<String>,
    /// The list's column, by header or position
    #[arg(long, requires = "path")]
    column: Option<String>,
    /// Skip the list's rows that contain no URL
    #[arg(long, requires = "path")]
    skip_invalid: bool,
    /// A crawler's name or User-Agent header; repeat it for more. A row's own crawler takes precedence
    #[arg(long = "agent", short, value_name = "NAME", default_value = "Googlebot")]
    pub agents: Vec<String>,
    /// Treat URLs on other origins as this site's
    #[arg(long)]
    ignore_host: bool,
    /// Skip URLs on other origins than the site's, which is by default the list's most frequent
    #[arg(long, conflicts_with = "ignore_host")]
    skip_other_hosts: bool,
}

/// An open list, and the site that its URLs are checked against.
pub struct OpenList<'a> {
    options: &'a UrlListOptions,
    input: Option<Box<dyn Read>>,
    /// `None` if hosts are ignored, or none is known.
    pub site: Option<String>,
    pub is_site_inferred: bool,
}

impl UrlListOptions {
    /// The site is `given_site`, else the list's most frequent origin.
    pub fn open_list(&self, given_site: Option<&Url>) -> anyhow::Result<OpenList<'_>> {
        let site = given_site.filter(|_| !self.ignore_host).map(|url| url.origin().ascii_serialization());
        let is_site_inferred = site.is_none() && !self.ignore_host;
        let mut list = OpenList { options: self, input: None, site, is_site_inferred };
        let Some(path) = &self.path else { return Ok(list) };
        let mut input = open_input(path)?;
        let mut prefix = Vec::new();
        if is_site_inferred {
            let mut read_ahead = |byte_count: usize, max_url_count: usize| {
                let mut limited_input = input.by_ref().take((byte_count - prefix.len()) as u64);
                limited_input.read_to_end(&mut prefix).with_context(|| format!("cannot read {path}"))?;
                // A truncated last line could name a host that is not in the list.
                let is_truncated = prefix.len() == byte_count;
                let last_line_end = prefix.iter().rposition(|byte| b"\r\n".contains(byte)).filter(|_| is_truncated);
                let bytes = &prefix[..last_line_end.unwrap_or(prefix.len())];
                anyhow::Ok(scan_list(bytes, self.column.as_deref(), max_url_count))
            };
            let mut report = read_ahead(LOOKAHEAD_BYTES, LOOKAHEAD_URLS)?;
            if report.count == 0 {
                // A ZIP archive has no readable prefix.
                report = read_ahead(LIST_BYTES, LOOKAHEAD_URLS)?;
            }
            if self.skip_other_hosts || report.other_origin_count > 0 {
                report = read_ahead(LIST_BYTES, usize::MAX)?;
            }
            list.site = report.origin;
        }
        list.input = Some(Box::new(Cursor::new(prefix).chain(input)));
        Ok(list)
    }
}

impl OpenList<'_> {
    /// Streams the list. It is an error if it is empty, or afterwards if a row contained no URL.
    pub fn visit_records(&mut self, visit: impl FnMut(&Record) -> io::Result<()>) -> anyhow::Result<()> {
        let (Some(path), Some(input)) = (&self.options.path, self.input.take()) else { return Ok(()) };
        let input = create_spinner("{bytes} of the list read", true).wrap_read(input);
        let report = read_records(input, self.options.column.as_deref(), visit)
            .with_context(|| format!("cannot read {path}"))?;
        if report.format == Format::SitemapIndex && !report.sitemaps.is_empty() {
            bail!(
                "{path} is a sitemap index. Download one of its sitemaps and pass that: {}",
                report.sitemaps.join(" ")
            );
        }
        print_notes(path, &report);
        if let Some(first) = &report.first_invalid_row {
            let invalid_count = report.skipped - report.pathless_request_count;
            let message = format!(
                "row {} of {path}, \"{}\", contains no URL (such rows in all: {invalid_count})",
                first.row, first.text
            );
            if !self.options.skip_invalid {
                bail!("{message}. Remove them, or pass --skip-invalid");
            }
            print_note(&message);
        }
        if self.is_site_inferred
            && let (Some(origin), 1..) = (&report.origin, report.other_origin_count)
            && report.origin != self.site
        {
            bail!(
                "the most frequent origin of {path}, {origin}, is not that of its first rows. \
                 Name the site with --site. {OTHER_ORIGIN_HINT}"
            );
        }
        if report.count == 0 { bail!("{path} contains no URLs") } else { Ok(()) }
    }

    pub fn skips_other_origins(&self) -> bool {
        self.options.skip_other_hosts
    }

    /// URLs on another origin than a given site are an error. With an inferred site they are a warning, unless there
    /// is an `error_cause`.
    pub fn report_other_origins(
        &self,
        counter: &CrossOriginUrlCounter,
        error_cause: Option<&str>,
    ) -> anyhow::Result<()> {
        let (Some(first_url), Some(site)) = (&counter.first_url, &self.site) else { return Ok(()) };
        let site_source = if self.is_site_inferred { ", the list's most frequent origin" } else { "" };
        let message = format!(
            "{first_url} is on another origin than {site}{site_source} (such URLs in all: {})",
            counter.url_count
        );
        match (self.skips_other_origins(), self.is_site_inferred, error_cause) {
            (true, ..) if !counter.has_same_origin_url => {
                bail!("{message}, and no URL is on that site, so nothing was checked")
            }
            (true, ..) => print_note(&format!("{message}. They were skipped.")),
            (false, false, _) => bail!("{message}. {OTHER_ORIGIN_HINT}"),
            (false, true, Some(cause)) => bail!("{message}, and {cause}. {OTHER_ORIGIN_HINT}"),
            (false, true, None) => {
                print_note(&format!("warning: {message}. They got no verdict. {OTHER_ORIGIN_HINT}."))
            }
        }
        Ok(())
    }
}

/// Prints which parts and column were read, and what was skipped.
fn print_notes(path: &str, report: &ListReport) {
    if !report.parts.is_empty() {
        print_note(&format!("Read {} files or sheets of {path}: {}.", report.parts.len(), report.parts.join(", ")));
    }
    // With one choice for each part and one for all of them, nothing else could be read.
    if let Some(column) = report.column.as_ref().filter(|_| report.columns.len() > report.parts.len() + 1) {
        print_note(&format!(
            "Read the column \"{column}\". With --column you can choose from: {}.",
            report.columns.join(", ")
        ));
    }
    if !report.unread_parts.is_empty() {
        print_note(&format!(
            "warning: not read, because of another layout or format: {}",
            report.unread_parts.join(", ")
        ));
    }
    if !report.sitemaps.is_empty() {
        print_note(&format!(
            "warning: {path} has no file for these sitemaps of its index: {}",
            report.sitemaps.join(" ")
        ));
    }
    if report.pathless_request_count > 0 {
        print_note(&format!("Skipped requests with no path, such as OPTIONS *: {}.", report.pathless_request_count));
    }
}

/// Replaces `results` with one result for each of `agents`. It is an error if `url` is not a URL.
pub fn test_listed_url(url: &str, agents: &[TestAgent], results: &mut Vec<UrlResult>) -> io::Result<()> {
    results.clear();
    for agent in agents {
        let result = agent.test_url(url.as_bytes());
        if result.outcome == UrlOutcome::NotAUrl {
            agent.agent.decide(url).map_err(io::Error::other)?;
        }
        results.push(result);
    }
    Ok(())
}
