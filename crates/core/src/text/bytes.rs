//! Byte searches and comparisons for the hot paths.
//!
//! Lines and URLs are a few dozen bytes long. At that size a call into `memchr` or `memcmp` costs
//! more than the work, and `memchr` finds at most three values, so these are inlined.

use wide::{i8x16, u8x16};

const LANES: usize = 16;

/// A range of a file. Offsets, unlike slices, let a parsed file own its source.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    /// Files are at most 32 MiB, so offsets fit.
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn get_prefix(self, len: usize) -> Self {
        Self::new(self.start(), self.start() + len)
    }

    pub fn get_subspan(self, offset: usize, length: usize) -> Self {
        Self::new(self.start() + offset, self.start() + offset + length)
    }

    #[inline]
    pub fn get_bytes(self, source: &[u8]) -> &[u8] {
        &source[self.start()..self.end()]
    }

    #[inline(always)]
    pub fn trim(self, source: &[u8]) -> Self {
        let (mut start, mut end) = (self.start(), self.end());
        while start < end && is_space(source[start]) {
            start += 1;
        }
        while start < end && is_space(source[end - 1]) {
            end -= 1;
        }
        Self::new(start, end)
    }
}

/// C's `isspace`, which unlike `u8::is_ascii_whitespace` includes the vertical tab.
#[inline(always)]
pub(crate) fn is_space(byte: u8) -> bool {
    byte <= b' ' && matches!(byte, b' ' | b'\t'..=b'\r')
}

/// Sixteen bytes to classify at once. Each test sets the lanes that pass it.
#[derive(Clone, Copy)]
pub(crate) struct ByteBlock(u8x16);

impl ByteBlock {
    #[inline(always)]
    pub fn equals(self, byte: u8) -> u8x16 {
        self.0.simd_eq(u8x16::splat(byte))
    }

    #[inline(always)]
    pub fn is_within(self, low: u8, high: u8) -> u8x16 {
        let above_low = self.0 - u8x16::splat(low);
        above_low.min(u8x16::splat(high - low)).simd_eq(above_low)
    }

    /// The bytes below `limit`, and those that are not ASCII, in one signed comparison.
    #[inline(always)]
    pub fn is_below_or_non_ascii(self, limit: u8) -> u8x16 {
        self.0.cast_signed().simd_lt(i8x16::splat(limit as i8)).cast_unsigned()
    }

    /// Only the top bit of a lane counts, so the bytes are already the mask.
    #[inline(always)]
    pub fn is_non_ascii(self) -> u8x16 {
        self.0
    }
}

/// The first offset at or after `start_offset` whose byte `classify` accepts, or the length of `bytes`.
#[inline(always)]
pub(crate) fn find_byte(bytes: &[u8], start_offset: usize, classify: impl Fn(ByteBlock) -> u8x16) -> usize {
    find_byte_pair(bytes, bytes, start_offset, |block, _| classify(block))
}

/// [`find_byte`] over two slices of one length. Given two views of a text, it tests bytes that are not adjacent.
#[inline(always)]
pub(crate) fn find_byte_pair(
    a: &[u8],
    b: &[u8],
    start_offset: usize,
    classify: impl Fn(ByteBlock, ByteBlock) -> u8x16,
) -> usize {
    let (len, b) = (a.len(), &b[..a.len()]);
    let mut offset = start_offset;
    while let (Some(a), Some(b)) = (load_block(a, offset), load_block(b, offset)) {
        let mask = classify(a, b).to_bitmask();
        if mask != 0 {
            return offset + mask.trailing_zeros() as usize;
        }
        offset += LANES;
    }
    if offset >= len {
        return len;
    }
    let mask = classify(load_last_block(a), load_last_block(b)).to_bitmask() >> (LANES - (len - offset));
    offset + (mask | 1 << (len - offset)).trailing_zeros() as usize
}

#[inline(always)]
fn load_block(bytes: &[u8], offset: usize) -> Option<ByteBlock> {
    Some(ByteBlock(u8x16::from_array(*bytes.get(offset..)?.first_chunk()?)))
}

/// The block that ends where `bytes` does, padded in front if necessary.
#[inline(always)]
fn load_last_block(bytes: &[u8]) -> ByteBlock {
    ByteBlock(u8x16::from_array(bytes.last_chunk().copied().unwrap_or_else(|| pad_block(bytes))))
}

/// Shifts instead of copying: in V8, a copy of variable length is a call out of wasm.
#[inline(never)]
fn pad_block(short: &[u8]) -> [u8; LANES] {
    let (low, high) = match (short.first_chunk(), short.last_chunk()) {
        (Some(first), Some(last)) => {
            (u64::from_le_bytes(*first) << 8 << (8 * (LANES - 1 - short.len())), u64::from_le_bytes(*last))
        }
        _ => (0, short.iter().fold(0, |word, &byte| word >> 8 | u64::from(byte) << 56)),
    };
    (u128::from(high) << 64 | u128::from(low)).to_le_bytes()
}

/// `text.starts_with(prefix)`, a word at a time: WebAssembly's `memcmp` goes byte by byte.
#[inline(always)]
pub(crate) fn starts_with(text: &[u8], prefix: &[u8]) -> bool {
    let Some(text) = text.get(..prefix.len()) else { return false };
    match (text.last_chunk::<8>(), prefix.last_chunk::<8>()) {
        (Some(a), Some(b)) => {
            a == b && text.as_chunks::<8>().0.iter().zip(prefix.as_chunks::<8>().0).all(|(a, b)| a == b)
        }
        _ => text.iter().zip(prefix).all(|(a, b)| a == b),
    }
}

#[inline]
pub(crate) fn starts_with_ignore_case(text: &[u8], prefix: &str) -> bool {
    text.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix.as_bytes()))
}

pub(crate) fn find_ignore_case(text: &[u8], needle: &str) -> Option<usize> {
    text.windows(needle.len()).position(|window| window.eq_ignore_ascii_case(needle.as_bytes()))
}

/// Compares lengths inline, which rejects most entries of a table without a call.
#[inline(always)]
pub(crate) fn equals_ignore_case(text: &[u8], other: &str) -> bool {
    text.len() == other.len() && text.eq_ignore_ascii_case(other.as_bytes())
}
