//! Where one fault causes other findings, only the cause keeps its fix.

use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::Finding;
use crate::lint::fix::FixKind;
use crate::lint::shared::broken_agents::find_broken_agent_lines;
use crate::syntax::key::Key;

/// Whether the finding follows from how crawlers read other lines.
fn depends_on_other_lines(code: Code) -> bool {
    matches!(
        code,
        Code::AccidentalGroupMerge
            | Code::AllowDisallowTie
            | Code::DuplicateRule
            | Code::NamedGroupDropsStarRules
            | Code::OverriddenRule
            | Code::RedundantRule
            | Code::SearchAndAiShareBlock
            | Code::SitemapBlocked
    )
}

pub(super) fn withdraw_secondary_fixes(audit: &AuditContext, findings: &mut [Finding]) {
    let document = audit.robots.get_document();
    let (broken_agent_lines, misattributed_lines) = find_broken_agent_lines(audit);
    let is_sitemap_line = |number| audit.get_line(number).record.is_some_and(|record| record.key == Key::Sitemap);
    let is_cause = |finding: &&Finding| {
        finding.fix.as_ref().is_some_and(|fix| fix.kind == FixKind::Intent)
            && !depends_on_other_lines(finding.code)
            && !is_sitemap_line(finding.line)
    };
    let cause_lines = findings.iter().filter(is_cause).map(|finding| finding.line).chain(broken_agent_lines);
    let broken_groups: FxHashSet<usize> = cause_lines.filter_map(|line| document.find_group_index(line)).collect();
    let merged_groups: FxHashSet<usize> = findings
        .iter()
        .filter(|finding| finding.code == Code::AccidentalGroupMerge && finding.fix.is_some())
        .filter_map(|finding| document.find_group_index(finding.line))
        .collect();

    for finding in findings {
        let mut groups = [Some(finding.line), finding.related_line]
            .into_iter()
            .flatten()
            .filter_map(|line| document.find_group_index(line));
        let is_affected = |group| {
            broken_groups.contains(&group)
                || (finding.code != Code::AccidentalGroupMerge && merged_groups.contains(&group))
        };
        if misattributed_lines.contains(&finding.line)
            || (depends_on_other_lines(finding.code) && groups.any(is_affected))
        {
            finding.fix.take_if(|fix| !fix.safe);
        }
    }
}

/// A group without rules merges with the next, so no selection of fixes may remove all of a group's rules.
pub(super) fn preserve_group_boundaries(audit: &AuditContext, findings: &mut [Finding]) {
    let rules = audit.robots.get_rules();
    let removes_line = |finding: &Finding| finding.fix.as_ref().is_some_and(|fix| fix.is_removal() || fix.text == "# ");
    let removable: FxHashSet<u32> =
        findings.iter().filter(|finding| removes_line(finding)).map(|finding| finding.line).collect();
    // Only a standard line ends the User-agent lines in every dialect.
    let is_standard = |&line: &u32| audit.get_line(line).record.is_some_and(|record| record.is_standard());
    let mut preserved = FxHashSet::default();
    for group in audit.robots.get_document().groups.iter().filter(|_| !removable.is_empty()) {
        let lines = || group.rules.clone().map(|id| rules.get(id).line);
        if lines().filter(is_standard).all(|line| removable.contains(&line)) {
            preserved.extend(lines().find(is_standard).or(lines().next()));
        }
    }
    for finding in findings.iter_mut().filter(|finding| preserved.contains(&finding.line) && removes_line(finding)) {
        finding.fix = None;
    }
}
