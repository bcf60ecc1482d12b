use rustc_hash::FxHashSet;

use crate::dialect::Dialect;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::fix::{Fix, FixKind};
use crate::lint::shared::agent_runs::{AgentRun, find_merged_runs};
use crate::matcher::pattern::Pattern;
use crate::matcher::rules::RuleId;
use crate::proof::budget::{ProofResult, Undecided};
use crate::proof::flips::{Flip, for_each_flip, is_same_policy};
use crate::proof::policy::Policy;
use crate::robots::document::AgentName;
use crate::text::bytes::Span;
use crate::text::display::{create_excerpt, display};
use crate::text::edit::apply_edits;
use crate::text::limits::READ_BYTES;

/// The first few show the kind of problem.
const MAX_FINDINGS_PER_ENGINE: usize = 10;

pub(super) struct EnginesDiffer;

impl Check for EnginesDiffer {
    const METADATA: Metadata = Metadata {
        name: "engines-differ",
        title: "Search engines read a line differently",
        severity: Severity::Warning,
        reason: "Bing or Yandex reads a line differently from Google, and a verdict depends on it.",
        example: || Example::from_text("User-agent: Yandex\nDisallow: /\nDisallow:"),
        corrected_example: || Example::from_text("User-agent: Yandex\nDisallow: /"),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        // Past the limit, `too-large` says that Yandex ignores the file.
        if audit.robots.dialect() != Dialect::Auto || audit.robots.source().len() > READ_BYTES {
            return Ok(());
        }
        let mut reported_lines = FxHashSet::default();
        check_engine(audit, "Bing", "bingbot", &mut reported_lines)?;
        check_engine(audit, "Yandex", "YandexBot", &mut reported_lines)
    }
}

/// The line that the engine reads differently.
struct Difference {
    line: u32,
    /// What the engine does, as a predicate.
    explanation: String,
    fix: Option<Fix>,
}

/// Compares the crawler's own reading of the file with Google's.
fn check_engine(
    audit: &AuditContext,
    engine: &str,
    crawler: &str,
    reported_lines: &mut FxHashSet<u32>,
) -> ProofResult<()> {
    let google = audit.get_class_policy(audit.policies.names.get_class(crawler.as_bytes()))?;
    let own = audit.get_crawler_policy(crawler)?;
    if is_same_policy(google, own) {
        return Ok(());
    }
    let obeyed = audit.policies.names.find_obeyed(crawler.as_bytes());
    // Most sites that do not name Yandex get little traffic from it.
    let severity = if engine == "Bing" || obeyed.is_some_and(|name| name.text != b"*") {
        Severity::Warning
    } else {
        Severity::Info
    };
    let max_count = reported_lines.len() + MAX_FINDINGS_PER_ENGINE;
    for is_allowed_by_google in [true, false] {
        let outcome = for_each_flip(google, own, is_allowed_by_google, &audit.prover, &mut |flip| {
            if reported_lines.len() == max_count {
                return Err(Undecided);
            }
            let Some(Difference { line, explanation, fix }) =
                find_difference(audit, crawler, google, own, &flip, reported_lines)?
            else {
                return Ok(());
            };
            if reported_lines.insert(line) {
                let example = flip.create_example(&audit.prover);
                let (own_verdict, google_verdict) =
                    if is_allowed_by_google { ("blocks", "allows") } else { ("allows", "blocks") };
                let message = format!(
                    "{engine} {explanation}. So it {own_verdict} {example} for {crawler}, which Google's reading {google_verdict}."
                );
                audit
                    .report(Code::EnginesDiffer, line, message)
                    .set_severity(severity)
                    .set_example(example)
                    .set_fix(fix);
            }
            Ok(())
        });
        if reported_lines.len() < max_count {
            outcome?;
        }
    }
    Ok(())
}

