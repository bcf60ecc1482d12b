use crate::dialect::Availability;
use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::text::display::create_excerpt;

pub(super) struct WrongContentType;

impl Check for WrongContentType {
    const METADATA: Metadata = Metadata {
        name: "wrong-content-type",
        title: "The file is not served as plain text",
        severity: Severity::Warning,
        reason: "RFC 9309 asks for text/plain. Another type often means that an error page is being served.",
        example: || Example::from_description("Content-Type: text/html"),
        corrected_example: || Example::from_description("Content-Type: text/plain"),
    };

    fn check_response(robots: &Robots, fetched: &Fetched, findings: &mut Vec<Finding>) {
        let Some(header) = &fetched.content_type else { return };
        let media_type = header.split(';').next().unwrap_or_default().trim();
        if robots.get_availability() == Availability::Served && !media_type.eq_ignore_ascii_case("text/plain") {
            let message = format!(
                "The file is served as \"{}\", not text/plain. Some crawlers ignore it then.",
                create_excerpt(media_type.as_bytes())
            );
            findings.push(Finding::new_on_file(Code::WrongContentType, message));
        }
    }
}
