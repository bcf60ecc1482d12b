//! The percent-encoding in which a rule and a URL are compared.

use crate::dialect::Dialect;
use crate::text::display::encode_percent_escape;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum EscapeTarget {
    /// `*` and a final `$` are operators. Spaces and controls stay, and so never match.
    Rule,
    Url,
}

/// The most bytes that the compared form of `text` can take.
pub(super) fn get_max_escaped_length(text: &[u8]) -> usize {
    3 * text.len()
}

/// Appends the compared form of a rule's pattern to `out`.
pub(crate) fn escape_pattern(pattern: &[u8], dialect: Dialect, out: &mut Vec<u8>) {
    let start = out.len();
    out.resize(start + get_max_escaped_length(pattern), 0);
    let len = escape_bytes(pattern, EscapeTarget::Rule, dialect, &mut out[start..]);
    out.truncate(start + len);
}

/// Writes the compared form of `text` to `out`, and returns its length.
pub(super) fn escape_bytes(text: &[u8], target: EscapeTarget, dialect: Dialect, out: &mut [u8]) -> usize {
    let is_strict = dialect.get_properties().normalizes_escapes;
    // Bytes from here up to `~` never change.
    let first_ordinary = if is_strict { b'@' } else { b'&' };
    let (mut read, mut written, mut is_in_query) = (0, 0, false);
    while let Some(&(mut byte)) = text.get(read) {
        read += 1;
        let escaped = if (first_ordinary..=b'~').contains(&byte) {
            false
        } else if let Some(decoded) = decode_percent_escape(&text[read - 1..]) {
            (byte, read) = (decoded, read + 2);
            !(is_strict && is_unreserved(byte))
        } else {
            is_in_query |= byte == b'?';
            match byte {
                0x80.. => target == EscapeTarget::Url || dialect.get_properties().encodes_non_ascii_rules,
                ..=b' ' | 0x7F => target == EscapeTarget::Url,
                b'*' => is_strict && target == EscapeTarget::Url,
                b'$' => is_strict && (target == EscapeTarget::Url || read < text.len()),
                b':' | b'/' => is_strict && is_in_query,
                _ => false,
            }
        };
        if escaped {
            [out[written], out[written + 1], out[written + 2]] = encode_percent_escape(byte);
            written += 3;
        } else {
            out[written] = byte;
            written += 1;
        }
    }
    written
}

/// The byte that the `%XX` at the start of `text` stands for.
#[inline(always)]
fn decode_percent_escape(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    let digit = |byte| char::from(byte).to_digit(16);
    Some((digit(high)? << 4 | digit(low)?) as u8)
}

fn is_unreserved(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~')
}
