//! What each crawler may fetch: all of the site, some of it or none.

use std::borrow::Cow;
use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::coverage::{Coverage, classify_coverage};
use crate::catalogue::lookup::MAIN_SEARCH_CRAWLERS;
use crate::catalogue::matching::Reading;
use crate::catalogue::{self, CRAWLERS, Claim, Crawler, Purpose};
use crate::dialect::Dialect;
use crate::proof::names::DistinctName;
use crate::proof::policy_cache::{Access, PolicyCache};
use crate::proof::prover::Prover;
use crate::robots::file::Robots;
use crate::syntax::key::Key;
use crate::syntax::preferences::Preferences;
use crate::text::bytes::starts_with_ignore_case;
use crate::text::display::{create_excerpt, display, to_lower_case};

const MAX_STEPS: usize = 30_000_000;

/// Thousands of crawlers can share thousands of lines, and each crawler's list repeats them.
const MAX_LISTED_PREFERENCES: usize = 20;

/// A draft lets a User-agent line with this prefix name a use of the content instead of a crawler.
const USAGE_PREFIX: &str = "__usage_";

/// One `key=value` of a `Content-Signal` or `Content-Usage` line, or the group of `__usage_ai-training`.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preference<'a> {
    /// Counted from 1.
    pub line: u32,
    /// The key of that line.
    #[cfg_attr(feature = "typescript", ts(type = r#""Content-Signal" | "Content-Usage" | "User-agent""#))]
    pub directive: &'static str,
    /// The path that it is limited to.
    pub path: Option<Cow<'a, str>>,
    /// Such as `ai-train`.
    pub key: Cow<'a, str>,
    /// Such as `no`.
    pub value: Cow<'a, str>,
}

/// What a file means to one crawler.
#[derive(Debug, Clone, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct CrawlerAccess<'a> {
    /// Its name; `*` stands for every crawler that is not listed.
    pub token: Cow<'a, str>,
    /// Who runs it, if the catalogue knows.
    pub operator: Option<&'static str>,
    /// What it is for.
    pub purpose: Purpose,
    /// The purpose that it is listed and blocked under: `purpose`, except that `control-only` counts as `ai-training`.
    #[cfg_attr(feature = "typescript", ts(type = r#"Exclude<Purpose, "control-only">"#))]
    pub category: Purpose,
    /// What the rules let it fetch.
    pub access: Access,
    /// How many of a typical site's pages that is.
    pub coverage: Coverage,
    /// False if the step limit left `access` unproved. It is then [`Access::Some`].
    pub proved: bool,
    /// Whose reading was applied.
    #[cfg_attr(feature = "typescript", ts(type = r#"Exclude<Dialect, "auto">"#))]
    pub dialect: Dialect,
    /// `agent` is a fallback that its operator has not confirmed.
    pub unverified_fallback: bool,
    /// The name whose groups apply, in lower case.
    pub agent: Option<Cow<'a, str>>,
    /// The first User-agent line with that name.
    pub agent_line: Option<u32>,
    /// The rules that decide some URL: the first 20, and one of each kind.
    pub lines: Vec<u32>,
    /// The seconds that it is asked to wait.
    pub crawl_delay: Option<f64>,
    /// Whether its operator says that it obeys Crawl-delay.
    pub obeys_crawl_delay: Claim,
    /// Whether its operator says that it obeys robots.txt.
    pub obeys_robots: Claim,
    /// Those claims were read in the operator's own documentation.
    pub verified: bool,
    /// Where they come from.
    pub source: Option<&'static str>,
    /// The first 20 preferences in its groups.
    pub preferences: Vec<Preference<'a>>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) is_home_page_blocked: bool,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) is_file_below_root: bool,
}

impl Robots<'_> {
    /// The access of each catalogue crawler, then of each other name in the file, then of `*`.
    ///
    /// ```
    /// use robotscope::{Access, Robots};
    ///
    /// let robots = Robots::parse("User-agent: GPTBot\nDisallow: /*\n")?;
    /// let crawlers = robots.crawler_access();
    /// let blocked: Vec<_> = crawlers.iter().filter(|crawler| crawler.access == Access::None).collect();
    /// assert_eq!((blocked.len(), &*blocked[0].token), (1, "GPTBot"));
    /// # Ok::<(), robotscope::Error>(())
    /// ```
    pub fn crawler_access(&self) -> Vec<CrawlerAccess<'_>> {
        let analyzer = AccessAnalyzer {
            policies: PolicyCache::new(self),
            prover: Prover::new(&[self], MAX_STEPS),
            coverages: RefCell::default(),
            preferences: self.collect_preferences(),
        };
        let is_crawler = |name: &[u8]| name != b"*" && !starts_with_ignore_case(name, USAGE_PREFIX);
        let file_names = analyzer.policies.names.all.iter().filter(|name| !name.is_fragment).map(|name| name.text);
        let others = file_names.filter(|name| is_crawler(name) && catalogue::find(name).is_none()).chain([&b"*"[..]]);
        let known = CRAWLERS.iter().map(|crawler| analyzer.analyze_crawler(crawler.token.as_bytes(), Some(crawler)));
        known.chain(others.map(|token| analyzer.analyze_crawler(token, None))).collect()
    }

    fn collect_preferences(&self) -> FxHashMap<u32, Vec<Preference<'_>>> {
        let mut by_group = FxHashMap::<_, Vec<_>>::default();
        for line in self.iter_lines().take_while(|line| !line.is_past_limit()) {
            let Some(record) =
                line.record.filter(|record| matches!(record.key, Key::ContentSignal | Key::ContentUsage))
            else {
                continue;
            };
            let Some(group) =
                self.get_document().find_group_index(line.number).filter(|_| record.is_read_by(self.dialect()))
            else {
                continue;
            };
            let stated = Preferences::read(record.key, record.value.get_bytes(self.source()));
            let listed = by_group.entry(group as u32).or_default();
            let pairs = stated.pairs.iter().take(MAX_LISTED_PREFERENCES - listed.len());
            listed.extend(pairs.map(|&(key, value)| Preference {
                line: line.number,
                directive: record.key.name().unwrap_or_default(),
                path: stated.path.map(|path| create_excerpt(path).into()),
                key: display(key),
                value: display(value),
            }));
        }
        by_group
    }
}

