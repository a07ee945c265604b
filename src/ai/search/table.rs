//! What the general search has learnt in the present thought.

use crate::game::Move;
use crate::solver::learned::Lookahead;

const PAIRS: usize = 1 << 18;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub depth: i8,
    pub lower: i16,
    pub upper: i16,
    pub best: Move,
}

#[derive(Clone, Copy, Debug)]
struct Slot {
    check: u32,
    thought: u16,
    entry: Entry,
}

/// Pairs of slots: the first keeps the deepest entry, and the second the latest.
#[derive(Default)]
pub(crate) struct Table {
    pairs: Vec<[Slot; 2]>,
    /// One less than the pairs in use. A short thought uses few, which then stay in the cache.
    mask: usize,
    thought: u16,
    /// The search that the network guides has a memory of its own.
    pub(in crate::ai) guide: Option<Lookahead>,
    /// Its size, for thoughts much longer than a move's.
    pub guide_bytes: Option<usize>,
}

impl Table {
    /// Forgets everything, without the cost of wiping it.
    pub(super) fn start_thought(&mut self, most_nodes: u64) {
        if self.pairs.is_empty() || self.thought == u16::MAX {
            let unused = Slot {
                check: 0,
                thought: 0,
                entry: Entry { depth: 0, lower: 0, upper: 0, best: Move::PASS },
            };
            self.pairs = vec![[unused; 2]; PAIRS];
            self.thought = 0;
        }
        self.mask = ((most_nodes / 4).min(PAIRS as u64) as usize).next_power_of_two() - 1;
        self.thought += 1;
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let is_it = |slot: &&Slot| slot.check == (hash >> 32) as u32 && slot.thought == self.thought;
        self.pairs[hash as usize & self.mask].iter().find(is_it).map(|slot| slot.entry)
    }

    pub(super) fn put(&mut self, hash: u64, entry: Entry) {
        let (pair, check) = (&mut self.pairs[hash as usize & self.mask], (hash >> 32) as u32);
        let keeps_first =
            pair[0].thought == self.thought && pair[0].check != check && pair[0].entry.depth > entry.depth;
        pair[usize::from(keeps_first)] = Slot { check, thought: self.thought, entry };
    }
}
