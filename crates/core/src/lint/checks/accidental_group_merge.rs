use crate::catalogue::matching::Reading;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Grouping, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::{Fix, FixKind};
use crate::lint::shared::agent_runs::{AgentRun, MergedRuns, find_merged_runs, is_search_name};
use crate::matcher::rules::RuleKind;
use crate::proof::budget::ProofResult;
use crate::robots::document::StoredGroup;
use crate::syntax::line::Line;
use crate::text::bytes::find_ignore_case;
use crate::text::display::{create_excerpt, format_list};

pub(super) struct AccidentalGroupMerge;

impl Check for AccidentalGroupMerge {
    const METADATA: Metadata = Metadata {
        name: "accidental-group-merge",
        title: "A crawler gets another crawler's rules",
        severity: Severity::Error,
        reason: "Only Allow or Disallow ends a list of agents. Agents above a blank line or a Crawl-delay \
                 inherit the next group's rules.",
        example: || Example::from_text("User-agent: *\nCrawl-delay: 5\n\nUser-agent: BadBot\nDisallow: /"),
        corrected_example: || {
            Example::from_text("User-agent: *\nCrawl-delay: 5\nAllow: /\n\nUser-agent: BadBot\nDisallow: /")
        },
    };
    const GROUPING: Grouping = Grouping::ByRelatedLine;

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let groups = audit.robots.get_document().groups.iter().enumerate();
        groups
            .filter(|(_, group)| !group.rules.is_empty())
            .try_for_each(|(index, group)| check_group(audit, index, group))
    }
}

fn check_group(audit: &AuditContext, group_index: usize, group: &StoredGroup) -> ProofResult<()> {
    let Some(MergedRuns { runs, site_blocking_line, has_wildcard_owner }) = find_merged_runs(audit, group_index)?
    else {
        return Ok(());
    };
    let (blocks_site, first_rule_line) = (site_blocking_line.is_some(), audit.get_rule_line(group.rules.start));
    let rule_line = site_blocking_line.unwrap_or(first_rule_line);
    // An unreadable line among the names may be the rule that was meant to end their group.
    let header = &audit.get_lines()[group.first_line as usize - 1..first_rule_line as usize - 1];
    let has_unreadable_line = header.iter().any(|line| audit.is_unreadable(line));
    let is_disabled_rule = |line: &Line| {
        audit.faulty_lines.contains(&line.number) && find_ignore_case(audit.get_text(line.content), "allow:").is_some()
    };
    // That line has its own finding, and its fix ends the group.
    if !runs.iter().flat_map(|run| &run.names).any(|name| is_search_name(name)) && header.iter().any(is_disabled_rule) {
        return Ok(());
    }
    let has_disallow = group.rules.clone().any(|id| audit.robots.get_rules().get(id).kind == RuleKind::Disallow);
    // Inheriting the ordinary rules for `*` may be intended.
    let is_fixable = !has_unreadable_line && (blocks_site || !has_wildcard_owner);
    for run in runs {
        let is_merged_in = |reading| {
            let document = audit.robots.get_reading(reading).get_document();
            document.find_group_index(run.first_line.number) == document.find_group_index(rule_line)
        };
        let names: Vec<_> = run.names.iter().map(|name| create_excerpt(name)).collect();
        let message = format!(
            "For Google, only Allow or Disallow ends a list of agents, \
             so the rules further down also apply to {}, {} {}. {}",
            format_list(&names),
            if blocks_site { "blocking them with" } else { "starting with" },
            audit.cite_line(rule_line),
            if is_merged_in(Reading::Bing) {
                "Bing agrees, and Yandex does not."
            } else {
                "Bing and Yandex end the group here."
            }
        );
        // Names without settings and a blank line may have been meant to share the rules below them.
        let blocks_search = blocks_site && run.names.iter().any(|name| is_search_name(name));
        let is_separate_paragraph = audit.get_line(run.last_line.number + 1).content.is_empty();
        let is_unambiguous = ((run.has_settings && is_separate_paragraph) || blocks_search) && !has_wildcard_owner;
        let kind = if is_unambiguous { FixKind::Intent } else { FixKind::Manual };
        let fix = if is_fixable { build_group_end_fix(audit, &run, group_index, kind)? } else { None };
        let mut finding = audit.report(Code::AccidentalGroupMerge, run.first_line.number, message);
        finding.set_related_line(rule_line).set_fix(fix);
        if !has_disallow || !run.names.iter().any(|name| is_merged_in(audit.robots.select_reading(name))) {
            finding.set_severity(Severity::Info);
        } else if !blocks_site {
            finding.set_severity(Severity::Warning);
        }
    }
    Ok(())
}

/// Ends the run with `Allow: /`, unless that would tie with a site block in another group of its names.
fn build_group_end_fix(
    audit: &AuditContext,
    run: &AgentRun,
    group_index: usize,
    kind: FixKind,
) -> ProofResult<Option<Fix>> {
    let document = audit.robots.get_document();
    let names = &document.names[document.groups[group_index].names.clone()];
    let first_name = names.partition_point(|name| name.line < run.first_line.number);
    for name in names[first_name..].iter().take_while(|name| name.line <= run.last_line.number) {
        let Some(distinct_name) = audit.policies.names.get(audit.get_text(name.text)) else { continue };
        let policy = audit.get_class_policy(distinct_name.class)?;
        audit.prover.budget.spend(policy.ids.len() + policy.duplicates.len())?;
        let mut rules = policy.ids.iter().copied().chain(policy.duplicates.iter().map(|&(duplicate, _)| duplicate));
        let is_in_other_group = |id| document.find_group_index(policy.get_line(id)) != Some(group_index);
        if rules.any(|id| !policy.allows(Some(id)) && policy.matches_all_paths(id) && is_in_other_group(id)) {
            return Ok(None);
        }
    }
    Ok(Some(audit.build_insertion_fix(kind, "End the group here, allowing everything", run.last_line, &["Allow: /"])))
}
