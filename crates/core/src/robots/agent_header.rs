//! Finds the crawler that a User-Agent header identifies.

use std::ops::Range;

use crate::catalogue::matching::iter_tokens;
use crate::text::bytes::{find_ignore_case, starts_with_ignore_case};

/// A name after one of these is a crawler that the sender only compares itself to.
const COMPARISON_WORDS: [&str; 2] = ["like", "with"];

/// The longest whole name in `header` that the catalogue knows, else that the file gives, else a known
/// name with a suffix, as in `Baiduspider-render`.
pub(crate) fn find_crawler_in_header<'h, 'f>(
    header: &'h [u8],
    file_names: impl Iterator<Item = &'f [u8]>,
) -> Option<&'h [u8]> {
    // Apple's Messages app names the crawlers of several networks, and is none of them.
    if find_ignore_case(header, "Facebot Twitterbot").is_some() {
        return None;
    }
    let starts = find_name_starts(header);
    let find_longest = |names: &mut dyn Iterator<Item = &'f [u8]>, allows_suffix: bool| {
        let is_name_end = |offset| !is_in_name(header, offset) || (allows_suffix && header[offset] == b'-');
        let mut best = 0..0;
        for name in names {
            if name.len() > best.len() && !name.eq_ignore_ascii_case(b"mozilla") {
                let is_match = |range: &Range<usize>| {
                    header.get(range.clone()).is_some_and(|text| text.eq_ignore_ascii_case(name))
                        && is_name_end(range.end)
                };
                best = starts.iter().map(|&start| start..start + name.len()).find(is_match).unwrap_or(best);
            }
        }
        (!best.is_empty()).then(|| &header[best])
    };
    find_longest(&mut iter_tokens().map(str::as_bytes), false)
        .or_else(|| find_longest(&mut { file_names }, false))
        .or_else(|| find_longest(&mut iter_tokens().map(str::as_bytes), true))
}

/// Where a name can start: not within another or an address, and not after a comparison.
fn find_name_starts(header: &[u8]) -> Vec<usize> {
    let mut starts = Vec::new();
    let (mut offset, mut is_compared) = (0, false);
    for word in header.split(|byte| byte.is_ascii_whitespace() || b";,()[]<>+".contains(byte)) {
        if !is_address(word) && !is_compared {
            let starts_name =
                |&offset: &usize| is_in_name(header, offset) && (offset == 0 || !is_in_name(header, offset - 1));
            starts.extend((offset..offset + word.len()).filter(starts_name));
        }
        if !word.is_empty() {
            is_compared = COMPARISON_WORDS.iter().any(|comparison| word.eq_ignore_ascii_case(comparison.as_bytes()));
        }
        offset += word.len() + 1;
    }
    starts
}

/// A dot belongs to a name only inside it, as in `archive.org_bot`.
fn is_in_name(header: &[u8], offset: usize) -> bool {
    let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 0x80..);
    match header.get(offset) {
        Some(b'.') => header.get(offset + 1).is_some_and(is_letter),
        byte => byte.is_some_and(is_letter),
    }
}

/// A URL or an e-mail address. `example.com/bot` is one; `Mail.RU_Bot/2.0` is a name and version.
fn is_address(word: &[u8]) -> bool {
    let (before_slash, rest) = word.split_at(word.iter().take_while(|&&byte| byte != b'/').count());
    let has_version = matches!(rest, [_, b'0'..=b'9', ..] | [_, b'v' | b'V', b'0'..=b'9', ..]);
    word.contains(&b'@')
        || starts_with_ignore_case(word, "www.")
        || (before_slash.ends_with(b":") && rest.starts_with(b"//"))
        || (before_slash.contains(&b'.') && !rest.is_empty() && !has_version)
}
