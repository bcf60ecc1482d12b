//! Recognizes an access log from a sample.

use super::w3c::FIELDS_DIRECTIVE;
use super::{combined, json, load_balancer, proxy_manager};
use crate::input::report::Format;
use crate::input::table::cell::is_unambiguous_url;
use crate::input::table::separator::find_table_header;
use crate::text::bytes::starts_with_ignore_case;

pub(crate) const SUPPORTED_LOGS: &str =
    "common, combined, W3C (CloudFront, IIS), AWS load balancer, Nginx Proxy Manager and JSON Lines";

const MAX_SAMPLE_LINES: usize = 20;

const METHODS: [&[u8]; 7] = [b"GET", b"HEAD", b"POST", b"PUT", b"PATCH", b"DELETE", b"OPTIONS"];

fn iter_lines(sample: &[u8]) -> impl Iterator<Item = &[u8]> {
    sample.split(|byte| b"\r\n".contains(byte)).map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
}

/// If `is_json`, text formats are excluded: a JSON string can contain an escaped line of one.
pub(crate) fn detect_log_format(sample: &[u8], is_json: bool) -> Option<Format> {
    let has_line = |is_match: fn(&[u8]) -> bool| iter_lines(sample).take(MAX_SAMPLE_LINES).any(is_match);
    if is_json {
        // Many other events can precede the first request.
        iter_lines(sample).any(json::matches_line).then_some(Format::JsonLog)
    } else if has_line(|line| starts_with_ignore_case(line, FIELDS_DIRECTIVE)) {
        Some(Format::W3cLog)
    } else if has_line(combined::matches_line) {
        Some(Format::AccessLog)
    } else if has_line(proxy_manager::matches_line) {
        Some(Format::ProxyManagerLog)
    } else if has_line(load_balancer::matches_line) {
        Some(Format::LoadBalancerLog)
    } else {
        has_line(json::matches_line).then_some(Format::JsonLog)
    }
}

/// Whether most lines of `sample` are log lines. Read as a table, they would yield fragments of headers as URLs.
pub(crate) fn is_unsupported_log(sample: &[u8]) -> bool {
    let lines: Vec<_> = iter_lines(sample).filter(|line| !line.starts_with(b"#")).take(MAX_SAMPLE_LINES).collect();
    let log_line_count = lines.iter().filter(|line| resembles_log_line(line)).count();
    // A table exported from a log has a header.
    let has_header = || find_table_header(sample).is_some_and(|cells| !resembles_log_line(&cells.join(&b' ')));
    2 * log_line_count > lines.len() && !has_header()
}

/// Whether `line` has a request or a User-Agent header among space-separated fields, and does not start with a URL.
fn resembles_log_line(line: &[u8]) -> bool {
    let words: Vec<_> = line.split(|&byte| byte == b' ').filter(|word| !word.is_empty()).collect();
    if words.first().is_none_or(|word| is_unambiguous_url(word)) {
        return false;
    }
    words.windows(2).any(|pair| {
        let (word, next_word) = (strip_key_and_quotes(pair[0]), strip_key_and_quotes(pair[1]));
        let is_request = METHODS.contains(&word) && (next_word.starts_with(b"/") || next_word.starts_with(b"http"));
        let ends_cell = matches!(word, [.., b',' | b';' | b'|' | b'\t']);
        is_request || pair[1].starts_with(b"HTTP/") || (next_word.starts_with(b"Mozilla/") && !ends_cell)
    })
}

/// `GET` for `"GET"` or `method=GET`.
fn strip_key_and_quotes(word: &[u8]) -> &[u8] {
    let key_length = word.iter().take_while(|byte| byte.is_ascii_alphabetic() || **byte == b'_').count();
    let value = word[key_length..].strip_prefix(b"=").unwrap_or(word);
    let value = value.strip_prefix(b"\"").unwrap_or(value);
    value.strip_suffix(b"\"").unwrap_or(value)
}
