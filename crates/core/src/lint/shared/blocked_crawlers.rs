//! Known crawlers that can fetch no page.

use crate::catalogue::{CRAWLERS, Crawler, Purpose};
use crate::lint::audit_context::AuditContext;
use crate::proof::budget::ProofResult;

/// Some known crawlers, by whether they can fetch a page.
pub(in crate::lint) struct CrawlerPartition {
    pub allowed: Vec<&'static str>,
    pub blocked: Vec<&'static str>,
    /// The line that blocks the first of `blocked`.
    pub line: u32,
}

/// Partitions the crawlers that satisfy `predicate`. Returns `None` if none of them is blocked.
pub(in crate::lint) fn partition_crawlers(
    audit: &AuditContext,
    predicate: impl Fn(&Crawler) -> bool,
) -> ProofResult<Option<CrawlerPartition>> {
    let (mut allowed, mut blocked, mut first_line) = (Vec::new(), Vec::new(), None);
    for crawler in CRAWLERS.iter().filter(|crawler| predicate(crawler)) {
        let cause = audit.get_crawler_coverage(crawler.token)?;
        let line = cause.line.filter(|_| !cause.coverage.has_pages());
        first_line = first_line.or(line);
        if line.is_some() { &mut blocked } else { &mut allowed }.push(crawler.token);
    }
    Ok(first_line.map(|line| CrawlerPartition { allowed, blocked, line }))
}

/// The blocked crawlers of one purpose, unless the whole site is blocked, which implies them.
pub(in crate::lint) fn find_blocked_by_purpose(
    audit: &AuditContext,
    purpose: Purpose,
) -> ProofResult<Option<CrawlerPartition>> {
    if !audit.get_crawler_coverage("Googlebot")?.coverage.has_pages()
        && !audit.get_crawler_coverage("*")?.coverage.has_pages()
    {
        return Ok(None);
    }
    partition_crawlers(audit, |crawler| crawler.purpose == purpose)
}
