use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::line::Record;
use crate::syntax::recovery::find_embedded_directive;
use crate::text::bytes::Span;
use crate::text::display::display;

pub(super) struct SeveralDirectivesOnLine;

impl Check for SeveralDirectivesOnLine {
    const METADATA: Metadata = Metadata {
        name: "several-directives-on-line",
        title: "Line breaks are missing",
        severity: Severity::Error,
        reason: "Line breaks were lost, so only the first directive counts, with the rest as its value.",
        example: || Example::from_text("User-agent: * Disallow: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_directive(line: &mut LineContext, record: Record) {
        let Some(start) = find_embedded_directive(line.source, record.value).filter(|_| !line.is_explained) else {
            return;
        };
        let rest = Span::new(start, record.value.end());
        let message = format!(
            "A line holds one directive, so crawlers take {} as part of this one's value. Line breaks were lost.",
            line.quote_span(rest)
        );
        line.report(Code::SeveralDirectivesOnLine, rest, &message);
        line.is_explained = true;
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (source, value) = (audit.robots.source(), audit.get_editable_line(finding)?.record?.value);
        let (mut directives, mut directive_start, mut rest) = (Vec::new(), value.start(), value);
        while let Some(start) = find_embedded_directive(source, rest) {
            directives.push(display(audit.get_text(Span::new(directive_start, start).trim(source))));
            (directive_start, rest) = (start, Span::new(start + "Allow".len(), rest.end()));
        }
        directives.push(display(audit.get_text(Span::new(directive_start, rest.end()))));
        Some(Fix::new(FixKind::Intent, "Put each directive on its own line", value, &directives.join(audit.line_end)))
    }
}
