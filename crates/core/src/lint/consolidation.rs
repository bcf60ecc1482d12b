//! Reduces findings to one for each cause.

use rustc_hash::{FxHashMap, FxHashSet};

use super::audit_context::AuditContext;
use super::check::Grouping;
use super::code::Code;
use super::finding::{Finding, Severity};
use super::shared::broken_agents::find_broken_agent_lines;
use crate::text::display::format_list;

/// Whether the finding only describes how a rule relates to other lines.
fn is_relational(code: Code) -> bool {
    matches!(
        code,
        Code::AllowDisallowTie | Code::DuplicateRule | Code::OverriddenRule | Code::RedundantRule | Code::SplitGroup
    )
}

/// Removes the findings that another one explains.
pub(super) fn remove_secondary_findings(audit: &AuditContext, findings: &mut Vec<Finding>) {
    let (_, misattributed_lines) = find_broken_agent_lines(audit);
    let is_site_block =
        |finding: &&Finding| finding.code == Code::BlocksEverything && finding.severity > Severity::Info;
    let site_blocking_lines: FxHashSet<u32> =
        findings.iter().filter(is_site_block).map(|finding| finding.line).collect();
    let is_managed = |line: u32| audit.managed_lines.as_ref().is_some_and(|lines| lines.contains(&line));
    let collect_lines = |code| {
        findings.iter().filter(|finding| finding.code == code).map(|finding| finding.line).collect::<FxHashSet<u32>>()
    };
    let (home_page_lines, joined_lines) =
        (collect_lines(Code::BlocksHomePage), collect_lines(Code::SeveralDirectivesOnLine));
    let is_other_document = audit.grouped_lines.groups.is_empty() && !collect_lines(Code::InvalidLine).is_empty();
    findings.retain(|finding| {
        let is_explained = misattributed_lines.contains(&finding.line)
            || is_managed(finding.line)
            || finding.related_line.is_some_and(is_managed)
            || (finding.code == Code::RedundantRule
                && (audit.faulty_lines.contains(&finding.line)
                    || finding.related_line.is_some_and(|line| site_blocking_lines.contains(&line))));
        match finding.code {
            Code::BlocksMostPages => !home_page_lines.contains(&finding.line),
            Code::AgentTruncated | Code::AgentTypo => !joined_lines.contains(&finding.line),
            Code::UnknownDirective => !is_other_document,
            code => !(is_relational(code) && is_explained),
        }
    });
}

/// Moves each finding into the first with the same cause. `findings` is in line order.
pub(super) fn group_findings(findings: Vec<Finding>) -> Vec<Finding> {
    let (mut grouped, mut indexes) = (Vec::<Finding>::new(), FxHashMap::<_, usize>::default());
    for finding in findings {
        let grouping = finding.code.get_grouping();
        let key = (
            finding.code,
            finding.severity as u8,
            finding.related_line.filter(|_| grouping == Grouping::ByRelatedLine),
        );
        match indexes.get(&key).filter(|_| grouping != Grouping::None) {
            Some(&index) => grouped[index].occurrences.push(finding),
            None => {
                indexes.insert(key, grouped.len());
                grouped.push(finding);
            }
        }
    }
    for finding in &mut grouped {
        let mut lines: Vec<u32> = finding.iter_occurrences().map(|occurrence| occurrence.line).collect();
        lines.dedup();
        if let [_, other_lines @ ..] = &lines[..]
            && !other_lines.is_empty()
        {
            let numbers: Vec<String> = other_lines.iter().map(u32::to_string).collect();
            let noun = if numbers.len() == 1 { "line" } else { "lines" };
            finding.message.push_str(&format!(" Likewise on {noun} {}.", format_list(&numbers)));
        }
    }
    grouped
}
