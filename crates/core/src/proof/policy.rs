//! The effective rules of one class of crawlers.

use std::cell::{Cell, OnceCell};
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::budget::{ProofResult, StepBudget};
use super::prefix_index::PrefixIndex;
use super::prover::{Prover, Witness};
use crate::dialect::Availability;
use crate::matcher::pattern::Pattern;
use crate::matcher::rule_set::{IndexBudget, RuleSet};
use crate::matcher::rules::{Rank, RuleId, RuleKind, Rules};
use crate::robots::file::Robots;

/// A rule, or `None` for what happens when no rule matches.
pub(crate) type RuleOrDefault = Option<RuleId>;

/// Steps charged per rule in `Policy::new`. This also bounds memory use.
const STEPS_PER_RULE: usize = 50;

pub(crate) struct Policy<'r> {
    pub rules: Rules<'r>,
    /// Its rules in file order, without duplicates.
    pub ids: Vec<RuleId>,
    /// Each duplicate, with its original.
    pub duplicates: Vec<(RuleId, RuleId)>,
    by_text: FxHashMap<(bool, &'r [u8]), RuleId>,
    allows_by_default: bool,
    set: RuleSet,
    index_budget: IndexBudget,
    /// How many rules the index visits for every path.
    unkeyed: usize,
    /// Of the Disallow rules, and of the Allow rules.
    prefix_indexes: [OnceCell<PrefixIndex<'r>>; 2],
}

impl<'r> Policy<'r> {
    pub fn new(robots: &'r Robots, groups: &[u32], budget: &StepBudget) -> ProofResult<Self> {
        let rules = robots.get_rules();
        let ranges = groups.iter().map(|&group| robots.get_document().groups[group as usize].rules.clone());
        let count: usize = ranges.clone().map(|range| range.len()).sum();
        budget.spend(groups.len() + STEPS_PER_RULE * count)?;
        let mut by_text = FxHashMap::with_capacity_and_hasher(count, Default::default());
        let (mut ids, mut duplicates) = (Vec::with_capacity(count), Vec::new());
        for id in ranges.flatten() {
            match by_text.entry((rules.get(id).kind == RuleKind::Allow, rules.get_compared_pattern(id))) {
                Entry::Occupied(first) => duplicates.push((id, *first.get())),
                Entry::Vacant(entry) => ids.push(*entry.insert(id)),
            }
        }
        Ok(Self {
            rules,
            set: RuleSet::new(ids.iter().map(|&id| id..id + 1)),
            index_budget: IndexBudget::for_rules(ids.len() as u32),
            unkeyed: ids.iter().filter(|&&id| rules.get_pattern(id).head.len() < 2).count(),
            ids,
            duplicates,
            by_text,
            allows_by_default: robots.get_availability() != Availability::Unreachable,
            prefix_indexes: Default::default(),
        })
    }

    pub fn allows(&self, candidate: RuleOrDefault) -> bool {
        candidate.map_or(self.allows_by_default, |id| self.rules.get(id).kind == RuleKind::Allow)
    }

    pub fn get_pattern(&self, candidate: RuleOrDefault) -> Pattern<'r> {
        candidate.map_or(Pattern { head: b"/", tail: b"", anchored: false }, |id| self.rules.get_pattern(id))
    }

    pub fn get_rank(&self, candidate: RuleOrDefault) -> Option<Rank> {
        candidate.map(|id| self.rules.get_rank(id))
    }

    pub fn get_line(&self, id: RuleId) -> u32 {
        self.rules.get(id).line
    }

    /// Whether a rule is `/`, `/*`, `*/` or the like, and so matches every path. No literal matches the `*` tried here.
    pub fn matches_all_paths(&self, id: RuleId) -> bool {
        self.rules.get_pattern(id).matches(b"/*")
    }

    pub fn find_match_all_disallow(&self) -> Option<RuleId> {
        self.ids.iter().copied().find(|&id| self.matches_all_paths(id) && !self.allows(Some(id)))
    }

    /// The Allow or Disallow that is compared as `pattern`.
    pub fn find_rule(&self, allow: bool, pattern: &[u8]) -> Option<RuleId> {
        self.by_text.get(&(allow, pattern)).copied()
    }

    pub fn find_winner(&self, path: &[u8], budget: &StepBudget) -> ProofResult<RuleOrDefault> {
        self.find_winner_among(path, budget, &|_| true)
    }

    pub fn find_winner_among(
        &self,
        path: &[u8],
        budget: &StepBudget,
        is_admitted: &dyn Fn(RuleId) -> bool,
    ) -> ProofResult<RuleOrDefault> {
        let tried_count = Cell::new(0);
        let winner = self.set.find_winner_among(self.rules, path, &self.index_budget, |id| {
            tried_count.set(tried_count.get() + 1);
            is_admitted(id)
        });
        budget.spend(10 + self.unkeyed / 8 + tried_count.get() * (3 + path.len() / 8))?;
        Ok(winner)
    }

    /// The Allow or Disallow rules that might share a URL with `pattern`, after "no rule" if that
    /// has the same effect.
    pub fn iter_overlapping<'a>(
        &'a self,
        allow: bool,
        pattern: Pattern<'a>,
        budget: &'a StepBudget,
    ) -> impl Iterator<Item = ProofResult<RuleOrDefault>> {
        let iter_rules_of_kind = || self.ids.iter().copied().filter(|&id| self.allows(Some(id)) == allow);
        let prefix_indexes =
            self.prefix_indexes[usize::from(allow)].get_or_init(|| PrefixIndex::new(self.rules, iter_rules_of_kind()));
        let default = (self.allows_by_default == allow).then_some(Ok(None));
        default.into_iter().chain(prefix_indexes.iter_overlapping(pattern.head, budget).map(|id| id.map(Some)))
    }

    /// A path within `area` that `candidate` decides.
    pub fn find_decided_path(
        &self,
        candidate: RuleOrDefault,
        area: Pattern,
        prover: &Prover,
    ) -> ProofResult<Option<Witness>> {
        prover.find(self.get_pattern(candidate), area, &|path| Ok(self.find_winner(path, &prover.budget)? == candidate))
    }

    /// Any path that `candidate` decides.
    pub fn find_any_decided_path(&self, candidate: RuleOrDefault, prover: &Prover) -> ProofResult<Option<Witness>> {
        self.find_decided_path(candidate, self.get_pattern(None), prover)
    }
}
