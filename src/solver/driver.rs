//! Closes in on a score by null-window tests, and remembers the answers so that it can be paused.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::advice::Adviser;
use super::node::{Score, win_with};
use super::order::{OrderWeights, weights_for};
use super::search::{Paused, ThreadState};
use super::specialised::{Specialised, Test};
use super::table::{OutOfMemory, ScoreRange, ScoreTable};
use super::{Board, Book, BookName};
use crate::bits::Layout;
use crate::net::{Family, Net};

/// More answers than any one task asks for.
const MOST_ANSWERS: usize = 50_000;
/// More nodes than it takes to find the way back to a pause.
const LEAST_NODES: u64 = 150;

/// The table grows, and a thread hears from the others, after this many nodes.
const SLICE_NODES: u64 = 20_000;

/// The size that the table's entries are for, and the search for it.
struct Prepared {
    layout: Layout<u128>,
    search: Specialised,
}

/// Finds exact scores. What it learns from one position speeds up the next of the same size.
pub struct Solver {
    table: ScoreTable,
    /// One for each thread that has worked on this size.
    states: Vec<ThreadState>,
    threads: usize,
    /// The nodes of the threads that are gone.
    earlier_nodes: u64,
    prepared: Option<Prepared>,
    /// What is known of the positions that were asked about. The table might forget it.
    answers: BTreeMap<u128, ScoreRange>,
    books: Vec<Arc<Book>>,
    has_built_in_books: bool,
    /// Weights and a network that are being trained to order the moves, in place of the built-in ones.
    weights: Option<OrderWeights>,
    net: Option<Arc<Net>>,
    limit: u64,
}

impl Solver {
    /// A solver without an opening book, whose table takes at most `table_bytes`.
    pub fn new(table_bytes: usize) -> Result<Solver, OutOfMemory> {
        Ok(Solver {
            table: ScoreTable::new(table_bytes)?,
            states: Vec::new(),
            threads: 1,
            earlier_nodes: 0,
            prepared: None,
            answers: BTreeMap::new(),
            books: Vec::new(),
            has_built_in_books: false,
            weights: None,
            net: None,
            limit: u64::MAX,
        })
    }

    /// The same solver with the built-in opening books.
    pub fn with_book(self) -> Solver {
        Solver { has_built_in_books: true, ..self }
    }

    pub(crate) fn set_books(&mut self, books: impl IntoIterator<Item = Arc<Book>>) {
        self.books.clear();
        self.books.extend(books);
    }

    pub(super) fn set_weights(&mut self, weights: OrderWeights) {
        self.weights = Some(weights);
        self.clear();
    }

    pub(crate) fn set_net(&mut self, net: &Arc<Net>) {
        self.net = Some(Arc::clone(net));
        self.clear();
    }

    /// The questions that were open when the search of `board` paused, the deepest first.
    pub(crate) fn paused_path(&self, board: &Board) -> Vec<(Board, Score)> {
        let path = self.states.iter().flat_map(|state| &state.paused_path);
        path.map(|paused| (Board { node: paused.node, ..*board }, paused.goal)).collect()
    }

    /// How many threads work on each question from now on.
    pub(crate) fn set_threads(&mut self, threads: usize) {
        self.threads = threads;
    }

    /// Forgets all that it has learnt.
    pub fn clear(&mut self) {
        self.prepared = None;
        self.answers.clear();
        self.table.clear();
        self.earlier_nodes = self.nodes();
        self.states.clear();
    }

    /// How many positions it has searched so far.
    pub fn nodes(&self) -> u64 {
        self.earlier_nodes + self.states.iter().map(|state| state.nodes).sum::<u64>()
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
        let most = self.known(board).upper;
        let mut known = self.known(&child);
        known.lower = known.lower.max(-most);
        self.answers.insert(child.key(), known);
        self.score(&child).map(|score| -score)
    }

    /// The score of a drop into each column, and `None` for a full one.
    pub(crate) fn column_scores(&mut self, board: &Board) -> Result<Vec<Option<Score>>, Paused> {
        let mut scores = vec![None; board.layout.width as usize];
        for column in board.columns() {
            scores[usize::from(column)] = Some(self.column_score(board, column)?);
        }
        Ok(scores)
    }

    /// The score, and a column that earns it. One that needs no search is taken first.
    pub(crate) fn best_column(&mut self, board: &Board) -> Result<(Score, u8), Paused> {
        let score = self.score(board)?;
        let mut columns = self.columns_known_first(board);
        let last = columns.pop().unwrap_or_default();
        for column in columns {
            if self.column_reaches(board, column, score)? {
                return Ok((score, column));
            }
        }
        Ok((score, last))
    }

