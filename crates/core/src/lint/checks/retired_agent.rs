use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::FixKind;
use crate::proof::budget::ProofResult;

/// Each retired name, and the name that replaced it.
const SUCCESSORS: [(&str, &str); 2] = [("anthropic-ai", "ClaudeBot"), ("Claude-Web", "ClaudeBot")];

pub(super) struct RetiredAgent;

impl Check for RetiredAgent {
    const METADATA: Metadata = Metadata {
        name: "retired-agent",
        title: "A crawler's name is retired",
        severity: Severity::Info,
        reason: "The operator now crawls under another name.",
        example: || Example::from_text("User-agent: anthropic-ai\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: ClaudeBot\nDisallow: /"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for (retired, successor) in SUCCESSORS {
            let Some(distinct_name) =
                audit.policies.names.get(retired.as_bytes()).filter(|distinct_name| !distinct_name.is_fragment)
            else {
                continue;
            };
            if audit.policies.names.get(successor.as_bytes()).is_some() {
                continue;
            }
            let (line, new_lines) = (audit.get_line(distinct_name.get_line()), [format!("User-agent: {successor}")]);
            let fix = audit.build_insertion_fix(FixKind::Manual, "Name the successor too", line, &new_lines);
            let message =
                format!("{retired} is retired in favour of {successor}, which this line does not reach. Name both.");
            audit.report(Code::RetiredAgent, line.number, message).set_fix(Some(fix));
        }
        Ok(())
    }
}
