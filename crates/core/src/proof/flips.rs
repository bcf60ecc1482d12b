//! Finds the pairs of rules between which a verdict flips from one policy to another.

use super::budget::{ProofResult, StepBudget};
use super::policy::{Policy, RuleOrDefault};
use super::prover::{PathPredicate, Prover, Witness};
use crate::matcher::rules::RuleId;

/// The URLs that `before` decides in the old policy, and that `after` decides the opposite way in the new.
pub(crate) struct Flip<'a> {
    pub before: RuleOrDefault,
    pub after: RuleOrDefault,
    witness: Witness,
    is_flip: PathPredicate<'a>,
}

impl Flip<'_> {
    pub fn create_example(self, prover: &Prover) -> String {
        prover.simplify_witness(self.witness, self.is_flip)
    }
}

/// Calls `visit` for each flip of URLs that `was_allowed` in `old`. The policies may be of different dialects.
pub(crate) fn for_each_flip(
    old: &Policy,
    new: &Policy,
    was_allowed: bool,
    prover: &Prover,
    visit: &mut dyn FnMut(Flip) -> ProofResult<()>,
) -> ProofResult<()> {
    let budget = &prover.budget;
    let mut try_pair = |before: RuleOrDefault, after: RuleOrDefault| {
        // Each rule must outrank the other in its own policy, if the other is there.
        let can_win = |policy: &Policy, winner, other_policy: &Policy, loser| {
            find_counterpart(other_policy, loser, policy)
                .is_none_or(|loser| get_priority(policy, loser) < get_priority(policy, winner))
        };
        if !can_win(old, before, new, after) || !can_win(new, after, old, before) {
            return Ok(());
        }
        let is_flip =
            |path: &[u8]| Ok(old.find_winner(path, budget)? == before && new.find_winner(path, budget)? == after);
        let witness = prover.find(old.get_pattern(before), new.get_pattern(after), &is_flip)?;
        witness.map_or(Ok(()), |witness| visit(Flip { before, after, witness, is_flip: &is_flip }))
    };
    // If both rules were unchanged, the same one would win in both policies.
    for after in find_changed_rules(new, old, !was_allowed, budget)? {
        for before in old.iter_overlapping(was_allowed, new.get_pattern(after), budget) {
            try_pair(before?, after)?;
        }
    }
    for before in find_changed_rules(old, new, was_allowed, budget)? {
        for after in new.iter_overlapping(!was_allowed, old.get_pattern(before), budget) {
            let after = after?;
            if is_unchanged(new, after, old) {
                try_pair(before, after)?;
            }
        }
    }
    Ok(())
}

/// Whether both policies have the same rules on the same lines, with the same precedence.
pub(crate) fn is_same_policy(a: &Policy, b: &Policy) -> bool {
    let is_same_rule = |(&a_id, &b_id): (&RuleId, &RuleId)| {
        (a.get_line(a_id), get_priority(a, Some(a_id))) == (b.get_line(b_id), get_priority(b, Some(b_id)))
            && a.rules.get_compared_pattern(a_id) == b.rules.get_compared_pattern(b_id)
    };
    a.allows(None) == b.allows(None) && a.ids.len() == b.ids.len() && a.ids.iter().zip(&b.ids).all(is_same_rule)
}

/// The Allow or Disallow rules of `policy` that `other` lacks, or ranks differently.
fn find_changed_rules(
    policy: &Policy,
    other: &Policy,
    allow: bool,
    budget: &StepBudget,
) -> ProofResult<Vec<RuleOrDefault>> {
    budget.spend(1 + 3 * policy.ids.len())?;
    let candidates = [None].into_iter().chain(policy.ids.iter().copied().map(Some));
    Ok(candidates
        .filter(|&candidate| policy.allows(candidate) == allow && !is_unchanged(policy, candidate, other))
        .collect())
}

fn is_unchanged(policy: &Policy, candidate: RuleOrDefault, other: &Policy) -> bool {
    let counterpart = find_counterpart(policy, candidate, other);
    counterpart.is_some_and(|counterpart| get_priority(other, counterpart) == get_priority(policy, candidate))
}

/// The rule of `other` with the kind and pattern of `candidate`.
fn find_counterpart(policy: &Policy, candidate: RuleOrDefault, other: &Policy) -> Option<RuleOrDefault> {
    match candidate {
        Some(id) => other.find_rule(policy.allows(candidate), policy.rules.get_compared_pattern(id)).map(Some),
        None => (policy.allows(None) == other.allows(None)).then_some(None),
    }
}

/// Precedence that, unlike a rank, holds across files.
fn get_priority(policy: &Policy, candidate: RuleOrDefault) -> Option<(usize, bool)> {
    candidate.map(|id| (policy.rules.get(id).len(), policy.allows(candidate)))
}
