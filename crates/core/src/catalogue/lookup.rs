//! Finds crawlers by name or purpose.

use super::crawler::{Crawler, Purpose};
use super::table::CRAWLERS;
use crate::text::bytes::equals_ignore_case;

/// A site that blocks one of these drops out of search.
pub(crate) const MAIN_SEARCH_CRAWLERS: [&str; 2] = ["Googlebot", "bingbot"];

/// An edit writes this name where a User-agent line has to remain. No crawler has it.
pub(crate) const PLACEHOLDER_AGENT: &str = "robotscope-placeholder";

impl Purpose {
    /// The purpose with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        CRAWLERS.iter().map(|crawler| crawler.purpose).find(|purpose| purpose.name() == name)
    }

    /// The purpose that such crawlers are listed and blocked under. `ControlOnly` counts as `AiTraining`.
    pub fn get_category(self) -> Self {
        if self == Self::ControlOnly { Self::AiTraining } else { self }
    }
}

/// The crawler with this name, in any case.
pub fn find(token: impl AsRef<[u8]>) -> Option<&'static Crawler> {
    CRAWLERS.iter().find(|crawler| equals_ignore_case(token.as_ref(), crawler.token))
}

/// The known crawler that differs from `name` only by separators, by two swapped letters or, in a long name, by one letter.
pub(crate) fn find_closest_crawler(name: &[u8]) -> Option<&'static Crawler> {
    /// In a shorter name, one different letter more likely means another crawler than a typo.
    const MIN_TYPO_NAME_BYTES: usize = 9;
    let normalize = |name: &[u8]| -> String {
        name.iter().filter(|byte| !b"-_ ".contains(byte)).map(|&byte| char::from(byte.to_ascii_lowercase())).collect()
    };
    let is_candidate = |crawler: &&Crawler| {
        crawler.token.len().abs_diff(name.len()) <= 3 && crawler.token.as_bytes()[0].eq_ignore_ascii_case(&name[0])
    };
    CRAWLERS.iter().filter(|_| !name.is_empty()).filter(is_candidate).find(|crawler| {
        let (given, known) = (normalize(name), normalize(crawler.token.as_bytes()));
        match strsim::osa_distance(&given, &known) {
            0 => true,
            1 => known.len() >= MIN_TYPO_NAME_BYTES || strsim::hamming(&given, &known) == Ok(2),
            _ => false,
        }
    })
}

/// The known crawlers of a purpose. AI training includes the names that only control it.
pub fn crawlers_for<'a>(purpose: Purpose) -> Vec<&'a str> {
    let serves = |crawler: &&Crawler| crawler.purpose == purpose || crawler.purpose.get_category() == purpose;
    CRAWLERS.iter().filter(serves).map(|crawler| crawler.token).collect()
}

/// Whether a crawler has this name, or falls back to it.
pub(crate) fn is_known_name(name: &[u8]) -> bool {
    let is_fallback = |fallback: &&str| equals_ignore_case(name, fallback);
    find(name).is_some() || CRAWLERS.iter().flat_map(|crawler| crawler.fallbacks).any(is_fallback)
}
