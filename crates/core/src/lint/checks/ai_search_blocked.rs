use crate::catalogue::Purpose;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::blocked_crawlers::find_blocked_by_purpose;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

pub(super) struct AiSearchBlocked;

impl Check for AiSearchBlocked {
    const METADATA: Metadata = Metadata {
        name: "ai-search-blocked",
        title: "AI search is blocked",
        severity: Severity::Info,
        reason: "These crawlers feed answers that cite and link to sites. Blocking them is a separate choice \
                 from blocking training.",
        example: || Example::from_text("User-agent: OAI-SearchBot\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: GPTBot\nDisallow: /"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        if let Some(partition) = find_blocked_by_purpose(audit, Purpose::AiSearch)? {
            let crawlers = format_list(&partition.blocked);
            let message =
                format!("{crawlers} cannot fetch any page, so the site will be missing from those products' answers.");
            audit.report(Code::AiSearchBlocked, partition.line, message);
        }
        Ok(())
    }
}
