use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::Fix;
use crate::lint::line_context::{KeyFault, LineContext};
use crate::lint::shared::spelling_fixes::build_key_fix;

pub(super) struct MissingColon;

impl Check for MissingColon {
    const METADATA: Metadata = Metadata {
        name: "missing-colon",
        title: "A colon is missing",
        severity: Severity::Warning,
        reason: "Google guesses at a missing colon. Other crawlers skip the line.",
        example: || Example::from_text("User-agent: *\nDisallow /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_key(line: &mut LineContext, fault: KeyFault) {
        match fault {
            KeyFault::LateColon { record, name, word } => {
                let message = format!(
                    "There is no colon after {name}. Google splits the line at a later one and takes {} as the value; \
                     other crawlers ignore the line.",
                    line.quote_span(record.value)
                );
                line.report(Code::MissingColon, word, &message);
            }
            KeyFault::Nonstandard { record, name } if !record.has_colon => {
                let outcome = line.describe_nonstandard_key(record.key);
                line.report(Code::MissingColon, record.word, &format!("There is no colon after {name}. {outcome}"));
            }
            _ => {}
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        build_key_fix(audit, finding)
    }
}
