//! The facts that are recorded about a crawler.

/// What a crawler fetches pages for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Purpose {
    /// A search engine's index.
    Search,
    /// Training AI models.
    AiTraining,
    /// The index behind an AI product's answers.
    AiSearch,
    /// One page, because a user of an AI product asked.
    AiUser,
    /// It never fetches; its name controls how another crawler's data is used.
    ControlOnly,
    /// Checking and targeting advertisements.
    Ads,
    /// SEO tools and link indexes.
    Seo,
    /// Previews of shared links.
    SocialPreview,
    /// Web archives.
    Archive,
    /// Anything else.
    Other,
}

impl Purpose {
    /// As results spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_ai(self) -> bool {
        matches!(self, Self::AiTraining | Self::AiSearch | Self::AiUser | Self::ControlOnly)
    }
}

/// An operator's statement on whether its crawler does something.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Claim {
    /// It does.
    Yes,
    /// It does, with stated exceptions.
    Partly,
    /// It does not.
    No,
    /// The operator does not say.
    Unknown,
}

impl Claim {
    /// As results spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A known crawler.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crawler {
    /// Its name in a User-agent line.
    pub token: &'static str,
    /// Who runs it.
    pub operator: &'static str,
    /// What it is for.
    pub purpose: Purpose,
    /// The names that it obeys, in order, if no group has its own.
    pub fallbacks: &'static [&'static str],
    /// Whether it obeys `*` if no group has any of those.
    pub obeys_star: bool,
    /// Whether it obeys robots.txt at all.
    pub obeys_robots: Claim,
    /// Whether it obeys Crawl-delay.
    pub obeys_crawl_delay: Claim,
    /// Where these facts come from.
    pub source: Option<&'static str>,
    /// The facts were read in the operator's own documentation.
    pub verified: bool,
    /// False for a legacy or undocumented name, which an opt-out from AI training need not block.
    is_required_for_opt_out: bool,
}

pub(super) const fn define_crawler(token: &'static str, operator: &'static str, purpose: Purpose) -> Crawler {
    Crawler {
        token,
        operator,
        purpose,
        fallbacks: &[],
        obeys_star: true,
        obeys_robots: Claim::Yes,
        obeys_crawl_delay: Claim::Unknown,
        source: None,
        verified: false,
        is_required_for_opt_out: true,
    }
}

impl Crawler {
    /// Whether an opt-out from AI training has to block it. Legacy and undocumented names do not count.
    pub fn decides_training(&self) -> bool {
        matches!(self.purpose, Purpose::AiTraining | Purpose::ControlOnly) && self.is_required_for_opt_out
    }

    pub(super) const fn without_opt_out_requirement(self) -> Self {
        Self { is_required_for_opt_out: false, ..self }
    }

    pub(super) const fn with_fallbacks(self, fallbacks: &'static [&'static str]) -> Self {
        Self { fallbacks, ..self }
    }

    pub(super) const fn without_wildcard_fallback(self) -> Self {
        Self { obeys_star: false, ..self }
    }

    pub(super) const fn with_obedience(self, obeys_robots: Claim) -> Self {
        Self { obeys_robots, ..self }
    }

    pub(super) const fn with_crawl_delay(self, obeys_crawl_delay: Claim) -> Self {
        Self { obeys_crawl_delay, ..self }
    }

    pub(super) const fn with_verified_source(self, source: &'static str) -> Self {
        Self { verified: true, ..self.with_reported_source(source) }
    }

    pub(super) const fn with_reported_source(self, source: &'static str) -> Self {
        Self { source: Some(source), ..self }
    }
}
