use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::Fix;
use crate::lint::line_context::LineContext;
use crate::lint::shared::references::{build_pattern_fix, has_scheme};
use crate::syntax::line::Record;

pub(super) struct AbsoluteUrlInRule;

impl Check for AbsoluteUrlInRule {
    const METADATA: Metadata = Metadata {
        name: "absolute-url-in-rule",
        title: "A rule is a whole URL",
        severity: Severity::Error,
        reason: "Rules are compared with the path alone, so the rule never matches.",
        example: || Example::from_text("User-agent: *\nDisallow: https://example.com/cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_rule(line: &mut LineContext, Record { value, .. }: Record) {
        let pattern = line.get_text(value);
        if !matches!(pattern, [] | [b'/' | b'*', ..]) && has_scheme(pattern) {
            let message = "A rule is compared with the path alone, so one with a scheme and host never matches.";
            line.report(Code::AbsoluteUrlInRule, value, message);
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        build_pattern_fix(audit, finding)
    }
}
