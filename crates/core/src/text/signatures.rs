//! Recognizes files that are not UTF-8 text by their first bytes.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum FileType {
    Gzip,
    Zip,
    /// The container of old or password-protected Office documents.
    CompoundDocument,
    Rtf,
    Pdf,
    Png,
    Zstd,
    Bzip2,
    SevenZip,
    Xz,
}

pub(crate) fn detect_file_type(start: &[u8]) -> Option<FileType> {
    const SIGNATURES: [(&[u8], FileType); 11] = [
        (b"\x1F\x8B", FileType::Gzip),
        // The same, after a lossy decoding as UTF-8.
        ("\x1F\u{FFFD}".as_bytes(), FileType::Gzip),
        (b"PK\x03\x04", FileType::Zip),
        (b"\xD0\xCF\x11\xE0", FileType::CompoundDocument),
        (b"{\\rtf", FileType::Rtf),
        (b"%PDF-", FileType::Pdf),
        (b"\x89PNG", FileType::Png),
        (b"\x28\xB5\x2F\xFD", FileType::Zstd),
        (b"BZh", FileType::Bzip2),
        (b"7z\xBC\xAF", FileType::SevenZip),
        (b"\xFD7zXZ", FileType::Xz),
    ];
    SIGNATURES.iter().find(|(signature, _)| start.starts_with(signature)).map(|&(_, file_type)| file_type)
}

impl FileType {
    /// Completes the sentence "The file is …".
    pub fn get_description(self) -> &'static str {
        match self {
            Self::Gzip => "gzip-compressed",
            Self::Zip => "a ZIP archive or a word processor's document",
            Self::CompoundDocument => "a word processor's document",
            Self::Rtf => "RTF (rich text)",
            Self::Pdf => "a PDF",
            Self::Png => "an image",
            Self::Zstd => "zstd-compressed",
            Self::Bzip2 => "bzip2-compressed",
            Self::SevenZip => "a 7z archive",
            Self::Xz => "xz-compressed",
        }
    }
}

/// Without a byte-order mark, a wide encoding shows as a NUL beside every ASCII character.
pub(crate) fn detect_wide_encoding(start: &[u8]) -> Option<&'static str> {
    let padded_count = start.windows(3).filter(|bytes| matches!(bytes, [0, b'\n' | b' '..=b'~', 0])).count();
    match start {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Some("UTF-32"),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some("UTF-16"),
        _ => (padded_count > start.len() / 6).then_some("UTF-16"),
    }
}

/// `start` without a UTF-8 byte-order mark and leading whitespace.
pub(crate) fn skip_leading_space(start: &[u8]) -> &[u8] {
    start.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(start).trim_ascii_start()
}
