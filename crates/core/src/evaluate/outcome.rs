//! The result of testing one URL for one crawler.

use crate::robots::verdict::Reason;

/// A verdict, or the cause of its absence. The discriminants are the codes of the package's `checkAll`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum UrlOutcome {
    /// The crawler cannot fetch the URL.
    Blocked = 0,
    /// The crawler may fetch the URL.
    Allowed = 1,
    /// The file does not govern the URL's origin.
    OtherOrigin = 2,
    /// The text is not a URL.
    NotAUrl = 3,
}

impl UrlOutcome {
    /// Converts [`Verdict::allowed`](crate::Verdict::allowed).
    #[inline(always)]
    pub fn from_allowed(allowed: Option<bool>) -> Self {
        match allowed {
            Some(false) => Self::Blocked,
            Some(true) => Self::Allowed,
            None => Self::OtherOrigin,
        }
    }

    /// The name in results, such as `other-origin`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this fails a test for `expected`. A URL on another origin neither passes nor fails.
    #[inline(always)]
    pub fn contradicts(self, expected: Self) -> bool {
        self != expected && self != Self::OtherOrigin
    }
}

#[cfg(feature = "lists")]
impl From<crate::input::ExpectedVerdict> for UrlOutcome {
    fn from(verdict: crate::input::ExpectedVerdict) -> Self {
        Self::from_allowed(Some(verdict == crate::input::ExpectedVerdict::Allowed))
    }
}

/// One crawler's result for one URL.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct UrlResult {
    /// The outcome in the tested file.
    pub outcome: UrlOutcome,
    /// `None` if the text is not a URL.
    pub reason: Option<Reason>,
    /// The line of the deciding rule.
    pub line: Option<u32>,
    /// The outcome in the earlier file, if one was given.
    pub before: Option<UrlOutcome>,
}

impl UrlResult {
    /// Whether the earlier file gives another outcome.
    #[inline(always)]
    pub fn is_flip(&self) -> bool {
        matches!(self.before, Some(before) if before != self.outcome)
    }
}

/// Whether the URL with these `results`, one per crawler, is on another origin.
#[inline(always)]
pub fn is_other_origin(results: &[UrlResult]) -> bool {
    // The origin does not depend on the crawler.
    matches!(results, [UrlResult { outcome: UrlOutcome::OtherOrigin, .. }, ..])
}

/// Selects URLs by their results. A URL matches if its result for any crawler does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum UrlFilter {
    /// Every URL.
    All,
    /// Blocked URLs.
    Blocked,
    /// Allowed URLs.
    Allowed,
    /// URLs on another origin.
    OtherOrigin,
    /// URLs for which the earlier file gives another outcome.
    Flips,
}

impl UrlFilter {
    /// Every filter, in discriminant order.
    pub const ALL: &[Self] = <Self as strum::VariantArray>::VARIANTS;

    /// A bit set of the filters that match a URL's `results`. Bit `n` is `ALL[n]`.
    #[inline(always)]
    pub fn compute_mask(results: &[UrlResult]) -> u8 {
        let mut mask = 1 << Self::All as u8;
        for result in results {
            let filter = match result.outcome {
                UrlOutcome::Blocked => Self::Blocked,
                UrlOutcome::Allowed => Self::Allowed,
                UrlOutcome::OtherOrigin => Self::OtherOrigin,
                UrlOutcome::NotAUrl => Self::All,
            };
            mask |= 1 << filter as u8 | u8::from(result.is_flip()) << Self::Flips as u8;
        }
        mask
    }

    /// Whether this filter selects the URL with these `results`.
    pub fn matches(self, results: &[UrlResult]) -> bool {
        Self::compute_mask(results) & 1 << self as u8 != 0
    }
}
