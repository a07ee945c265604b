//! What the search has learnt: bounds on the score for as many positions as fit.

use super::bounds::UNBOUNDED;
use super::machine::{self, Words};
use super::node::Score;
use super::shape::Bits;

/// An entry is one word. From the top: 45 bits of the key, then the fields below.
const TAG_BITS: u32 = 45;
const FIELD_BITS: u32 = 64 - TAG_BITS;
const LOWER: u32 = 12;
const UPPER: u32 = 5;
const WORK: u64 = 31;
/// The smaller subtree of a bucket is evicted.
const WAYS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub lower: Score,
    pub upper: Score,
}

/// The table's memory could not be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is not enough memory for the solver's table")]
pub struct OutOfMemory;

/// A table starts with this many buckets in use and doubles them as it fills, so that a short
/// search stays within the processor's cache.
const FIRST_BUCKETS: usize = 1 << 16;

pub(super) struct Table {
    words: Words,
    /// Where a key has more bits than a tag and a bucket's number can vouch for, each entry has
    /// this many more words for the rest of it, after the buckets.
    extra_words: usize,
    buckets: usize,
    /// Entries written since the table was emptied or last grew.
    writes: usize,
}

impl Table {
    /// A table of at most `bytes`, rounded down to a power of two, and at least 256.
    pub fn new(bytes: usize) -> Result<Table, OutOfMemory> {
        let words = Words::zeroed(1 << (bytes / 8).max(32).ilog2()).ok_or(OutOfMemory)?;
        Ok(Table { words, extra_words: 0, buckets: 0, writes: 0 })
    }

    /// Empties the table. It must be laid out again before its next use.
    pub(super) fn clear(&mut self) {
        self.words[..self.buckets * WAYS * (1 + self.extra_words)].fill(0);
        (self.buckets, self.writes) = (0, 0);
    }

    /// Readies an empty table for keys of `key_bits` bits.
    pub(super) fn lay_out(&mut self, key_bits: u32) {
        let most = self.words.len() / WAYS;
        self.buckets = most.min(FIRST_BUCKETS);
        self.extra_words = 0;
        if key_bits > TAG_BITS + self.buckets.ilog2() {
            self.extra_words = (key_bits - TAG_BITS).div_ceil(64) as usize;
            self.buckets = most / (2 * self.extra_words);
        }
    }

    /// Doubles the buckets in use. The new bit of a bucket's number comes from the tag alone.
    #[cold]
    fn grow(&mut self) {
        self.writes = 0;
        if self.extra_words > 0 || self.buckets * WAYS == self.words.len() {
            return;
        }
        let (old, new) = self.words.split_at_mut(self.buckets * WAYS);
        for (old, new) in old.iter_mut().zip(new) {
            *new = old.only_if(scatter(*old >> FIELD_BITS) as usize & self.buckets != 0);
            *old ^= *new;
        }
        self.buckets *= 2;
    }

    /// The first word of the key's bucket. Given the tag, it determines the key's next bits.
    #[inline(always)]
    fn bucket<B: Bits>(&self, key: B) -> usize {
        let [mut high, top] = Self::rest_of(key);
        if size_of::<B>() > 8 {
            high ^= scatter(high >> 16 ^ top << 40);
        }
        let tag = key.low_word() & ((1 << TAG_BITS) - 1);
        ((scatter(tag) ^ high) as usize & (self.buckets - 1)) * WAYS
    }

    #[inline(always)]
    pub(super) fn prefetch<B: Bits>(&self, key: B) {
        machine::prefetch(&self.words, self.bucket(key));
    }

    #[inline(always)]
    fn extra(&self, slot: usize) -> std::ops::Range<usize> {
        let start = self.buckets * WAYS + slot * self.extra_words;
        start..start + self.extra_words
    }

    #[inline(always)]
    fn rest_of<B: Bits>(key: B) -> [u64; 2] {
        let rest: u128 = (key >> TAG_BITS).into();
        [rest as u64, (rest >> 64) as u64]
    }

    /// The key's slot and word; failing that, the slot to evict and 0.
    #[inline(always)]
    fn find<B: Bits>(&self, key: B) -> (usize, u64) {
        let (bucket, tag) = (self.bucket(key), key.low_word() << FIELD_BITS);
        let words = &self.words[bucket..bucket + WAYS];
        let (mut rank, mut found) = (u64::MAX, 0);
        for (way, &word) in words.iter().enumerate() {
            let mut matches = (word ^ tag) >> FIELD_BITS == 0;
            if self.extra_words > 0 {
                matches =
                    matches && self.words[self.extra(bucket + way)] == Self::rest_of(key)[..self.extra_words];
            }
            found |= word.only_if(matches);
            rank = rank.min(((word & WORK) + 1).only_if(!matches) * WAYS as u64 + way as u64);
        }
        (bucket + rank as usize % WAYS, found)
    }

    /// The fields are stored so that a word of zeros knows nothing.
    #[inline(always)]
    fn decode(word: u64) -> Entry {
        let field = |shift: u32, bits: u32| (word >> shift) as u32 & ((1 << bits) - 1);
        Entry { lower: field(LOWER, 7) as Score - UNBOUNDED, upper: UNBOUNDED - field(UPPER, 7) as Score }
    }

    #[inline(always)]
    pub(super) fn get<B: Bits>(&self, key: B) -> Entry {
        Self::decode(self.find(key).1)
    }

    /// Adds `news`, which took `nodes` nodes to find, to what is known of `key`.
    #[inline(always)]
    pub(super) fn learn<B: Bits>(&mut self, key: B, news: Entry, nodes: u64) {
        let (slot, word) = self.find(key);
        let known = Self::decode(word);
        self.words[slot] = key.low_word() << FIELD_BITS
            | ((news.lower.max(known.lower) + UNBOUNDED) as u64) << LOWER
            | ((UNBOUNDED - news.upper.min(known.upper)) as u64) << UPPER
            | u64::from((nodes + 1).ilog2()).clamp(word & WORK, WORK);
        if self.extra_words > 0 {
            let extra = self.extra(slot);
            self.words[extra].copy_from_slice(&Self::rest_of(key)[..self.extra_words]);
        }
        self.writes += 1;
        if self.writes > self.buckets * 2 {
            self.grow();
        }
    }
}

#[inline(always)]
fn scatter(value: u64) -> u64 {
    value.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 34
}
