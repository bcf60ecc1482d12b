//! The merged groups of one crawler: scanned at first, indexed once that is cheaper.

use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use smallvec::SmallVec;

use super::index::Index;
use super::rules::{Rank, RuleId, Rules};

/// Building an index costs about as much as this many scans.
const SCANS_BEFORE_INDEX: usize = 3;

/// Fewer rules are scanned faster than they are looked up.
const MIN_INDEXED_RULES: usize = 5;

/// How many more rules one file may index. Thousands of agents can share thousands of rules, and
/// an index for each would take memory that grows with their product.
#[derive(Debug)]
pub(crate) struct IndexBudget(AtomicUsize);

impl IndexBudget {
    pub fn for_rules(count: u32) -> Self {
        Self(AtomicUsize::new(16 * count as usize))
    }

    fn spend(&self, rules: usize) -> bool {
        self.0.try_update(Relaxed, Relaxed, |remaining| remaining.checked_sub(rules)).is_ok()
    }
}

#[derive(Debug)]
pub(crate) struct RuleSet {
    groups: SmallVec<[Range<RuleId>; 2]>,
    scans: AtomicUsize,
    /// Holds `None` once it is decided that this set gets no index.
    index: OnceLock<Option<Box<Index>>>,
}

impl RuleSet {
    pub fn new(groups: impl Iterator<Item = Range<RuleId>>) -> Self {
        Self { groups: groups.collect(), scans: AtomicUsize::new(0), index: OnceLock::new() }
    }

    /// The matching rule that takes precedence.
    #[inline]
    pub fn find_winner(&self, rules: Rules, path: &[u8], budget: &IndexBudget) -> Option<RuleId> {
        self.find_winner_among(rules, path, budget, |_| true)
    }

    /// The winner among the rules that satisfy `is_admitted`, which is called only for candidates.
    #[inline(always)]
    pub fn find_winner_among(
        &self,
        rules: Rules,
        path: &[u8],
        budget: &IndexBudget,
        is_admitted: impl Fn(RuleId) -> bool,
    ) -> Option<RuleId> {
        let mut best = None;
        self.for_each_match(rules, path, budget, is_admitted, |rank| {
            best = best.max(Some(rank));
            best
        });
        best.map(Rank::get_id)
    }

    /// The best matching rule of each line, best first.
    pub fn find_matches(&self, rules: Rules, path: &[u8], budget: &IndexBudget) -> Vec<RuleId> {
        let mut ranks = BinaryHeap::new();
        self.for_each_match(
            rules,
            path,
            budget,
            |_| true,
            |rank| {
                // An implied rule follows the longer one that its line really holds.
                if !(rules.get(rank.get_id()).is_implied() && rules.get_pattern(rank.get_id() - 1).matches(path)) {
                    ranks.push(rank);
                }
                None
            },
        );
        std::iter::from_fn(|| ranks.pop().map(Rank::get_id)).collect()
    }

    /// Calls `on_match` for each matching rule. It returns the rank that later rules must exceed.
    #[inline(always)]
    fn for_each_match(
        &self,
        rules: Rules,
        path: &[u8],
        budget: &IndexBudget,
        is_admitted: impl Fn(RuleId) -> bool,
        mut on_match: impl FnMut(Rank) -> Option<Rank>,
    ) {
        let mut min_rank = None;
        let mut try_rule = |id| {
            let rank = rules.get_rank(id);
            if is_admitted(id) && Some(rank) > min_rank && rules.get_pattern(id).matches(path) {
                min_rank = on_match(rank);
            }
        };
        if let Some(index) = self.get_index(rules, budget) {
            return index.for_each_candidate(path, try_rule);
        }
        for group in &self.groups {
            group.clone().filter(|&id| rules.get_pattern(id).might_match(path)).for_each(&mut try_rule);
        }
    }

    #[inline(always)]
    fn get_index(&self, rules: Rules, budget: &IndexBudget) -> Option<&Index> {
        match self.index.get() {
            Some(index) => index.as_deref(),
            None if self.scans.fetch_add(1, Relaxed) < SCANS_BEFORE_INDEX => None,
            None => self.index.get_or_init(|| self.build_index(rules, budget)).as_deref(),
        }
    }

    fn build_index(&self, rules: Rules, budget: &IndexBudget) -> Option<Box<Index>> {
        let count = self.groups.iter().map(Range::len).sum();
        (count >= MIN_INDEXED_RULES && budget.spend(count))
            .then(|| Index::new(rules, self.groups.iter().cloned().flatten(), count))
    }
}
