//! Closes in on a score by null-window tests, and remembers the answers so that it can be paused.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::node::{Score, win_with};
use super::order::{Order, WEIGHTS, Weights};
use super::search::{Memory, Paused, Search};
use super::shape::{Fives, Fours, Layout, Shape, Standard};
use super::table::{Entry, OutOfMemory};
use super::{Board, Book};

/// More answers than any one task asks for.
const MOST_ANSWERS: usize = 50_000;
/// More nodes than it takes to find the way back to a pause.
const LEAST_NODES: u64 = 150;

/// The copy of the search that fits a size of board.
enum Engine {
    Standard(Box<Order<u64>>),
    Narrow(Layout<u64>, Box<Order<u64>>),
    Wide(Box<Order<u128>>),
    Fives(Box<Order<u64>>),
    OtherLength(Box<Order<u128>>),
}

/// Finds exact scores. What it learns from one position speeds up the next of the same size.
pub struct Solver {
    memory: Memory,
    /// The size that the table's entries are for.
    prepared: Option<(Layout<u128>, Engine)>,
    /// What is known of the positions that were asked about. The table might forget it.
    answers: BTreeMap<u128, Entry>,
    book: Option<Arc<Book>>,
    weights: Weights,
    limit: u64,
}

impl Solver {
    /// A solver without an opening book, whose table takes at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Result<Solver, OutOfMemory> {
        let memory = Memory::new(table_bytes)?;
        Ok(Solver {
            memory,
            prepared: None,
            answers: BTreeMap::new(),
            book: None,
            weights: WEIGHTS,
            limit: u64::MAX,
        })
    }

    /// The same solver with the built-in opening book for 7x6.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_book(self) -> Solver {
        Solver { book: Book::built_in(), ..self }
    }

    pub(crate) fn set_book(&mut self, book: Option<Arc<Book>>) {
        self.book = book;
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(super) fn set_weights(&mut self, weights: Weights) {
        self.weights = weights;
        self.clear();
    }

    /// Forgets all that it has learnt.
    pub fn clear(&mut self) {
        self.prepared = None;
        self.answers.clear();
        self.memory.clear();
    }

    /// How many positions it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes
    }

    /// The score for the player to move, however long that takes.
    pub fn solve(&mut self, board: &Board) -> Score {
        loop {
            if let Ok(score) = self.solve_within(board, u64::MAX) {
                return score;
            }
        }
    }

    /// `solve`, unless it takes more than about `nodes`. Asking again goes on where it stopped.
    pub fn solve_within(&mut self, board: &Board, nodes: u64) -> Result<Score, Paused> {
        self.allow(nodes);
        self.score(board)
    }

    /// Sets how many nodes the following questions may take between them.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes().saturating_add(nodes.max(LEAST_NODES));
    }

    pub(crate) fn score(&mut self, board: &Board) -> Result<Score, Paused> {
        let mut known = self.known(board);
        while known.lower < known.upper {
            self.reaches(board, next_goal(known))?;
            known = self.known(board);
        }
        Ok(known.lower)
    }

    /// The score of a drop into `column`, which must have room, for the player who makes it.
    pub(crate) fn column_score(&mut self, board: &Board, column: u8) -> Result<Score, Paused> {
        let Some(child) = board.after(column) else { return Ok(win_with(board.empty_cells())) };
        let (most, mut known) = (self.known(board).upper, self.known(&child));
        known.lower = known.lower.max(-most);
        self.answers.insert(child.key(), known);
        self.score(&child).map(|score| -score)
    }

    /// Whether a drop into `column` scores at least `goal`.
    pub(crate) fn column_reaches(&mut self, board: &Board, column: u8, goal: Score) -> Result<bool, Paused> {
        match board.after(column) {
            Some(child) => self.reaches(&child, 1 - goal).map(|reached| !reached),
            None => Ok(win_with(board.empty_cells()) >= goal),
        }
    }

    /// Whether the score is at least `goal`, which is much quicker to find than the score.
    pub(crate) fn reaches(&mut self, board: &Board, goal: Score) -> Result<bool, Paused> {
        let mut known = self.known(board);
        if known.lower < goal && goal <= known.upper {
            match self.test(board, goal)? {
                score if score >= goal => known.lower = score,
                score => known.upper = score,
            }
            if self.answers.len() >= MOST_ANSWERS {
                self.answers.clear();
            }
            self.answers.insert(board.key(), known);
        }
        Ok(known.lower >= goal)
    }

    /// The least and the most that the score can be, by what is known so far.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn bounds(&mut self, board: &Board) -> (Score, Score) {
        let known = self.known(board);
        (known.lower, known.upper)
    }

    /// Takes a score that follows from its parent's as known.
    pub(crate) fn assume(&mut self, board: &Board, score: Score) {
        self.answers.insert(board.key(), Entry { lower: score, upper: score });
    }

    /// The score, if it needs no search.
    pub(crate) fn known_score(&mut self, board: &Board) -> Option<Score> {
        let known = self.known(board);
        (known.lower == known.upper).then_some(known.lower)
    }

    fn known(&mut self, board: &Board) -> Entry {
        self.prepare(board);
        if let Some(score) = board.evident_score().or_else(|| self.book.as_ref()?.score(board)) {
            return Entry { lower: score, upper: score };
        }
        let empty = board.empty_cells();
        let widest = Entry { lower: -win_with(empty - 1), upper: win_with(empty - 2) };
        self.answers.get(&board.key()).copied().unwrap_or(widest)
    }

    fn prepare(&mut self, board: &Board) {
        let layout = board.layout;
        if self.prepared.as_ref().is_some_and(|prepared| prepared.0 == layout) {
            return;
        }
        self.clear();
        let key_bits = layout.width * layout.stride;
        self.memory.table.lay_out(key_bits);
        let engine = if board.is_standard() {
            Engine::Standard(Order::new(&Standard, self.weights).into())
        } else if (layout.cells, layout.length) == (Fives.layout().cells.into(), Fives.layout().length) {
            Engine::Fives(Order::new(&Fives, self.weights).into())
        } else if layout.length != 4 {
            Engine::OtherLength(Order::new(&layout, self.weights).into())
        } else if key_bits <= u64::BITS {
            let narrow = Layout::new(layout.width, layout.height, layout.length, layout.stride);
            Engine::Narrow(narrow, Order::new(&narrow, self.weights).into())
        } else {
            Engine::Wide(Order::new(&layout, self.weights).into())
        };
        self.prepared = Some((layout, engine));
    }

    fn test(&mut self, board: &Board, goal: Score) -> Result<Score, Paused> {
        let (memory, limit, node) = (&mut self.memory, self.limit, &board.node);
        match &self.prepared.as_ref().ok_or(Paused)?.1 {
            Engine::Standard(order) => {
                Search { shape: Standard, memory, order, limit }.test(&node.narrowed(), goal)
            }
            Engine::Narrow(shape, order) => {
                Search { shape: Fours(*shape), memory, order, limit }.test(&node.narrowed(), goal)
            }
            Engine::Wide(order) => {
                Search { shape: Fours(board.layout), memory, order, limit }.test(node, goal)
            }
            Engine::Fives(order) => {
                Search { shape: Fives, memory, order, limit }.test(&node.narrowed(), goal)
            }
            Engine::OtherLength(order) => {
                Search { shape: board.layout, memory, order, limit }.test(node, goal)
            }
        }
    }
}

/// First who wins, which takes one or two tests, then by how much.
fn next_goal(Entry { lower, upper }: Entry) -> Score {
    let middle = lower + (upper - lower) / 2;
    if lower <= 0 && upper > 0 { 1 } else { middle + 1 }
}
