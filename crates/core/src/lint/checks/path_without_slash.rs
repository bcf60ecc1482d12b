use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::Fix;
use crate::lint::line_context::LineContext;
use crate::lint::shared::references::{build_pattern_fix, has_scheme};
use crate::syntax::line::Record;

pub(super) struct PathWithoutSlash;

impl Check for PathWithoutSlash {
    const METADATA: Metadata = Metadata {
        name: "path-without-slash",
        title: "A rule does not start with a slash",
        severity: Severity::Error,
        reason: "Every path starts with a slash, so the rule never matches.",
        example: || Example::from_text("User-agent: *\nDisallow: cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_rule(line: &mut LineContext, Record { value, .. }: Record) {
        let pattern = line.get_text(value);
        if !matches!(pattern, [] | [b'/' | b'*', ..]) && !has_scheme(pattern) {
            let message = "Every path starts with /, so a rule that starts with neither / nor * never matches.";
            line.report(Code::PathWithoutSlash, value, message);
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        build_pattern_fix(audit, finding)
    }
}
