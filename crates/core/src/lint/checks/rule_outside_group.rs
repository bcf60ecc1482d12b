use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::line::{Line, Record};

pub(super) struct RuleOutsideGroup;

impl Check for RuleOutsideGroup {
    const METADATA: Metadata = Metadata {
        name: "rule-outside-group",
        title: "A rule applies to no crawler",
        severity: Severity::Error,
        reason: "A rule above the first User-agent line applies to no one.",
        example: || Example::from_text("Disallow: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_rule(line: &mut LineContext, _: Record) {
        if !line.is_in_group {
            line.report(
                Code::RuleOutsideGroup,
                line.line.content,
                "No User-agent line stands above this rule, so no crawler obeys it.",
            );
        }
    }

    /// Starts a `*` group above the rules, unless a line there may have named their crawler.
    fn attach_fixes(audit: &AuditContext, findings: Vec<&mut Finding>) {
        let (Some(first), Some(last)) = (findings.first(), findings.last()) else { return };
        let is_rule = |line: &Line| line.record.is_some_and(|record| record.key.is_rule());
        let may_name_crawler =
            |line: &Line| (audit.is_unreadable(line) && !is_rule(line)) || audit.is_commented_agent(line);
        if !audit.get_lines()[..last.line as usize].iter().any(may_name_crawler) {
            let (line_start, text) =
                (audit.get_line(first.line).span.get_prefix(0), ["User-agent: *", audit.line_end].concat());
            let fix = Fix::new(FixKind::Intent, "Start a group for all crawlers", line_start, &text);
            findings.into_iter().for_each(|finding| finding.fix = Some(fix.clone()));
        }
    }
}
