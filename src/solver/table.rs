//! What the search has learnt: bounds on the score for as many positions as fit. Threads share it without locks,
//! since an entry is one word, which is read or written whole.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::machine;
use super::machine::words::{self, Words};
use super::node::Score;
use crate::bits::Bits;

/// From its top, an entry has the key's tag, the lower bound, the upper bound, and the work that they took.
const WORK_BITS: u32 = 4;
const WORK: u64 = (1 << WORK_BITS) - 1;
/// The smaller subtree of a bucket is evicted.
const WAYS: usize = 4;

/// A board of one word has at most 60 cells, so its scores need a bit less.
const fn score_bits<B>() -> u32 {
    if size_of::<B>() > 8 { 7 } else { 6 }
}

const fn field_bits<B>() -> u32 {
    2 * score_bits::<B>() + WORK_BITS
}

const fn tag_bits<B>() -> u32 {
    64 - field_bits::<B>()
}

/// Above every score of such a board.
const fn beyond<B>() -> Score {
    (1 << (score_bits::<B>() - 1)) - 1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ScoreRange {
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
/// It doubles once the search has visited this many nodes for each bucket.
const NODES_A_BUCKET: u64 = 6;

pub(super) struct ScoreTable {
    words: Words,
    most_buckets: usize,
    /// Where a key has more bits than a tag and a bucket's number can vouch for, each entry has
    /// this many more words for the rest of it, after the buckets.
    extra_words: usize,
    buckets: usize,
    field_bits: u32,
}

impl ScoreTable {
    /// A table of at most `bytes`, rounded down to a power of two, and at least 256.
    pub fn new(bytes: usize) -> Result<ScoreTable, OutOfMemory> {
        let count = 1 << (bytes / 8).max(32).ilog2();
        let words = words::reserve(count).ok_or(OutOfMemory)?;
        Ok(ScoreTable { words, most_buckets: count / WAYS, extra_words: 0, buckets: 0, field_bits: 0 })
    }

    fn words_in_use(&self) -> usize {
        self.buckets * WAYS * (1 + self.extra_words)
    }

    /// Empties the table. It must be laid out again before its next use.
    pub(super) fn clear(&mut self) {
        for word in &self.words[..self.words_in_use()] {
            word.store(0, Relaxed);
        }
        self.buckets = 0;
    }

    /// Readies an empty table for keys of `key_bits` bits.
    pub(super) fn lay_out<B: Bits>(&mut self, key_bits: u32) {
        self.buckets = self.most_buckets.min(FIRST_BUCKETS);
        self.field_bits = field_bits::<B>();
        self.extra_words = 0;
        if key_bits > tag_bits::<B>() + self.buckets.ilog2() {
            self.extra_words = (key_bits - tag_bits::<B>()).div_ceil(64) as usize;
            self.buckets = self.most_buckets / (2 * self.extra_words);
        }
        self.words.make_ready(self.words_in_use());
    }

    /// Doubles the buckets in use until they suit a search of `nodes`. The new bit of a bucket's number comes from the
    /// tag alone.
    pub(super) fn grow_for(&mut self, nodes: u64) {
        while self.extra_words == 0
            && self.buckets < self.most_buckets
            && nodes > self.buckets as u64 * NODES_A_BUCKET
        {
            self.words.make_ready(2 * self.words_in_use());
            let (old, new) = self.words.split_at(self.buckets * WAYS);
            for (old, new) in old.iter().zip(new) {
                let word = old.load(Relaxed);
                let moved = word.only_if(scatter(word >> self.field_bits) as usize & self.buckets != 0);
                new.store(moved, Relaxed);
                old.store(word ^ moved, Relaxed);
            }
            self.buckets *= 2;
        }
    }

    /// The first word of the key's bucket. Given the tag, it determines the key's next bits.
    #[inline(always)]
    fn bucket<B: Bits>(&self, key: B) -> usize {
        let [mut high, top] = Self::rest_of(key);
        if size_of::<B>() > 8 {
            high ^= scatter(high >> 16 ^ top << 40);
        }
        let tag = key.low_word() & ((1 << tag_bits::<B>()) - 1);
        ((scatter(tag) ^ high) as usize & (self.buckets - 1)) * WAYS
    }

    #[inline(always)]
    pub(super) fn prefetch<B: Bits>(&self, key: B) {
        machine::prefetch(&self.words, self.bucket(key));
    }

    /// They hold the rest of the key, mixed with the entry's own word. So where two threads have written one slot at
    /// once, the parts of their entries do not make a third.
    #[inline(always)]
    fn extra(&self, slot: usize) -> &[AtomicU64] {
        &self.words[self.buckets * WAYS + slot * self.extra_words..][..self.extra_words]
    }

    #[inline(always)]
    fn rest_of<B: Bits>(key: B) -> [u64; 2] {
        let rest: u128 = (key >> tag_bits::<B>()).into();
        [rest as u64, (rest >> 64) as u64]
    }

    /// The key's slot and word; failing that, the slot to evict and 0.
    #[inline(always)]
    fn find<B: Bits>(&self, key: B) -> (usize, u64) {
        if self.extra_words > 0 { self.find_by::<B, true>(key) } else { self.find_by::<B, false>(key) }
    }

    /// Without extra words it has no branch, which would often be mispredicted.
    #[inline(always)]
    fn find_by<B: Bits, const HAS_EXTRA: bool>(&self, key: B) -> (usize, u64) {
        let bucket = self.bucket(key);
        let tag = key.low_word() << field_bits::<B>();
        let mut rank = u64::MAX;
        let mut found = 0;
        for (way, word) in self.words[bucket..bucket + WAYS].iter().enumerate() {
            let word = word.load(Relaxed);
            let mut matches = (word ^ tag) >> field_bits::<B>() == 0;
            if HAS_EXTRA && matches {
                let mut parts = self.extra(bucket + way).iter().zip(Self::rest_of(key));
                matches = parts.all(|(stored, rest)| stored.load(Relaxed) == rest ^ stir(word));
            }
            // Two threads may have put one key into two slots.
            found = found.max(word.only_if(matches));
            rank = rank.min(((word & WORK) + 1).only_if(!matches) * WAYS as u64 + way as u64);
        }
        (bucket + rank as usize % WAYS, found)
    }

    /// The fields are stored so that a word of zeros knows nothing.
    #[inline(always)]
    fn decode<B>(word: u64) -> ScoreRange {
        let field = |shift: u32| (word >> shift) as Score & ((1 << score_bits::<B>()) - 1);
        ScoreRange {
            lower: field(WORK_BITS + score_bits::<B>()) - beyond::<B>(),
            upper: beyond::<B>() - field(WORK_BITS),
        }
    }

    #[inline(always)]
    pub(super) fn get<B: Bits>(&self, key: B) -> ScoreRange {
        let (_, word) = self.find(key);
        Self::decode::<B>(word)
    }

    /// Adds `news`, which took `nodes` nodes to find, to what is known of `key`.
    #[inline(always)]
    pub(super) fn learn<B: Bits>(&self, key: B, news: ScoreRange, nodes: u64) {
        let (slot, word) = self.find(key);
        let known = Self::decode::<B>(word);
        // Small subtrees are told apart more finely than large ones.
        let doublings = u64::from((nodes + 1).ilog2());
        let word = key.low_word() << field_bits::<B>()
            | ((news.lower.max(known.lower) + beyond::<B>()) as u64) << (WORK_BITS + score_bits::<B>())
            | ((beyond::<B>() - news.upper.min(known.upper)) as u64) << WORK_BITS
            | doublings.min(3 + doublings / 2).clamp(word & WORK, WORK);
        self.words[slot].store(word, Relaxed);
        if self.extra_words > 0 {
            for (stored, rest) in self.extra(slot).iter().zip(Self::rest_of(key)) {
                stored.store(rest ^ stir(word), Relaxed);
            }
        }
    }
}

#[inline(always)]
fn stir(value: u64) -> u64 {
    value.wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn scatter(value: u64) -> u64 {
    stir(value) >> 34
}
