//! Formats a file's bytes as text.

use std::borrow::Cow;

use super::bytes::find_byte;

const MAX_EXCERPT_CHARS: usize = 80;

/// Writes controls and bytes that are not UTF-8 as `%XX`. That loses nothing, cannot control a
/// terminal, and for a Latin-1 rule is exactly the form in which crawlers compare it.
pub fn display(bytes: &[u8]) -> Cow<'_, str> {
    let needs_escape = |character: char| character.is_control() && character != '\t';
    match str::from_utf8(bytes) {
        Ok(text)
            if find_byte(bytes, 0, |block| !block.is_within(b' ', b'~')) == bytes.len()
                || !text.contains(needs_escape) =>
        {
            return Cow::Borrowed(text);
        }
        _ => {}
    }
    let mut text = String::with_capacity(bytes.len());
    let escape = |text: &mut String, bytes: &[u8]| {
        text.extend(bytes.iter().copied().flat_map(encode_percent_escape).map(char::from));
    };
    for chunk in bytes.utf8_chunks() {
        for character in chunk.valid().chars() {
            if needs_escape(character) {
                escape(&mut text, character.encode_utf8(&mut [0; 4]).as_bytes());
            } else {
                text.push(character);
            }
        }
        escape(&mut text, chunk.invalid());
    }
    Cow::Owned(text)
}

/// A crawler's name as results give it.
pub(crate) fn to_lower_case(name: &[u8]) -> Cow<'_, str> {
    let mut text = display(name);
    if text.bytes().any(|byte| byte.is_ascii_uppercase()) {
        text.to_mut().make_ascii_lowercase();
    }
    text
}

/// The start of `bytes`, short enough to quote in a message.
pub(crate) fn create_excerpt(bytes: &[u8]) -> String {
    let start = &bytes[..bytes.len().min(4 * (MAX_EXCERPT_CHARS + 1))];
    truncate_text(&display(start), MAX_EXCERPT_CHARS)
}

pub(crate) fn truncate_text(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end_offset, _)) => [&text[..end_offset], "…"].concat(),
        None => text.to_owned(),
    }
}

/// "a", "a and b", "a, b and c", and past a dozen "…, l and 3 more".
pub(crate) fn format_list(items: &[impl AsRef<str>]) -> String {
    let mut listed: Vec<&str> = items.iter().take(12).map(AsRef::as_ref).collect();
    let more = format!("{} more", items.len() - listed.len());
    let last = if items.len() > listed.len() { &more } else { listed.pop().unwrap_or_default() };
    if listed.is_empty() { last.to_owned() } else { format!("{} and {last}", listed.join(", ")) }
}

#[inline(always)]
pub(crate) fn encode_percent_escape(byte: u8) -> [u8; 3] {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    [b'%', HEX[usize::from(byte >> 4)], HEX[usize::from(byte & 15)]]
}
