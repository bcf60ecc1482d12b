//! Keeps safe fixes from moving another dialect's verdict away from the audited one.
//!
//! Correcting a key that Google accepts makes strict crawlers read the line for the first time.
//! They then agree with Google only if they also read the lines that it interacts with.

use rustc_hash::FxHashSet;

use crate::catalogue::matching::Reading;
use crate::dialect::{AgentRunTerminator, Dialect};
use crate::lint::audit_context::AuditContext;
use crate::lint::code::Code;
use crate::lint::finding::Finding;
use crate::lint::fix::{Fix, FixKind};
use crate::matcher::rules::get_index_directory;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Record};
use crate::syntax::value::get_token_length;
use crate::text::edit::apply_edits;
use crate::text::limits::LINE_BYTES;
use crate::url::escape::escape_pattern;

/// The combined fix is attached to each of its findings, up to this total size.
const MAX_COMBINED_FIX_BYTES: usize = 1 << 20;

pub(super) fn validate_key_fixes(audit: &AuditContext, findings: &mut [Finding]) {
    let records = || {
        let all = audit.get_lines().iter().filter_map(|line| Some((line, audit.get_directive(line)?)));
        all.filter(|(_, record)| record.key.is_rule() || record.key == Key::UserAgent)
    };
    let nonstandard: Vec<(&Line, Record)> = records().filter(|(_, record)| !record.is_standard()).collect();
    let Some(&(_, Record { key: first_key, .. })) = nonstandard.first() else { return };
    let nonstandard_lines: FxHashSet<u32> = nonstandard.iter().map(|(line, _)| line.number).collect();
    let mut key_fixes: Vec<(u32, &mut Fix)> = findings
        .iter_mut()
        .filter(|finding| matches!(finding.code, Code::MissingColon | Code::MisspeltDirective))
        .filter_map(|finding| Some((finding.line, finding.fix.as_mut()?)))
        .filter(|(line, fix)| fix.safe && nonstandard_lines.contains(line))
        .collect();

    // With equal groups and rules of one kind, each added rule moves verdicts only towards Google's.
    let get_group = |line: &Line| audit.robots.get_document().find_group_index(line.number);
    let standard_rules = records().filter(|(_, record)| record.key.is_rule() && record.is_standard());
    let terminated_groups: FxHashSet<_> = standard_rules.map(|(line, _)| get_group(line)).collect();
    let are_independent = first_key.is_rule()
        && nonstandard
            .iter()
            .all(|(line, record)| record.key == first_key && terminated_groups.contains(&get_group(line)));
    let has_conflicting_rule = records().any(|(line, record)| {
        let can_conflict = !are_independent || record.key != first_key || !record.is_standard();
        can_conflict && is_dialect_dependent(audit, line, record)
    });
    let fixed_lines: FxHashSet<u32> = key_fixes.iter().map(|(line, _)| *line).collect();
    let is_safe = !has_conflicting_rule
        && !has_engine_conflict(audit)
        && (are_independent
            || (fixed_lines == nonstandard_lines && combine_fixes(audit, &mut key_fixes, fixed_lines.len())));
    if !is_safe {
        key_fixes.iter_mut().for_each(|(_, fix)| fix.escalate(FixKind::Intent));
    }
}

/// Replaces the fixes with one edit that corrects every key. Fails if the text between is not UTF-8.
fn combine_fixes(audit: &AuditContext, fixes: &mut [(u32, &mut Fix)], line_count: usize) -> bool {
    let ([(_, first), ..], [.., (_, last)]) = (&*fixes, &*fixes) else { return true };
    if line_count == 1 {
        return true;
    }
    let range = first.range.start..last.range.end;
    let fixed = apply_edits(&audit.robots.source()[..range.end], fixes.iter().map(|(_, fix)| fix.to_edit()));
    let Ok(text) = str::from_utf8(&fixed[range.start..]) else { return false };
    let combined =
        Fix::from_parts(FixKind::Safe, format!("Correct the keys of {line_count} lines"), range, text.into());
    let (attached, remaining) = fixes.split_at_mut((MAX_COMBINED_FIX_BYTES / text.len()).clamp(1, fixes.len()));
    attached.iter_mut().for_each(|(_, fix)| **fix = combined.clone());
    remaining.iter_mut().for_each(|(_, fix)| fix.escalate(FixKind::Intent));
    true
}

