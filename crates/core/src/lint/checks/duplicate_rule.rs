use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::FixKind;
use crate::lint::shared::redundancy::Cause;
use crate::lint::shared::removable_rules::report_removable_rule;
use crate::proof::budget::ProofResult;
use crate::syntax::key::Key;

pub(super) struct DuplicateRule;

impl Check for DuplicateRule {
    const METADATA: Metadata = Metadata {
        name: "duplicate-rule",
        title: "A rule is repeated",
        severity: Severity::Info,
        reason: "The same rule already applies to the same crawlers.",
        example: || Example::from_text("User-agent: *\nDisallow: /cart\nDisallow: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let analysis = audit.get_redundancy();
        let exact_duplicates = std::cell::LazyCell::new(|| find_exact_duplicates(audit));
        for (rule, cause) in &analysis.removable_rules {
            let Cause::Duplicate(original) = *cause else { continue };
            let message = format!("This repeats {}.", audit.cite_line(audit.get_rule_line(original)));
            let mut finding = report_removable_rule(audit, Code::DuplicateRule, *rule, Some(original), message);
            if exact_duplicates.contains(&finding.line) {
                let line = audit.get_line(finding.line);
                finding.set_fix(audit.build_removal_fix(FixKind::Safe, "Remove the rule", line));
            }
        }
        analysis.outcome
    }
}

/// The numbers of the lines that repeat a rule byte for byte, with no line between that could start another group.
fn find_exact_duplicates(audit: &AuditContext) -> FxHashSet<u32> {
    let (mut seen, mut duplicates) = (FxHashSet::default(), FxHashSet::default());
    let mut section_start = 0;
    for line in audit.get_lines() {
        let is_agent_line = line.record.is_some_and(|record| record.key == Key::UserAgent);
        if is_agent_line || audit.is_unreadable(line) || audit.is_commented_agent(line) {
            section_start = line.number;
        } else if let Some(record) = line.record.filter(|record| record.key.is_rule())
            && !seen.insert((section_start, record.key == Key::Allow, audit.get_text(record.value)))
        {
            duplicates.insert(line.number);
        }
    }
    duplicates
}
