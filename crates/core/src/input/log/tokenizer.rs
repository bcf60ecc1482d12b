//! Splits a line of a text log into fields.

/// Yields space-separated fields. A `"quoted"` or `[bracketed]` field may contain spaces, and is yielded
/// without its delimiters. An unclosed field ends the iteration.
pub(crate) fn iter_fields(mut line: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        let (content, end_offset) = match line.trim_ascii_start() {
            [] => return None,
            [b'"', content @ ..] => (content, find_closing_quote(content)?),
            [b'[', content @ ..] => (content, memchr::memchr(b']', content)?),
            content => (content, memchr::memchr(b' ', content).unwrap_or(content.len())),
        };
        line = content.get(end_offset + 1..).unwrap_or_default();
        Some(&content[..end_offset])
    })
}

/// Some servers do not escape quotes, so a closing quote must also precede a space or the end of the line.
fn find_closing_quote(content: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'"', content).find(|&offset| {
        let backslash_count = content[..offset].iter().rev().take_while(|&&byte| byte == b'\\').count();
        backslash_count.is_multiple_of(2) && matches!(content.get(offset + 1), None | Some(b' '))
    })
}

/// The method and the rest of a request line.
pub(crate) fn split_request(request: &[u8]) -> Option<(&[u8], &[u8])> {
    let offset = memchr::memchr(b' ', request)?;
    Some((&request[..offset], request[offset..].trim_ascii()))
}

pub(crate) fn is_method(field: &[u8]) -> bool {
    field.iter().all(u8::is_ascii_uppercase)
}
