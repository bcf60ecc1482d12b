//! Detects a line or cell that contains more than one URL.

use super::table::cell::is_unambiguous_url;
use crate::text::bytes::find_byte;
use crate::url::split::Url;

/// A fast filter: `false` means that `url` has no line break, no whitespace and no second scheme.
#[inline(always)]
pub(crate) fn may_contain_several_urls(url: &Url) -> bool {
    let start_offset = if url.scheme.is_some() { "https:".len() } else { 0 };
    let offset = find_byte(url.text, start_offset, |block| {
        // The UTF-8 lead bytes of U+00A0, U+2000 to U+205F, and U+3000.
        let may_start_unicode_space = block.equals(0xC2) | block.equals(0xE2) | block.equals(0xE3);
        block.is_within(b'\t', b' ') | block.equals(b':') | may_start_unicode_space
    });
    offset < url.text.len()
}

/// A second URL inside `entry`. A space alone does not indicate one: exports contain paths such as `/my file.pdf`.
#[cold]
pub(crate) fn find_second_url(entry: &[u8]) -> Option<&str> {
    let url = Url::split(entry)?;
    let text = str::from_utf8(url.text).ok()?;
    let mut later_words = text.split_whitespace().skip(1).map(|word| word.trim_start_matches(['"', '\'', '<', '(']));
    if let Some(word) = later_words.find(|word| is_separate_url(word.as_bytes(), &url)) {
        return Some(word);
    }
    // A parameter's value can be a list of URLs, as in `?ids=https://a.example/,https://b.example/`.
    let before_parameters = text.split(['?', '=']).next()?;
    before_parameters.split([',', ';', '|']).skip(1).find(|item| Url::is_absolute(item.as_bytes()))
}

fn is_separate_url(word: &[u8], first_url: &Url) -> bool {
    let Some(url) = Url::split(word) else { return false };
    match (url.authority, first_url.authority) {
        _ if url.scheme.is_some() => true,
        // `/Tea / Coffee` is one path.
        (None, _) => word.len() > 1,
        // In `/my report.final/a`, the second word only has the syntax of a host and path.
        (Some(_), None) => word.starts_with(b"www."),
        (Some(authority), Some(first_authority)) => {
            authority.host.eq_ignore_ascii_case(first_authority.host)
                || word.starts_with(b"www.")
                || (first_url.scheme.is_none() && is_unambiguous_url(word))
        }
    }
}