/// `None` if another check reports the cause.
fn find_difference(
    audit: &AuditContext,
    crawler: &str,
    google: &Policy,
    own: &Policy,
    flip: &Flip,
    reported_lines: &FxHashSet<u32>,
) -> ProofResult<Option<Difference>> {
    let own_policies = audit.policies.resolve_crawler(crawler.as_bytes()).0;
    let own_name = own_policies.names.find_obeyed(crawler.as_bytes());
    let Some(google_name) = audit.policies.names.find_obeyed(crawler.as_bytes()) else { return Ok(None) };
    let google_rule = flip.before.map(|id| google.rules.get(id));
    let own_rule = flip.after.map(|id| own.rules.get(id));

    // The User-agent line through which Google's reading applies its rule.
    let group = google_rule.and_then(|rule| audit.robots.get_document().find_group_index(rule.line));
    let occurrences = &google_name.occurrences;
    let occurrence = occurrences.iter().rfind(|name| Some(name.group as usize) == group).unwrap_or(&occurrences[0]);
    let is_name_read = own_name.is_some_and(|name| name.occurrences.iter().any(|other| other.line == occurrence.line));
    if !is_name_read {
        return Ok(describe_unread_name(audit, occurrence));
    }
    if let Some(rule) = own_rule.filter(|rule| rule.written.is_empty()) {
        let fix = audit.build_removal_fix(FixKind::Manual, "Remove the empty rule", audit.get_line(rule.line));
        return Ok(Some(Difference {
            line: rule.line,
            explanation: "reads an empty Disallow as \"Allow: /\"".into(),
            fix,
        }));
    }
    let (Some(google_id), Some(rule)) = (flip.before, google_rule) else { return Ok(None) };
    let (line, own_document) = (audit.get_line(rule.line), own_policies.robots.get_document());
    if own_document.find_group_index(occurrence.line) != own_document.find_group_index(rule.line) {
        return describe_split_run(audit, occurrence);
    }
    let compared = display(google.rules.get_compared_pattern(google_id));
    let (explanation, fix) = if line.get_directive(own_policies.robots.dialect()).is_none() {
        return Ok(None);
    } else if !audit.get_text(rule.written).is_ascii() {
        // One finding stands for all such rules, which can be hundreds.
        let first_line =
            google.ids.iter().map(|&id| google.rules.get(id)).find(|rule| !audit.get_text(rule.written).is_ascii());
        let explanation = "does not percent-encode rules, so one with a non-ASCII character matches nothing".into();
        return Ok(first_line.filter(|first| !reported_lines.contains(&first.line)).map(|first| Difference {
            line: first.line,
            explanation,
            fix: build_encoding_fix(audit),
        }));
    } else if rule.is_implied() {
        let fix = audit.build_insertion_fix(
            FixKind::Intent,
            "Allow the directory too",
            line,
            &[format!("Allow: {compared}")],
        );
        ("does not extend this rule to its directory".into(), Some(fix))
    } else if let Some(own_winner) = own_rule.filter(|rule| audit.robots.get_rules().find_on_line(rule.line).is_some())
    {
        let explanation = format!(
            "does not count * and $ in a rule's length, so {} wins over this",
            audit.cite_line(own_winner.line)
        );
        (explanation, build_overlap_fix(audit, google, google_id, own.get_pattern(flip.after)))
    } else {
        return Ok(None);
    };
    Ok(Some(Difference { line: rule.line, explanation, fix }))
}

fn describe_unread_name(audit: &AuditContext, name: &AgentName) -> Option<Difference> {
    let record = audit.get_line(name.line).record.filter(|record| record.is_standard() && record.value != name.text)?;
    let (value, token) = (create_excerpt(audit.get_text(record.value)), display(audit.get_text(name.text)));
    Some(Difference {
        line: name.line,
        explanation: format!("does not cut \"{value}\" to \"{token}\", so it ignores this line"),
        fix: Some(Fix::new(FixKind::Manual, "Keep only the name", record.value, &token)),
    })
}

fn describe_split_run(audit: &AuditContext, name: &AgentName) -> ProofResult<Option<Difference>> {
    let merged = find_merged_runs(audit, name.group as usize)?;
    let contains_name = |run: &AgentRun| (run.first_line.number..=run.last_line.number).contains(&name.line);
    if merged.is_some_and(|merged| merged.runs.iter().any(contains_name)) {
        return Ok(None);
    }
    let document = audit.robots.get_document();
    let last_line = audit.get_line(document.names[document.groups[name.group as usize].names.end - 1].line);
    let new_lines = [format!("User-agent: {}", display(audit.get_text(name.text)))];
    Ok(Some(Difference {
        line: name.line,
        explanation: "ends a list of agents at the first line of another kind, so this name gets no rules".into(),
        fix: Some(audit.build_insertion_fix(FixKind::Manual, "Repeat the name above the rules", last_line, &new_lines)),
    }))
}

/// Adds a rule for the URLs that both match. It is longer than `prefix` however length is counted.
fn build_overlap_fix(audit: &AuditContext, policy: &Policy, rule: RuleId, prefix: Pattern) -> Option<Fix> {
    let pattern = policy.get_pattern(Some(rule));
    let has_literal_tail = pattern.tail.iter().any(|&byte| byte != b'*');
    if !(has_literal_tail && prefix.tail.is_empty() && !prefix.anchored && prefix.head.starts_with(pattern.head)) {
        return None;
    }
    let key = if policy.allows(Some(rule)) { "Allow" } else { "Disallow" };
    let overlap = [prefix.head, pattern.tail, if pattern.anchored { b"$" } else { b"" }].concat();
    let (line, new_lines) = (audit.get_line(policy.get_line(rule)), [format!("{key}: {}", display(&overlap))]);
    Some(audit.build_insertion_fix(FixKind::Manual, "Add a rule that wins for every engine", line, &new_lines))
}

/// Encodes every non-ASCII rule in one edit. Fails if the text between them is not UTF-8.
fn build_encoding_fix(audit: &AuditContext) -> Option<Fix> {
    let rules = audit.robots.get_rules();
    let needs_encoding = |&id: &RuleId| {
        let rule = rules.get(id);
        !rule.is_implied() && !audit.get_text(rule.written).is_ascii() && audit.get_line(rule.line).is_fully_read()
    };
    let ids = (0..rules.store.len()).filter(needs_encoding);
    let edits: Vec<_> = ids.map(|id| (rules.get(id).written, display(rules.get_compared_pattern(id)))).collect();
    let span = Span::new(edits.first()?.0.start(), edits.last()?.0.end());
    let edited = apply_edits(
        &audit.robots.source()[..span.end()],
        edits.iter().map(|(span, text)| (span.start()..span.end(), &**text)),
    );
    Some(Fix::new(
        FixKind::Intent,
        "Percent-encode every such rule",
        span,
        str::from_utf8(&edited[span.start()..]).ok()?,
    ))
}
