use crate::catalogue;
use crate::catalogue::lookup::find_closest_crawler;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::shared::spelling_fixes::build_name_fix;
use crate::proof::budget::ProofResult;
use crate::syntax::value::get_token_length;
use crate::text::display::create_excerpt;

pub(super) struct AgentTruncated;

impl Check for AgentTruncated {
    const METADATA: Metadata = Metadata {
        name: "agent-truncated",
        title: "A name applies to another crawler",
        severity: Severity::Warning,
        reason: "Google reads a name only up to its first space, digit or dot, and here that leaves another \
                 crawler's name.",
        example: || Example::from_text("User-agent: Googlebot Image\nDisallow: /photos"),
        corrected_example: || Example::from_text("User-agent: Googlebot-Image\nDisallow: /photos"),
    };
    const GROUPING: Grouping = Grouping::None;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        for name in audit.robots.get_document().names.iter().filter(|name| name.written.is_none()) {
            let full_name = audit.get_text(name.text);
            let Some(crawler) = catalogue::find(&full_name[..get_token_length(full_name)]) else { continue };
            // Lists and headers are `invalid-agent`, and a trailing no-break space or version is harmless.
            let suffix = full_name[crawler.token.len()..].trim_ascii_start();
            let is_version = matches!(suffix, [b'v' | b'V', b'0'..=b'9', ..] | [b'0'..=b'9', b'.', ..]);
            if full_name.iter().any(|byte| b",(".contains(byte))
                || !suffix.iter().any(u8::is_ascii_alphanumeric)
                || is_version
            {
                continue;
            }
            let message = format!(
                "Google reads \"{}\" only as far as \"{1}\", so this group applies to {1}.",
                create_excerpt(full_name),
                crawler.token
            );
            let intended = find_closest_crawler(full_name).filter(|intended| *intended != crawler);
            audit
                .report(Code::AgentTruncated, name.line, message)
                .set_fix(intended.map(|intended| build_name_fix(name.text, intended)));
        }
        Ok(())
    }
}
