use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::syntax::line::{Line, TruncationCause};
use crate::text::limits::READ_BYTES;

pub(super) struct TooLarge;

impl Check for TooLarge {
    const METADATA: Metadata = Metadata {
        name: "too-large",
        title: "The file is too large",
        severity: Severity::Error,
        reason: "Crawlers read only the first 512,000 bytes.",
        example: || Example::from_repeated_text("600,000 bytes of rules", "Disallow: /\n", 50_000),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /product/*/print"),
    };

    /// Reports the first line that the size limit truncates.
    fn check_oversized_file(robots: &Robots) -> Option<Finding> {
        let (mut reported_line, mut has_lost_line, mut lost_rule_count) = (None::<Line>, false, 0_u32);
        for line in robots.iter_lines() {
            if reported_line.is_none_or(|previous| previous.span.end() <= READ_BYTES) {
                reported_line = Some(line);
            }
            if line.truncation == Some(TruncationCause::FileLimit) || (line.is_past_limit() && !line.content.is_empty())
            {
                has_lost_line = true;
                lost_rule_count += u32::from(line.record.is_some_and(|record| record.key.is_rule()));
            }
        }
        let line = reported_line?;
        let position = if line.truncation == Some(TruncationCause::FileLimit) { "partway through" } else { "at" };
        let noun = if lost_rule_count == 1 { "rule is" } else { "rules are" };
        let message = format!(
            "Crawlers read only the first 512,000 bytes, so they stop {position} line {}: \
             {lost_rule_count} {noun} lost. Yandex ignores the whole file.",
            line.number
        );
        let mut finding = Finding::new_on_span(Code::TooLarge, &line, line.content, message);
        if !has_lost_line {
            finding.set_severity(Severity::Warning);
        }
        Some(finding)
    }
}
