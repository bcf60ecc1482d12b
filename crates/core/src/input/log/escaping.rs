//! Reverses the escaping that servers apply to logged values.

use crate::text::bytes::{ByteBlock, find_byte};
use crate::text::display::encode_percent_escape;

/// The printable bytes that CloudFront percent-escapes, except `#`, which would start a fragment.
/// Its escapes of other bytes are already the form that rules are compared with.
const CLOUDFRONT_ESCAPED: &[u8] = b"<>\"%{}|\\^~[]`'";

/// How a log format transforms a request target.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Escaping {
    Verbatim,
    /// Apache and nginx write some bytes as `\xC3` or `\"`.
    Backslash,
    /// CloudFront adds one layer of percent-escapes, so `%2C` is logged as `%252C`.
    CloudFront,
    /// IIS removes the path's percent-escapes, so `%3F` is logged as `?`.
    IisPath,
}

/// Reverses `escaping`, and appends the result to `target`. Bytes that are not UTF-8 are percent-escaped.
pub(crate) fn append_unescaped(mut logged: &[u8], escaping: Escaping, target: &mut Vec<u8>) {
    let may_change = |block: ByteBlock| {
        block.equals(b'\\') | block.equals(b'%') | block.equals(b'?') | block.equals(b'#') | block.is_non_ascii()
    };
    let unchanged;
    (unchanged, logged) = logged.split_at(find_byte(logged, 0, may_change));
    target.extend_from_slice(unchanged);
    let is_utf8 = str::from_utf8(logged).is_ok();
    while let [byte, rest @ ..] = logged {
        let mut consumed = 1;
        match (escaping, byte, rest) {
            (Escaping::Backslash, b'\\', [b'x', digits @ ..]) if let Some(decoded) = parse_hex_byte(digits) => {
                match decoded {
                    b'"' | b'\\' => target.push(decoded),
                    _ => target.extend(encode_percent_escape(decoded)),
                }
                consumed = 4;
            }
            (Escaping::Backslash, b'\\', [escaped @ (b'"' | b'\\' | b't' | b'n' | b'r'), ..]) => {
                match escaped {
                    b't' => target.extend(encode_percent_escape(b'\t')),
                    b'n' => target.extend(encode_percent_escape(b'\n')),
                    b'r' => target.extend(encode_percent_escape(b'\r')),
                    _ => target.push(*escaped),
                }
                consumed = 2;
            }
            (Escaping::CloudFront, b'%', digits)
                if let Some(decoded) = parse_hex_byte(digits).filter(|byte| CLOUDFRONT_ESCAPED.contains(byte)) =>
            {
                target.push(decoded);
                consumed = 3;
            }
            (Escaping::IisPath, b'?' | b'#', _) => target.extend(encode_percent_escape(*byte)),
            (Escaping::IisPath, b'%', digits) if parse_hex_byte(digits).is_none() => {
                target.extend(encode_percent_escape(b'%'))
            }
            (_, 0x80.., _) if !is_utf8 => target.extend(encode_percent_escape(*byte)),
            _ => target.push(*byte),
        }
        logged = &logged[consumed..];
    }
}

/// The value of the two hexadecimal digits at the start of `digits`.
fn parse_hex_byte(digits: &[u8]) -> Option<u8> {
    let [high, low] = digits.first_chunk()?.map(|digit| char::from(digit).to_digit(16));
    Some((high? << 4 | low?) as u8)
}
