//! Rules that change no verdict. Each is proved so for every crawler that obeys it.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::catalogue::CRAWLERS;
use crate::catalogue::matching::Reading;
use crate::matcher::rules::RuleId;
use crate::proof::budget::ProofResult;
use crate::proof::flips::is_same_policy;
use crate::proof::policy::{Policy, RuleOrDefault};
use crate::proof::policy_cache::PolicyCache;
use crate::proof::prover::{Prover, Witness};

/// Why a rule can be removed, and the rule that makes it so.
#[derive(Debug, Clone)]
pub(in crate::lint) enum Cause {
    Duplicate(RuleId),
    Tie(RuleId),
    /// With an example URL.
    Overridden(RuleId, String),
    Redundant(RuleOrDefault),
}

pub(in crate::lint) struct RedundancyAnalysis {
    /// In file order.
    pub removable_rules: Vec<(RuleId, Cause)>,
    /// An error if the step budget ran out, so that `removable_rules` may be incomplete.
    pub outcome: ProofResult<()>,
}

#[derive(Debug, Clone)]
struct RuleState {
    /// How many classes obey the rule and have not proved it removable.
    pending_class_count: usize,
    cause: Option<Cause>,
}

pub(in crate::lint) fn analyze_redundancy(policies: &PolicyCache, prover: &Prover) -> RedundancyAnalysis {
    let (groups, classes) = (&policies.robots.get_document().groups, &policies.names.classes);
    let mut class_counts = vec![0; groups.len()];
    classes.iter().flatten().for_each(|&group| class_counts[group as usize] += 1);
    let mut states = Vec::new();
    for (group, pending_class_count) in groups.iter().zip(class_counts) {
        states.resize(group.rules.end as usize, RuleState { pending_class_count, cause: None });
    }

    let mut record_cause = |id: RuleId, cause: Cause| {
        let state = &mut states[id as usize];
        state.pending_class_count -= 1;
        // Where classes disagree about the cause, only the weakest claim holds for all.
        state.cause = Some(match state.cause.take() {
            Some(earlier) if std::mem::discriminant(&earlier) != std::mem::discriminant(&cause) => {
                Cause::Redundant(None)
            }
            earlier => earlier.unwrap_or(cause),
        });
    };
    let mut outcome = (1..classes.len()).try_for_each(|class| {
        find_redundant_rules(policies.get_policy(class, &prover.budget)?, prover, &|_| true, &mut record_cause)
    });

    let rules = policies.robots.get_rules();
    let is_redundant = |&id: &RuleId| {
        matches!(states[id as usize], RuleState { pending_class_count: 0, cause: Some(Cause::Redundant(_)) })
    };
    let redundant_lines = (0..rules.store.len()).filter(is_redundant).map(|id| rules.get(id).line).collect();
    let needed_lines = find_lines_needed_by_other_readings(policies, prover, &redundant_lines);
    outcome = outcome.and(needed_lines.as_ref().map(drop).map_err(|&error| error));
    for (state, id) in states.iter_mut().zip(0..) {
        let is_needed = || needed_lines.as_ref().map_or(true, |lines| lines.contains(&rules.get(id).line));
        state.cause.take_if(|cause| matches!(cause, Cause::Redundant(_)) && is_needed());
    }

    let get_cause = |id: RuleId| states.get(id as usize).filter(|state| state.pending_class_count == 0)?.cause.clone();
    // A line is removable only if the rule that it implies is too.
    let implies_needed_rule =
        |id: RuleId| id + 1 < rules.store.len() && rules.get(id + 1).is_implied() && get_cause(id + 1).is_none();
    let candidates = (0..rules.store.len()).filter(|&id| !rules.get(id).is_implied() && !implies_needed_rule(id));
    RedundancyAnalysis { removable_rules: candidates.filter_map(|id| Some((id, get_cause(id)?))).collect(), outcome }
}

/// The lines, at least among `redundant_lines`, that are not proved removable for some crawler whose operator reads the file differently.
fn find_lines_needed_by_other_readings(
    policies: &PolicyCache,
    prover: &Prover,
    redundant_lines: &FxHashSet<u32>,
) -> ProofResult<FxHashSet<u32>> {
    let (mut needed_lines, mut seen_classes) = (FxHashSet::default(), FxHashSet::default());
    let file_names = policies.names.all.iter().map(|name| name.text);
    for name in CRAWLERS
        .iter()
        .map(|crawler| crawler.token.as_bytes())
        .chain(file_names)
        .filter(|_| !redundant_lines.is_empty())
    {
        let reading = policies.robots.select_reading(name);
        if reading == Reading::Primary {
            continue;
        }
        let (reading_policies, class) = policies.resolve_crawler(name);
        if !seen_classes.insert((reading, class)) {
            continue;
        }
        let policy = reading_policies.get_policy(class, &prover.budget)?;
        if !is_same_policy(policy, policies.get_policy(policies.names.get_class(name), &prover.budget)?) {
            let mut removable = FxHashSet::default();
            let is_candidate = |id| redundant_lines.contains(&policy.get_line(id));
            find_redundant_rules(policy, prover, &is_candidate, &mut |id, _| _ = removable.insert(id))?;
            needed_lines.extend(policy.ids.iter().filter(|id| !removable.contains(id)).map(|&id| policy.get_line(id)));
        }
    }
    Ok(needed_lines)
}

