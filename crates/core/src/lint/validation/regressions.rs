//! Applies fixes to a copy of the file, to detect those that make it worse.

use crate::analysis::diff::search::{Change, find_changes};
use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::matcher::rules::RuleKind;
use crate::robots::file::Robots;
use crate::robots::verdict::Rule;
use crate::syntax::key::Key;
use crate::text::edit::apply_edits;
use crate::text::limits::{LINE_BYTES, READ_BYTES};

/// Total bytes to audit again while testing fixes one at a time. Past it, they are tested in batches.
const MAX_TRIAL_BYTES: usize = 1 << 20;

/// Proof steps for the Allow comparison, shared by all trials.
const MAX_COMPARISON_STEPS: usize = 24_000_000;

/// An edit that moves text across a size limit changes which rules crawlers read.
pub(super) fn escalate_near_size_limits(audit: &AuditContext, findings: &mut [Finding]) {
    let get_growth = |fix: &Fix| fix.text.len().saturating_sub(fix.range.len());
    let size = audit.robots.source().len();
    let fixes = findings.iter().filter_map(|finding| finding.fix.as_ref());
    let total_growth: usize = fixes.filter(|fix| fix.kind != FixKind::Manual).map(get_growth).sum();
    for finding in findings.iter_mut().filter(|finding| finding.code != Code::Utf16) {
        let line_bytes = audit.get_lines().get(finding.line as usize - 1).map_or(0, |line| line.span.len());
        let Some(fix) = &mut finding.fix else { continue };
        let growth = get_growth(fix);
        let can_cross_limit = size + total_growth > READ_BYTES || line_bytes + growth > LINE_BYTES;
        if (fix.safe && size > READ_BYTES) || (can_cross_limit && growth > 0) {
            fix.escalate(FixKind::Manual);
        }
    }
}

/// Withdraws fixes that add an error: correcting `Disallow: https://example.com/` would block the
/// site. Makes fixes that override an Allow or cancel a Disallow manual.
pub(super) fn remove_regressing_fixes(
    audit: &AuditContext,
    findings: &mut [Finding],
    find_errors: &dyn Fn(&Robots) -> Vec<Finding>,
) {
    let source = audit.robots.source();
    let error_counts = count_errors_by_code(findings);
    let adds_error = |fixed: &Robots| {
        let new_counts = count_errors_by_code(&find_errors(fixed));
        new_counts.iter().zip(&error_counts).any(|(new, old)| new > old)
    };
    let max_trials = (MAX_TRIAL_BYTES / (2 * source.len() + 1)).max(1);
    // A proved removal adds no error, but an invisible line can hide a file signature.
    let needs_trial = |finding: &Finding, fix: &Fix| !fix.is_removal() || finding.code == Code::InvisibleCharacter;

    // Bulk fixes go first, so that a manual fix is never the reason to withdraw one.
    let mut candidates = select_fixes(findings, needs_trial);
    candidates.sort_by_key(|(_, fix)| fix.kind == FixKind::Manual);
    let failed = find_failing_fixes(audit, &candidates, max_trials, adds_error);
    failed.into_iter().for_each(|index| findings[index].fix = None);

    let mentions_allow =
        audit.get_lines().iter().any(|line| line.record.is_some_and(|record| record.key == Key::Allow))
            || findings.iter().filter_map(|finding| finding.fix.as_ref()).any(|fix| fix.text.contains("Allow"));
    let candidates = select_fixes(findings, |_, fix| fix.kind == FixKind::Intent);
    if !candidates.is_empty() && mentions_allow {
        let steps = MAX_COMPARISON_STEPS / candidates.len().min(max_trials);
        let failed = find_failing_fixes(audit, &candidates, max_trials, |fixed| {
            let (changes, is_complete) = find_changes(audit.robots, fixed, steps);
            !is_complete || changes.iter().any(|change| overrides_allow(fixed, change) || cancels_disallow(change))
        });
        for index in failed {
            findings[index].fix.iter_mut().for_each(|fix| fix.escalate(FixKind::Manual));
        }
    }
}

/// The fixes that pass `predicate`, each with its finding's index.
fn select_fixes(findings: &[Finding], predicate: impl Fn(&Finding, &Fix) -> bool) -> Vec<(usize, &Fix)> {
    let fixes = findings.iter().enumerate().filter_map(|(index, finding)| Some((index, finding.fix.as_ref()?)));
    fixes.filter(|&(index, fix)| predicate(&findings[index], fix)).collect()
}

/// The finding indexes of the fixes that fail, alone or together with those accepted before them.
fn find_failing_fixes(
    audit: &AuditContext,
    candidates: &[(usize, &Fix)],
    max_trials: usize,
    is_regression: impl Fn(&Robots) -> bool,
) -> Vec<usize> {
    let fails = |fixes: &[(usize, &Fix)]| {
        let fixed = apply_edits(audit.robots.source(), fixes.iter().map(|(_, fix)| fix.to_edit()));
        audit.robots.reparse(&fixed).map_or(true, |robots| is_regression(&robots))
    };
    let (mut accepted, mut failed) = (Vec::new(), Vec::new());
    // Findings with one cause can share a fix, which needs only one trial.
    let distinct: Vec<_> = candidates.chunk_by(|(_, a), (_, b)| a == b).collect();
    for batch in distinct.chunks(distinct.len().div_ceil(max_trials).max(1)) {
        let fixes: Vec<_> = batch.iter().map(|same_fixes| same_fixes[0]).collect();
        let combined = [&accepted[..], &fixes].concat();
        if fails(&fixes) || (!accepted.is_empty() && fails(&combined)) {
            failed.extend(batch.iter().copied().flatten().map(|&(index, _)| index));
        } else {
            accepted = combined;
        }
    }
    failed
}

fn count_errors_by_code(findings: &[Finding]) -> Vec<usize> {
    let mut counts = vec![0; Code::ALL.len()];
    for finding in findings.iter().filter(|finding| finding.severity >= Severity::Error) {
        counts[finding.code as usize] += 1;
    }
    counts
}

/// Whether an Allow rule that won before still applies to the crawler, and now loses.
fn overrides_allow(fixed: &Robots, Change { before, after, .. }: &Change) -> bool {
    let (Some(allow), Some(disallow)) = (&before.rule, &after.rule) else { return false };
    let is_same_allow = |rule: &&Rule| rule.directive == RuleKind::Allow && rule.pattern == allow.pattern;
    let Some(outranked) = after.outranked.iter().find(is_same_allow).filter(|_| allow.directive == RuleKind::Allow)
    else {
        return false;
    };
    // Beside Disallow lines, `Allow: /` only means "and nothing else is blocked".
    let get_group = |line| fixed.get_document().find_group_index(line);
    let is_default = allow.pattern.bytes().all(|byte| matches!(byte, b'/' | b'*'))
        && (get_group(outranked.line) == get_group(disallow.line) || after.agent.as_deref() == Some("*"));
    !is_default
}

/// Whether a Disallow that won before now ties with an Allow, and so blocks nothing.
fn cancels_disallow(Change { before, after, .. }: &Change) -> bool {
    let (Some(disallow), Some(allow)) = (&before.rule, &after.rule) else { return false };
    let is_tied = |rule: &Rule| rule.directive == RuleKind::Disallow && rule.pattern == allow.pattern;
    is_tied(disallow) && after.outranked.iter().any(is_tied)
}
