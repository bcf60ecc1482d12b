use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::proof::budget::ProofResult;
use crate::text::display::create_excerpt;

pub(super) struct SplitGroup;

impl Check for SplitGroup {
    const METADATA: Metadata = Metadata {
        name: "split-group",
        title: "A crawler has several groups",
        severity: Severity::Info,
        reason: "Most crawlers merge the groups that name them, but some read only the first.",
        example: || Example::from_text("User-agent: *\nDisallow: /a\n\nUser-agent: *\nDisallow: /b"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /a\nDisallow: /b"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for distinct_name in audit.iter_names() {
            let first = distinct_name.occurrences[0];
            if let Some(second) = distinct_name.occurrences.iter().find(|name| name.group != first.group) {
                let message = format!(
                    "{} already has a group on line {}. Most crawlers merge the two, but some read only the first.",
                    create_excerpt(distinct_name.text),
                    first.line
                );
                audit.report(Code::SplitGroup, second.line, message).set_related_line(first.line);
            }
        }
        Ok(())
    }
}