/// Finds rules of which any selection can be removed together, not just each alone.
fn find_redundant_rules(
    policy: &Policy,
    prover: &Prover,
    is_candidate: &dyn Fn(RuleId) -> bool,
    on_removable: &mut dyn FnMut(RuleId, Cause),
) -> ProofResult<()> {
    // Only Google derives `/d/$` from `Allow: /d/index.html`, so that rule makes no other redundant.
    let is_implied = |id| policy.rules.get(id).is_implied();
    for &(duplicate, first) in
        policy.duplicates.iter().filter(|&&(duplicate, first)| is_implied(duplicate) || !is_implied(first))
    {
        on_removable(duplicate, Cause::Duplicate(first));
    }
    let mut removed = FxHashSet::default();
    let mut candidates = Vec::new();
    for &id in policy.ids.iter().filter(|&&id| is_candidate(id)) {
        let Some(witness) = prover.find(policy.get_pattern(Some(id)), policy.get_pattern(None), &|_| Ok(true))? else {
            continue;
        };
        candidates.push((find_override(policy, prover, id, &witness)?, id, witness));
    }
    // Overridden rules are removed first, so that their overriders stay; then longer and later rules.
    candidates.sort_by_key(|(cause, id, _)| Reverse((cause.is_some(), policy.rules.get(*id).len(), *id)));
    let mut overriders = FxHashSet::default();
    for (cause, id, witness) in candidates {
        // `Allow: /` documents that nothing else is blocked.
        let is_default_allow = policy.allows(Some(id)) && policy.matches_all_paths(id);
        let is_kept = |other| other != id && !removed.contains(&other) && !is_implied(other);
        if (cause.is_none() && (is_default_allow || overriders.contains(&id)))
            || is_needed(policy, prover, id, &is_kept)?
        {
            continue;
        }
        if let Some(Cause::Tie(other) | Cause::Overridden(other, _)) = cause {
            overriders.insert(other);
        }
        let successor = policy.find_winner_among(witness.get_path(), &prover.budget, &is_kept)?;
        on_removable(
            id,
            cause
                .unwrap_or(Cause::Redundant(successor.filter(|_| policy.allows(successor) == policy.allows(Some(id))))),
        );
        removed.insert(id);
    }
    Ok(())
}

/// Whether some URL has only this rule, of those kept, between it and a weaker one of the other kind.
fn is_needed(policy: &Policy, prover: &Prover, id: RuleId, is_kept: &dyn Fn(RuleId) -> bool) -> ProofResult<bool> {
    let pattern = policy.get_pattern(Some(id));
    for weaker in policy.iter_overlapping(!policy.allows(Some(id)), pattern, &prover.budget) {
        let weaker = weaker?;
        let is_exposed = |path: &[u8]| {
            Ok(policy.get_rank(policy.find_winner_among(path, &prover.budget, is_kept)?) <= policy.get_rank(weaker))
        };
        if policy.get_rank(weaker) < policy.get_rank(Some(id))
            && prover.find(pattern, policy.get_pattern(weaker), &is_exposed)?.is_some()
        {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The cause, if rules of the other kind win on every URL that this one matches.
fn find_override(policy: &Policy, prover: &Prover, id: RuleId, witness: &Witness) -> ProofResult<Option<Cause>> {
    let (allow, pattern) = (policy.allows(Some(id)), policy.get_pattern(Some(id)));
    let Some(winner) =
        policy.find_winner(witness.get_path(), &prover.budget)?.filter(|&winner| policy.allows(Some(winner)) != allow)
    else {
        return Ok(None);
    };
    if let Some(tied_allow) = policy.find_rule(true, policy.rules.get_compared_pattern(id)).filter(|_| !allow) {
        return Ok(Some(Cause::Tie(tied_allow)));
    }
    for same_kind_rule in policy.iter_overlapping(allow, pattern, &prover.budget) {
        let same_kind_rule = same_kind_rule?;
        if policy.get_rank(same_kind_rule) >= policy.get_rank(Some(id))
            && policy.find_decided_path(same_kind_rule, pattern, prover)?.is_some()
        {
            return Ok(None);
        }
    }
    let is_overridden =
        |path: &[u8]| Ok(pattern.matches(path) && policy.find_winner(path, &prover.budget)? == Some(winner));
    Ok(Some(Cause::Overridden(winner, prover.simplify_witness(witness.clone(), &is_overridden))))
}
