//! Trims and classifies cells.

use crate::url::split::Url;

/// Trims Unicode whitespace too: cells copied from a web page often keep a no-break or zero-width space at one end.
#[inline(always)]
pub(crate) fn trim_cell(cell: &[u8]) -> &[u8] {
    if let [b'!'..=b'~', .., b'!'..=b'~'] = cell {
        return cell;
    }
    match cell.trim_ascii() {
        cell @ ([0x80..=0xFF, ..] | [.., 0x80..=0xFF]) => trim_unicode(cell),
        cell => cell,
    }
}

fn trim_unicode(cell: &[u8]) -> &[u8] {
    let is_blank = |character: char| character.is_whitespace() || matches!(character, '\u{200B}' | '\u{FEFF}');
    str::from_utf8(cell).map_or(cell, |text| text.trim_matches(is_blank).as_bytes())
}

/// Whether a row is empty or a comment. A row with a URL is not a comment, even if it starts with a rank such as `#1`.
#[inline(always)]
pub(crate) fn is_blank_or_comment<'a>(mut cells: impl Iterator<Item = &'a [u8]>) -> bool {
    while let Some(cell) = cells.next() {
        match trim_cell(cell) {
            [] => {}
            [b'#', _, ..] => return !cells.any(is_unambiguous_url),
            _ => return false,
        }
    }
    true
}

/// Excludes `4.5/5`, which has the syntax of a host and path: a host without a scheme or port must end in a letter.
pub(crate) fn is_unambiguous_url(cell: &[u8]) -> bool {
    let Some(url) = Url::split(trim_cell(cell)) else { return false };
    let Some(authority) = url.authority else { return true };
    url.scheme.is_some() || authority.port.is_some() || authority.host.last().is_some_and(u8::is_ascii_alphabetic)
}
