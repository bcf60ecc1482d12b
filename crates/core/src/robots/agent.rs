//! One crawler's view of a file.

use std::borrow::Cow;

use super::agent_selection::{find_first_obeyed, resolve_crawler_name};
use super::document::AgentName;
use super::file::Robots;
use super::verdict::{Decision, Reason, Rule, Verdict};
use crate::catalogue::matching::Reading;
use crate::dialect::{Availability, Dialect};
use crate::matcher::rule_set::RuleSet;
use crate::matcher::rules::{RuleId, RuleKind};
use crate::text::display::{display, to_lower_case};
use crate::text::error::Error;
use crate::url::path::{PathBuffer, get_request_path};
use crate::url::split::Url;

/// Identifies an [`Agent`] where a borrow cannot be kept. It holds for every parse of the same
/// source with the same options.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct AgentId(pub u32);

/// From the lowest bit: the name's index plus 1, or 0 for no group; the [`Reading`]; the unverified-fallback flag.
impl AgentId {
    const READING_SHIFT: u32 = 24;
    const UNVERIFIED_FALLBACK: u32 = 1 << 26;

    pub(crate) fn new(reading: Reading, obeyed: Option<(usize, bool)>) -> Self {
        let name_bits = obeyed.map_or(0, |(index, is_unverified)| {
            (index as u32 + 1) | (u32::from(is_unverified) * Self::UNVERIFIED_FALLBACK)
        });
        Self(name_bits | (reading as u32) << Self::READING_SHIFT)
    }

    #[inline(always)]
    fn get_name_index(self) -> Option<usize> {
        (self.0 as usize % (1 << Self::READING_SHIFT)).checked_sub(1)
    }

    #[inline(always)]
    fn get_reading(self) -> Reading {
        Reading::ALL[(self.0 >> Self::READING_SHIFT) as usize % Reading::ALL.len()]
    }
}

/// The rules that one crawler follows. Keep it to check many URLs without resolving its name again.
///
/// ```
/// use robotscope::Robots;
///
/// let robots = Robots::parse("User-agent: Googlebot\nDisallow: /*.pdf$\n")?;
/// let applebot = robots.agent("Applebot")?;
/// assert_eq!(applebot.name().as_deref(), Some("googlebot"));
/// assert_eq!(applebot.decide("/menu.pdf")?.line, Some(2));
/// assert!(applebot.is_allowed("/menu.html")?);
/// # Ok::<(), robotscope::Error>(())
/// ```
#[derive(Debug, Clone, Copy)]
pub struct Agent<'r> {
    robots: &'r Robots<'r>,
    id: AgentId,
}

impl Robots<'_> {
    /// The rules of one crawler, given by name in any case, by User-Agent header, or as `*`.
    ///
    /// # Errors
    /// [`Error::InvalidAgent`].
    pub fn agent(&self, agent: impl AsRef<[u8]>) -> Result<Agent<'_>, Error> {
        Agent::from_name(self, agent.as_ref())
    }

    /// The agent whose [`id`](Agent::id) this is.
    pub fn agent_by_id(&self, id: AgentId) -> Agent<'_> {
        Agent::from_id(self, id)
    }

    /// Whether `agent` may fetch `url`: an absolute URL, a path, or a host and path.
    ///
    /// # Errors
    /// Those of [`agent`](Self::agent) and [`Agent::is_allowed`].
    pub fn is_allowed(&self, url: impl AsRef<[u8]>, agent: impl AsRef<[u8]>) -> Result<bool, Error> {
        self.agent(agent)?.is_allowed(url)
    }

    /// Whether `agent` may fetch `url`, and why.
    ///
    /// # Errors
    /// Those of [`agent`](Self::agent) and [`Agent::check`].
    pub fn check(&self, url: impl AsRef<[u8]>, agent: impl AsRef<[u8]>) -> Result<Verdict<'_>, Error> {
        self.agent(agent)?.check(url)
    }
}

