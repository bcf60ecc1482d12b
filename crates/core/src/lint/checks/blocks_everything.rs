use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::agent_runs::is_search_name;
use crate::lint::shared::search_blocks::find_search_blocks;
use crate::proof::budget::ProofResult;

pub(super) struct BlocksEverything;

impl Check for BlocksEverything {
    const METADATA: Metadata = Metadata {
        name: "blocks-everything",
        title: "The site is blocked from search",
        severity: Severity::Critical,
        reason: "Google or Bing cannot fetch any page, so the site drops out of search.",
        example: || Example::from_text("User-agent: *\nDisallow: /*"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };
    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let blocks = find_search_blocks(audit, |coverage| !coverage.has_pages())?;
        for block in &blocks {
            let document = audit.robots.get_document();
            let group = document.find_group_index(block.line).map(|index| &document.groups[index]);
            let names = group.into_iter().flat_map(|group| &document.names[group.names.clone()]);
            let advice = if names.filter_map(|name| name.written).any(|name| !is_search_name(audit.get_text(name))) {
                "separate its User-agent line from this group, whose rule also blocks other crawlers"
            } else {
                "remove this rule"
            };
            let message = format!(
                "{} cannot fetch any page, so the site drops out of search there. Unless it is a test site, {advice}.",
                block.format_engines()
            );
            block.report(audit, Code::BlocksEverything, message).set_example("/".into());
        }
        let wildcard = audit.get_crawler_coverage("*")?;
        if let Some(line) = wildcard.line.filter(|_| blocks.is_empty() && !wildcard.coverage.has_pages()) {
            let message =
                "Crawlers that the file does not name cannot fetch any page. Google and Bing have their own rules.";
            audit.report(Code::BlocksEverything, line, message.into()).set_severity(Severity::Info);
        }
        Ok(())
    }
}
