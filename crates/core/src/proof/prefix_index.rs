//! Finds the rules that can share a URL with a given one, without looking at the rest.

use super::budget::{ProofResult, StepBudget};
use crate::matcher::rules::{RuleId, Rules};
use crate::text::bytes::starts_with;

/// Rules sorted by their literal head. Two rules overlap only if one head starts with the other.
pub(super) struct PrefixIndex<'r> {
    sorted: Vec<(&'r [u8], RuleId)>,
    /// For each rule, the nearest earlier one whose head is a prefix of its own.
    parents: Vec<Option<usize>>,
}

impl<'r> PrefixIndex<'r> {
    pub fn new(rules: Rules<'r>, ids: impl Iterator<Item = RuleId>) -> Self {
        let mut sorted: Vec<_> = ids.map(|id| (rules.get_pattern(id).head, id)).collect();
        sorted.sort();
        let mut parents: Vec<Option<usize>> = Vec::with_capacity(sorted.len());
        for (index, (head, _)) in sorted.iter().enumerate() {
            let mut earlier = std::iter::successors(index.checked_sub(1), |&index| parents[index]);
            parents.push(earlier.find(|&index| starts_with(head, sorted[index].0)));
        }
        Self { sorted, parents }
    }

    /// The rules with a shorter head, then those with the same or a longer one.
    pub fn iter_overlapping<'a>(
        &'a self,
        head: &'a [u8],
        budget: &'a StepBudget,
    ) -> impl Iterator<Item = ProofResult<RuleId>> {
        let split = self.sorted.partition_point(|&(other, _)| other < head);
        let earlier =
            std::iter::successors(split.checked_sub(1), |&index| self.parents[index]).map(|index| self.sorted[index]);
        let shorter = earlier.map(move |(other, id)| starts_with(head, other).then_some(id));
        let longer =
            self.sorted[split..].iter().take_while(move |(other, _)| starts_with(other, head)).map(|&(_, id)| Some(id));
        shorter.chain(longer).filter_map(|id| budget.spend(1).map(|()| id).transpose())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::robots::file::Robots;

    #[test]
    fn a_lookup_returns_exactly_the_heads_that_are_a_prefix_or_an_extension() {
        let patterns = ["/", "/a", "/a*x", "/ab", "/abc", "/abd", "/ac", "/b", "/ba", "*z"];
        let source = format!("User-agent: *\nDisallow: {}", patterns.join("\nDisallow: "));
        let robots = Robots::parse(&source).unwrap();
        let (rules, ids) = (robots.get_rules(), 0..patterns.len() as RuleId);
        let index = PrefixIndex::new(rules, ids.clone());
        for head in ["", "/", "/a", "/abcd", "/abz", "/ad", "/b", "/c"].map(str::as_bytes) {
            let budget = StepBudget::new(1000);
            let mut actual: Vec<_> = index.iter_overlapping(head, &budget).map(Result::unwrap).collect();
            actual.sort_unstable();
            let overlaps = |&id: &RuleId| {
                head.starts_with(rules.get_pattern(id).head) || rules.get_pattern(id).head.starts_with(head)
            };
            assert_eq!(actual, ids.clone().filter(overlaps).collect::<Vec<_>>(), "{}", head.escape_ascii());
        }
    }
}