impl<'r> Agent<'r> {
    pub(crate) fn from_name(robots: &'r Robots, agent: &[u8]) -> Result<Self, Error> {
        let name = resolve_crawler_name(robots, agent)?;
        let reading = robots.select_reading(name);
        let robots = robots.get_reading(reading);
        let obeyed = find_first_obeyed(name, robots.dialect(), |target| find_name_index(robots, target));
        Ok(Self { robots, id: AgentId::new(reading, obeyed) })
    }

    #[inline(always)]
    pub(crate) fn from_id(robots: &'r Robots, id: AgentId) -> Self {
        Self { robots: robots.get_reading(id.get_reading()), id }
    }

    /// The dialect that its rules are read in. It is never [`Dialect::Auto`].
    pub fn dialect(&self) -> Dialect {
        self.robots.dialect().resolve()
    }

    /// Whether a verdict with this `reason` rests on a fallback that the crawler's operator has not confirmed.
    pub fn uses_unverified_fallback(&self, reason: Reason) -> bool {
        matches!(reason, Reason::Rule | Reason::NoRule) && self.id.0 & AgentId::UNVERIFIED_FALLBACK != 0
    }

    /// The key to [`Robots::agent_by_id`]. Crawlers that obey the same name in the same way have the same id.
    pub fn id(&self) -> AgentId {
        self.id
    }

