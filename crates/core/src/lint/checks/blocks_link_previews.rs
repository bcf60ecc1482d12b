use crate::catalogue::Purpose;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::blocked_crawlers::find_blocked_by_purpose;
use crate::proof::budget::ProofResult;
use crate::text::display::format_list;

pub(super) struct BlocksLinkPreviews;

impl Check for BlocksLinkPreviews {
    const METADATA: Metadata = Metadata {
        name: "blocks-link-previews",
        title: "Link previews are blocked",
        severity: Severity::Info,
        reason: "Links that people share get no title or picture.",
        example: || Example::from_text("User-agent: Twitterbot\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: Twitterbot\nAllow: /"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        if let Some(partition) = find_blocked_by_purpose(audit, Purpose::SocialPreview)? {
            let crawlers = format_list(&partition.blocked);
            let message =
                format!("{crawlers} cannot fetch any page, so links shared there can lose their title and picture.");
            audit.report(Code::BlocksLinkPreviews, partition.line, message);
        }
        Ok(())
    }
}
