//! What the guided search has learnt. It lasts from move to move.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct GuidedEntry {
    pub lower: i16,
    pub upper: i16,
    pub depth: i16,
    /// The index of the best move's mark.
    pub best: u8,
}

#[derive(Clone, Copy, Default)]
struct GuidedSlot {
    hash: u64,
    lower: i16,
    upper: i16,
    depth: i16,
    best: u8,
    age: u8,
}

/// Pairs of slots: the first keeps the deepest entry of the present search, and the second the latest.
pub(super) struct GuidedTable {
    most_pairs: usize,
    pairs: Vec<[GuidedSlot; 2]>,
    /// One less than the pairs in use. A short search uses few, which then stay in the cache.
    mask: usize,
    age: u8,
}

impl GuidedTable {
    pub fn new(bytes: usize) -> GuidedTable {
        let most_pairs = 1 << (bytes / size_of::<[GuidedSlot; 2]>()).max(1).ilog2();
        GuidedTable { most_pairs, pairs: Vec::new(), mask: 0, age: 0 }
    }

    /// Readies it for a search of `most_nodes`. Only one without such a limit builds on those before it, so that the
    /// others can be repeated.
    pub fn start_search(&mut self, most_nodes: u64, is_same_game: bool) {
        let pairs = (most_nodes.min(self.most_pairs as u64) as usize).next_power_of_two();
        if !is_same_game || most_nodes != u64::MAX || pairs != self.mask + 1 {
            self.pairs.clear();
            self.pairs.resize(pairs, Default::default());
        }
        self.mask = pairs - 1;
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<GuidedEntry> {
        let slot = self.pairs[hash as usize & self.mask].iter().find(|slot| slot.hash == hash)?;
        Some(GuidedEntry { lower: slot.lower, upper: slot.upper, depth: slot.depth, best: slot.best })
    }

    #[inline(always)]
    pub fn put(&mut self, hash: u64, GuidedEntry { lower, upper, depth, best }: GuidedEntry) {
        let pair = &mut self.pairs[hash as usize & self.mask];
        let keeps_first = pair[0].age == self.age && pair[0].hash != hash && pair[0].depth > depth;
        pair[usize::from(keeps_first)] = GuidedSlot { hash, lower, upper, depth, best, age: self.age };
    }
}
