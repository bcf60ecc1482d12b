//! Verdicts and their explanations.

use std::borrow::Cow;

use crate::dialect::Dialect;
use crate::matcher::rules::RuleKind;

impl std::fmt::Display for Rule<'_> {
    /// Such as `Disallow: /cart`.
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "{}: {}", if self.directive == RuleKind::Allow { "Allow" } else { "Disallow" }, self.pattern)
    }
}

/// An `Allow` or `Disallow` line.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rule<'a> {
    /// Counted from 1.
    pub line: u32,
    /// Which of the two it is.
    pub directive: RuleKind,
    /// As the file has it.
    pub pattern: Cow<'a, str>,
}

/// What decided a verdict.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Reason {
    /// A rule matched.
    Rule,
    /// The crawler has a group, but none of its rules matched.
    NoRule,
    /// No group applies to the crawler.
    NoGroup,
    /// The URL is `/robots.txt`, which is always allowed.
    RobotsTxt,
    /// The file's HTTP status was not 2xx.
    Status,
    /// This file does not govern the URL.
    OtherOrigin,
}

impl Reason {
    /// As results spell it.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// A verdict without its explanation. Making one allocates nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Decision {
    /// `None` if the URL is on another origin.
    pub allowed: Option<bool>,
    /// What decided.
    pub reason: Reason,
    /// The line of the rule that won.
    pub line: Option<u32>,
}

/// Whether a crawler may fetch a URL, and why.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict<'a> {
    /// `None` if the URL is on another origin.
    pub allowed: Option<bool>,
    /// What decided.
    pub reason: Reason,
    /// The path and query that were compared, percent-encoded.
    pub path: String,
    /// Whose reading was applied. It is never [`Dialect::Auto`].
    #[cfg_attr(feature = "typescript", ts(type = r#"Exclude<Dialect, "auto">"#))]
    pub dialect: Dialect,
    /// `agent` is a fallback that the crawler's operator has not confirmed, as `msnbot` is for bingbot.
    #[cfg_attr(feature = "serde", serde(rename = "unverifiedFallback", skip_serializing_if = "std::ops::Not::not"))]
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    pub unverified_fallback: bool,
    /// The name whose groups applied, in lower case.
    pub agent: Option<Cow<'a, str>>,
    /// The rule that won.
    pub rule: Option<Rule<'a>>,
    /// The rules that matched and lost, best first.
    pub outranked: Vec<Rule<'a>>,
}
