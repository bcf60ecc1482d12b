use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::text::signatures::{detect_file_type, skip_leading_space};

pub(super) struct NotPlainText;

impl Check for NotPlainText {
    const METADATA: Metadata = Metadata {
        name: "not-plain-text",
        title: "The file is not plain text",
        severity: Severity::Error,
        reason: "Crawlers cannot read gzip, RTF or a word processor's file.",
        example: || Example::from_text("{\\rtf1 User-agent: *}"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    fn check_format(_: &Robots, start: &[u8]) -> Option<Finding> {
        let format = detect_file_type(skip_leading_space(start))?.get_description();
        let message =
            format!("The file is {format}, not plain text, so crawlers cannot read it. Save it as UTF-8 text.");
        Some(Finding::new_on_file(Code::NotPlainText, message))
    }
}
