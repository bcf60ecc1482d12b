//! User-agent lines that look like a group of their own, but share the rules of the next.

use rustc_hash::FxHashSet;

use crate::catalogue::lookup::MAIN_SEARCH_CRAWLERS;
use crate::lint::audit_context::AuditContext;
use crate::proof::budget::ProofResult;
use crate::proof::policy::Policy;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, TruncationCause};

pub(in crate::lint) struct MergedRuns<'a> {
    pub runs: Vec<AgentRun<'a>>,
    /// The line of the group's rule that blocks the whole site, if it has one.
    pub site_blocking_line: Option<u32>,
    /// The last run, for which the rules were written, names `*`.
    pub has_wildcard_owner: bool,
}

/// Adjacent User-agent lines that look like a group of their own.
pub(in crate::lint) struct AgentRun<'a> {
    pub first_line: &'a Line,
    /// Its last line that holds a directive.
    pub last_line: &'a Line,
    pub names: Vec<&'a [u8]>,
    /// It has a Crawl-delay or the like, which only makes sense if it was meant as a separate group.
    pub has_settings: bool,
}

pub(in crate::lint) fn is_search_name(name: &[u8]) -> bool {
    name == b"*" || MAIN_SEARCH_CRAWLERS.iter().any(|crawler| name.eq_ignore_ascii_case(crawler.as_bytes()))
}

fn split_agent_runs<'a>(audit: &'a AuditContext, group_index: usize) -> Vec<AgentRun<'a>> {
    let mut runs: Vec<AgentRun> = Vec::new();
    let mut is_separated = true;
    for line in audit.grouped_lines.get_group_lines(group_index) {
        match (audit.get_directive(line), runs.last_mut()) {
            (Some(record), _) if record.key.is_rule() => break,
            (Some(record), Some(run)) if record.key == Key::UserAgent && !is_separated => {
                run.names.push(audit.get_text(record.value));
                run.last_line = line;
            }
            (Some(record), _) if record.key == Key::UserAgent => {
                let names = vec![audit.get_text(record.value)];
                runs.push(AgentRun { first_line: line, last_line: line, names, has_settings: false });
                is_separated = false;
            }
            (Some(_), Some(run)) => (run.last_line, run.has_settings, is_separated) = (line, true, true),
            _ => is_separated |= line.content.is_empty() && line.truncation != Some(TruncationCause::Comment),
        }
    }
    runs
}

/// The runs of a group that probably share its rules by accident.
pub(in crate::lint) fn find_merged_runs<'a>(
    audit: &'a AuditContext,
    group_index: usize,
) -> ProofResult<Option<MergedRuns<'a>>> {
    let mut runs = split_agent_runs(audit, group_index);
    // The rules were written for the last run, and for its names wherever else they occur.
    let Some(last_run) = runs.pop().filter(|_| !runs.is_empty()) else { return Ok(None) };
    let owners: FxHashSet<_> = last_run.names.iter().map(|name| name.to_ascii_lowercase()).collect();
    runs.retain(|run| run.names.iter().any(|name| !owners.contains(&name.to_ascii_lowercase())));
    let policy = Policy::new(audit.robots, &[group_index as u32], &audit.prover.budget)?;
    let site_blocking_line = policy.find_match_all_disallow().map(|rule| policy.get_line(rule));
    // Several runs without settings are a list, whose author knows that they share the rules.
    if runs.len() > 1 && runs.iter().all(|run| !run.has_settings) {
        runs.retain(|run| site_blocking_line.is_some() && run.names.iter().any(|name| is_search_name(name)));
    }
    Ok(Some(MergedRuns { runs, site_blocking_line, has_wildcard_owner: owners.contains(&b"*"[..]) }))
}
