use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::lint::shared::references::has_placeholder;
use crate::syntax::line::Record;

const REPLACEMENTS: [(&str, &str); 5] = [(".*", "*"), ("\\.", "."), ("\\?", "?"), ("\\/", "/"), ("\\-", "-")];

pub(super) struct RegexSyntax;

impl Check for RegexSyntax {
    const METADATA: Metadata = Metadata {
        name: "regex-syntax",
        title: "A rule uses regular-expression syntax",
        severity: Severity::Warning,
        reason: "Only * and a final $ are special. The rest of a regular expression is matched literally.",
        example: || Example::from_text("User-agent: *\nDisallow: /.*\\.pdf"),
        corrected_example: || Example::from_text("User-agent: *\nDisallow: /*.pdf"),
    };

    fn check_special_pattern(line: &mut LineContext, Record { value, .. }: Record) {
        let Some((offset, length)) = find_regex_syntax(line.get_text(value)) else { return };
        let span = value.get_subspan(offset, length);
        let message = format!(
            "{} looks like a regular expression, but only * and a final $ are special. \
             Crawlers match the rest literally.",
            line.quote_span(span)
        );
        line.report(Code::RegexSyntax, span, &message);
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding).filter(|(_, value)| !has_placeholder(&**value))?;
        // In `/index.*` and in `/.*`, the glob for dotfiles, the dot may be literal.
        let follows_name = |&[previous, dot, star]: &[u8; 3]| previous.is_ascii_alphanumeric() && [dot, star] == *b".*";
        if value == "/.*" || value.as_bytes().array_windows().any(follows_name) {
            return None;
        }
        let converted = REPLACEMENTS.iter().fold(value.into_owned(), |text, (regex, glob)| text.replace(regex, glob));
        let fix = Fix::new(FixKind::Intent, "Use a wildcard pattern", record.value, &converted);
        find_regex_syntax(converted.as_bytes()).is_none().then_some(fix)
    }
}

/// The offset and length of the first regular-expression construct.
fn find_regex_syntax(pattern: &[u8]) -> Option<(usize, usize)> {
    let mut open_parenthesis = None;
    let mut has_alternatives = false;
    for offset in 0..pattern.len() {
        match pattern[offset..] {
            // `*.*` and `name.*.html` are shell globs, which work as intended.
            [b'.', b'*', b'.', ..] => {}
            [b'.', b'*' | b'+', ..] if offset == 0 || pattern[offset - 1] != b'*' => return Some((offset, 2)),
            [b'\\', b'.' | b'?' | b'/' | b'*' | b'-' | b'd' | b'w', ..] | [b'[', b'^', ..] => return Some((offset, 2)),
            [b'[', low, b'-', high, ..] if low.is_ascii_alphanumeric() && low < high => {
                return Some((
                    offset,
                    pattern[offset..].iter().position(|&byte| byte == b']').map_or(4, |end| end + 1),
                ));
            }
            [b'(', ..] => (open_parenthesis, has_alternatives) = (Some(offset), false),
            [b'|', ..] => has_alternatives = true,
            [b')', ..] => {
                if let Some(start) = open_parenthesis.take().filter(|_| has_alternatives) {
                    return Some((start, offset + 1 - start));
                }
            }
            _ => {}
        }
    }
    None
}
