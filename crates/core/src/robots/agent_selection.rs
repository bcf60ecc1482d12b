//! Selects the name in a file that a crawler obeys.

use super::agent_header::find_crawler_in_header;
use super::file::Robots;
use crate::catalogue::matching::{get_fallbacks, iter_tokens};
use crate::dialect::Dialect;
use crate::text::bytes::starts_with_ignore_case;
use crate::text::error::Error;
use crate::text::limits::AGENT_BYTES;

/// Search Console names Googlebot's devices with these.
const DEVICE_SUFFIXES: [&str; 3] = [" smartphone", " desktop", " mobile"];

/// Yandex matches a User-agent value against its robot's name followed by this.
const YANDEX_VERSION: &[u8] = b"/3.0";

/// The crawler's name that an agent stands for. A header without one stands for `*`.
pub(crate) fn resolve_crawler_name<'a>(robots: &Robots, agent: &'a [u8]) -> Result<&'a [u8], Error> {
    let name = agent.trim_ascii();
    if name.is_empty() || agent.len() > AGENT_BYTES {
        return Err(Error::InvalidAgent);
    }
    if !name.iter().any(|byte| matches!(byte, b'/' | b'(' | b' ')) {
        return Ok(name);
    }
    let (source, names) = (robots.source(), &robots.get_document().names);
    if name.iter().any(|byte| matches!(byte, b'/' | b'(')) {
        return Ok(find_crawler_in_header(name, names.iter().map(|name| name.text.get_bytes(source))).unwrap_or(b"*"));
    }
    let is_in_file = names.iter().any(|other| other.equals(source, name));
    Ok(find_display_name(name).filter(|_| !is_in_file).map_or(name, str::as_bytes))
}

/// The token for a name as people write it, such as `Googlebot Smartphone` or `Googlebot Image`.
pub(crate) fn find_display_name(name: &[u8]) -> Option<&'static str> {
    let normalize = |&byte: &u8| if byte == b' ' { b'-' } else { byte.to_ascii_lowercase() };
    let find_token =
        |name: &[u8]| iter_tokens().find(|token| token.as_bytes().iter().map(normalize).eq(name.iter().map(normalize)));
    let mut device_names = DEVICE_SUFFIXES.iter().filter_map(|suffix| {
        let (token, rest) = name.split_at(name.len().checked_sub(suffix.len())?);
        rest.eq_ignore_ascii_case(suffix.as_bytes()).then_some(token)
    });
    find_token(name).or_else(|| device_names.find_map(find_token))
}

/// The first name for which `look_up` succeeds: the crawler's own, its fallbacks, then `*` unless it ignores that.
/// The flag says that the name is a fallback which the operator has not confirmed.
#[inline]
pub(crate) fn find_first_obeyed<T>(
    own: &[u8],
    dialect: Dialect,
    look_up: impl Fn(&[u8]) -> Option<T>,
) -> Option<(T, bool)> {
    if dialect.get_properties().matches_whole_agent_values && starts_with_ignore_case(own, "yandex") {
        let (full_name, obeys_wildcard) = ([own, YANDEX_VERSION].concat(), get_fallbacks(own).obeys_wildcard);
        let min_length = if obeys_wildcard { "yandex".len() } else { own.len() };
        let prefixes = (min_length..=full_name.len()).rev().map(|length| &full_name[..length]);
        return prefixes.chain(obeys_wildcard.then_some(&b"*"[..])).find_map(look_up).map(|found| (found, false));
    }
    if let Some(found) = look_up(own) {
        return Some((found, false));
    }
    let fallbacks = get_fallbacks(own);
    match fallbacks.names.iter().find_map(|name| look_up(name.as_bytes())) {
        Some(found) => Some((found, !fallbacks.is_verified)),
        None if fallbacks.obeys_wildcard => look_up(b"*").map(|found| (found, false)),
        None => None,
    }
}
