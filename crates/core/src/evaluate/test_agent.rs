//! Tests URLs for one crawler, against one file or two versions of it.

use super::outcome::{UrlOutcome, UrlResult};
use crate::analysis::diff::search::Change;
use crate::robots::agent::Agent;
use crate::robots::file::Robots;
use crate::robots::verdict::Decision;
use crate::text::error::Error;

/// A crawler, resolved in the tested file and optionally in an earlier version.
///
/// ```
/// use robotscope::Robots;
/// use robotscope::url_tests::{TestAgent, UrlOutcome};
///
/// let (before, after) = (Robots::parse("")?, Robots::parse("User-agent: *\nDisallow: /cart\n")?);
/// let result = TestAgent::resolve("Googlebot", &after, Some(&before))?.test_url(b"/cart");
/// assert_eq!((result.outcome, result.line, result.is_flip()), (UrlOutcome::Blocked, Some(2), true));
/// # Ok::<(), robotscope::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct TestAgent<'n, 'r> {
    /// The name or User-Agent header, as given.
    pub name: &'n str,
    /// The crawler's rules in the tested file.
    pub agent: Agent<'r>,
    before: Option<Agent<'r>>,
}

impl<'n, 'r> TestAgent<'n, 'r> {
    /// Resolves `name` in `robots` and in `before`.
    ///
    /// # Errors
    /// [`Error::InvalidAgent`].
    pub fn resolve(name: &'n str, robots: &'r Robots, before: Option<&'r Robots>) -> Result<Self, Error> {
        Ok(Self { name, agent: robots.agent(name)?, before: before.map(|before| before.agent(name)).transpose()? })
    }

    /// Resolves each of `names`, in order.
    ///
    /// # Errors
    /// [`Error::InvalidAgent`].
    pub fn resolve_all(
        names: &'n [String],
        robots: &'r Robots,
        before: Option<&'r Robots>,
    ) -> Result<Vec<Self>, Error> {
        names.iter().map(|name| Self::resolve(name, robots, before)).collect()
    }

    /// Tests `url` without allocating.
    #[inline(always)]
    pub fn test_url(&self, url: &[u8]) -> UrlResult {
        let decision = self.agent.try_decide(url);
        UrlResult {
            outcome: get_outcome(decision),
            reason: decision.map(|decision| decision.reason),
            line: decision.and_then(|decision| decision.line),
            before: self.before.as_ref().map(|before| get_outcome(before.try_decide(url))),
        }
    }

    /// Both verdicts on `url`, if its `result` is a flip.
    ///
    /// # Errors
    /// [`Error::NotAUrl`].
    pub fn explain_flip(&self, url: &str, result: &UrlResult) -> Result<Option<Change<'r>>, Error> {
        let Some(before) = self.before.filter(|_| result.is_flip()) else { return Ok(None) };
        Ok(Some(Change {
            agents: vec![self.name.to_owned().into()],
            example: url.to_owned(),
            before: before.check(url)?,
            after: self.agent.check(url)?,
        }))
    }
}

#[inline(always)]
fn get_outcome(decision: Option<Decision>) -> UrlOutcome {
    decision.map_or(UrlOutcome::NotAUrl, |decision| UrlOutcome::from_allowed(decision.allowed))
}
