use crate::dialect::Availability;
use crate::lint::check::{Check, Fetched, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::robots::file::Robots;
use crate::text::limits::READ_BYTES;

pub(super) struct NearSizeLimit;

impl Check for NearSizeLimit {
    const METADATA: Metadata = Metadata {
        name: "near-size-limit",
        title: "The file is nearly too large",
        severity: Severity::Info,
        reason: "The file is within a tenth of the size past which rules are lost.",
        example: || Example::from_repeated_text("480,000 bytes of rules", "Disallow: /\n", 40_000),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /product/*/print"),
    };

    fn check_response(robots: &Robots, _: &Fetched, findings: &mut Vec<Finding>) {
        let Some(remaining_bytes) = READ_BYTES.checked_sub(robots.source().len()) else { return };
        if robots.get_availability() == Availability::Served && remaining_bytes <= READ_BYTES / 10 {
            let message = format!(
                "Crawlers read only the first 512,000 bytes, and the file is {remaining_bytes} bytes short of that."
            );
            findings.push(Finding::new_on_file(Code::NearSizeLimit, message));
        }
    }
}
