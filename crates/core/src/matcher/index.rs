//! Finds candidate rules for a path. The caller still runs a full match on each.
//!
//! Rules are stored in a hash table, keyed by their literal head, and a lookup tries each length of
//! head that occurs. A trie looks up as fast but takes several times longer to build.

use std::hash::Hasher;

use rustc_hash::FxHasher;

use super::pairs::{PairSet, build_pair_set, build_required_pairs, get_pair_class};
use super::rules::{RuleId, Rules};

/// Heads of up to this length are keys as they are. Longer ones are truncated to a multiple of
/// [`LONG_KEY_STEP`], so that every length of key has one bit in a [`KeyLengths`].
const EXACT_KEY_BYTES: usize = 40;
const LONG_KEY_STEP: usize = 8;

/// A set of key lengths, by [`get_length_bit`].
type KeyLengths = u64;

const END_OF_CHAIN: u32 = u32::MAX;

#[derive(Debug)]
struct Entry {
    /// A path that lacks any of these cannot match the rule's wildcard part.
    required_pairs: PairSet,
    id: RuleId,
    hash: u32,
    next: u32,
}

#[derive(Debug)]
pub(super) struct Index {
    /// Rules that start `/*` or `*`, or are just `/`: any path could match them.
    unkeyed: Vec<(PairSet, RuleId)>,
    unkeyed_required_pairs: PairSet,
    /// The lengths of key that occur, by the class of their first two and of their last two bytes.
    by_first_pair: [KeyLengths; 64],
    by_last_pair: [KeyLengths; 64],
    /// Chains take no comparisons to build. If an adversarial file makes every key collide, a lookup
    /// is still no worse than a scan.
    buckets: Vec<u32>,
    entries: Vec<Entry>,
}

impl Index {
    pub fn new(rules: Rules, ids: impl Iterator<Item = RuleId>, count: usize) -> Box<Self> {
        let mut index = Box::new(Self {
            unkeyed: Vec::new(),
            unkeyed_required_pairs: 0,
            by_first_pair: [0; 64],
            by_last_pair: [0; 64],
            buckets: vec![END_OF_CHAIN; (2 * count).next_power_of_two()],
            entries: Vec::with_capacity(count),
        });
        ids.for_each(|id| index.insert(rules, id));
        index
    }

    #[inline(always)]
    fn insert(&mut self, rules: Rules, id: RuleId) {
        let pattern = rules.get_pattern(id);
        let required_pairs = build_required_pairs(pattern.tail);
        if pattern.head.len() < 2 {
            self.unkeyed_required_pairs |= required_pairs;
            return self.unkeyed.push((required_pairs, id));
        }
        let bit = get_length_bit(pattern.head.len());
        let key = &pattern.head[..get_key_length(bit)];
        self.by_first_pair[get_pair_class(key[0], key[1])] |= 1 << bit;
        self.by_last_pair[get_pair_class(key[key.len() - 2], key[key.len() - 1])] |= 1 << bit;
        let hash = hash_key(key);
        let bucket = self.get_bucket_index(hash);
        let next = std::mem::replace(&mut self.buckets[bucket], self.entries.len() as u32);
        self.entries.push(Entry { required_pairs, id, hash, next });
    }

    /// Calls `visit` once for every rule that matches `path`, and for few others.
    #[inline(always)]
    pub fn for_each_candidate(&self, path: &[u8], mut visit: impl FnMut(RuleId)) {
        let mut pairs = None;
        let mut lengths = self.get_likely_lengths(path);
        while lengths != 0 {
            let hash = hash_key(&path[..get_key_length(lengths.trailing_zeros())]);
            lengths &= lengths - 1;
            let mut entry_index = self.buckets[self.get_bucket_index(hash)];
            while let Some(&Entry { required_pairs, id, hash: entry_hash, next }) =
                self.entries.get(entry_index as usize)
            {
                if entry_hash == hash
                    && (required_pairs == 0
                        || required_pairs & !*pairs.get_or_insert_with(|| build_pair_set(path)) == 0)
                {
                    visit(id);
                }
                entry_index = next;
            }
        }
        let missing_pairs =
            if self.unkeyed_required_pairs == 0 { 0 } else { !pairs.unwrap_or_else(|| build_pair_set(path)) };
        for &(required_pairs, id) in &self.unkeyed {
            if required_pairs & missing_pairs == 0 {
                visit(id);
            }
        }
    }

    /// The lengths at which the path starts and ends as some key does. Hashing it at any other is wasted.
    #[inline(always)]
    fn get_likely_lengths(&self, path: &[u8]) -> KeyLengths {
        let &[first, second, ..] = path else { return 0 };
        let (mut possible, mut likely) = (self.by_first_pair[get_pair_class(first, second)], 0);
        while possible != 0 {
            let bit_index = possible.trailing_zeros();
            let lowest = 1 << bit_index;
            let Some(&[.., a, b]) = path.get(..get_key_length(bit_index)) else { break };
            likely |= self.by_last_pair[get_pair_class(a, b)] & lowest;
            possible ^= lowest;
        }
        likely
    }

    #[inline(always)]
    fn get_bucket_index(&self, hash: u32) -> usize {
        (hash >> LENGTH_BITS) as usize & (self.buckets.len() - 1)
    }
}

fn get_length_bit(head_len: usize) -> u32 {
    let bit = match head_len.checked_sub(EXACT_KEY_BYTES) {
        Some(extra) => EXACT_KEY_BYTES + extra / LONG_KEY_STEP,
        None => head_len,
    };
    bit.min(63) as u32
}

#[inline(always)]
fn get_key_length(bit: u32) -> usize {
    let bit = bit as usize;
    bit + bit.saturating_sub(EXACT_KEY_BYTES) * (LONG_KEY_STEP - 1)
}

const LENGTH_BITS: u32 = 8;

/// The key's length is part of its hash, so no rule is visited at two lengths.
#[inline(always)]
fn hash_key(key: &[u8]) -> u32 {
    let mut hasher = FxHasher::default();
    hasher.write(key);
    (hasher.finish() as u32) << LENGTH_BITS | key.len() as u32
}
