//! What the general search has learnt in the present search.

use crate::game::Move;

const PAIRS: usize = 1 << 18;

#[derive(Clone, Copy, Debug)]
pub(super) struct SearchEntry {
    pub depth: i8,
    pub lower: i16,
    pub upper: i16,
    pub best: Move,
}

#[derive(Clone, Copy, Debug)]
struct SearchSlot {
    check: u32,
    search: u16,
    entry: SearchEntry,
}

/// Pairs of slots: the first keeps the deepest entry, and the second the latest.
#[derive(Default)]
pub(crate) struct SearchTable {
    pairs: Vec<[SearchSlot; 2]>,
    /// One less than the pairs in use. A short search uses few, which then stay in the cache.
    mask: usize,
    search: u16,
}

impl SearchTable {
    /// Forgets everything, without the cost of wiping it.
    pub(super) fn start_search(&mut self, most_nodes: u64) {
        if self.pairs.is_empty() || self.search == u16::MAX {
            let unused = SearchSlot {
                check: 0,
                search: 0,
                entry: SearchEntry { depth: 0, lower: 0, upper: 0, best: Move::PASS },
            };
            self.pairs = vec![[unused; 2]; PAIRS];
            self.search = 0;
        }
        self.mask = ((most_nodes / 4).min(PAIRS as u64) as usize).next_power_of_two() - 1;
        self.search += 1;
    }

    pub(super) fn get(&self, hash: u64) -> Option<SearchEntry> {
        let is_it = |slot: &&SearchSlot| slot.check == (hash >> 32) as u32 && slot.search == self.search;
        self.pairs[hash as usize & self.mask].iter().find(is_it).map(|slot| slot.entry)
    }

    pub(super) fn put(&mut self, hash: u64, entry: SearchEntry) {
        let pair = &mut self.pairs[hash as usize & self.mask];
        let check = (hash >> 32) as u32;
        let keeps_first =
            pair[0].search == self.search && pair[0].check != check && pair[0].entry.depth > entry.depth;
        pair[usize::from(keeps_first)] = SearchSlot { check, search: self.search, entry };
    }
}
