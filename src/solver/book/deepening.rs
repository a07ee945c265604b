//! Which positions the deep book for 7x6 has: the likeliest of each ply, if they are not over soon.

use std::collections::HashMap;

use super::journal::{Journal, by_minimax};
use super::{Book, deep};
use crate::solver::{Board, Score, horizon};

/// For plies 10 to 12, the share of random games whose position is solved. Ply 9 follows from ply 10.
const SHARES: [f64; 3] = [f64::INFINITY, 0.85, 0.65];
/// A game that ends within this many plies is solved in a moment, and needs no entry.
const QUICK_PLIES: i32 = 18;

/// Positions by their keys, with the chance that random moves lead to each. The likeliest come first.
type Chances = Vec<(u64, f64)>;

fn board(key: u64) -> Board {
    Board::standard().with_key(key)
}

fn next_ply(ply: &Chances) -> Chances {
    let mut chances = HashMap::<u64, f64>::new();
    for &(key, chance) in ply {
        let parent = board(key);
        let share = chance / parent.columns().len() as f64;
        for child in parent.children() {
            *chances.entry(child.book_key()).or_default() += share;
        }
    }
    let mut next: Chances = chances.into_iter().collect();
    next.sort_by(|a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
    next
}

fn likeliest(ply: &Chances, share: f64) -> Vec<u64> {
    let mut open = ply.clone();
    open.retain(|&(key, _)| board(key).evident_score().is_none());
    let total: f64 = open.iter().map(|(_, chance)| chance).sum();
    let mut covered = 0.0;
    let mut keys = Vec::new();
    for (key, chance) in open {
        covered += chance;
        if covered / total <= share {
            keys.push(key);
        }
    }
    keys
}

fn is_quick(board: &Board, score: Score) -> bool {
    let goal = if score > 0 { score } else { score + 1 };
    horizon(board.empty_cells(), goal) <= QUICK_PLIES
}

pub(crate) struct Deepening {
    first_ply: Vec<u64>,
    /// Sorted, since neighbours share much of their search.
    searched: Vec<u64>,
}

impl Deepening {
    pub fn new() -> Deepening {
        let mut ply = vec![(Board::standard().book_key(), 1.0)];
        for _ in 0..*deep::PLIES.start() {
            ply = next_ply(&ply);
        }
        let first_ply = likeliest(&ply, f64::INFINITY);
        let mut searched = Vec::new();
        for share in SHARES {
            ply = next_ply(&ply);
            searched.extend(likeliest(&ply, share));
        }
        searched.sort_unstable();
        Deepening { first_ply, searched }
    }

    pub fn missing(&self, journal: &Journal) -> Vec<Board> {
        self.searched.iter().map(|&key| board(key)).filter(|board| journal.score(board).is_none()).collect()
    }

    /// The book's file, with ply 9 and the deeper positions that took at least `nodes`. `None` while some are missing.
    pub fn book(&self, journal: &Journal, nodes: u64) -> Option<Vec<u8>> {
        let mut entries = Vec::new();
        for &key in &self.first_ply {
            let score = by_minimax(&board(key), |child| journal.score(child))?;
            entries.push((key, score as i8));
        }
        for &key in &self.searched {
            let solved = journal.solved(key)?;
            if solved.nodes >= nodes {
                entries.push((key, solved.score as i8));
            }
        }
        entries.retain(|&(key, score)| !is_quick(&board(key), score.into()));
        Some(deep::write(&Book::new(Board::standard(), entries)))
    }
}
