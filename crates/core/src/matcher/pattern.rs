//! Matches one pattern against one path.

use crate::text::bytes::{find_byte_pair, starts_with};

/// Past this length a literal could make [`find_literal`]'s simple loop quadratic.
const MAX_SHORT_LITERAL_BYTES: usize = 32;

/// A rule's pattern in its compared form.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pattern<'a> {
    /// The literal text that a matching path starts with.
    pub head: &'a [u8],
    /// Empty, or everything from the first `*` on. Neither part has the final `$`.
    pub tail: &'a [u8],
    /// The pattern ends in `$`.
    pub anchored: bool,
}

impl Pattern<'_> {
    /// Most rules fail on the last byte of their head, which is the least likely to be shared.
    #[inline(always)]
    pub fn might_match(&self, path: &[u8]) -> bool {
        self.head.last().is_none_or(|last| path.get(self.head.len() - 1) == Some(last))
    }

    pub fn matches(&self, path: &[u8]) -> bool {
        starts_with(path, self.head)
            && match self.tail {
                [] => !self.anchored || path.len() == self.head.len(),
                _ => self.tail_matches(path),
            }
    }

    /// Takes each literal at its first occurrence. That leaves the most input for the next one, so
    /// nothing is ever retried.
    fn tail_matches(&self, mut path: &[u8]) -> bool {
        let mut literals = self.tail.split(|&byte| byte == b'*');
        let mut offset = self.head.len();
        if self.anchored {
            let last = literals.next_back().unwrap_or_default();
            match path.len().checked_sub(last.len()) {
                Some(end) if end >= offset && starts_with(&path[end..], last) => path = &path[..end],
                _ => return false,
            }
        }
        literals.all(|literal| {
            find_literal(path, offset, literal).map(|match_offset| offset = match_offset + literal.len()).is_some()
        })
    }
}

#[inline(always)]
fn find_literal(path: &[u8], start_offset: usize, literal: &[u8]) -> Option<usize> {
    let (Some(&first), Some(&last)) = (literal.first(), literal.last()) else { return Some(start_offset) };
    if literal.len() > MAX_SHORT_LITERAL_BYTES {
        return memchr::memmem::find(&path[start_offset..], literal).map(|match_offset| start_offset + match_offset);
    }
    let last_bytes = path.get(literal.len() - 1..)?;
    let first_bytes = &path[..last_bytes.len()];
    let mut offset = start_offset;
    loop {
        offset = find_byte_pair(first_bytes, last_bytes, offset, |first_block, block| {
            first_block.equals(first) & block.equals(last)
        });
        if offset == first_bytes.len() {
            return None;
        }
        if starts_with(&path[offset..], literal) {
            return Some(offset);
        }
        offset += 1;
    }
}
