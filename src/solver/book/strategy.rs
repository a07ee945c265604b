//! Makes the book for a board other than 7x6. It holds one best move for each slow position that its owner can meet by
//! playing those moves, in either seat. The other player's moves all lead to such a position, or to a quick one.

use std::collections::{HashMap, HashSet};
use std::fmt;

use super::tree;
use crate::solver::{Board, OutOfMemory, Score, Solver};

/// Positions are timed with a table like the page's.
pub(crate) const PAGE_TABLE_BYTES: usize = 64 << 20;

/// What was found of one position: a line of the journal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    key: u64,
    score: Score,
    /// The key after the best move. A quick position needs none.
    next: Option<u64>,
}

impl Finding {
    /// `None` for a line that an interruption cut short.
    pub fn parse(line: &str) -> Option<Finding> {
        let mut words = line.strip_suffix(';')?.split(' ');
        let key = |word: &str| u64::from_str_radix(word, 16).ok();
        Some(Finding {
            key: key(words.next()?)?,
            score: words.next()?.parse().ok()?,
            next: words.next().and_then(key),
        })
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.next {
            Some(next) => write!(f, "{:x} {} {next:x};", self.key, self.score),
            None => write!(f, "{:x} {};", self.key, self.score),
        }
    }
}

pub(crate) struct Maker {
    timer: Solver,
    solver: Solver,
    quick_nodes: u64,
    findings: HashMap<u64, Finding>,
    /// The book so far.
    scores: HashMap<u64, Score>,
    visited: HashSet<u64>,
}

impl Maker {
    /// A position is slow if its best move takes more than `quick_nodes`. `findings` are those of earlier runs.
    pub fn new(
        solver: Solver,
        quick_nodes: u64,
        findings: impl Iterator<Item = Finding>,
    ) -> Result<Maker, OutOfMemory> {
        Ok(Maker {
            timer: Solver::new(PAGE_TABLE_BYTES)?,
            solver,
            quick_nodes,
            findings: findings.map(|finding| (finding.key, finding)).collect(),
            scores: HashMap::new(),
            visited: HashSet::new(),
        })
    }

    /// The file of a book that covers play from every position within `plies` of `start`, which must fit one word. Each
    /// new finding goes to `record`.
    pub fn make<E>(
        mut self,
        start: &Board,
        plies: u8,
        record: &mut impl FnMut(Finding) -> Result<(), E>,
    ) -> Result<Vec<u8>, E> {
        let mut roots = vec![*start];
        for ply in 0..=plies {
            for root in &roots {
                let finding = self.cover(root, record)?;
                self.scores.insert(finding.key, finding.score);
            }
            if ply < plies {
                roots = roots.iter().flat_map(Board::children).collect();
            }
        }
        Ok(tree::write(start, self.scores))
    }

    /// Covers the play from a position in which the book's owner is to move.
    fn cover<E>(
        &mut self,
        board: &Board,
        record: &mut impl FnMut(Finding) -> Result<(), E>,
    ) -> Result<Finding, E> {
        let finding = match self.findings.get(&board.book_key()) {
            Some(&finding) => finding,
            None => {
                let finding = self.find(board);
                record(finding)?;
                self.findings.insert(finding.key, finding);
                finding
            }
        };
        if let Some(child) = board.children().find(|child| Some(child.book_key()) == finding.next) {
            self.scores.insert(finding.key, finding.score);
            self.scores.insert(child.book_key(), -finding.score);
            if self.visited.insert(child.book_key()) {
                for reply in child.children() {
                    self.cover(&reply, record)?;
                }
            }
        }
        Ok(finding)
    }

    fn find(&mut self, board: &Board) -> Finding {
        self.timer.clear();
        self.timer.allow(self.quick_nodes);
        if let Ok((score, _)) = self.timer.best_column(board) {
            return Finding { key: board.book_key(), score, next: None };
        }
        let (lower, upper) = self.timer.bounds(board);
        self.solver.assume_within(board, lower, upper);
        // A move into a position that is already covered is taken first, which keeps the book small.
        for child in board.children() {
            if let Some(&score) = self.scores.get(&child.book_key()) {
                self.solver.assume(&child, score);
            }
        }
        self.solver.allow(u64::MAX);
        let (score, column) = self.solver.best_column(board).expect("it has no limit");
        Finding { key: board.book_key(), score, next: board.after(column).as_ref().map(Board::book_key) }
    }
}
