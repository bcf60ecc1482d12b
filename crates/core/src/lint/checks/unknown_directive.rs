use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::{KeyFault, LineContext};

pub(super) struct UnknownDirective;

impl Check for UnknownDirective {
    const METADATA: Metadata = Metadata {
        name: "unknown-directive",
        title: "A directive is unknown",
        severity: Severity::Warning,
        reason: "Crawlers skip a directive that they do not know.",
        example: || Example::from_text("User-agent: *\nBlock: /cart"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_key(line: &mut LineContext, fault: KeyFault) {
        let KeyFault::Unknown { record, nearest_name } = fault else { return };
        let hint = nearest_name.map(|name| format!(" The nearest is {name}.")).unwrap_or_default();
        let key = line.quote_span(record.word);
        line.report(
            Code::UnknownDirective,
            record.word,
            &format!("{key} is not a known directive, so crawlers ignore the line.{hint}"),
        );
    }
}
