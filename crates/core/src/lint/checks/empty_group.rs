use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::syntax::key::Key;

pub(super) struct EmptyGroup;

impl Check for EmptyGroup {
    const METADATA: Metadata = Metadata {
        name: "empty-group",
        title: "A group has no rules",
        severity: Severity::Info,
        reason: "A group without rules allows its crawlers everything, whatever * says.",
        example: || Example::from_text("User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart\n\nUser-agent: GPTBot\nDisallow: /"),
    };

    /// Only the last group can be empty, since a rule is what ends a group.
    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let Some(last_index) = audit.grouped_lines.groups.len().checked_sub(1) else { return Ok(()) };
        let lines = audit.grouped_lines.get_group_lines(last_index);
        let mut records = lines.iter().filter_map(|line| audit.get_directive(line));
        if records.all(|record| matches!(record.key, Key::UserAgent | Key::Sitemap)) {
            let message = "This group has no rules. A crawler that is named only here can fetch everything.";
            audit.report(Code::EmptyGroup, lines[0].number, message.into());
        }
        Ok(())
    }
}
