//! The absolute sitemap URLs of a file.

use rustc_hash::FxHashMap;

use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::Finding;
use crate::syntax::key::Key;
use crate::syntax::line::Line;
use crate::text::bytes::Span;
use crate::text::display::display;
use crate::url::split::Url;

const STAGING_WORDS: [&str; 9] = ["staging", "stage", "stg", "dev", "test", "preview", "preprod", "uat", "qa"];
const LOCAL_DOMAINS: [&str; 4] = ["localhost", "local", "test", "internal"];

pub(in crate::lint) struct SitemapLine<'a> {
    pub line: &'a Line,
    pub value: Span,
    pub url: Url<'a>,
    pub host: &'a [u8],
    /// The file's address is known, and has this host.
    pub is_on_own_host: bool,
    /// The number of the first line with the same URL.
    pub first_line: u32,
}

pub(in crate::lint) fn iter_sitemap_lines<'a>(audit: &'a AuditContext) -> impl Iterator<Item = SitemapLine<'a>> {
    let mut first_lines = FxHashMap::default();
    audit.get_lines().iter().filter_map(move |line| {
        let value = audit.get_directive(line).filter(|record| record.key == Key::Sitemap)?.value;
        let url = Url::split(audit.get_text(value)).filter(|url| url.scheme.is_some())?;
        let host = url.authority?.host;
        let is_on_own_host = audit.robots.get_origin().is_some_and(|origin| origin.has_host(host));
        let first_line = *first_lines.entry(url.text).or_insert(line.number);
        Some(SitemapLine { line, value, url, host, is_on_own_host, first_line })
    })
}

pub(in crate::lint) fn iter_distinct_sitemaps<'a>(audit: &'a AuditContext) -> impl Iterator<Item = SitemapLine<'a>> {
    iter_sitemap_lines(audit).filter(|sitemap| sitemap.first_line == sitemap.line.number)
}

impl SitemapLine<'_> {
    pub fn create_finding(&self, code: Code, message: String) -> Finding {
        Finding::new_on_span(code, self.line, self.value, message)
    }

    /// The last two labels are the site's own name, so `dev.to` is not a staging host.
    pub fn has_staging_host(&self) -> bool {
        let host = display(self.host).to_ascii_lowercase();
        let labels: Vec<&str> = host.rsplit('.').collect();
        let is_private = |address: std::net::Ipv4Addr| address.is_loopback() || address.is_private();
        let is_staging_word =
            |word: &str| STAGING_WORDS.contains(&word.trim_end_matches(|character: char| character.is_ascii_digit()));
        let mut subdomain_words = labels.iter().skip(2).flat_map(|label| label.split('-'));
        LOCAL_DOMAINS.contains(&labels[0]) || host.parse().is_ok_and(is_private) || subdomain_words.any(is_staging_word)
    }
}