    /// The name in the file whose groups apply, in lower case: its own, a fallback or `*`.
    pub fn name(&self) -> Option<Cow<'r, str>> {
        Some(to_lower_case(self.get_first_occurrence()?.text.get_bytes(self.robots.source())))
    }

    /// The seconds that the crawler is asked to wait between requests.
    pub fn crawl_delay(&self) -> Option<f64> {
        let find_delay = |first| self.iter_occurrences(first).find_map(|name| Some(name.delay?.seconds));
        find_delay(self.get_first_occurrence()?).or_else(|| {
            let inherits_delay = self.robots.dialect().get_properties().inherits_wildcard_delay;
            find_delay(
                &self.robots.get_document().names[find_name_index(self.robots, b"*").filter(|_| inherits_delay)?],
            )
        })
    }

    /// Whether the crawler may fetch `url`.
    ///
    /// # Errors
    /// [`Error::NotAUrl`] and [`Error::OtherOrigin`].
    #[inline]
    pub fn is_allowed(&self, url: impl AsRef<[u8]>) -> Result<bool, Error> {
        let url = url.as_ref();
        self.decide(url)?.allowed.ok_or_else(|| Error::from_other_origin(url))
    }

    /// The verdict on `url` and its deciding line.
    ///
    /// # Errors
    /// [`Error::NotAUrl`].
    #[inline]
    pub fn decide(&self, url: impl AsRef<[u8]>) -> Result<Decision, Error> {
        let url = url.as_ref();
        self.try_decide(url).ok_or_else(|| Error::from_invalid_url(url))
    }

    /// [`decide`](Self::decide) for lists, in which an entry that is not a URL needs no message.
    pub fn try_decide(&self, url: &[u8]) -> Option<Decision> {
        let url = Url::split(url)?;
        let mut path_buffer = PathBuffer::default();
        let path = get_request_path(&url, self.robots.dialect(), &mut path_buffer);
        Some(match self.select_rules(&url, path) {
            Ok(set) => {
                self.create_decision(set.find_winner(self.robots.get_rules(), path, self.robots.get_index_budget()))
            }
            Err(decision) => decision,
        })
    }

    /// The verdict on `url`, fully explained.
    ///
    /// # Errors
    /// [`Error::NotAUrl`].
    pub fn check(&self, url: impl AsRef<[u8]>) -> Result<Verdict<'r>, Error> {
        let url = url.as_ref();
        Url::split(url).map(|url| self.explain(url)).ok_or_else(|| Error::from_invalid_url(url))
    }

    /// The verdict on a URL's path, whatever its host.
    pub(crate) fn check_on_any_origin(&self, url: &str) -> Option<Verdict<'r>> {
        Url::split(url.as_bytes()).map(|url| self.explain(Url { authority: None, ..url }))
    }

    fn explain(&self, url: Url) -> Verdict<'r> {
        let mut path_buffer = PathBuffer::default();
        let path = get_request_path(&url, self.robots.dialect(), &mut path_buffer);
        let (decision, agent, matching) = match self.select_rules(&url, path) {
            Ok(set) => {
                let matching = set.find_matches(self.robots.get_rules(), path, self.robots.get_index_budget());
                (self.create_decision(matching.first().copied()), self.name(), matching)
            }
            Err(decision) => (decision, None, Vec::new()),
        };
        let mut matching = matching.into_iter().map(|id| self.describe_rule(id));
        Verdict {
            allowed: decision.allowed,
            reason: decision.reason,
            path: display(path).into_owned(),
            dialect: self.dialect(),
            unverified_fallback: self.uses_unverified_fallback(decision.reason),
            agent,
            rule: matching.next(),
            outranked: matching.collect(),
        }
    }

    /// The rules to consult, or the decision if no rule is needed.
    #[inline(always)]
    fn select_rules(&self, url: &Url, path: &[u8]) -> Result<&'r RuleSet, Decision> {
        let decide_early = |allowed, reason| Err(Decision { allowed, reason, line: None });
        if self.robots.get_origin().is_some_and(|origin| !origin.contains(url)) {
            return decide_early(None, Reason::OtherOrigin);
        }
        if path == b"/robots.txt" {
            return decide_early(Some(true), Reason::RobotsTxt);
        }
        match (self.robots.get_availability(), self.get_first_occurrence()) {
            (Availability::Served, Some(name)) => Ok(name.merged.get_or_init(|| self.merge_groups(name))),
            (Availability::Served, None) => decide_early(Some(true), Reason::NoGroup),
            (Availability::Missing, _) => decide_early(Some(true), Reason::Status),
            (Availability::Unreachable, _) => decide_early(Some(false), Reason::Status),
        }
    }

    #[inline(always)]
    fn create_decision(&self, winner: Option<RuleId>) -> Decision {
        match winner.map(|id| self.robots.get_rules().get(id)) {
            Some(rule) => {
                Decision { allowed: Some(rule.kind == RuleKind::Allow), reason: Reason::Rule, line: Some(rule.line) }
            }
            None => Decision { allowed: Some(true), reason: Reason::NoRule, line: None },
        }
    }

    fn describe_rule(&self, id: RuleId) -> Rule<'r> {
        let rule = self.robots.get_rules().get(id);
        // Yandex applies an empty Disallow as `Allow: /`.
        let directive = if rule.written.is_empty() { RuleKind::Disallow } else { rule.kind };
        Rule { line: rule.line, directive, pattern: display(rule.written.get_bytes(self.robots.source())) }
    }

    #[inline(always)]
    fn get_first_occurrence(&self) -> Option<&'r AgentName> {
        self.robots.get_document().names.get(self.id.get_name_index()?)
    }

    /// Every User-agent line that gives this name.
    fn iter_occurrences(&self, first: &AgentName) -> impl Iterator<Item = &'r AgentName> + use<'r> {
        let source = self.robots.source();
        let text = first.text.get_bytes(source);
        self.robots.get_document().names.iter().filter(move |name| name.equals(source, text))
    }

    fn merge_groups(&self, first: &AgentName) -> Box<RuleSet> {
        let groups = &self.robots.get_document().groups;
        let mut previous = None;
        let distinct = self.iter_occurrences(first).filter(|name| previous.replace(name.group) != Some(name.group));
        Box::new(RuleSet::new(distinct.map(|name| groups[name.group as usize].rules.clone())))
    }
}

#[inline]
fn find_name_index(robots: &Robots, name: &[u8]) -> Option<usize> {
    robots.get_document().names.iter().position(|other| other.equals(robots.source(), name))
}
