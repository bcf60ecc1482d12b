use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::redundancy::Cause;
use crate::lint::shared::removable_rules::report_removable_rule;
use crate::proof::budget::ProofResult;

pub(super) struct RedundantRule;

impl Check for RedundantRule {
    const METADATA: Metadata = Metadata {
        name: "redundant-rule",
        title: "A rule is redundant",
        severity: Severity::Info,
        reason: "It is proved that removing the rule changes no verdict.",
        example: || Example::from_text("User-agent: *\nDisallow: /shop\nDisallow: /shop/cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /shop"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let analysis = audit.get_redundancy();
        for (rule, cause) in &analysis.removable_rules {
            let Cause::Redundant(covering_rule) = *cause else { continue };
            let explanation = match covering_rule {
                Some(id) => format!("rules such as {} do the same", audit.cite_line(audit.get_rule_line(id))),
                None => "its URLs get the same verdict without it".into(),
            };
            report_removable_rule(
                audit,
                Code::RedundantRule,
                *rule,
                covering_rule,
                format!("Removing this changes no verdict: {explanation}."),
            );
        }
        analysis.outcome
    }
}