/// Whether the dialects match or rank the rule differently even when both read it.
fn is_dialect_dependent(audit: &AuditContext, line: &Line, record: Record) -> bool {
    let pattern = audit.get_text(record.value);
    let [google, strict] = [Dialect::Google, Dialect::Rfc9309].map(|dialect| {
        let mut escaped = Vec::new();
        escape_pattern(pattern, dialect, &mut escaped);
        escaped
    });
    line.span.len() > LINE_BYTES
        || (record.key.is_rule() && google != strict)
        || (record.key == Key::Allow && get_index_directory(pattern).is_some())
}

/// Whether Bing or Yandex could select other groups than Google, or rank an Allow and a Disallow differently.
fn has_engine_conflict(audit: &AuditContext) -> bool {
    let iter_records = || audit.get_lines().iter().filter_map(|line| line.record);
    let has_key = |key| iter_records().any(|record| record.key == key);
    let is_cut_name = |record: Record| {
        let value = audit.get_text(record.value);
        let token = &value[..get_token_length(value)];
        record.key == Key::UserAgent
            && token != value
            && (token == b"*" || Reading::from_crawler(token) == Reading::Yandex)
    };
    let is_ranked_differently = |record: Record| {
        let pattern = audit.get_text(record.value);
        record.key.is_rule() && (!pattern.is_ascii() || pattern.contains(&b'*') || pattern.ends_with(b"$"))
    };
    let has_empty_disallow = iter_records().any(|record| record.key == Key::Disallow && record.value.is_empty());
    let has_both_kinds = has_key(Key::Disallow) && (has_key(Key::Allow) || has_empty_disallow);
    let has_run_separator = !find_run_separators(audit).is_empty();
    let is_empty_nonstandard =
        |record: Record| record.key == Key::Disallow && record.value.is_empty() && !record.is_standard();
    let has_nonstandard_agent = iter_records().any(|record| record.key == Key::UserAgent && !record.is_standard());
    let splits_runs = audit.robots.dialect().get_properties().agent_run_terminator != AgentRunTerminator::Rule;
    iter_records().any(|record| is_cut_name(record) || is_empty_nonstandard(record))
        || (has_run_separator && splits_runs)
        || (has_run_separator && has_both_kinds)
        || (has_nonstandard_agent && (has_run_separator || has_empty_disallow))
        || (has_both_kinds && iter_records().any(is_ranked_differently))
}

/// The numbers of the lines between two User-agent lines with no rule between them.
fn find_run_separators(audit: &AuditContext) -> FxHashSet<u32> {
    let (mut separators, mut previous_agent_line) = (FxHashSet::default(), None);
    for line in audit.get_lines() {
        match line.record.map(|record| record.key) {
            Some(Key::UserAgent) => separators
                .extend(previous_agent_line.replace(line.number).map_or(0..0, |previous| previous + 1..line.number)),
            Some(Key::Allow | Key::Disallow) if audit.get_directive(line).is_some() => previous_agent_line = None,
            _ => {}
        }
    }
    separators
}

/// Bing and Yandex end a run of User-agent lines at such a line, so an edit there can merge two groups.
pub(super) fn escalate_run_separator_fixes(audit: &AuditContext, findings: &mut [Finding]) {
    let separators = find_run_separators(audit);
    let ends_run_at_any_line =
        audit.robots.dialect().get_properties().agent_run_terminator == AgentRunTerminator::AnyLine;
    for finding in findings.iter_mut().filter(|finding| separators.contains(&finding.line)) {
        let is_directive = audit.get_line(finding.line).record.is_some();
        let changes_run = |fix: &&mut Fix| {
            fix.safe && (fix.is_removal() || fix.text == "# ") && (is_directive || ends_run_at_any_line)
        };
        finding.fix.iter_mut().filter(changes_run).for_each(|fix| fix.escalate(FixKind::Manual));
    }
}
