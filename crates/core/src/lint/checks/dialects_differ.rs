use crate::dialect::Dialect;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::LineContext;
use crate::matcher::rules::get_index_directory;
use crate::syntax::key::Key;
use crate::syntax::line::Record;
use crate::text::bytes::find_byte;
use crate::url::escape::escape_pattern;

pub(super) struct DialectsDiffer;

impl Check for DialectsDiffer {
    const METADATA: Metadata = Metadata {
        name: "dialects-differ",
        title: "Google and the standard read a rule differently",
        severity: Severity::Info,
        reason: "Google and a strict RFC 9309 crawler match different URLs with this rule.",
        example: || Example::from_text("User-agent: *\nDisallow: /%7Eteam"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /~team"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { key, value, .. }: Record) {
        let pattern = line.get_text(value);
        let message = if key == Key::Allow && get_index_directory(pattern).is_some() {
            "Google lets this rule allow its directory's own URL too. RFC 9309 does not."
        } else if has_ambiguous_escape(pattern) {
            "RFC 9309 takes a character in this pattern and its percent-escape as the same. Google does not."
        } else {
            return;
        };
        // An inner `$` is a more serious fault of the same pattern.
        if !pattern[..pattern.len() - 1].contains(&b'$') {
            line.report(Code::DialectsDiffer, value, message);
        }
    }
}

fn has_ambiguous_escape(pattern: &[u8]) -> bool {
    if find_byte(pattern, 0, |b| b.equals(b'%') | b.equals(b'?')) == pattern.len() {
        return false;
    }
    let [google, strict] = [Dialect::Google, Dialect::Rfc9309].map(|dialect| {
        let mut compared = Vec::new();
        escape_pattern(pattern, dialect, &mut compared);
        compared
    });
    let query_start = find_byte(&strict, 0, |b| b.equals(b'?'));
    let is_ambiguous = |(offset, escape): (usize, &[u8])| match escape {
        b"%2A" | b"%24" => true,
        b"%2F" | b"%3A" => offset > query_start,
        _ => false,
    };
    google != strict || strict.windows(3).enumerate().any(is_ambiguous)
}
