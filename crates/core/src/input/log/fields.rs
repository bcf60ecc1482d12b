//! The values that all log formats share, and their parsers.

use std::borrow::Cow;
use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use jiff::Timestamp;

use super::escaping::{Escaping, append_unescaped};

/// The values of one log line. A value is `None` if it is absent, `-` or malformed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct RequestFields<'a> {
    /// The User-Agent header, without the log's escaping. A byte logged as `\xC3` becomes `%C3`.
    pub user_agent: Option<Cow<'a, str>>,
    /// The HTTP status of the response.
    pub status: Option<u16>,
    /// The size of the response. Some formats include its headers.
    pub byte_count: Option<u64>,
    /// The time of the request.
    pub time: Option<Timestamp>,
    /// The client's IP address. It is personal data, and must not appear in a result.
    pub client_address: Option<IpAddr>,
}

/// What a log line requests.
pub(crate) enum LineTarget<'a> {
    /// The request target, as logged.
    Target(&'a [u8]),
    /// A request without a target, such as a timeout.
    Absent(&'a [u8]),
}

pub(crate) fn parse_value<T: FromStr>(field: &[u8]) -> Option<T> {
    str::from_utf8(field).ok()?.parse().ok()
}

/// CloudFront logs `000` if the client disconnected before the response.
pub(crate) fn parse_status(field: &[u8]) -> Option<u16> {
    parse_value(field).filter(|status| (100..1000).contains(status))
}

/// Accepts `01/Dec/2026:10:00:00 +0000` and RFC 3339.
pub(crate) fn parse_time(field: &[u8]) -> Option<Timestamp> {
    Timestamp::strptime("%d/%b/%Y:%H:%M:%S %z", field).ok().or_else(|| parse_value(field))
}

/// Accepts an address with or without a port.
pub(crate) fn parse_address(field: &[u8]) -> Option<IpAddr> {
    parse_value(field).or_else(|| parse_value(field).map(|address: SocketAddr| address.ip()))
}

/// Decodes a header with backslash escapes.
pub(crate) fn parse_user_agent(field: &[u8]) -> Option<Cow<'_, str>> {
    if is_missing(field) {
        return None;
    }
    if !field.contains(&b'\\') {
        return Some(String::from_utf8_lossy(field));
    }
    let mut unescaped = Vec::new();
    append_unescaped(field, Escaping::Backslash, &mut unescaped);
    Some(String::from_utf8_lossy(&unescaped).into_owned().into())
}

pub(crate) fn is_missing(field: &[u8]) -> bool {
    matches!(field, b"" | b"-")
}
