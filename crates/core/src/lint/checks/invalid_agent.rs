use crate::catalogue;
use crate::lint::audit_context::AuditContext;
use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::{Finding, Severity};
use crate::lint::fix::{Fix, FixKind};
use crate::lint::line_context::LineContext;
use crate::robots::agent_header::find_crawler_in_header;
use crate::syntax::key::Key;
use crate::syntax::line::Record;
use crate::syntax::value::get_token_length;
use crate::text::bytes::starts_with_ignore_case;
use crate::text::display::display;

pub(super) struct InvalidAgent;

impl Check for InvalidAgent {
    const METADATA: Metadata = Metadata {
        name: "invalid-agent",
        title: "A User-agent line is invalid",
        severity: Severity::Warning,
        reason: "A User-agent line takes one name: no list, wildcard or whole header.",
        example: || Example::from_text("User-agent: GPTBot, CCBot\nDisallow: /"),
        corrected_example: || Example::from_text("User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /"),
    };

    fn check_value(line: &mut LineContext, Record { key, value, .. }: Record) {
        let text = line.get_text(value);
        let fault = match text {
            _ if key != Key::UserAgent => return,
            b"*" => return,
            [] => "The line names no crawler.",
            _ if text.contains(&b'(') || starts_with_ignore_case(text, "mozilla/") => {
                "This is a whole User-Agent header, but crawlers look for their name alone."
            }
            _ if text.contains(&b',') => "A User-agent line names one crawler, not a list.",
            _ if text.contains(&b'*') => "* stands for all crawlers only on its own; it is no wildcard in a name.",
            [b'"' | b'\'', ..] => "Quotes count as part of the name.",
            _ => return,
        };
        let token = value.get_prefix(get_token_length(text));
        let reading = if token.is_empty() { "no name".to_owned() } else { format!("only {}", line.quote_span(token)) };
        line.report(Code::InvalidAgent, value, &format!("{fault} Google reads {reading} here."));
    }

    fn build_fix(audit: &AuditContext, finding: &mut Finding) -> Option<Fix> {
        let (record, value) = audit.get_editable_value(finding)?;
        if value.contains('(') {
            let name = find_crawler_in_header(value.as_bytes(), std::iter::empty())?;
            // In `Mediapartners (Googlebot)`, the known name may be only a remark.
            let is_header = value.starts_with("Mozilla") || value.as_bytes().starts_with(name);
            let kind = if is_header { FixKind::Intent } else { FixKind::Manual };
            return Some(Fix::new(kind, "Keep only the crawler's name", record.value, &display(name)));
        }
        if value.contains(',') {
            let names: Vec<_> = value.split(',').map(str::trim_ascii).filter(|name| !name.is_empty()).collect();
            let is_list = !names.is_empty() && !value.contains(['[', ']', '{', '}', '"', '\'']);
            let lines = audit.join_values(record, &names);
            return is_list.then(|| Fix::new(FixKind::Intent, "Put each name on its own line", record.value, &lines));
        }
        let unquoted = value.trim_matches(['"', '\'']);
        let name = if unquoted == "*" { unquoted } else { unquoted.trim_matches('*') };
        let is_token = !name.is_empty() && get_token_length(name.as_bytes()) == name.len();
        // `*bot` stands for many crawlers, and none of them is named `bot`.
        let is_suffix_pattern = !unquoted.starts_with(name) && catalogue::find(name).is_none();
        (is_token && !is_suffix_pattern).then(|| Fix::new(FixKind::Intent, "Keep only the name", record.value, name))
    }

    /// Either Google still reads the name that was meant, or no known crawler was meant.
    fn is_harmless(audit: &AuditContext, finding: &Finding) -> bool {
        let Some(record) = audit.get_line(finding.line).record else { return false };
        let value = audit.get_text(record.value);
        let token = &value[..get_token_length(value)];
        match find_crawler_in_header(value, std::iter::empty()) {
            Some(name) => name.eq_ignore_ascii_case(token) && (value.contains(&b'(') || !value.contains(&b',')),
            None => value.contains(&b'(') || (token.len() > 1 && !value.contains(&b',')),
        }
    }
}
