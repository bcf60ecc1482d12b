//! The path and query of a URL, as a crawler would request them.

use wide::u8x16;

use super::escape::{EscapeTarget, escape_bytes, get_max_escaped_length};
use super::split::Url;
use crate::dialect::Dialect;
use crate::text::bytes::{ByteBlock, find_byte, find_byte_pair};

const STACK_BYTES: usize = 1024;

/// Storage for a normalized path. It is on the stack for all but very long ones, so a check does not allocate.
#[derive(Default)]
pub(crate) struct PathBuffer {
    stack: Option<[u8; STACK_BYTES]>,
    heap: Option<Box<[u8]>>,
}

impl PathBuffer {
    fn allocate(&mut self, bytes: usize) -> &mut [u8] {
        if bytes <= STACK_BYTES { self.stack.insert([0; _]) } else { self.heap.insert(vec![0; bytes].into()) }
    }
}

/// Drops the fragment, escapes, and resolves dot segments. Most paths need none of that, and are
/// returned in place.
#[inline(always)]
pub(crate) fn get_request_path<'a>(url: &Url<'a>, dialect: Dialect, path_buffer: &'a mut PathBuffer) -> &'a [u8] {
    match get_unchanged_path(url, dialect) {
        Some(path) => path,
        None => normalize_path(&url.text[url.path_start..], dialect, path_buffer),
    }
}

/// Whether a crawler could request exactly this path.
pub(crate) fn is_request_path(text: &[u8], dialect: Dialect) -> bool {
    let url = Url { text, scheme: None, authority: None, path_start: 0 };
    get_request_path(&url, dialect, &mut PathBuffer::default()) == text
}

/// The path, if a quick scan shows that [`normalize_path`] would leave it as it is.
#[inline(always)]
fn get_unchanged_path<'a>(url: &Url<'a>, dialect: Dialect) -> Option<&'a [u8]> {
    let (text, start) = (url.text, url.path_start);
    if text.get(start) != Some(&b'/') {
        return (start == text.len()).then_some(b"/");
    }
    if dialect.get_properties().normalizes_escapes
        && find_byte(text, start, |block| block.is_within(b'$', b'%') | block.equals(b'*') | block.equals(b'?'))
            < text.len()
    {
        return None;
    }
    let needs_inspection = |before: ByteBlock, block: ByteBlock| {
        block.is_below_or_non_ascii(b'&') | block.equals(0x7F) | starts_dot_segment(before, block)
    };
    let mut offset = start;
    loop {
        offset = 1 + find_byte_pair(&text[..text.len() - 1], &text[1..], offset, needs_inspection);
        match text.get(offset) {
            None | Some(b'#') => return Some(&text[start..offset]),
            Some(b'!' | b'"' | b'$') => {}
            Some(b'%') if !matches!(text[offset..], [_, b'a'..=b'f', ..] | [_, _, b'a'..=b'f', ..]) => {}
            Some(_) => return None,
        }
    }
}

#[inline(always)]
fn starts_dot_segment(before: ByteBlock, block: ByteBlock) -> u8x16 {
    before.equals(b'/') & block.equals(b'.')
}

#[inline(never)]
fn normalize_path<'a>(text: &[u8], dialect: Dialect, path_buffer: &'a mut PathBuffer) -> &'a [u8] {
    let text = &text[..find_byte(text, 0, |block| block.equals(b'#'))];
    let out = path_buffer.allocate(1 + get_max_escaped_length(text));
    out[0] = b'/';
    let mut len = 1 + escape_bytes(text.strip_prefix(b"/").unwrap_or(text), EscapeTarget::Url, dialect, &mut out[1..]);
    if find_byte_pair(&out[..len - 1], &out[1..len], 0, starts_dot_segment) < len - 1 {
        len = resolve_dot_segments(&mut out[..len]);
    }
    &out[..len]
}

/// RFC 3986 §5.2.4, in place. Returns the new length.
fn resolve_dot_segments(target: &mut [u8]) -> usize {
    let query = find_byte(target, 0, |block| block.equals(b'?'));
    let (mut read, mut written) = (0, 0);
    while read < query {
        let next = find_byte(&target[..query], read + 1, |block| block.equals(b'/'));
        let segment = &target[read + 1..next];
        if matches!(segment, b"." | b"..") {
            if segment.len() == 2 {
                written = target[..written].iter().rposition(|&byte| byte == b'/').unwrap_or(0);
            }
            if next == query {
                target[written] = b'/';
                written += 1;
            }
        } else {
            target.copy_within(read..next, written);
            written += next - read;
        }
        read = next;
    }
    target.copy_within(query.., written);
    written + target.len() - query
}
