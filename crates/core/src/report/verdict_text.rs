//! Verdicts as text.

use crate::evaluate::outcome::UrlOutcome;
use crate::robots::verdict::{Reason, Verdict};

impl Reason {
    /// A phrase such as `no rule matches`.
    pub fn get_description(self) -> &'static str {
        match self {
            Self::Rule => "a rule matches",
            Self::NoRule => "no rule matches",
            Self::NoGroup => "no group applies",
            Self::RobotsTxt => "/robots.txt is always allowed",
            Self::Status => "the HTTP status decides",
            Self::OtherOrigin => "this file does not govern it",
        }
    }
}

impl Verdict<'_> {
    /// [`allowed`](Self::allowed) as an enum.
    pub fn get_outcome(&self) -> UrlOutcome {
        UrlOutcome::from_allowed(self.allowed)
    }

    /// The deciding rule, such as `line 2: Disallow: /cart`, or else the description of the reason.
    pub fn describe_cause(&self) -> String {
        match &self.rule {
            Some(rule) => format!("line {}: {rule}", rule.line),
            None => self.reason.get_description().to_owned(),
        }
    }
}
