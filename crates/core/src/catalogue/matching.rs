//! The facts that change a verdict.
//!
//! They are extracted from the table at compile time, so that a program that only checks URLs
//! links no operator or source, and searches only the crawlers that have an exception.

use super::crawler::Crawler;
use super::table::CRAWLERS;
use crate::dialect::Dialect;
use crate::text::bytes::{equals_ignore_case, starts_with_ignore_case};

/// A crawler's behaviour when no group has its own name.
#[derive(Clone, Copy)]
pub(crate) struct Fallbacks {
    token: &'static str,
    pub names: &'static [&'static str],
    pub obeys_wildcard: bool,
    pub is_verified: bool,
}

const DEFAULT_FALLBACKS: Fallbacks = Fallbacks { token: "", names: &[], obeys_wildcard: true, is_verified: true };

/// The crawlers with an exception come first, and are counted.
const SORTED_FALLBACKS: ([Fallbacks; CRAWLERS.len()], usize) = {
    let (mut sorted, mut exception_count, mut index) = ([DEFAULT_FALLBACKS; CRAWLERS.len()], 0, 0);
    while index < CRAWLERS.len() {
        let Crawler { token, fallbacks, obeys_star, verified, .. } = CRAWLERS[index];
        sorted[index] = Fallbacks { token, names: fallbacks, obeys_wildcard: obeys_star, is_verified: verified };
        if !fallbacks.is_empty() || !obeys_star {
            sorted.swap(index, exception_count);
            exception_count += 1;
        }
        index += 1;
    }
    (sorted, exception_count)
};

static FALLBACKS: [Fallbacks; CRAWLERS.len()] = SORTED_FALLBACKS.0;

pub(crate) fn get_fallbacks(token: &[u8]) -> &'static Fallbacks {
    let exceptions = &FALLBACKS[..const { SORTED_FALLBACKS.1 }];
    exceptions.iter().find(|entry| equals_ignore_case(token, entry.token)).unwrap_or(&DEFAULT_FALLBACKS)
}

pub(crate) fn iter_tokens<'a>() -> impl Iterator<Item = &'a str> {
    FALLBACKS.iter().map(|entry| entry.token)
}

/// How a crawler's operator reads the file, under [`Dialect::Auto`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Reading {
    /// Google's, or that of the dialect that the caller chose.
    Primary,
    Bing,
    Yandex,
    /// Google's, except that a server error counts as a missing file.
    Amazon,
}

impl Reading {
    /// In the order of the variants.
    pub const ALL: [Self; 4] = [Self::Primary, Self::Bing, Self::Yandex, Self::Amazon];

    /// Goes by prefix, so that it also covers an operator's crawlers that the table lacks.
    #[inline]
    pub fn from_crawler(name: &[u8]) -> Self {
        const PREFIXES: [(&str, Reading); 8] = [
            ("bingbot", Reading::Bing),
            ("bingpreview", Reading::Bing),
            ("msnbot", Reading::Bing),
            ("adidxbot", Reading::Bing),
            ("yandex", Reading::Yandex),
            ("yadirect", Reading::Yandex),
            ("amazonbot", Reading::Amazon),
            ("amzn-", Reading::Amazon),
        ];
        if !matches!(name.first().map(u8::to_ascii_lowercase), Some(b'a' | b'b' | b'm' | b'y')) {
            return Self::Primary;
        }
        PREFIXES.iter().find(|(prefix, _)| starts_with_ignore_case(name, prefix)).map_or(Self::Primary, |entry| entry.1)
    }

    pub fn get_dialect(self) -> Dialect {
        match self {
            Self::Primary | Self::Amazon => Dialect::Google,
            Self::Bing => Dialect::Bing,
            Self::Yandex => Dialect::Yandex,
        }
    }
}
