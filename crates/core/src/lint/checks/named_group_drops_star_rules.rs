use crate::catalogue;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::{Fix, FixKind};
use crate::lint::shared::agent_runs::is_search_name;
use crate::matcher::rules::RuleId;
use crate::proof::budget::ProofResult;
use crate::proof::names::DistinctName;
use crate::proof::policy::Policy;
use crate::proof::prover::Witness;
use crate::text::display::{create_excerpt, display, format_list};

/// A longer list is neither searched to its end nor copied.
const MAX_DROPPED_RULES: usize = 100;

pub(super) struct NamedGroupDropsStarRules;

impl Check for NamedGroupDropsStarRules {
    const METADATA: Metadata = Metadata {
        name: "named-group-drops-star-rules",
        title: "A crawler ignores the general rules",
        severity: Severity::Warning,
        reason: "A crawler with its own group obeys none of the rules for *.",
        example: || Example::from_text("User-agent: *\nDisallow: /cart\n\nUser-agent: Googlebot\nDisallow: /tmp"),
        corrected_example: || {
            Example::from_text(
                "User-agent: *\nDisallow: /cart\n\nUser-agent: Googlebot\nDisallow: /cart\nDisallow: /tmp",
            )
        },
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let Some(wildcard_name) = audit.policies.names.get(b"*") else { return Ok(()) };
        let wildcard = audit.get_class_policy(wildcard_name.class)?;
        // Where `*` is blocked from the site, named groups are deliberate exceptions.
        if wildcard.find_match_all_disallow().is_some() {
            return Ok(());
        }
        let mut names_by_class = vec![Vec::new(); audit.policies.names.classes.len()];
        for distinct_name in audit.iter_names().filter(|distinct_name| distinct_name.class != wildcard_name.class) {
            if catalogue::find(distinct_name.text).is_none_or(|crawler| crawler.obeys_star) {
                names_by_class[distinct_name.class].push(distinct_name);
            }
        }
        for (class, members) in names_by_class.iter().enumerate().filter(|(_, members)| !members.is_empty()) {
            let own = audit.get_class_policy(class)?;
            if own.find_match_all_disallow().is_none() {
                check_class(audit, wildcard, own, members, true)?;
            }
        }
        check_bing_reading(audit)
    }
}

/// Where Google merges bingbot's group into a site block, Bing can end it earlier and leave it without rules.
fn check_bing_reading(audit: &AuditContext) -> ProofResult<()> {
    let Some(name) = audit.policies.names.get(b"bingbot") else { return Ok(()) };
    let own = audit.get_crawler_policy("bingbot")?;
    if audit.get_class_policy(name.class)?.find_match_all_disallow().is_none()
        || own.find_match_all_disallow().is_some()
    {
        return Ok(());
    }
    let (policies, _) = audit.policies.resolve_crawler(b"bingbot");
    let wildcard = policies.get_policy(policies.names.get_class(b"*"), &audit.prover.budget)?;
    check_class(audit, wildcard, own, &[name], false)
}

