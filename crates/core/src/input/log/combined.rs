//! The common and combined log formats, with an optional `host:port` prefix.

use std::sync::LazyLock;

use memchr::memmem::{self, Finder};

use super::fields::{
    LineTarget, RequestFields, parse_address, parse_status, parse_time, parse_user_agent, parse_value,
};
use super::tokenizer::{is_method, iter_fields, split_request};

static REQUEST_START: LazyLock<Finder> = LazyLock::new(|| Finder::new(b"] \""));

pub(crate) fn matches_line(line: &[u8]) -> bool {
    let method = find_request(line).and_then(split_request).map(|(method, _)| method);
    method.is_some_and(is_method) && memmem::find(line, b" HTTP/").is_some()
}

pub(crate) fn find_target(line: &[u8]) -> Option<LineTarget<'_>> {
    let request = find_request(line)?;
    Some(split_request(request).map_or(LineTarget::Absent(request), |(_, target)| LineTarget::Target(target)))
}

pub(crate) fn parse_fields(line: &[u8]) -> Option<RequestFields<'_>> {
    let time_end = REQUEST_START.find(line)?;
    let time_start = memchr::memrchr(b'[', &line[..time_end]).map_or(0, |offset| offset + 1);
    let request_end = time_end + REQUEST_START.needle().len() + find_request(line)?.len();
    let closing_quote_offset = request_end + memchr::memchr(b'"', &line[request_end..]).unwrap_or(0);
    let response = line.get(closing_quote_offset + 1..).unwrap_or_default().trim_ascii_start();
    let mut fields = response.splitn(3, |&byte| byte == b' ');
    let (status, byte_count) = (fields.next(), fields.next());
    // The referrer and the User-Agent header. A custom format has other fields here.
    let headers = fields.next().filter(|rest| rest.starts_with(b"\""));
    Some(RequestFields {
        user_agent: headers.and_then(|headers| iter_fields(headers).nth(1)).and_then(parse_user_agent),
        status: status.and_then(parse_status),
        byte_count: byte_count.and_then(parse_value),
        time: parse_time(&line[time_start..time_end]),
        // The address precedes `ident user [`, and may follow the virtual host.
        client_address: line[..time_start].rsplit(|&byte| byte == b' ').nth(3).and_then(parse_address),
    })
}

/// The `GET /a` of `… [01/Dec/2026:10:00:00 +0000] "GET /a HTTP/1.1" …`, or `None` if the line is
/// truncated or in another format.
fn find_request(line: &[u8]) -> Option<&[u8]> {
    static PROTOCOL: LazyLock<Finder> = LazyLock::new(|| Finder::new(b" HTTP/"));
    let rest = &line[REQUEST_START.find(line)? + 3..];
    // Some servers do not escape quotes, so a target can end in one.
    let is_field_end = |&offset: &usize| match &rest[offset + 1..] {
        [] => true,
        following => {
            following.starts_with(b" ") && !following.starts_with(b" HTTP/") && !rest[..offset].ends_with(b"\\")
        }
    };
    let find_field_end = |length: usize| memchr::memchr_iter(b'"', &rest[..length]).find(is_field_end);
    match PROTOCOL.find(rest) {
        Some(protocol_offset) => find_field_end(protocol_offset).is_none().then(|| &rest[..protocol_offset]),
        // HTTP/0.9, a timeout (`-`), or bytes of another protocol.
        None => find_field_end(rest.len()).map(|end| &rest[..end]),
    }
}
