//! Whether a crawler is blocked, and which lines it keeps when it gets a group of its own.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use crate::catalogue::matching::{Reading, get_fallbacks};
use crate::matcher::rules::RuleId;
use crate::proof::budget::ProofResult;
use crate::proof::names::DistinctName;
use crate::proof::policy::Policy;
use crate::proof::policy_cache::{Access, PolicyCache};
use crate::proof::prover::Prover;
use crate::robots::file::Robots;
use crate::syntax::groups::GroupedLines;
use crate::syntax::key::Key;
use crate::text::error::Error;

const MAX_STEPS: usize = 30_000_000;

/// A directive to copy: its key and value.
type Directive<'r> = (Key, &'r [u8]);

/// What one version of the file means to each crawler.
pub(super) struct AccessModel<'r> {
    policies: PolicyCache<'r>,
    prover: Prover,
    /// For each [`Reading`].
    grouped_lines: [OnceCell<GroupedLines>; Reading::ALL.len()],
}

impl<'r> AccessModel<'r> {
    pub fn new(robots: &'r Robots) -> Self {
        Self {
            policies: PolicyCache::new(robots),
            prover: Prover::new(&[robots], MAX_STEPS),
            grouped_lines: Default::default(),
        }
    }

    pub fn get_robots(&self) -> &'r Robots<'r> {
        self.policies.robots
    }

    pub fn has_own_group(&self, name: &str) -> bool {
        self.policies.names.get(name.as_bytes()).is_some()
    }

