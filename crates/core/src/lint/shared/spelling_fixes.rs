//! Fixes for a misspelt key or crawler name.

use crate::catalogue::Crawler;
use crate::lint::audit_context::AuditContext;
use crate::lint::finding::Finding;
use crate::lint::fix::{Fix, FixKind};
use crate::syntax::key::{Key, Spelling};
use crate::syntax::recovery::{find_nearest_key, is_plausible_key};
use crate::text::bytes::Span;

/// Corrects the spelling and the colon in one edit, because two edits there would overlap.
pub(in crate::lint) fn build_key_fix(audit: &AuditContext, finding: &Finding) -> Option<Fix> {
    let record = audit.get_editable_line(finding)?.record?;
    let word = record.word.get_prefix(finding.columns.len());
    let name = record.key.name().or_else(|| Some(find_nearest_key(audit.get_text(word))?.0))?;
    if !is_plausible_key(audit.get_text(word), name) {
        return None;
    }
    let is_already_applied =
        record.key != Key::Unknown && word == record.word && record.is_read_by(audit.robots.dialect());
    let kind = if is_already_applied || name == "Sitemap" { FixKind::Safe } else { FixKind::Intent };
    let title = if record.spelling == Spelling::Exact && record.key != Key::Unknown {
        "Add the colon".into()
    } else {
        format!("Write {name}:")
    };
    let colon = if record.has_colon && word == record.word { "" } else { ":" };
    Some(Fix::new(kind, &title, word, &[name, colon].concat()))
}

/// Replaces a misspelt name with the name of `crawler`.
pub(in crate::lint) fn build_name_fix(name: Span, crawler: &Crawler) -> Fix {
    Fix::new(FixKind::Intent, &format!("Write {}", crawler.token), name, crawler.token)
}
