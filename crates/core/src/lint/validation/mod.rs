//! Validates every fix against the whole file.

mod causes;
mod dialects;
mod empty_rules;
mod regressions;

use crate::lint::audit_context::AuditContext;
use crate::lint::finding::Finding;
use crate::robots::file::Robots;

/// Withdraws each fix that could do harm, or raises its kind. `find_errors` audits a fixed copy of the file.
pub(super) fn validate_fixes(
    audit: &AuditContext,
    findings: &mut [Finding],
    find_errors: &dyn Fn(&Robots) -> Vec<Finding>,
) {
    if findings.iter().all(|finding| finding.fix.is_none()) {
        return;
    }
    for finding in findings.iter_mut() {
        finding.fix.take_if(|fix| empty_rules::writes_empty_rule(audit, fix));
    }
    causes::withdraw_secondary_fixes(audit, findings);
    causes::preserve_group_boundaries(audit, findings);
    dialects::validate_key_fixes(audit, findings);
    dialects::escalate_run_separator_fixes(audit, findings);
    regressions::escalate_near_size_limits(audit, findings);
    regressions::remove_regressing_fixes(audit, findings, find_errors);
}