    pub fn get_obeyed_name(&self, name: &str) -> Option<&'r [u8]> {
        Some(self.policies.names.find_obeyed(name.as_bytes())?.text)
    }

    /// The name that the crawler obeys for lack of its own group.
    pub fn get_fallback(&self, name: &str) -> Option<&'static str> {
        let fallbacks = get_fallbacks(name.as_bytes());
        let mut candidates = fallbacks.names.iter().copied().chain(fallbacks.obeys_wildcard.then_some("*"));
        candidates.find(|fallback| !self.has_own_group(name) && self.has_own_group(fallback))
    }

    pub fn is_fully_blocked(&self, name: &str) -> Result<bool, Error> {
        let (policies, class) = self.policies.resolve_crawler(name.as_bytes());
        Ok(map_step_limit(policies.get_access(class, &self.prover))?.access == Access::None)
    }

    /// Whether a Disallow that matches every path decides the paths that no narrower rule matches.
    pub fn is_blocked_by_default(&self, name: &str) -> Result<bool, Error> {
        let policy = map_step_limit(self.get_policy(name))?;
        let strongest =
            policy.ids.iter().filter(|&&id| policy.matches_all_paths(id)).max_by_key(|&&id| policy.get_rank(Some(id)));
        Ok(strongest.is_some_and(|&id| !policy.allows(Some(id))))
    }

    /// The lines of a new group for an allowed crawler, or `None` if it needs no new group.
    ///
    /// `self` is the file before the edit, and gives the crawler's own narrower lines. `baseline`
    /// gives the lines that it inherits, which a group of its own would otherwise drop. If
    /// `is_restored`, those include rules that match every path.
    pub fn build_group_body(
        &self,
        name: &str,
        baseline: &AccessModel,
        is_restored: bool,
        is_still_blocked: bool,
    ) -> Result<Option<Vec<Vec<u8>>>, Error> {
        let has_own_group = self.has_own_group(name);
        let own_directives =
            has_own_group.then(|| self.collect_directives(name, |policy, id| Ok(policy.matches_all_paths(id))));
        let mut directives = map_step_limit(own_directives.unwrap_or(Ok(Vec::new())))?;
        if directives.is_empty() && !is_still_blocked {
            return Ok(None);
        }
        let is_excluded = |policy: &Policy, id| {
            Ok((!is_restored && policy.matches_all_paths(id))
                || (has_own_group && self.overrides_own_allow(name, policy, id)?))
        };
        let inherited = baseline.collect_directives(name, is_excluded);
        let has_own_delay = directives.iter().any(|&(key, _)| key == Key::CrawlDelay);
        directives.extend(
            map_step_limit(inherited)?.into_iter().filter(|&(key, _)| key != Key::CrawlDelay || !has_own_delay),
        );
        // Without a rule, the group would merge with the next.
        if !directives.iter().any(|(key, _)| key.is_rule()) {
            directives.push((Key::Allow, b"/"));
        }
        let format_line = |(key, value): Directive| [key.name().unwrap_or_default().as_bytes(), b": ", value].concat();
        let mut seen = FxHashSet::default();
        Ok(Some(directives.into_iter().map(format_line).filter(|line| seen.insert(line.clone())).collect()))
    }

    /// Whether an inherited Disallow would block a path that the crawler's own Allow grants now.
    fn overrides_own_allow(&self, name: &str, inherited: &Policy, id: RuleId) -> ProofResult<bool> {
        if inherited.allows(Some(id)) {
            return Ok(false);
        }
        let (policy, pattern) = (self.get_policy(name)?, inherited.get_pattern(Some(id)));
        for allow in policy.iter_overlapping(true, pattern, &self.prover.budget) {
            let Some(allow) = allow? else { continue };
            let is_outranked = policy.rules.get(allow).len() < inherited.rules.get(id).len();
            if is_outranked && policy.find_decided_path(Some(allow), pattern, &self.prover)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The non-empty directives that apply to a name, without the rules for which `is_excluded` holds.
    fn collect_directives(
        &self,
        name: &str,
        is_excluded: impl Fn(&Policy, RuleId) -> ProofResult<bool>,
    ) -> ProofResult<Vec<Directive<'r>>> {
        let (policies, class) = self.policies.resolve_crawler(name.as_bytes());
        let (robots, policy) = (policies.robots, self.get_policy(name)?);
        let reading = self.get_robots().select_reading(name.as_bytes());
        let grouped_lines =
            self.grouped_lines[reading as usize].get_or_init(|| GroupedLines::new(robots.source(), robots.dialect()));
        let delay = policies.names.find_obeyed(name.as_bytes()).and_then(DistinctName::get_delay);
        let mut rule_lines = FxHashSet::default();
        for &id in &policy.ids {
            rule_lines.extend((!is_excluded(policy, id)?).then(|| policy.get_line(id)));
        }
        let mut directives = Vec::new();
        for &group in &policies.names.classes[class] {
            let lines = grouped_lines.get_group_lines(group as usize);
            self.prover.budget.spend(lines.len())?;
            let mut is_below_unread_agent = false;
            for line in lines {
                is_below_unread_agent |= line
                    .record
                    .is_some_and(|record| record.key == Key::UserAgent && !record.is_read_by(robots.dialect()));
                let Some(record) = line.get_directive(robots.dialect()) else { continue };
                let applies = match record.key {
                    Key::UserAgent => false,
                    Key::Allow | Key::Disallow => rule_lines.contains(&line.number),
                    // Such a setting was written for that other crawler.
                    _ if is_below_unread_agent && self.has_own_group(name) && name != "*" => false,
                    Key::CrawlDelay => delay.is_some_and(|delay| delay.line == line.number),
                    key => key.is_group_scoped() && !record.value.is_empty(),
                };
                // Only Yandex applies an empty Disallow, and `Allow: /` says the same to every crawler.
                let is_empty = record.value.is_empty();
                let directive = if is_empty {
                    (Key::Allow, &b"/"[..])
                } else {
                    (record.key, record.value.get_bytes(robots.source()))
                };
                directives.extend(applies.then_some(directive));
            }
        }
        Ok(directives)
    }

    fn get_policy(&self, name: &str) -> ProofResult<&Policy<'r>> {
        let (policies, class) = self.policies.resolve_crawler(name.as_bytes());
        policies.get_policy(class, &self.prover.budget)
    }
}

fn map_step_limit<T>(result: ProofResult<T>) -> Result<T, Error> {
    result.map_err(|_| {
        Error::NotEditable(format!("Proving the effect of the edit exceeded the limit of {MAX_STEPS} steps."))
    })
}
