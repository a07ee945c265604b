//! What the PopOut prover knows of positions in which the attacker is to move.

use crate::solver::OutOfMemory;

/// A position, and the terms on which it was searched.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Case {
    pub key: u64,
    pub setting: u8,
    pub pops: u8,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Known {
    /// The fewest moves known to be enough, or 0; and the most known not to be.
    pub enough: u8,
    pub too_few: u8,
}

#[derive(Clone, Copy, Default)]
struct StoredProof {
    key: u64,
    setting: u8,
    pops: u8,
    known: Known,
    /// The logarithm of the nodes that it took.
    work: u8,
}

/// Pairs of slots: the first keeps the costlier entry, and the second the latest.
pub(super) struct ProofTable {
    pairs: Vec<[StoredProof; 2]>,
}

impl StoredProof {
    #[inline(always)]
    fn is_of(&self, case: Case) -> bool {
        self.key == case.key && self.setting == case.setting && self.pops == case.pops
    }
}

impl ProofTable {
    pub fn new(bytes: usize) -> Result<ProofTable, OutOfMemory> {
        let count = 1 << (bytes / size_of::<[StoredProof; 2]>()).max(1).ilog2();
        let mut pairs = Vec::new();
        pairs.try_reserve_exact(count).map_err(|_error| OutOfMemory)?;
        pairs.resize(count, Default::default());
        Ok(ProofTable { pairs })
    }

    pub fn clear(&mut self) {
        self.pairs.fill(Default::default());
    }

    #[inline(always)]
    fn pair(&self, case: Case) -> usize {
        let key = case.key ^ case.key >> 29 ^ u64::from(case.pops);
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as usize & (self.pairs.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, case: Case) -> Known {
        let slot = self.pairs[self.pair(case)].iter().find(|slot| slot.is_of(case));
        slot.map_or(Known::default(), |slot| slot.known)
    }

    #[inline(always)]
    pub fn put(&mut self, case: Case, known: Known, nodes: u64) {
        let index = self.pair(case);
        let [first, second] = &mut self.pairs[index];
        let slot = StoredProof {
            key: case.key,
            setting: case.setting,
            pops: case.pops,
            known,
            work: (nodes + 1).ilog2() as u8,
        };
        if first.is_of(case) {
            *first = StoredProof { work: first.work.max(slot.work), ..slot };
        } else if slot.work >= first.work {
            *second = *first;
            *first = slot;
        } else {
            *second = slot;
        }
    }
}
