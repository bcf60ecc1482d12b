use crate::lint::audit_context::{AuditContext, build_comment_fix};
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::{KeyFault, LineContext};
use crate::syntax::key::Key;
use crate::syntax::line::TruncationCause;
use crate::syntax::recovery::{find_nearest_key, is_key_typo, resembles_agent_line};
use crate::syntax::value::split_words;
use crate::text::bytes::{Span, find_ignore_case};
use crate::url::split::Url;

pub(super) struct InvalidLine;

impl Check for InvalidLine {
    const METADATA: Metadata = Metadata {
        name: "invalid-line",
        title: "A line is not a directive",
        severity: Severity::Error,
        reason: "Crawlers skip a line that is not a directive or a comment.",
        example: || Example::from_text("User-agent: *\nkeep out of the cart"),
        corrected_example: || Example::from_text("User-agent: *\n# keep out of the cart"),
    };

    fn check_unread_text(line: &mut LineContext, unread: Span) {
        if line.line.truncation == Some(TruncationCause::Nul) {
            line.report(Code::InvalidLine, unread, "Crawlers stop at a NUL byte, and ignore the rest of this line.");
        }
    }

    fn check_key(line: &mut LineContext, fault: KeyFault) {
        if line.is_explained || !matches!(fault, KeyFault::NotADirective) {
            return;
        }
        let text = line.get_text(line.line.content);
        // A separator line, or a comment in another language's syntax, is ignored as its author intended.
        let is_remark = ["<!--", "// ", "/* ", "; "].iter().any(|prefix| text.starts_with(prefix.as_bytes()))
            || (text.len() > 2 && text.iter().all(|byte| b"-=_~ ".contains(byte)));
        let message =
            "This is not a directive, so crawlers ignore it. Write \"Name: value\", or start a comment with #.";
        let finding = line.report(Code::InvalidLine, line.line.content, message);
        if is_remark {
            finding.set_severity(Severity::Warning);
        }
    }

    /// A line that may be a broken directive gets no fix: as a comment it would lose its finding.
    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let line = audit.get_editable_line(finding)?;
        let content = audit.get_text(line.content);
        if Url::is_absolute(content)
            && find_ignore_case(content, "sitemap").is_some()
            && split_words(content).count() == 1
        {
            return Some(Fix::new(FixKind::Safe, "Make it a Sitemap line", line.content.get_prefix(0), "Sitemap: "));
        }
        let is_pattern = |word: &[u8]| matches!(word, [b'/' | b'*', ..]) && !matches!(word, b"//" | b"/*" | b"*/");
        let is_broken_directive = split_words(content).any(is_pattern)
            || split_words(content).next().and_then(find_nearest_key).is_some_and(is_key_typo)
            || resembles_agent_line(content)
            || Key::COMMON.iter().any(|(name, _)| find_ignore_case(content, name).is_some());
        // Text with no group is some other document, and as comments it would pass for a valid file.
        let has_groups = !audit.robots.get_document().groups.is_empty();
        (has_groups && !is_broken_directive).then(|| build_comment_fix(FixKind::Safe, "Make it a comment", line))
    }
}