struct AccessAnalyzer<'r> {
    policies: PolicyCache<'r>,
    prover: Prover,
    coverages: RefCell<FxHashMap<(Reading, usize), Option<Coverage>>>,
    preferences: FxHashMap<u32, Vec<Preference<'r>>>,
}

impl<'r> AccessAnalyzer<'r> {
    fn analyze_crawler(&self, token: &'r [u8], known: Option<&Crawler>) -> CrawlerAccess<'r> {
        let (policies, class) = self.policies.resolve_crawler(token);
        let (obeyed, unverified_fallback) = policies.names.resolve_fallback(token).unzip();
        let class_access = policies.get_access(class, &self.prover).ok();
        let deciding_rules = class_access.iter().flat_map(|class_access| &class_access.deciding_rules);
        let mut lines: Vec<_> = deciding_rules.map(|&id| policies.robots.get_rules().get(id).line).collect();
        lines.dedup();
        let coverage_key = (self.policies.robots.select_reading(token), class);
        let coverage = *self.coverages.borrow_mut().entry(coverage_key).or_insert_with(|| {
            let cause = policies
                .get_policy(class, &self.prover.budget)
                .and_then(|policy| classify_coverage(policy, &self.prover));
            cause.ok().map(|cause| cause.coverage)
        });
        let groups = &self.policies.names.classes[self.policies.names.get_class(token)];
        let stated = groups.iter().filter_map(|group| self.preferences.get(group)).flatten().cloned();
        let is_training =
            known.is_some_and(|crawler| matches!(crawler.purpose, Purpose::AiTraining | Purpose::ControlOnly));
        let usage = is_training.then(|| self.find_training_preference()).flatten();
        CrawlerAccess {
            token: display(token),
            operator: known.map(|crawler| crawler.operator),
            purpose: known.map_or(Purpose::Other, |crawler| crawler.purpose),
            category: known.map_or(Purpose::Other, |crawler| crawler.purpose).get_category(),
            access: class_access.map_or(Access::Some, |class_access| class_access.access),
            coverage: coverage.unwrap_or(Coverage::ListedPaths),
            proved: class_access.is_some() && coverage.is_some(),
            dialect: policies.robots.dialect().resolve(),
            unverified_fallback: unverified_fallback == Some(true),
            agent: obeyed.map(|distinct_name| to_lower_case(distinct_name.text)),
            agent_line: obeyed.map(DistinctName::get_line),
            lines,
            crawl_delay: policies.names.find_delay(token).map(|delay| delay.seconds),
            obeys_crawl_delay: known.map_or(Claim::Unknown, |crawler| crawler.obeys_crawl_delay),
            obeys_robots: known.map_or(Claim::Unknown, |crawler| crawler.obeys_robots),
            verified: known.is_some_and(|crawler| crawler.verified),
            source: known.and_then(|crawler| crawler.source),
            preferences: usage.into_iter().chain(stated).take(MAX_LISTED_PREFERENCES).collect(),
            is_home_page_blocked: MAIN_SEARCH_CRAWLERS.iter().any(|name| name.as_bytes() == token)
                && self.policies.robots.check("/", token).is_ok_and(|verdict| verdict.allowed == Some(false)),
            is_file_below_root: self.policies.robots.is_below_root(),
        }
    }

    fn find_training_preference(&self) -> Option<Preference<'r>> {
        let name = self.policies.names.get(b"__usage_ai-training")?;
        let value = match self.policies.get_access(name.class, &self.prover).ok()?.access {
            Access::All => "yes",
            Access::Some => "partly",
            Access::None => "no",
        };
        Some(Preference {
            line: name.get_line(),
            directive: "User-agent",
            path: None,
            key: display(name.text),
            value: value.into(),
        })
    }
}
