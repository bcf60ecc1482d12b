//! Reports a rule that the redundancy analysis proved removable.

use std::cell::RefMut;

use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::Finding;
use crate::lint::fix::FixKind;
use crate::matcher::rules::RuleId;

/// Adds a finding on `rule` with a manual fix that removes it. `related_rule` is the rule that makes it removable.
pub(in crate::lint) fn report_removable_rule<'a>(
    audit: &'a AuditContext,
    code: Code,
    rule: RuleId,
    related_rule: Option<RuleId>,
    message: String,
) -> RefMut<'a, Finding> {
    let line = audit.get_line(audit.get_rule_line(rule));
    let mut finding = audit.report(code, line.number, message);
    finding.related_line = related_rule.map(|related_rule| audit.get_rule_line(related_rule));
    finding.set_fix(audit.build_removal_fix(FixKind::Manual, "Remove the rule", line));
    finding
}
