use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;

pub(super) struct NotAtRoot;

impl Check for NotAtRoot {
    const METADATA: Metadata = Metadata {
        name: "not-at-root",
        title: "The file is not at the root of its site",
        severity: Severity::Error,
        reason: "Crawlers read only /robots.txt, so a file in a directory has no effect.",
        example: || Example {
            url: "https://example.com/docs/robots.txt",
            ..Example::from_bytes("A file at `https://example.com/docs/robots.txt`", b"")
        },
        corrected_example: || Example::from_bytes("The same rules in `https://example.com/robots.txt`", b""),
    };

    fn check_location(robots: &Robots) -> Option<Finding> {
        let message = "No crawler reads a robots.txt below the root of a site, so these rules have no effect. \
                       Move them to /robots.txt.";
        robots.is_below_root().then(|| Finding::new_on_file(Code::NotAtRoot, message.into()))
    }
}
