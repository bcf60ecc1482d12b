use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::LineContext;
use crate::syntax::line::TruncationCause;
use crate::text::bytes::Span;

pub(super) struct LineTooLong;

impl Check for LineTooLong {
    const METADATA: Metadata = Metadata {
        name: "line-too-long",
        title: "A line is too long",
        severity: Severity::Warning,
        reason: "Google applies only the first 16,663 bytes of a line.",
        example: || Example::from_repeated_text("A line of 20,000 bytes", "/path", 4000),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /path"),
    };

    fn check_unread_text(line: &mut LineContext, unread: Span) {
        if line.line.truncation == Some(TruncationCause::LineLimit) {
            line.report(
                Code::LineTooLong,
                unread,
                "Google reads only the first 16,663 bytes of a line, and applies that part.",
            );
        }
    }
}
