use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;

pub(super) struct AccessDeniedStatus;

impl Check for AccessDeniedStatus {
    const METADATA: Metadata = Metadata {
        name: "access-denied-status",
        title: "Crawlers are denied the file",
        severity: Severity::Warning,
        reason: "Crawlers take a 401 or 403 as no restrictions, whatever the file behind it says.",
        example: || Example::from_status(403),
        corrected_example: || Example::from_status(200),
    };

    fn check_response(robots: &Robots, _: &Fetched, findings: &mut Vec<Finding>) {
        if let status @ (401 | 403) = robots.status() {
            let message = format!(
                "The file answers with status {status}: crawlers take that as no restrictions, and fetch everything."
            );
            findings.push(Finding::new_on_file(Code::AccessDeniedStatus, message));
        }
    }
}
