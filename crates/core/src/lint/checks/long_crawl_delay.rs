use crate::catalogue::{CRAWLERS, Claim, Crawler, Purpose};
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

const MAX_DELAY_SECONDS: f64 = 60.0;
const SECONDS_PER_DAY: f64 = 86_400.0;

pub(super) struct LongCrawlDelay;

impl Check for LongCrawlDelay {
    const METADATA: Metadata = Metadata {
        name: "long-crawl-delay",
        title: "A crawl delay is very long",
        severity: Severity::Warning,
        reason: "More than 60 seconds leaves a search or AI crawler too few pages a day.",
        example: || Example::from_text("User-agent: *\nCrawl-delay: 600"),
        corrected_example: || Example::from_text("User-agent: *\nCrawl-delay: 5"),
    };
    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let mut crawlers_by_delay = std::collections::BTreeMap::<_, Vec<&str>>::new();
        let is_affected = |crawler: &&Crawler| {
            crawler.obeys_crawl_delay != Claim::No && (crawler.purpose == Purpose::Search || crawler.purpose.is_ai())
        };
        for crawler in CRAWLERS.iter().filter(is_affected) {
            let delay = audit.policies.find_delay(crawler.token.as_bytes());
            let Some(delay) = delay.filter(|delay| delay.seconds > MAX_DELAY_SECONDS) else { continue };
            let pages_per_day = (SECONDS_PER_DAY / delay.seconds) as u32;
            crawlers_by_delay.entry((delay.line, pages_per_day)).or_default().push(crawler.token);
        }
        for ((line, pages_per_day), crawlers) in crawlers_by_delay {
            let noun = if pages_per_day == 1 { "page" } else { "pages" };
            let message = format!(
                "With this delay, {} can fetch at most {pages_per_day} {noun} a day. Shorten it.",
                format_list(&crawlers)
            );
            audit.report(Code::LongCrawlDelay, line, message);
        }
        Ok(())
    }
}