fn check_class(
    audit: &AuditContext,
    wildcard: &Policy,
    own: &Policy,
    members: &[&DistinctName],
    is_fixable: bool,
) -> ProofResult<()> {
    let budget = &audit.prover.budget;
    // A specific Allow of its own is a deliberate exception.
    let bypasses_wildcard_group = |rule: RuleId, path: &[u8]| {
        let is_unmentioned =
            own.find_winner(path, budget)?.is_none_or(|id| own.matches_all_paths(id) && own.allows(Some(id)));
        Ok(is_unmentioned && wildcard.find_winner(path, budget)? == Some(rule))
    };
    let mut dropped: Vec<(RuleId, Witness)> = Vec::new();
    for &rule in wildcard.ids.iter().filter(|&&id| !wildcard.allows(Some(id))) {
        budget.spend(3)?;
        if dropped.len() > MAX_DROPPED_RULES {
            break;
        }
        if own.find_rule(false, wildcard.rules.get_compared_pattern(rule)).is_none() {
            let witness = audit.prover.find(wildcard.get_pattern(Some(rule)), wildcard.get_pattern(None), &|path| {
                bypasses_wildcard_group(rule, path)
            })?;
            dropped.extend(witness.map(|witness| (rule, witness)));
        }
    }
    let Some((first, witness)) = dropped.first().cloned() else { return Ok(()) };
    let example = audit.prover.simplify_witness(witness, &|path| bypasses_wildcard_group(first, path));
    let dropped: Vec<RuleId> = dropped.into_iter().map(|(rule, _)| rule).collect();
    let mut patterns: Vec<_> =
        dropped.iter().map(|&id| create_excerpt(audit.get_text(wildcard.rules.get(id).written))).collect();
    if dropped.len() > MAX_DROPPED_RULES {
        patterns.splice(5.., ["many more".to_owned()]);
    }
    let names: Vec<_> = members.iter().map(|distinct_name| create_excerpt(distinct_name.text)).collect();
    let message = format!(
        "A crawler with its own group ignores the rules for *. So {} can fetch {}, which * blocks from line {} on. \
         If that is not intended, repeat those rules in this group.",
        format_list(&names),
        format_list(&patterns),
        wildcard.get_line(first)
    );
    // A copy would change nothing if the group's own `Allow: /*` outranked it. A faulty line is fixed first.
    let allow_all_length =
        own.ids.iter().filter(|&&id| own.matches_all_paths(id)).map(|&id| own.rules.get(id).len()).max();
    let can_be_copied = is_fixable
        && dropped.len() <= MAX_DROPPED_RULES
        && dropped.iter().all(|&id| {
            Some(wildcard.rules.get(id).len()) > allow_all_length
                && !audit.faulty_lines.contains(&wildcard.get_line(id))
        });
    let fix = if can_be_copied { build_copy_fix(audit, wildcard, own, members, &dropped)? } else { None };
    let mut finding = audit.report(Code::NamedGroupDropsStarRules, members[0].get_line(), message);
    finding.set_related_line(wildcard.get_line(first)).set_example(example).set_fix(fix);
    // Link previews and advertisements need pages that search does not, and other crawlers index nothing.
    let is_main_search = |name: &&DistinctName| name.text.eq_ignore_ascii_case(b"msnbot") || is_search_name(name.text);
    if !members.iter().any(is_main_search) {
        finding.set_severity(Severity::Info);
    }
    Ok(())
}

/// Copies the dropped rules, with the exceptions that `*` makes to them, unless others would get them too.
fn build_copy_fix(
    audit: &AuditContext,
    wildcard: &Policy,
    own: &Policy,
    members: &[&DistinctName],
    dropped: &[RuleId],
) -> ProofResult<Option<Fix>> {
    let document = audit.robots.get_document();
    let group = &document.groups[members[0].occurrences[0].group as usize];
    let names = &document.names[group.names.clone()];
    if names.iter().filter(|name| name.written.is_some()).count() != members.len() {
        return Ok(None);
    }
    let budget = &audit.prover.budget;
    let mut copied = dropped.to_vec();
    for &allow in wildcard.ids.iter().filter(|&&id| wildcard.allows(Some(id)) && !wildcard.rules.get(id).is_implied()) {
        let is_exception = |path: &[u8]| {
            let disallow = wildcard.find_winner_among(path, budget, &|id| !wildcard.allows(Some(id)))?;
            Ok(disallow.is_some_and(|id| dropped.contains(&id))
                && wildcard.find_winner(path, budget)? == Some(allow)
                && own.allows(own.find_winner(path, budget)?))
        };
        if own.find_rule(true, wildcard.rules.get_compared_pattern(allow)).is_none() {
            for &rule in dropped {
                let (a, b) = (wildcard.get_pattern(Some(allow)), wildcard.get_pattern(Some(rule)));
                if (a.head.starts_with(b.head) || b.head.starts_with(a.head))
                    && audit.prover.find(a, b, &is_exception)?.is_some()
                {
                    copied.push(allow);
                    break;
                }
            }
            budget.spend(dropped.len())?;
        }
    }
    copied.sort_unstable();
    let format_rule = |&id: &RuleId| {
        let key = if wildcard.allows(Some(id)) { "Allow" } else { "Disallow" };
        format!("{key}: {}", display(audit.get_text(wildcard.rules.get(id).written)))
    };
    let last_agent = audit.get_line(names[names.len() - 1].line);
    Ok(Some(audit.build_insertion_fix(
        FixKind::Manual,
        "Copy the rules of * into this group",
        last_agent,
        &copied.iter().map(format_rule).collect::<Vec<_>>(),
    )))
}
