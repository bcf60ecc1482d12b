//! A file's classes of crawlers, with the policy and access of each, computed lazily.

use std::cell::OnceCell;

use super::budget::{ProofResult, StepBudget};
use super::names::NameTable;
use super::policy::Policy;
use super::prover::Prover;
use crate::catalogue::matching::Reading;
use crate::matcher::rules::RuleId;
use crate::robots::agent::{Agent, AgentId};
use crate::robots::document::Delay;
use crate::robots::file::Robots;

/// Enough to show why a crawler has its access.
const MAX_DECIDING_RULES: usize = 20;

/// How much of a site a crawler may fetch. `/robots.txt` itself does not count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Access {
    /// No URL is blocked.
    All,
    /// Some URLs are allowed and some blocked.
    Some,
    /// Every URL is blocked.
    None,
}

impl Access {
    /// In lower case.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How much of the site one class may fetch.
pub(crate) struct ClassAccess {
    pub access: Access,
    /// The first rules that decide some URL.
    pub deciding_rules: Vec<RuleId>,
}

pub(crate) struct PolicyCache<'r> {
    pub robots: &'r Robots<'r>,
    pub names: NameTable<'r>,
    classes: Vec<(OnceCell<Box<Policy<'r>>>, OnceCell<ClassAccess>)>,
    /// The cache of each [`Reading`] after the primary one.
    readings: [OnceCell<Box<Self>>; Reading::ALL.len() - 1],
}

impl<'r> PolicyCache<'r> {
    pub fn new(robots: &'r Robots) -> Self {
        let names = NameTable::new(robots);
        Self {
            robots,
            classes: names.classes.iter().map(|_| Default::default()).collect(),
            names,
            readings: Default::default(),
        }
    }

    pub fn get_reading(&self, reading: Reading) -> &Self {
        match (reading as usize).checked_sub(1) {
            Some(index) => self.readings[index].get_or_init(|| Box::new(Self::new(self.robots.get_reading(reading)))),
            None => self,
        }
    }

    /// The cache of the reading that applies to `crawler`, and the crawler's class in it.
    pub fn resolve_crawler(&self, crawler: &[u8]) -> (&Self, usize) {
        let cache = self.get_reading(self.robots.select_reading(crawler));
        (cache, cache.names.get_class(crawler))
    }

    /// Takes a crawler's exact name, which is never read as a header.
    pub fn get_agent(&self, crawler: &[u8]) -> Agent<'r> {
        let reading = self.robots.select_reading(crawler);
        let obeyed = self.get_reading(reading).names.resolve_fallback(crawler);
        self.robots.agent_by_id(AgentId::new(reading, obeyed.map(|(name, is_unverified)| (name.index, is_unverified))))
    }

    pub fn find_delay(&self, crawler: &[u8]) -> Option<Delay> {
        self.resolve_crawler(crawler).0.names.find_delay(crawler)
    }

    pub fn get_policy(&self, class: usize, budget: &StepBudget) -> ProofResult<&Policy<'r>> {
        let policy = get_or_try_init(&self.classes[class].0, || {
            Policy::new(self.robots, &self.names.classes[class], budget).map(Box::new)
        })?;
        Ok(policy)
    }

    pub fn get_access(&self, class: usize, prover: &Prover) -> ProofResult<&ClassAccess> {
        get_or_try_init(&self.classes[class].1, || prove_access(self.get_policy(class, &prover.budget)?, prover))
    }
}

/// Only a result is cached: an undecided proof may be retried with a larger budget.
fn get_or_try_init<T>(cell: &OnceCell<T>, prove: impl FnOnce() -> ProofResult<T>) -> ProofResult<&T> {
    match cell.get() {
        Some(known) => Ok(known),
        None => prove().map(|proved| cell.get_or_init(|| proved)),
    }
}

fn prove_access(policy: &Policy, prover: &Prover) -> ProofResult<ClassAccess> {
    // Whether a blocked, and an allowed, URL has been found.
    let mut has_verdict = [false; 2];
    let mut deciding_rules = Vec::new();
    for candidate in [None].into_iter().chain(policy.ids.iter().copied().map(Some)) {
        let kind = usize::from(policy.allows(candidate));
        let is_below_limit = deciding_rules.len() < MAX_DECIDING_RULES;
        if (is_below_limit || !has_verdict[kind]) && policy.find_any_decided_path(candidate, prover)?.is_some() {
            has_verdict[kind] = true;
            deciding_rules.extend(candidate);
        }
    }
    let access = match has_verdict {
        [false, _] => Access::All,
        [true, true] => Access::Some,
        [true, false] => Access::None,
    };
    Ok(ClassAccess { access, deciding_rules })
}