    /// The open columns, beginning with those whose score needs no search.
    pub(crate) fn columns_known_first(&mut self, board: &Board) -> Vec<u8> {
        let mut columns = board.columns();
        columns.sort_by_cached_key(|&column| {
            board.after(column).is_some_and(|child| self.known_score(&child).is_none())
        });
        columns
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
            let score = self.test(board, goal)?;
            if score >= goal {
                known.lower = score;
            } else {
                known.upper = score;
            }
            if self.answers.len() >= MOST_ANSWERS {
                self.answers.clear();
            }
            self.answers.insert(board.key(), known);
        }
        Ok(known.lower >= goal)
    }

    /// The least and the most that the score can be, by what is known so far.
    pub(crate) fn bounds(&mut self, board: &Board) -> (Score, Score) {
        let known = self.known(board);
        (known.lower, known.upper)
    }

    /// Takes a score that follows from its parent's as known.
    pub(crate) fn assume(&mut self, board: &Board, score: Score) {
        self.assume_within(board, score, score);
    }

    pub(super) fn assume_within(&mut self, board: &Board, lower: Score, upper: Score) {
        self.prepare(board);
        self.answers.insert(board.key(), ScoreRange { lower, upper });
    }

    /// The score, if it needs no search.
    pub(crate) fn known_score(&mut self, board: &Board) -> Option<Score> {
        let known = self.known(board);
        (known.lower == known.upper).then_some(known.lower)
    }

    fn book_score(&self, board: &Board) -> Option<Score> {
        if self.has_built_in_books {
            return BookName::all_for(board).find_map(|name| name.built_in()?.score(board));
        }
        self.books.iter().find_map(|book| book.score(board))
    }

    fn known(&mut self, board: &Board) -> ScoreRange {
        self.prepare(board);
        if let Some(score) = board.evident_score().or_else(|| self.book_score(board)) {
            return ScoreRange { lower: score, upper: score };
        }
        let empty = board.empty_cells();
        let widest = ScoreRange { lower: -win_with(empty - 1), upper: win_with(empty - 2) };
        self.answers.get(&board.key()).copied().unwrap_or(widest)
    }

    fn prepare(&mut self, board: &Board) {
        let layout = board.layout;
        if self.prepared.as_ref().is_some_and(|prepared| prepared.layout == layout) {
            return;
        }
        self.clear();
        let weights = self.weights.unwrap_or_else(|| weights_for(layout.length));
        let search = Specialised::for_board(board, weights, &mut self.table);
        self.prepared = Some(Prepared { layout, search });
        self.add_state(board);
    }

    fn add_state(&mut self, board: &Board) {
        let length = board.layout.length;
        let order = self.net.clone().or_else(|| Family::for_order(length).net());
        let play = Family::for_play(length, false).net();
        self.states.push(ThreadState::new(Adviser::new(order, play)));
    }

    fn test(&mut self, board: &Board, goal: Score) -> Result<Score, Paused> {
        let mut answer = self.slice(board, goal);
        while answer.is_err() && self.nodes() < self.limit {
            // The page has no threads, and so leaves out the code for them.
            if cfg!(not(target_arch = "wasm32")) && self.threads > 1 {
                answer = self.slices_on_all_threads(board, goal);
            } else {
                answer = self.slice(board, goal);
            }
        }
        answer
    }

    fn slice(&mut self, board: &Board, goal: Score) -> Result<Score, Paused> {
        self.table.grow_for(self.nodes() - self.earlier_nodes);
        let nodes = self.limit.saturating_sub(self.nodes()).min(SLICE_NODES);
        let search = &self.prepared.as_ref().ok_or(Paused)?.search;
        let state = &mut self.states[0];
        search.run(Test { node: &board.node, goal, table: &self.table, claims: None, state, nodes })
    }

    fn slices_on_all_threads(&mut self, board: &Board, goal: Score) -> Result<Score, Paused> {
        const SLICES_A_THREAD: u64 = 25;
        self.table.grow_for(self.nodes() - self.earlier_nodes);
        while self.states.len() < self.threads {
            self.add_state(board);
        }
        let search = &self.prepared.as_ref().ok_or(Paused)?.search;
        let node = &board.node;
        let table = &self.table;
        let slice = |state: &mut ThreadState, claims: &_| {
            search.run(Test { node, goal, table, claims: Some(claims), state, nodes: SLICE_NODES }).ok()
        };
        let slices = SLICES_A_THREAD * self.threads as u64;
        super::threads::work(&mut self.states[..self.threads], slices, slice).ok_or(Paused)
    }
}

/// First who wins, then whether it is a rout, and then the scores one by one, away from a draw.
fn next_goal(ScoreRange { lower, upper }: ScoreRange) -> Score {
    // A test is the dearer the nearer it is to the score, so halving the range would only add dear ones.
    const ROUT: Score = 10;
    let is_open = |goal: Score| lower < goal && goal <= upper;
    let first = [1, 0, ROUT, 1 - ROUT].into_iter().find(|&goal| is_open(goal));
    first.unwrap_or(if lower > 0 { lower + 1 } else { upper })
}
