use crate::analysis::coverage::CoverageCause;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::search_blocks::collect_search_blocks;
use crate::proof::budget::ProofResult;

pub(super) struct BlocksHomePage;

impl Check for BlocksHomePage {
    const METADATA: Metadata = Metadata {
        name: "blocks-home-page",
        title: "The home page is blocked from search",
        severity: Severity::Error,
        reason: "The home page is most sites' most linked page, and the one that a search for their name finds.",
        example: || Example::from_text("User-agent: *\nDisallow: /$"),
        corrected_example: || Example::from_text("User-agent: *\nAllow: /"),
    };

    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let blocks = collect_search_blocks(audit, |crawler| {
            let policy = audit.get_crawler_policy(crawler)?;
            let Some(rule) = policy.find_winner(b"/", &audit.prover.budget)?.filter(|&rule| !policy.allows(Some(rule)))
            else {
                return Ok(None);
            };
            // Otherwise `blocks-everything` reports it.
            let coverage = audit.get_crawler_coverage(crawler)?.coverage;
            Ok(coverage.has_pages().then_some(CoverageCause {
                coverage,
                line: Some(policy.get_line(rule)),
                example: None,
            }))
        })?;
        for block in blocks {
            let message = format!(
                "{} cannot fetch the home page. Add \"Allow: /$\", or remove this rule.",
                block.format_engines()
            );
            block.report(audit, Code::BlocksHomePage, message).set_example("/".into());
        }
        Ok(())
    }
}
