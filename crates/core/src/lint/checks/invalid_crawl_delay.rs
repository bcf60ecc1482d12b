use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::delay::parse_delay;
use crate::syntax::key::Key;
use crate::syntax::line::Record;

pub(super) struct InvalidCrawlDelay;

impl Check for InvalidCrawlDelay {
    const METADATA: Metadata = Metadata {
        name: "invalid-crawl-delay",
        title: "A crawl delay is invalid",
        severity: Severity::Warning,
        reason: "Crawlers ignore a delay that is not a number, or that stands outside a group.",
        example: || Example::from_text("User-agent: *\nCrawl-delay: 10s"),
        corrected_example: || Example::from_text("User-agent: *\nCrawl-delay: 10"),
    };

    fn check_value(line: &mut LineContext, Record { key, word, value, .. }: Record) {
        if key != Key::CrawlDelay {
            return;
        }
        if parse_delay(line.get_text(value)).is_none() {
            let message = "Crawlers ignore a Crawl-delay that is not a plain number of seconds, such as 10 or 0.5.";
            line.report(Code::InvalidCrawlDelay, value, message);
        } else if !line.is_in_group {
            line.report(
                Code::InvalidCrawlDelay,
                word,
                "No User-agent line stands above this Crawl-delay, so it applies to no crawler.",
            );
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding)?;
        let units = ["seconds", "second", "secs", "sec", "s"];
        let number = units.iter().find_map(|unit| value.strip_suffix(unit))?.trim_ascii();
        parse_delay(number.as_bytes()).map(|_| Fix::new(FixKind::Intent, "Keep only the number", record.value, number))
    }
}
