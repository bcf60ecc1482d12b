use crate::lint::audit_context::{AuditContext, build_comment_fix};
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::key::Key;
use crate::syntax::line::Record;

pub(super) struct UnsupportedDirective;

impl Check for UnsupportedDirective {
    const METADATA: Metadata = Metadata {
        name: "unsupported-directive",
        title: "Search engines ignore a directive",
        severity: Severity::Warning,
        reason: "Noindex, Nofollow, Host and the like have no effect in robots.txt.",
        example: || Example::from_text("User-agent: *\nNoindex: /cart"),
        corrected_example: || {
            Example::from_bytes(
                "`<meta name=\"robots\" content=\"noindex\">` on the page itself",
                b"User-agent: *\nAllow: /",
            )
        },
    };

    fn check_value(line: &mut LineContext, record: Record) {
        let message = match record.key {
            Key::Noindex | Key::Nofollow | Key::Noarchive => {
                "Search engines ignore this in robots.txt. Put it in a robots meta tag or an X-Robots-Tag header."
            }
            Key::Host | Key::Domain => "Search engines ignore this. Redirect to the preferred host instead.",
            Key::RevisitAfter => "Search engines ignore this, and choose when to return.",
            _ => return,
        };
        line.report(Code::UnsupportedDirective, record.word, message);
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        Some(build_comment_fix(FixKind::Manual, "Make it a comment", audit.get_editable_line(finding)?))
    }

    /// An ignored Noindex leaves pages in search, but the others cost nothing.
    fn is_harmless(audit: &AuditContext, finding: &Finding) -> bool {
        let record = audit.get_line(finding.line).record;
        record.is_some_and(|record| matches!(record.key, Key::Host | Key::Domain | Key::RevisitAfter))
    }
}
