use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::Fix;
use crate::lint::line_context::{KeyFault, LineContext};
use crate::lint::shared::spelling_fixes::build_key_fix;
use crate::syntax::key::Spelling;

pub(super) struct MisspeltDirective;

impl Check for MisspeltDirective {
    const METADATA: Metadata = Metadata {
        name: "misspelt-directive",
        title: "A directive is misspelt",
        severity: Severity::Warning,
        reason: "Google accepts a few typos. Other typos, and other crawlers, lose the line.",
        example: || Example::from_text("User-agent: *\nDisalow: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_key(line: &mut LineContext, fault: KeyFault) {
        let (record, name, outcome) = match fault {
            KeyFault::Nonstandard { record, name } if record.spelling == Spelling::Nonstandard => {
                (record, name, line.describe_nonstandard_key(record.key))
            }
            KeyFault::Typo { record, name } => {
                (record, name, "Google does not accept that spelling: crawlers ignore the line.")
            }
            _ => return,
        };
        line.report(
            Code::MisspeltDirective,
            record.word,
            &format!("{} should be {name}. {outcome}", line.quote_span(record.word)),
        );
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        build_key_fix(audit, finding)
    }
}
