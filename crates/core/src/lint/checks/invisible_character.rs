use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::syntax::key::Key;
use crate::syntax::line::Lines;
use crate::syntax::recovery::{look_up_confusable, replace_confusables};
use crate::syntax::value::get_token_length;
use crate::text::bytes::Span;
use crate::text::display::display;

pub(super) struct InvisibleCharacter;

impl Check for InvisibleCharacter {
    const METADATA: Metadata = Metadata {
        name: "invisible-character",
        title: "An invisible character disables a line",
        severity: Severity::Error,
        reason: "A no-break or zero-width space, a curly quote or a full-width colon makes a line look right \
                 and do nothing.",
        example: || Example::from_text("User-agent: *\nDisallow: “/cart”"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /cart"),
    };

    /// Reports a confusable that disables the line. Inside a path, it can be part of a real URL.
    fn check_non_ascii(line: &mut LineContext) {
        let content = line.line.content;
        let Ok(text) = str::from_utf8(line.get_text(content)) else { return };
        let mut confusables = text
            .char_indices()
            .filter_map(|(offset, character)| Some((offset, character, look_up_confusable(character)?.0)));
        let Some((offset, character, name)) = confusables.next() else { return };
        let span = Span::new(content.start() + offset, content.start() + offset + character.len_utf8());
        let intended_text = replace_confusables(text);
        if intended_text.is_empty() {
            let message = format!("The line holds only a {name}. Crawlers skip it.");
            line.report(Code::InvisibleCharacter, span, &message).set_severity(Severity::Info);
            line.is_explained = true;
        } else if is_disabled(line, intended_text.as_bytes()) {
            let message = format!(
                "A {name} (U+{:04X}) disables this line: crawlers do not read it as it looks.",
                character as u32
            );
            line.report(Code::InvisibleCharacter, span, &message);
            line.is_explained = true;
        }
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let line = audit.get_editable_line(finding)?;
        if finding.severity == Severity::Info {
            return audit.build_removal_fix(FixKind::Safe, "Remove it", line);
        }
        let content = display(audit.get_text(line.content));
        // Between the first and last alphanumeric character of a path, a confusable can be part of a real URL.
        let path_start = content.find(['/', '／']).unwrap_or(content.len());
        let interior_start =
            content[path_start..].find(char::is_alphanumeric).map_or(content.len(), |offset| path_start + offset);
        let (prefix, rest) = content.split_at(interior_start);
        let (interior, suffix) =
            rest.split_at(rest.trim_end_matches(|character: char| !character.is_alphanumeric()).len());
        let replacement = replace_confusables(&[prefix, "\0", suffix].concat()).replacen('\0', interior, 1);
        let replacement = replacement.trim_ascii();
        (replacement != content).then(|| Fix::new(FixKind::Intent, "Use plain characters", line.content, replacement))
    }
}

/// Whether crawlers read the line differently from `intended_text`, the same line in ASCII.
fn is_disabled(line: &LineContext, intended_text: &[u8]) -> bool {
    let intended = Lines::iter_all(intended_text, line.dialect).next().and_then(|line| line.record);
    let Some(intended) = intended.filter(|record| record.key != Key::Unknown) else { return false };
    let Some(actual) = line.line.record.filter(|record| record.key == intended.key) else { return true };
    let (value, intended_value) = (line.get_text(actual.value), intended.value.get_bytes(intended_text));
    if actual.key == Key::UserAgent {
        return value[..get_token_length(value)] != intended_value[..get_token_length(intended_value)];
    }
    let ends_in_confusable = |text: &str| text.ends_with(|character| look_up_confusable(character).is_some());
    value.first() != intended_value.first() || str::from_utf8(value).is_ok_and(ends_in_confusable)
}
