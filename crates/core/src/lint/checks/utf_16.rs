use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::robots::file::Robots;
use crate::text::bytes::Span;
use crate::text::signatures::detect_wide_encoding;

pub(super) struct Utf16;

impl Check for Utf16 {
    const METADATA: Metadata = Metadata {
        name: "utf-16",
        title: "The file is saved as UTF-16",
        severity: Severity::Error,
        reason: "Crawlers read bytes as UTF-8, and stop at the NUL in each UTF-16 character.",
        example: || Example::from_bytes("A file saved as UTF-16", b"\xFF\xFE#\0\n\0"),
        corrected_example: || Example::from_bytes("A file saved as UTF-8", b"#\n"),
    };

    fn check_format(_: &Robots, start: &[u8]) -> Option<Finding> {
        let encoding = detect_wide_encoding(start)?;
        let message = format!("The file is {encoding}, so crawlers read no rules from it. Save it as UTF-8.");
        Some(Finding::new_on_file(Code::Utf16, message))
    }

    fn build_fix(audit: &AuditContext, _: &mut Finding) -> Option<Fix> {
        let source = audit.robots.source();
        let (decode_unit, units): (fn([u8; 2]) -> u16, _) = match source.as_chunks() {
            ([[0xFF, 0xFE], units @ ..], []) => (u16::from_le_bytes, units),
            ([[0xFE, 0xFF], units @ ..], []) => (u16::from_be_bytes, units),
            _ => return None,
        };
        let text = char::decode_utf16(units.iter().copied().map(decode_unit)).collect::<Result<String, _>>().ok()?;
        (!text.contains('\0') && !text.is_empty())
            .then(|| Fix::new(FixKind::Intent, "Convert to UTF-8", Span::new(0, source.len()), &text))
    }
}
