//! The parts of a directive's value.

use crate::text::bytes::{Span, is_space};

pub(crate) fn split_words(value: &[u8]) -> impl Iterator<Item = &[u8]> {
    value.split(|&byte| is_space(byte)).filter(|word| !word.is_empty())
}

/// How much of a User-agent value Google reads: `*` before a space, or letters, `_` and `-`.
pub(crate) fn get_token_length(value: &[u8]) -> usize {
    match value {
        [b'*', rest @ ..] if rest.first().is_none_or(|&next| is_space(next)) => 1,
        _ => value.iter().take_while(|byte| matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'_' | b'-')).count(),
    }
}

/// A User-agent value without its `/version`. A value with a wildcard names no crawler.
pub(crate) fn get_full_name(source: &[u8], value: Span) -> Option<Span> {
    let len = value.get_bytes(source).iter().take_while(|&&byte| byte != b'/').count();
    let name = value.get_prefix(len).trim(source);
    (!name.is_empty() && !name.get_bytes(source).contains(&b'*')).then_some(name)
}
