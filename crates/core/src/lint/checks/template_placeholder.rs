use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::{KeyFault, LineContext};
use crate::lint::shared::references::has_placeholder;
use crate::syntax::line::Record;
use crate::text::bytes::{Span, find_byte};

pub(super) struct TemplatePlaceholder;

impl Check for TemplatePlaceholder {
    const METADATA: Metadata = Metadata {
        name: "template-placeholder",
        title: "A template was not rendered",
        severity: Severity::Error,
        reason: "Crawlers take a placeholder such as {{ site }} literally, so the line does not do what its \
                 template meant.",
        example: || Example::from_text("Sitemap: {{ site }}/sitemap.xml"),
        corrected_example: || Example::from_text("Sitemap: https://example.com/sitemap.xml"),
    };

    fn check_key(line: &mut LineContext, fault: KeyFault) {
        if matches!(fault, KeyFault::NotADirective) {
            report_placeholder(line, line.line.content);
        }
    }

    fn check_directive(line: &mut LineContext, Record { key, value, .. }: Record) {
        let text = line.get_text(value);
        let opening_offset = find_byte(text, 0, |block| block.equals(b'{') | block.equals(b'<'));
        // A rule such as `/*{{url}}` deliberately blocks the URLs that a page's broken template links to.
        if opening_offset < text.len() && !(key.is_rule() && text[..opening_offset].contains(&b'*')) {
            report_placeholder(line, value);
        }
    }
}

fn report_placeholder(line: &mut LineContext, span: Span) {
    if has_placeholder(line.get_text(span)) {
        let message = "This holds template syntax that was never rendered, and crawlers take it literally. \
                       Publish the rendered file.";
        line.report(Code::TemplatePlaceholder, span, message);
        line.is_explained = true;
    }
}
