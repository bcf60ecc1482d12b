//! A one-word summary of a text, to rule out a wildcard rule without searching for its literals.

/// Which pairs of neighbouring bytes a text holds, by [`get_pair_class`].
pub(super) type PairSet = u64;

/// The classes of eight pairs at once, each in the low six bits of its byte.
#[inline(always)]
fn compute_classes(firsts: u64, seconds: u64) -> u64 {
    firsts ^ (seconds << 3 & 0x3838_3838_3838_3838) ^ (seconds >> 3 & 0x0707_0707_0707_0707)
}

/// A number below 64.
#[inline(always)]
pub(super) fn get_pair_class(first: u8, second: u8) -> usize {
    compute_classes(first.into(), second.into()) as usize & 63
}

pub(super) fn build_pair_set(text: &[u8]) -> PairSet {
    let Some(last_start) = text.len().checked_sub(9) else { return collect_pairs(text.windows(2)) };
    let (mut set, mut start) = (0, 0);
    // The last window overlaps the one before it, which does not affect a set.
    while let Some(&[firsts @ .., last]) = text[start.min(last_start)..].first_chunk::<9>() {
        let firsts = u64::from_le_bytes(firsts);
        let eight = compute_classes(firsts, firsts >> 8 | u64::from(last) << 56);
        let bit = |byte: u32| 1_u64.wrapping_shl((eight >> (8 * byte)) as u32);
        set |= bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5) | bit(6) | bit(7);
        if start >= last_start {
            break;
        }
        start += 8;
    }
    set
}

/// The pairs within the literals of a pattern's tail.
#[inline(always)]
pub(super) fn build_required_pairs(tail: &[u8]) -> PairSet {
    collect_pairs(tail.windows(2).filter(|pair| pair[0] != b'*' && pair[1] != b'*'))
}

#[inline(always)]
fn collect_pairs<'a>(pairs: impl Iterator<Item = &'a [u8]>) -> PairSet {
    pairs.fold(0, |set, pair| set | 1 << get_pair_class(pair[0], pair[1]))
}
