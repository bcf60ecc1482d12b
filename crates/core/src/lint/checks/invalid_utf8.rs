use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::LineContext;

pub(super) struct InvalidUtf8;

impl Check for InvalidUtf8 {
    const METADATA: Metadata = Metadata {
        name: "invalid-utf8",
        title: "A line is not UTF-8",
        severity: Severity::Warning,
        reason: "A rule in another encoding misses the UTF-8 URL that it was meant for.",
        example: || Example::from_bytes("`Disallow: /café` saved as Latin-1", b"User-agent: *\nDisallow: /caf\xE9"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /caf%C3%A9"),
    };

    fn check_non_ascii(line: &mut LineContext) {
        let content = line.line.content;
        let message = match str::from_utf8(line.get_text(content)) {
            Err(_) => {
                "The line is not UTF-8; it may be Latin-1. Crawlers compare its bytes as they are, \
                 so it misses URLs that are UTF-8."
            }
            Ok(text) if text.contains('\u{FFFD}') => {
                "The line holds \u{FFFD}, which marks a character that was lost in a change of encoding. \
                 Type that character again."
            }
            Ok(_) => return,
        };
        line.report(Code::InvalidUtf8, content, message);
    }
}
