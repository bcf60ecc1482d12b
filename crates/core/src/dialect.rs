//! How operators differ in reading a robots.txt. Other modules read [`DialectProperties`], not the enum.

use std::str::FromStr;

use crate::text::display::create_excerpt;
use crate::text::error::Error;
use crate::text::limits::{LINE_BYTES, READ_BYTES};

/// Whose reading of robots.txt to follow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Dialect {
    /// Each crawler's rules as its operator reads them, and as Google does where nothing else is known.
    #[default]
    Auto,
    /// Google's open-source parser, which accepts some typos and missing colons.
    Google,
    /// As Google, except that any other directive ends a run of User-agent lines.
    Bing,
    /// Yandex's parser: exact spelling, whole names, and its own rule length.
    Yandex,
    /// The standard: exact spelling, and escapes compared by what they stand for.
    Rfc9309,
}

pub(crate) struct DialectProperties {
    /// Misspelt keys and missing colons are read.
    pub accepts_nonstandard_keys: bool,
    /// The rest of a longer line is ignored.
    pub max_line_bytes: usize,
    /// A character and its percent-escape are compared as RFC 9309 §2.2.2 says.
    pub normalizes_escapes: bool,
    /// `Allow: /d/index.html` also allows `/d/`.
    pub allows_index_directory: bool,
    /// Non-ASCII bytes in a rule are percent-encoded. Otherwise such a rule matches no URL.
    pub encodes_non_ascii_rules: bool,
    /// `*` and a final `$` count towards a rule's length.
    pub counts_wildcards_in_length: bool,
    /// An empty Disallow means `Allow: /`. Otherwise it is no rule.
    pub treats_empty_disallow_as_allow: bool,
    pub agent_run_terminator: AgentRunTerminator,
    /// A User-agent value is not cut to its token, and a value that starts with `Yandex` matches by prefix.
    pub matches_whole_agent_values: bool,
    /// A named group without a Crawl-delay has that of `*`.
    pub inherits_wildcard_delay: bool,
    /// A file past the size limit is ignored, not truncated.
    pub ignores_oversized_file: bool,
    pub status_handling: StatusHandling,
}

/// What ends a run of User-agent lines, so that the next one starts a group.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AgentRunTerminator {
    Rule,
    Directive,
    /// Also a blank line or a comment.
    AnyLine,
}

/// Which HTTP statuses block the whole site.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum StatusHandling {
    ServerErrors,
    ServerErrorsAnd429,
    /// None does, and only the body of a 200 is read.
    Only200,
}

const GOOGLE: DialectProperties = DialectProperties {
    accepts_nonstandard_keys: true,
    max_line_bytes: LINE_BYTES,
    normalizes_escapes: false,
    allows_index_directory: true,
    encodes_non_ascii_rules: true,
    counts_wildcards_in_length: true,
    treats_empty_disallow_as_allow: false,
    agent_run_terminator: AgentRunTerminator::Rule,
    matches_whole_agent_values: false,
    inherits_wildcard_delay: false,
    ignores_oversized_file: false,
    status_handling: StatusHandling::ServerErrorsAnd429,
};

/// Where nothing is known about Bing, Google's reading is assumed.
const BING: DialectProperties =
    DialectProperties { agent_run_terminator: AgentRunTerminator::Directive, inherits_wildcard_delay: true, ..GOOGLE };

const YANDEX: DialectProperties = DialectProperties {
    accepts_nonstandard_keys: false,
    allows_index_directory: false,
    encodes_non_ascii_rules: false,
    counts_wildcards_in_length: false,
    treats_empty_disallow_as_allow: true,
    agent_run_terminator: AgentRunTerminator::AnyLine,
    matches_whole_agent_values: true,
    ignores_oversized_file: true,
    status_handling: StatusHandling::Only200,
    ..GOOGLE
};

const RFC_9309: DialectProperties = DialectProperties {
    accepts_nonstandard_keys: false,
    max_line_bytes: READ_BYTES,
    normalizes_escapes: true,
    allows_index_directory: false,
    status_handling: StatusHandling::ServerErrors,
    ..GOOGLE
};

impl Dialect {
    /// Every dialect.
    pub const ALL: &[Self] = &[Self::Auto, Self::Google, Self::Bing, Self::Yandex, Self::Rfc9309];

    /// As options spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The dialect of whatever is not about one crawler.
    pub(crate) fn resolve(self) -> Self {
        if self == Self::Auto { Self::Google } else { self }
    }

    #[inline(always)]
    pub(crate) fn get_properties(self) -> &'static DialectProperties {
        // In the order of the variants.
        static TABLE: [DialectProperties; 5] = [GOOGLE, GOOGLE, BING, YANDEX, RFC_9309];
        &TABLE[self as usize]
    }
}

impl FromStr for Dialect {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let dialect = Self::ALL.iter().copied().find(|dialect| dialect.name() == name);
        dialect.ok_or_else(|| Error::UnknownDialect(create_excerpt(name.as_bytes())))
    }
}

/// What an HTTP status means to a crawler (RFC 9309 §2.3.1).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Availability {
    /// The body's rules apply.
    Served,
    /// There is no file, so everything is allowed.
    Missing,
    /// The server failed, so everything is blocked.
    Unreachable,
}

impl Availability {
    pub fn from_status(status: u16, dialect: Dialect) -> Result<Self, Error> {
        let handling = dialect.get_properties().status_handling;
        match status {
            201..=599 if handling == StatusHandling::Only200 => Ok(Self::Missing),
            200..=299 => Ok(Self::Served),
            429 if handling == StatusHandling::ServerErrorsAnd429 => Ok(Self::Unreachable),
            300..=499 => Ok(Self::Missing),
            500..=599 => Ok(Self::Unreachable),
            _ => Err(Error::InvalidStatus),
        }
    }
}
