use rustc_hash::FxHashSet;

use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::matcher::rules::RuleKind;
use crate::proof::budget::ProofResult;
use crate::text::display::create_excerpt;

const SENSITIVE_WORDS: [&str; 12] = [
    "staging",
    "backup",
    "backups",
    "secret",
    "secrets",
    "credentials",
    "internal",
    "phpmyadmin",
    ".git",
    ".svn",
    ".env",
    ".htpasswd",
];
const SENSITIVE_SUFFIXES: [&str; 3] = [".sql", ".bak", ".pem"];

pub(super) struct ExposesSensitivePath;

impl Check for ExposesSensitivePath {
    const METADATA: Metadata = Metadata {
        name: "exposes-sensitive-path",
        title: "The file reveals a sensitive path",
        severity: Severity::Info,
        reason: "Anyone can read robots.txt, and it protects nothing.",
        example: || Example::from_text("User-agent: *\nDisallow: /backup/"),
        corrected_example: || Example::from_bytes("A login on `/backup/`, and no rule for it", b""),
    };

    fn check_file(audit: &AuditContext) -> ProofResult<()> {
        let rules = audit.robots.get_rules();
        let mut seen = FxHashSet::default();
        for id in (0..rules.store.len()).filter(|&id| rules.get(id).kind == RuleKind::Disallow) {
            // What follows a `*` reveals no location.
            let head = rules.get_pattern(id).head;
            if head.split(|byte| b"/-_".contains(byte)).any(is_sensitive) && seen.insert(head) {
                let message = format!(
                    "This tells anyone who reads the file about {}, and keeps no one out. Protect it with a login.",
                    create_excerpt(head)
                );
                audit.report(Code::ExposesSensitivePath, rules.get(id).line, message);
            }
        }
        Ok(())
    }
}

fn is_sensitive(word: &[u8]) -> bool {
    SENSITIVE_WORDS.iter().any(|sensitive| word.eq_ignore_ascii_case(sensitive.as_bytes()))
        || SENSITIVE_SUFFIXES.iter().any(|suffix| word.ends_with(suffix.as_bytes()))
}
