use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::matcher::pattern::Pattern;
use crate::matcher::rules::{RuleId, Rules};
use crate::proof::budget::ProofResult;
use crate::text::display::{create_excerpt, display};
use crate::url::path::is_request_path;

pub(super) struct BroadPrefix;

impl Check for BroadPrefix {
    const METADATA: Metadata = Metadata {
        name: "broad-prefix",
        title: "A rule matches more than its word",
        severity: Severity::Info,
        reason: "A rule matches by prefix, not by word, and the file shows a longer word that it catches.",
        example: || Example::from_text("User-agent: *\nDisallow: /p\nAllow: /products/sale"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /p/"),
    };

    /// The evidence is a directory that another rule refers to, and that this rule blocks by part of its name.
    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let (rules, policy) = (audit.robots.get_rules(), audit.get_crawler_policy("Googlebot")?);
        let mut reported_rules = FxHashSet::default();
        for evidence_rule in 0..rules.store.len() {
            let Some(directory) = get_parent_directory(rules, evidence_rule) else { continue };
            let Some(rule) =
                policy.find_winner(directory, &audit.prover.budget)?.filter(|&rule| !policy.allows(Some(rule)))
            else {
                continue;
            };
            if ends_within_word(policy.get_pattern(Some(rule)), directory)
                && is_request_path(directory, audit.robots.dialect())
                && reported_rules.insert(rule)
            {
                let evidence_line = rules.get(evidence_rule).line;
                let message = format!(
                    "A rule matches by prefix, so this also blocks {}, which line {evidence_line} shows to exist.",
                    create_excerpt(directory)
                );
                audit
                    .report(Code::BroadPrefix, policy.get_line(rule), message)
                    .set_related_line(evidence_line)
                    .set_example(display(directory).into());
            }
        }
        for &rule in policy.ids.iter().filter(|&&id| !policy.allows(Some(id)) && !reported_rules.contains(&id)) {
            let Pattern { head: head @ [b'/', b'a'..=b'z'], tail: b"" | b"*", anchored: false } =
                policy.get_pattern(Some(rule))
            else {
                continue;
            };
            let prefix = display(head);
            let message = format!(
                "A rule matches by prefix, so Google cannot fetch any page that starts with {prefix}. \
                 For one directory, write {prefix}/."
            );
            audit.report(Code::BroadPrefix, policy.get_line(rule), message);
        }
        Ok(())
    }
}

/// The deepest directory above what a rule names.
fn get_parent_directory(rules: Rules<'_>, id: RuleId) -> Option<&[u8]> {
    let head = rules.get_pattern(id).head;
    let slash_index =
        head.strip_suffix(b"/").unwrap_or(head).iter().rposition(|&byte| byte == b'/').filter(|&index| index > 1)?;
    Some(&head[..=slash_index])
}

fn ends_within_word(pattern: Pattern, directory: &[u8]) -> bool {
    let rest = directory.get(pattern.head.len().saturating_sub(1)..).unwrap_or_default();
    rest.len() > 2 && rest[..2].iter().all(u8::is_ascii_alphabetic) && pattern.tail.iter().all(|&byte| byte == b'*')
}
