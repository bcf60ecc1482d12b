use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::redundancy::Cause;
use crate::lint::shared::removable_rules::report_removable_rule;
use crate::matcher::rules::RuleKind;
use crate::proof::budget::ProofResult;

pub(super) struct OverriddenRule;

impl Check for OverriddenRule {
    const METADATA: Metadata = Metadata {
        name: "overridden-rule",
        title: "A rule never takes effect",
        severity: Severity::Warning,
        reason: "It is proved that rules of the other kind win on every URL that this one matches.",
        example: || Example::from_text("User-agent: *\nAllow: /shop\nDisallow: /shop*"),
        corrected_example: || Example::from_text("User-agent: *\nAllow: /shop$\nDisallow: /shop"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let analysis = audit.get_redundancy();
        for (rule, cause) in &analysis.removable_rules {
            let Cause::Overridden(winner, example) = cause else { continue };
            let effect = if audit.robots.get_rules().get(*rule).kind == RuleKind::Allow { "allows" } else { "blocks" };
            let message = format!(
                "This {effect} nothing: it loses on every URL that it matches. On {example}, {} wins.",
                audit.cite_line(audit.get_rule_line(*winner))
            );
            report_removable_rule(audit, Code::OverriddenRule, *rule, Some(*winner), message)
                .set_example(example.clone());
        }
        analysis.outcome
    }
}
