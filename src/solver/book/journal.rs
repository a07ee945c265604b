//! The record of the 7x6 book being made: a line for each solved position, so that the work can resume.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use super::standard::{self, FULL_PLIES};
use crate::solver::{Board, Score};

/// A solved position, and the nodes that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Solved {
    pub key: u64,
    pub score: Score,
    pub nodes: u64,
}

impl Solved {
    /// `None` for a line that an interruption cut short.
    pub fn parse(line: &str) -> Option<Solved> {
        let [key, score, nodes] = line.strip_suffix(';')?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Solved {
            key: u64::from_str_radix(key, 16).ok()?,
            score: score.parse().ok()?,
            nodes: nodes.parse().ok()?,
        })
    }

    pub fn board(&self) -> Board {
        Board::standard().with_key(self.key)
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x} {} {};", self.key, self.score, self.nodes)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Journal {
    by_key: HashMap<u64, Solved>,
}

impl Journal {
    pub fn add(&mut self, solved: Solved) {
        self.by_key.insert(solved.key, solved);
    }

    pub fn solved(&self, key: u64) -> Option<&Solved> {
        self.by_key.get(&key)
    }

    pub fn score(&self, board: &Board) -> Option<Score> {
        board.evident_score().or_else(|| Some(self.solved(board.book_key())?.score))
    }

    /// The positions of the last full ply that are still to be solved.
    pub fn missing(&self) -> Vec<Board> {
        let mut boards = shallow_positions().swap_remove(FULL_PLIES);
        boards.retain(|board| self.score(board).is_none());
        boards
    }

    /// The positions that took at least `nodes` and have unsolved children, the slowest first.
    pub fn slow(&self, nodes: u64) -> Vec<Board> {
        let is_open = |solved: &&Solved| {
            solved.nodes >= nodes && solved.board().children().any(|child| self.score(&child).is_none())
        };
        let mut slow: Vec<&Solved> = self.by_key.values().filter(is_open).collect();
        slow.sort_by_key(|solved| (std::cmp::Reverse(solved.nodes), solved.key));
        slow.into_iter().map(Solved::board).collect()
    }

    /// The book's file, with the deeper positions that took at least `nodes`. Earlier plies follow
    /// from the last full one by minimax. `None` while positions are missing.
    pub fn book(&self, nodes: u64) -> Option<Vec<u8>> {
        let plies: Vec<Vec<Board>> = shallow_positions();
        let mut scores = HashMap::<u128, Score>::new();
        for board in plies.iter().rev().flatten() {
            let score = match self.score(board) {
                Some(score) => score,
                None => by_minimax(board, |child| scores.get(&child.key()).copied())?,
            };
            scores.insert(board.key(), score);
        }
        let last_full = Board::standard().empty_cells() - FULL_PLIES as i32;
        let is_deep = |solved: &&Solved| solved.nodes >= nodes && solved.board().empty_cells() != last_full;
        let deep: BTreeMap<u64, Score> =
            self.by_key.values().filter(is_deep).map(|solved| (solved.key, solved.score)).collect();
        Some(standard::write(plies.iter().flatten().map(|board| scores[&board.key()]), &deep))
    }
}

/// The score that follows from those of the children. `None` if one of them has none.
pub(super) fn by_minimax(board: &Board, score_of: impl Fn(&Board) -> Option<Score>) -> Option<Score> {
    let mut best = Score::MIN;
    for child in board.children() {
        best = best.max(-score_of(&child)?);
    }
    Some(best)
}

fn shallow_positions() -> Vec<Vec<Board>> {
    let boards = |keys: Vec<u64>| keys.into_iter().map(|key| Board::standard().with_key(key)).collect();
    standard::shallow_keys().into_iter().map(boards).collect()
}
