use crate::dialect::Availability;
use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::line::Record;

pub(super) struct FileNotServed;

impl Check for FileNotServed {
    const METADATA: Metadata = Metadata {
        name: "file-not-served",
        title: "Crawlers ignore the file",
        severity: Severity::Error,
        reason: "With a status such as 404 or 410, crawlers ignore the body and fetch everything.",
        example: || Example {
            status: 404,
            ..Example::from_bytes("Rules that are served with status 404", b"Disallow: /a")
        },
        corrected_example: || Example::from_status(200),
    };

    fn check_response(robots: &Robots, _: &Fetched, findings: &mut Vec<Finding>) {
        let status = robots.status();
        let has_own_check = matches!(status, 301 | 302 | 303 | 307 | 308 | 401 | 403 | 429 | 500..);
        if robots.get_availability() != Availability::Missing || has_own_check {
            return;
        }
        let message = format!("The file answers with status {status}, so crawlers ignore it and fetch everything.");
        let finding = findings.push_mut(Finding::new_on_file(Code::FileNotServed, message));
        let is_disallow = |record: Record| record.key == Key::Disallow && !record.value.is_empty();
        if robots.iter_lines().filter_map(|line| line.record).any(is_disallow) {
            finding.message.push_str(" To apply its rules, serve it with status 200.");
        } else {
            finding.set_severity(Severity::Info);
        }
    }
}
