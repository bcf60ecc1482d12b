//! What a line-level check sees.

use super::code::Code;
use super::finding::Finding;
use crate::dialect::Dialect;
use crate::syntax::key::Key;
use crate::syntax::line::{Line, Record};
use crate::syntax::recovery::{find_nearest_key, is_key_typo};
use crate::text::bytes::{Span, is_space};
use crate::text::display::create_excerpt;

pub(super) struct LineContext<'a> {
    pub source: &'a [u8],
    pub dialect: Dialect,
    pub line: &'a Line,
    pub is_in_group: bool,
    /// Set by a check whose finding explains the line, so that later hooks do not run.
    pub is_explained: bool,
    pub findings: &'a mut Vec<Finding>,
}

/// Why a line is not a known key in standard form.
#[derive(Clone, Copy)]
pub(super) enum KeyFault {
    /// It is not `key: value` at all.
    NotADirective,
    /// Google reads it as the key `name`, despite a typo or a missing colon.
    Nonstandard { record: Record, name: &'static str },
    /// As in `Sitemap https://example.com/`, the key `word` has no colon, and the line is split at a later one.
    LateColon { record: Record, name: &'static str, word: Span },
    /// A typo of the key `name` that no crawler accepts.
    Typo { record: Record, name: &'static str },
    /// A well-formed line with an unknown key.
    Unknown { record: Record, nearest_name: Option<&'static str> },
}

impl<'a> LineContext<'a> {
    pub fn get_text(&self, span: Span) -> &'a [u8] {
        span.get_bytes(self.source)
    }

    pub fn quote_span(&self, span: Span) -> String {
        ["\"", &create_excerpt(self.get_text(span)), "\""].concat()
    }

    #[inline(never)]
    pub fn report(&mut self, code: Code, span: Span, message: &str) -> &mut Finding {
        self.findings.push_mut(Finding::new_on_span(code, self.line, span, message.to_owned()))
    }

    pub fn find_key_fault(&self) -> Option<KeyFault> {
        let Some(record) = self.line.record else { return Some(KeyFault::NotADirective) };
        if record.key != Key::Unknown && record.is_standard() {
            return None;
        }
        let word = self.get_text(record.word);
        if let Some(name) = record.key.name() {
            let first_word = word.iter().position(|&byte| is_space(byte)).map(|length| record.word.get_prefix(length));
            return Some(match first_word.filter(|&word| Key::read(self.get_text(word)).0 == record.key) {
                Some(word) => KeyFault::LateColon { record, name, word },
                None => KeyFault::Nonstandard { record, name },
            });
        }
        let is_word = word.iter().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'));
        let is_well_formed = is_word && record.has_colon && !self.get_text(record.value).starts_with(b"//");
        Some(match find_nearest_key(word) {
            Some(nearest) if is_key_typo(nearest) => KeyFault::Typo { record, name: nearest.0 },
            nearest if is_well_formed => KeyFault::Unknown { record, nearest_name: nearest.map(|(name, _)| name) },
            _ => KeyFault::NotADirective,
        })
    }

    /// What crawlers do with a [`KeyFault::Nonstandard`] line.
    pub fn describe_nonstandard_key(&self, key: Key) -> &'static str {
        if !matches!(key, Key::UserAgent | Key::Allow | Key::Disallow | Key::Sitemap) {
            "Crawlers may ignore the line."
        } else if self.dialect.get_properties().accepts_nonstandard_keys {
            "Google accepts that, but Yandex and strict crawlers ignore the line."
        } else {
            "Under RFC 9309 and by Yandex the line is ignored, though Google accepts it."
        }
    }
}
