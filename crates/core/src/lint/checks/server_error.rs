use crate::dialect::Dialect;
use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;

pub(super) struct ServerError;

impl Check for ServerError {
    const METADATA: Metadata = Metadata {
        name: "server-error",
        title: "A server error stops all crawling",
        severity: Severity::Critical,
        reason: "While robots.txt answers 5xx or 429, Google crawls nothing. A 404 is a valid state.",
        example: || Example::from_status(503),
        corrected_example: || Example::from_status(404),
    };

    fn check_response(robots: &Robots, _: &Fetched, findings: &mut Vec<Finding>) {
        let status = robots.status();
        let effect = match status {
            429 | 500.. if robots.dialect() == Dialect::Yandex => "Yandex ignores the file, and fetches everything",
            429 => "Google takes that as a server error, and stops crawling the whole site",
            500.. => {
                "Google and Bing stop crawling the whole site, while Yandex and Amazon ignore every rule. \
                 If there is no file, answer 404"
            }
            _ => return,
        };
        findings
            .push(Finding::new_on_file(Code::ServerError, format!("The file answers with status {status}: {effect}.")));
    }
}
