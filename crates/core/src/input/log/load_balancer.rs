//! The logs of AWS Application and Classic Load Balancers.

use super::fields::{
    LineTarget, RequestFields, parse_address, parse_status, parse_time, parse_user_agent, parse_value,
};
use super::tokenizer::{iter_fields, split_request};

/// The indexes of fields, counted from the time.
const CLIENT_INDEX: usize = 2;
const STATUS_INDEX: usize = 7;
const SENT_BYTES_INDEX: usize = 10;
const REQUEST_INDEX: usize = 11;
const USER_AGENT_INDEX: usize = 12;

/// Skips the connection type, such as `h2`, which a Classic Load Balancer does not log.
fn get_field(line: &[u8], index: usize) -> Option<&[u8]> {
    let has_type = !line.first()?.is_ascii_digit();
    iter_fields(line).nth(index + usize::from(has_type))
}

pub(crate) fn matches_line(line: &[u8]) -> bool {
    let has_fields = parse_fields(line).is_some_and(|fields| fields.time.is_some() && fields.client_address.is_some());
    has_fields && find_target(line).is_some()
}

pub(crate) fn find_target(line: &[u8]) -> Option<LineTarget<'_>> {
    let request = get_field(line, REQUEST_INDEX)?;
    let (method, target_and_protocol) = split_request(request)?;
    let protocol_offset = memchr::memrchr(b' ', target_and_protocol)?;
    // A malformed request is logged as `- http://host:80- -`.
    Some(if method == b"-" {
        LineTarget::Absent(request)
    } else {
        LineTarget::Target(&target_and_protocol[..protocol_offset])
    })
}

pub(crate) fn parse_fields(line: &[u8]) -> Option<RequestFields<'_>> {
    Some(RequestFields {
        user_agent: get_field(line, USER_AGENT_INDEX).and_then(parse_user_agent),
        status: parse_status(get_field(line, STATUS_INDEX)?),
        byte_count: parse_value(get_field(line, SENT_BYTES_INDEX)?),
        time: parse_time(get_field(line, 0)?),
        client_address: parse_address(get_field(line, CLIENT_INDEX)?),
    })
}
