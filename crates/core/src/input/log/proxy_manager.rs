//! The two log formats of Nginx Proxy Manager:
//!
//! `[time] cache upstream-status status - METHOD scheme host "target" [Client IP] [Length bytes] … "agent" "referrer"`,
//! and the same without `cache` and `upstream-status`.

use super::fields::{
    LineTarget, RequestFields, parse_address, parse_status, parse_time, parse_user_agent, parse_value,
};
use super::tokenizer::iter_fields;

pub(crate) fn matches_line(line: &[u8]) -> bool {
    find_target(line).is_some()
}

/// The text before the target's opening quote, and the text from that quote on. nginx escapes all other quotes.
fn split_at_target(line: &[u8]) -> Option<(&[u8], &[u8])> {
    Some(line.split_at(memchr::memchr(b'"', line)?))
}

pub(crate) fn find_target(line: &[u8]) -> Option<LineTarget<'_>> {
    let mut fields = iter_fields(split_at_target(line)?.1);
    let target = fields.next()?;
    fields.next()?.starts_with(b"Client ").then_some(LineTarget::Target(target))
}

pub(crate) fn parse_fields(line: &[u8]) -> Option<RequestFields<'_>> {
    let (prefix, suffix) = split_at_target(line)?;
    let find_labelled_field = |label: &[u8]| iter_fields(suffix).skip(1).find_map(|field| field.strip_prefix(label));
    // Counted from the end, because the upstream status can be a list.
    let status = prefix.trim_ascii_end().rsplit(|&byte| byte == b' ').nth(4);
    Some(RequestFields {
        user_agent: suffix.split(|&byte| byte == b'"').nth(3).and_then(parse_user_agent),
        status: status.and_then(parse_status),
        byte_count: find_labelled_field(b"Length ").and_then(parse_value),
        time: iter_fields(prefix).next().and_then(parse_time),
        client_address: find_labelled_field(b"Client ").and_then(parse_address),
    })
}
