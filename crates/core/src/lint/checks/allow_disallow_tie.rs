use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::redundancy::Cause;
use crate::lint::shared::removable_rules::report_removable_rule;
use crate::proof::budget::ProofResult;

pub(super) struct AllowDisallowTie;

impl Check for AllowDisallowTie {
    const METADATA: Metadata = Metadata {
        name: "allow-disallow-tie",
        title: "An Allow cancels a Disallow",
        severity: Severity::Warning,
        reason: "When Allow and Disallow have the same pattern, Allow wins.",
        example: || Example::from_text("User-agent: *\nDisallow: /cart\nAllow: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let analysis = audit.get_redundancy();
        for (rule, cause) in &analysis.removable_rules {
            let Cause::Tie(allow) = *cause else { continue };
            let citation = audit.cite_line(audit.get_rule_line(allow));
            let message = format!("This blocks nothing: it ties with {citation}, and Allow wins a tie.");
            report_removable_rule(audit, Code::AllowDisallowTie, *rule, Some(allow), message);
        }
        analysis.outcome
    }
}
