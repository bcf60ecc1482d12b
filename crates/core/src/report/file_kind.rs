//! Classifies a file of unknown kind as a robots.txt or a URL list.
//!
//! The two steps are separate functions, so that the wasm module with the list readers needs no robots.txt parser.

use super::directive_table::Status;
use crate::robots::file::Robots;

/// Covers the 500 KiB that crawlers read, and bounds the cost of parsing a long list as a robots.txt.
pub const SAMPLE_BYTES: usize = 512 * 1024;

/// The reader that accepts a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FileKind {
    /// The robots.txt parser.
    RobotsTxt,
    /// The list reader.
    UrlList,
}

/// What the start of a file is, when it is parsed as a robots.txt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u8)]
pub enum SampleKind {
    /// It has a rule in a group, or a valid directive.
    RobotsTxt,
    /// It is text without any Allow or Disallow line.
    PlainText,
    /// It is binary, HTML or UTF-16, or has only rules outside a group.
    Other,
}

/// Classifies the first [`SAMPLE_BYTES`] of `bytes`.
pub fn classify_sample(bytes: &[u8]) -> SampleKind {
    let Ok(robots) = Robots::parse(&bytes[..bytes.len().min(SAMPLE_BYTES)]) else { return SampleKind::Other };
    // A list's `User-agent` header can parse as a group, but only as an invalid one without rules.
    if robots.groups().any(|group| !group.allow.is_empty() || !group.disallow.is_empty()) {
        return SampleKind::RobotsTxt;
    }
    let mut has_ungrouped_rule = false;
    for directive in robots.directives() {
        if directive.status == Status::Valid {
            return SampleKind::RobotsTxt;
        }
        has_ungrouped_rule |= matches!(&*directive.kind, "Allow" | "Disallow");
    }
    if has_ungrouped_rule || robots.unreadable().is_some() { SampleKind::Other } else { SampleKind::PlainText }
}

/// Classifies `input`, which has `byte_count` bytes and whose start is a `sample_kind`. Returns `None` if neither
/// reader accepts it, as for an HTML page. `input` is not read if it exceeds the size limit of a robots.txt.
#[cfg(feature = "lists")]
pub fn classify_file(sample_kind: SampleKind, input: impl std::io::Read, byte_count: usize) -> Option<FileKind> {
    if sample_kind == SampleKind::RobotsTxt {
        return Some(FileKind::RobotsTxt);
    }
    let is_list = byte_count > crate::text::limits::FILE_BYTES
        || match crate::input::read_records(input, None, |_| Ok(())) {
            Ok(report) => report.count >= report.skipped.max(1) || report.format == crate::input::Format::SitemapIndex,
            // Plain text without a rule is a malformed list, whose error the list reader reports.
            Err(_) => sample_kind == SampleKind::PlainText,
        };
    is_list.then_some(FileKind::UrlList)
}
