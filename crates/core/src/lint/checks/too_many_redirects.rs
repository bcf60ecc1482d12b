use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;

pub(super) struct TooManyRedirects;

impl Check for TooManyRedirects {
    const METADATA: Metadata = Metadata {
        name: "too-many-redirects",
        title: "The file redirects too often",
        severity: Severity::Error,
        reason: "Crawlers follow five redirects. If the response is still a redirect, they ignore the file and \
                 fetch everything.",
        example: || Example::from_status(301),
        corrected_example: || Example::from_status(200),
    };

    fn check_response(robots: &Robots, _: &Fetched, findings: &mut Vec<Finding>) {
        if let status @ (301 | 302 | 303 | 307 | 308) = robots.status() {
            let message = format!(
                "The file answers with status {status}: crawlers stop after five redirects, assume that there is no \
                 file, and fetch everything."
            );
            findings.push(Finding::new_on_file(Code::TooManyRedirects, message));
        }
    }
}
