use super::display::create_excerpt;

/// Why a call failed. A file's content is never an error; only its size can be.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Error {
    /// The file is past [`FILE_BYTES`](crate::limits::FILE_BYTES).
    #[error("the file is larger than the limit of 32 MiB; crawlers read only its first 512,000 bytes")]
    TooManyBytes,
    /// The file is past [`FILE_LINES`](crate::limits::FILE_LINES).
    #[error("the file has more lines than the limit of 1 million; crawlers read only its first 512,000 bytes")]
    TooManyLines,
    /// The list is past [`LIST_URLS`](crate::limits::LIST_URLS).
    #[error("the list has more URLs than the limit of 5 million; split it")]
    TooManyUrls,
    /// The text, of which this holds the start, is none of the accepted forms of URL.
    #[error(
        "\"{0}\" is not a URL: expected an absolute URL (https://example.com/a), a path (/a) \
         or a host and path (example.com/a), of at most 64 KiB"
    )]
    NotAUrl(String),
    /// The URL is on another origin than [`Options::url`](crate::Options::url).
    #[error("\"{0}\" is on another origin: a robots.txt governs only its own scheme, host and port")]
    OtherOrigin(String),
    /// The agent is empty, or past [`AGENT_BYTES`](crate::limits::AGENT_BYTES).
    #[error(
        "expected the agent to be a crawler's name (Googlebot), a User-Agent header or *, \
         not empty and of at most 8 KiB"
    )]
    InvalidAgent,
    /// [`Options::url`](crate::Options::url) is not absolute.
    #[error("expected the file's url to be absolute (https://example.com/robots.txt), got \"{0}\"")]
    InvalidFileUrl(String),
    /// [`Options::status`](crate::Options::status) is not a final HTTP status.
    #[error("expected the status to be an HTTP status from 200 to 599")]
    InvalidStatus,
    /// A value given to the generator is not valid in a robots.txt.
    #[error("expected {expected}, with no # or line break, got \"{got}\"")]
    InvalidValue {
        /// What belongs there.
        expected: &'static str,
        /// The start of what was given.
        got: String,
    },
    /// A value given to the generator is valid syntax, but would not do what it appears to ask.
    #[error("\"{value}\" {reason}")]
    MisleadingValue {
        /// The start of what was given.
        value: String,
        /// What crawlers would make of it, and what to give instead.
        reason: String,
    },
    /// A crawler's access cannot be set, for this reason.
    #[error("the file cannot be edited. {0}")]
    NotEditable(String),
    /// The files given to [`diff`](crate::diff) were read in different dialects.
    #[error("two files can be compared only in the same dialect")]
    MixedDialects,
    /// The findings given to [`apply_fixes`](crate::apply_fixes) are not this text's.
    #[error("these findings come from another text; audit this one first")]
    ForeignFindings,
    /// The text names no [`Dialect`](crate::Dialect).
    #[error("expected the dialect to be auto, google, bing, yandex or rfc9309, got \"{0}\"")]
    UnknownDialect(String),
}

impl Error {
    #[cold]
    pub(crate) fn from_invalid_url(url: &[u8]) -> Self {
        Self::NotAUrl(create_excerpt(url))
    }

    #[cold]
    pub(crate) fn from_other_origin(url: &[u8]) -> Self {
        Self::OtherOrigin(create_excerpt(url))
    }
}
