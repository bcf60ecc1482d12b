use crate::catalogue::{self, CRAWLERS, Claim};
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

pub(super) struct CrawlDelayIgnored;

impl Check for CrawlDelayIgnored {
    const METADATA: Metadata = Metadata {
        name: "crawl-delay-ignored",
        title: "A crawler ignores its crawl delay",
        severity: Severity::Info,
        reason: "The operator says that this crawler ignores Crawl-delay.",
        example: || Example::from_text("User-agent: Googlebot\nCrawl-delay: 5"),
        corrected_example: || Example::from_text("User-agent: bingbot\nCrawl-delay: 5"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let mut crawlers_by_line = std::collections::BTreeMap::<_, Vec<&str>>::new();
        for crawler in CRAWLERS.iter().filter(|crawler| crawler.obeys_crawl_delay == Claim::No) {
            let Some(obeyed) = audit.policies.names.find_obeyed(crawler.token.as_bytes()) else { continue };
            // A delay for `*` or for another known crawler was not written for this one.
            let is_addressed = obeyed.text != b"*" && catalogue::find(obeyed.text).is_none_or(|other| other == crawler);
            if let Some(delay) = obeyed.get_delay().filter(|_| is_addressed) {
                crawlers_by_line.entry(delay.line).or_default().push(crawler.token);
            }
        }
        for (line, crawlers) in crawlers_by_line {
            audit.report(
                Code::CrawlDelayIgnored,
                line,
                format!("Crawl-delay has no effect on {}.", format_list(&crawlers)),
            );
        }
        Ok(())
    }
}
