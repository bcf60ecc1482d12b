use crate::lint::check::{Check, Metadata};
use crate::lint::code::Code;
use crate::lint::example::Example;
use crate::lint::finding::Severity;
use crate::lint::line_context::LineContext;
use crate::syntax::key::Key;
use crate::syntax::line::Record;
use crate::syntax::preferences::Preferences;
use crate::syntax::value::split_words;
use crate::url::split::Url;

const MAX_CLEAN_PARAM_BYTES: usize = 500;

pub(super) struct InvalidExtensionValue;

impl Check for InvalidExtensionValue {
    const METADATA: Metadata = Metadata {
        name: "invalid-extension-value",
        title: "A directive has an invalid value",
        severity: Severity::Warning,
        reason: "A crawler that knows the extension cannot use this value.",
        example: || Example::from_text("User-agent: *\nContent-Signal: ai-train=never"),
        corrected_example: || Example::from_text("User-agent: *\nContent-Signal: ai-train=no"),
    };

    fn check_value(line: &mut LineContext, Record { key, value, .. }: Record) {
        let text = line.get_text(value);
        let (is_valid, example) = match key {
            Key::ContentSignal => (Preferences::read(key, text).is_valid, "search=yes, ai-input=no, ai-train=no"),
            Key::ContentUsage => (Preferences::read(key, text).is_valid, "train-ai=n, search=y"),
            Key::License => (Url::is_absolute(text), "https://example.com/license.xml"),
            Key::CleanParam => (is_clean_param(text), "ref&sid /shop/"),
            Key::RequestRate => (is_request_rate(text), "10/1m 1800-2330"),
            Key::VisitTime => (is_time_window(text), "0600-0845"),
            _ => return,
        };
        if !is_valid {
            let message =
                format!("Crawlers that know this directive cannot use this value. A valid one is \"{example}\".");
            line.report(Code::InvalidExtensionValue, value, &message);
        }
    }
}

fn is_clean_param(text: &[u8]) -> bool {
    let is_name_list =
        |names: &[u8]| !names.starts_with(b"/") && names.split(|&byte| byte == b'&').all(|name| !name.is_empty());
    let is_prefix = |path: &[u8]| path.iter().all(|byte| byte.is_ascii_alphanumeric() || b".-/*_".contains(byte));
    let mut words = split_words(text);
    text.len() <= MAX_CLEAN_PARAM_BYTES
        && words.next().is_some_and(is_name_list)
        && words.next().is_none_or(is_prefix)
        && words.next().is_none()
}

fn is_request_rate(text: &[u8]) -> bool {
    let rate = split_words(text).next().unwrap_or_default();
    let window = text[rate.len()..].trim_ascii();
    let counts = match rate {
        [counts @ .., b's' | b'm' | b'h' | b'd'] => counts,
        _ => rate,
    };
    let is_count = |digits: &[u8]| !digits.is_empty() && digits.iter().all(u8::is_ascii_digit);
    let mut counts = counts.split(|&byte| byte == b'/');
    counts.next().is_some_and(is_count)
        && counts.next().is_some_and(is_count)
        && counts.next().is_none()
        && (window.is_empty() || is_time_window(window))
}

fn is_time_window(text: &[u8]) -> bool {
    let is_time =
        |time: &[u8]| matches!(time, [b'0'..=b'2', b'0'..=b'9', b'0'..=b'5', b'0'..=b'9']) && time <= &b"2400"[..];
    text.len() == 9 && is_time(&text[..4]) && matches!(text[4], b'-' | b' ') && is_time(&text[5..])
}
