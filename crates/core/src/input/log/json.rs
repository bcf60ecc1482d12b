//! Logs with one JSON object per line.

use std::borrow::Cow;

use jiff::Timestamp;
use serde_json::Value;

use super::fields::{RequestFields, is_missing, parse_address, parse_status, parse_time, parse_value};

/// Bounds the memory of a parsed line. A longer line is an invalid row.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The dot-separated key paths of one product's values. A slice lists alternatives.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Schema {
    target: &'static str,
    user_agent: &'static str,
    status: &'static str,
    byte_count: &'static [&'static str],
    time: &'static [&'static str],
    client_address: &'static [&'static str],
}

static SCHEMAS: [Schema; 7] = [
    // nginx
    Schema {
        target: "request_uri",
        user_agent: "http_user_agent",
        status: "status",
        byte_count: &["body_bytes_sent", "bytes_sent"],
        time: &["time_iso8601", "time_local"],
        client_address: &["remote_addr"],
    },
    // Caddy
    Schema {
        target: "request.uri",
        user_agent: "request.headers.User-Agent",
        status: "status",
        byte_count: &["size"],
        time: &["ts"],
        client_address: &["request.client_ip", "request.remote_ip", "request.remote_addr"],
    },
    // Traefik
    Schema {
        target: "RequestPath",
        user_agent: "request_User-Agent",
        status: "DownstreamStatus",
        byte_count: &["DownstreamContentSize"],
        time: &["StartUTC"],
        client_address: &["ClientHost"],
    },
    // Cloudflare Logpush
    Schema {
        target: "ClientRequestURI",
        user_agent: "ClientRequestUserAgent",
        status: "EdgeResponseStatus",
        byte_count: &["EdgeResponseBytes"],
        time: &["EdgeStartTimestamp"],
        client_address: &["ClientIP"],
    },
    // Fastly
    Schema {
        target: "url",
        user_agent: "request_user_agent",
        status: "response_status",
        byte_count: &["response_body_size"],
        time: &["timestamp"],
        client_address: &["client_ip"],
    },
    // Vercel
    Schema {
        target: "proxy.path",
        user_agent: "proxy.userAgent",
        status: "proxy.statusCode",
        byte_count: &["proxy.responseByteSize"],
        time: &["proxy.timestamp"],
        client_address: &["proxy.clientIp"],
    },
    // Google Cloud
    Schema {
        target: "httpRequest.requestUrl",
        user_agent: "httpRequest.userAgent",
        status: "httpRequest.status",
        byte_count: &["httpRequest.responseSize"],
        time: &["timestamp"],
        client_address: &["httpRequest.remoteIp"],
    },
];

/// Caddy's console format has tab-separated text before the object.
pub(crate) fn parse_object(line: &[u8]) -> Option<Value> {
    let object_offset = if line.starts_with(b"{") { 0 } else { memchr::memmem::find(line, b"\t{")? };
    if line.len() > MAX_LINE_BYTES {
        return None;
    }
    serde_json::from_str(&String::from_utf8_lossy(&line[object_offset..])).ok()
}

pub(crate) fn matches_line(line: &[u8]) -> bool {
    parse_object(line).is_some_and(|object| find_target(&object).is_some())
}

/// The schema and request target of `object`, or `None` if it is an event other than a request.
pub(crate) fn find_target(object: &Value) -> Option<(&'static Schema, &str)> {
    SCHEMAS.iter().find_map(|schema| {
        let target = get_value(object, schema.target)?.as_str()?;
        let status = get_value(object, schema.status);
        // A key such as `url` alone does not identify a log. Vercel logs a background revalidation with status -1.
        let is_request = status.or(get_value(object, schema.user_agent)).is_some_and(|value| *value != -1);
        is_request.then_some((schema, target))
    })
}

pub(crate) fn parse_fields<'a>(object: &'a Value, schema: &Schema) -> RequestFields<'a> {
    let find_text = |paths: &[&str]| paths.iter().find_map(|path| get_text(object, path));
    RequestFields {
        user_agent: get_text(object, schema.user_agent),
        status: get_text(object, schema.status).and_then(|text| parse_status(text.as_bytes())),
        byte_count: find_text(schema.byte_count).and_then(|text| parse_value(text.as_bytes())),
        time: find_text(schema.time).and_then(|text| parse_time(text.as_bytes()).or_else(|| parse_unix_time(&text))),
        client_address: find_text(schema.client_address).and_then(|text| parse_address(text.as_bytes())),
    }
}

/// The value at `path`, or its first element if it is an array.
fn get_value<'a>(object: &'a Value, path: &str) -> Option<&'a Value> {
    match path.split('.').try_fold(object, |parent, key| parent.get(key))? {
        Value::Array(elements) => elements.first(),
        value => Some(value),
    }
}

/// Products write numbers as JSON numbers or as strings, so both are converted to text.
fn get_text<'a>(object: &'a Value, path: &str) -> Option<Cow<'a, str>> {
    match get_value(object, path)? {
        Value::String(text) if !is_missing(text.as_bytes()) => Some(text.into()),
        // `f64` formats `200.0` as `200`.
        Value::Number(number) if number.is_f64() => Some(number.as_f64()?.to_string().into()),
        Value::Number(number) => Some(number.to_string().into()),
        _ => None,
    }
}

/// Infers the unit from the magnitude, which is unambiguous from 1973 on. The precision is one millisecond.
fn parse_unix_time(text: &str) -> Option<Timestamp> {
    let number = text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    let milliseconds = match number {
        ..1e11 => number * 1e3,
        1e11..1e14 => number,
        1e14..1e17 => number / 1e3,
        _ => number / 1e6,
    };
    Timestamp::from_millisecond(milliseconds.round() as i64).ok()
}
