//! Decompresses and decodes a list, and selects its reader from its first bytes.

use std::io::{self, BufReader, Cursor, Read};

use super::collector::{Collector, Rejection};
use super::container::archive::read_archive;
use super::error::{ListError, ListResult};
use super::limited_reader::LimitedReader;
use super::log::detect::{SUPPORTED_LOGS, detect_log_format, is_unsupported_log};
use super::log::reader::read_log;
use super::sitemap::read_sitemap;
use super::table::delimited::read_delimited;
use crate::text::limits::LIST_BYTES;
use crate::text::signatures::{FileType, detect_file_type, detect_wide_encoding};

/// The length of the prefix used for format detection: about 100 rows of a wide export.
const SAMPLE_BYTES: usize = 256 << 10;

const SIGNATURE_BYTES: usize = 8;

/// Allows a gzipped sitemap inside a ZIP archive, the deepest nesting that occurs in practice.
const MAX_NESTING_DEPTH: usize = 2;

const TAR_MAGIC_OFFSET: usize = 257;

/// `depth` is the number of archives and gzip streams that enclose `input`.
pub(crate) fn read_stream(
    input: &mut dyn Read,
    column: Option<&str>,
    depth: usize,
    collector: &mut Collector,
) -> ListResult {
    let mut input = LimitedReader { input, remaining_bytes: LIST_BYTES };
    let signature = read_prefix(&mut input, SIGNATURE_BYTES)?;
    let mut input = signature.as_slice().chain(input);
    match detect_file_type(&signature) {
        Some(FileType::Gzip | FileType::Zip) if depth == MAX_NESTING_DEPTH => Err(ListError::from_message(format!(
            "the list has more than {MAX_NESTING_DEPTH} layers of compression; extract it first"
        ))),
        Some(FileType::Gzip) => {
            read_stream(&mut flate2::read::MultiGzDecoder::new(input), column, depth + 1, collector)
        }
        Some(FileType::Zip) => {
            let bytes = read_prefix(&mut input, usize::MAX)?;
            read_archive(&bytes, column, collector, &mut |file, column, collector| {
                read_stream(file, column, depth + 1, collector)
            })
        }
        Some(file_type) => Err(collector.reject(Rejection::UnsupportedFormat, describe_unsupported_file(file_type))),
        None => {
            let mut text = LimitedReader { input: &mut input, remaining_bytes: collector.remaining_bytes };
            read_text(&mut text, column, collector)?;
            collector.remaining_bytes = text.remaining_bytes;
            Ok(())
        }
    }
}

fn describe_unsupported_file(file_type: FileType) -> String {
    let remedy = match file_type {
        FileType::CompoundDocument => {
            return "the file is an old or password-protected Excel file; save it as .xlsx or CSV".into();
        }
        FileType::Pdf | FileType::Png => "export the list as CSV",
        FileType::Rtf => "save it as plain text",
        FileType::Gzip | FileType::Zip | FileType::Zstd | FileType::Bzip2 | FileType::SevenZip | FileType::Xz => {
            "extract it first"
        }
    };
    format!("the file is {}; {remedy}", file_type.get_description())
}

fn read_text(input: &mut dyn Read, column: Option<&str>, collector: &mut Collector) -> ListResult {
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
    let prefix = read_prefix(&mut decoder, SAMPLE_BYTES)?;
    let mut text = BufReader::with_capacity(1 << 16, Cursor::new(&prefix).chain(decoder));
    // A truncated last row would distort format detection.
    let last_line_end = memchr::memrchr2(b'\n', b'\r', &prefix).filter(|_| prefix.len() == SAMPLE_BYTES);
    let sample = &prefix[..last_line_end.unwrap_or(prefix.len())];
    if is_tar_archive(sample) {
        return Err(collector.reject(Rejection::UnsupportedFormat, "the file is a tar archive; extract it, or use ZIP"));
    }
    let result = if sample.trim_ascii_start().starts_with(b"<") {
        read_sitemap(&mut text, collector)
    } else if detect_wide_encoding(sample).is_some() || sample.starts_with(b"\0") {
        Err(ListError::from_message("the file is UTF-32, or UTF-16 without a byte-order mark; save it as UTF-8"))
    } else if let Some(format) = detect_log_format(sample, is_json(sample)) {
        read_log(&mut text, format, collector)
    } else if is_json(sample) {
        let message = "the file is JSON, but not a supported access log with one object per line; \
                       export the list as CSV or as one URL per line";
        Err(collector.reject(Rejection::UnsupportedFormat, message))
    } else if is_unsupported_log(sample) {
        let message = format!("the file is a log in an unsupported format; the supported formats are {SUPPORTED_LOGS}");
        Err(collector.reject(Rejection::UnsupportedFormat, message))
    } else {
        read_delimited(sample, &mut text, column, collector)
    };
    if result.is_err() && memchr::memchr(0, sample).is_some() {
        // A binary file in an archive causes arbitrary errors, none of which indicates a corrupt list.
        collector.rejection = Some(Rejection::UnsupportedFormat);
    }
    result
}

fn is_tar_archive(sample: &[u8]) -> bool {
    sample.get(TAR_MAGIC_OFFSET..).is_some_and(|rest| rest.starts_with(b"ustar\0") || rest.starts_with(b"ustar  \0"))
}

fn is_json(sample: &[u8]) -> bool {
    matches!(
        sample.trim_ascii_start(),
        [b'{', b'"' | b'\n' | b'\r' | b' ', ..] | [b'[', b'{' | b'"' | b'\n' | b'\r', ..]
    )
}

fn read_prefix(input: &mut dyn Read, max_bytes: usize) -> io::Result<Vec<u8>> {
    let mut prefix = Vec::new();
    input.take(max_bytes as u64).read_to_end(&mut prefix)?;
    Ok(prefix)
}
