//! Alpha-beta below the root. There are two sides, the root's player and everyone else, so a value
//! changes sign only when the move passes from one side to the other.
//!
//! In a race of three or four for the first line, the others do not act as one. Each takes a win and
//! stops the next player's, but otherwise counts with the mean of the moves that are safe.

use fastrand::Rng;

use super::eval::{self, EvalWeights, RuleGroup, WEIGHTS, evaluate};
use super::order::{ListedMove, MoveOrder};
use super::table::{SearchEntry, SearchTable};
use super::value::{DECIDED, INFINITE, ShouldStop, Stopped, WIN, Window, counts_moves};
use crate::game::{Cell, Goal, Move, Outcome, Player, Position};

/// What a win counts for in a mean.
const POSSIBLE_WIN: i32 = 1500;
/// However many threats follow each other, a line ends after this many moves.
const MOST_MOVES: i32 = 90;
const NODES_BETWEEN_CHECKS: u64 = 64;

/// A node's value, and the move to try first when it is met again.
struct Found {
    value: i32,
    best: Move,
}

pub(super) struct GeneralSearch<'a> {
    pub position: Position,
    pub order: MoveOrder,
    pub nodes: u64,
    pub weights: EvalWeights,
    pub table: &'a mut SearchTable,
    root: Player,
    follows_threats: bool,
    /// The moves that each side has made since the root.
    made: [i32; 2],
    /// The rated moves of all nodes on the path.
    moves: Vec<ListedMove>,
}

impl<'a> GeneralSearch<'a> {
    pub fn new(
        position: Position,
        table: &'a mut SearchTable,
        follows_threats: bool,
        random: &mut Rng,
    ) -> GeneralSearch<'a> {
        let order = MoveOrder::new(&position, random);
        let root = position.mover();
        let weights = WEIGHTS[RuleGroup::of(position.rules()) as usize];
        GeneralSearch {
            position,
            order,
            nodes: 0,
            weights,
            table,
            root,
            follows_threats,
            made: [0; 2],
            moves: Vec::new(),
        }
    }

    pub fn root_move(
        &mut self,
        step: Move,
        depth: i32,
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        self.moves.clear();
        self.try_move(step, depth - 1, window, should_stop)
    }

    fn side(&self, player: Player) -> usize {
        usize::from(player != self.root)
    }

    /// The value of `step` for its player's side, with `depth` turns to look at after this one.
    fn try_move(
        &mut self,
        step: Move,
        depth: i32,
        window: Window,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) && should_stop(self.nodes) {
            return Err(Stopped);
        }
        let mover = self.position.mover();
        let side = self.side(mover);
        self.position.play_legal(step);
        self.made[side] += 1;
        let value = match (self.position.outcome(), self.position.mover()) {
            (Some(outcome), _) => Ok(self.ending(outcome) * if side == 0 { 1 } else { -1 }),
            (None, next) if next == mover => self.value(depth.max(0) + 1, window, should_stop),
            (None, next) if self.side(next) == side => self.value(depth, window, should_stop),
            (None, _) => self.value(depth, window.turned(), should_stop).map(|value| -value),
        };
        self.made[side] -= 1;
        self.position.undo();
        value
    }

    /// For the root's player.
    fn ending(&self, outcome: Outcome) -> i32 {
        let Some(side) = outcome.winner().map(|winner| self.side(winner)) else { return 0 };
        let sign = if side == 0 { 1 } else { -1 };
        // Where points decide, it still plays for them when the result is certain.
        if self.position.rules().about().goal == Goal::MostLines {
            return sign * eval::MOST / 2 + evaluate(&self.position, self.root, &self.weights) / 2;
        }
        sign * (WIN - self.made[side])
    }

    /// For the mover's side. A value outside the window is a bound.
    fn value(&mut self, depth: i32, window: Window, should_stop: ShouldStop) -> Result<i32, Stopped> {
        let position = &self.position;
        let mover = position.mover();
        let rules = *position.rules();
        let side = self.side(mover);
        let made = self.made;
        let is_too_long = made[0] + made[1] >= MOST_MOVES;
        let mut danger = None;
        if rules.about().goal == Goal::FirstLine {
            if position.ready_threats(mover).any(|cell| position.check(Move::drop(cell.column)).is_ok()) {
                return Ok(WIN - self.made[side] - 1);
            }
            if !is_too_long {
                danger = position.ready_threats(position.next_player()).next();
            }
        }
        match danger {
            Some(cell) if rules.is_plain() && (self.follows_threats || depth > 0) => {
                let depth = depth - i32::from(!self.follows_threats);
                return self.try_move(Move::drop(cell.column), depth, window, should_stop);
            }
            // Other answers than a block make this too wide to follow for long.
            Some(_) if self.follows_threats && depth == 0 => {}
            _ if depth <= 0 || is_too_long => {
                return Ok(evaluate(position, self.root, &self.weights) * if side == 0 { 1 } else { -1 });
            }
            _ => {}
        }
        let hash = position.proof_hash();
        // The table counts the moves to a win from the node, and the search from the root.
        let shift = |value: i32, by: i32| match value {
            _ if !counts_moves(value) => value,
            1.. => value + by * made[side],
            _ => value - by * made[1 - side],
        };
        let known = self.table.get(hash);
        if let Some(entry) = known {
            let lower = shift(entry.lower.into(), -1);
            let upper = shift(entry.upper.into(), -1);
            if let Some(value) = window.settled_by(lower, upper, i32::from(entry.depth) >= depth) {
                return Ok(value);
            }
        }
        let start = self.moves.len();
        self.order.list(position, known.map(|entry| entry.best), &mut self.moves);
        let Found { value, best } = if side == 1 && rules.players() > 2 && rules.is_plain() {
            self.mean_of(start, depth, should_stop)?
        } else {
            self.best_of(start, depth, danger.is_some(), window, should_stop)?
        };
        self.moves.truncate(start);
        let lower = if value > window.alpha { shift(value, 1) } else { -INFINITE } as i16;
        let upper = if value < window.beta { shift(value, 1) } else { INFINITE } as i16;
        self.table.put(hash, SearchEntry { depth: depth as i8, lower, upper, best });
        Ok(value)
    }

    /// Tries the listed moves from `start` on: the first with the whole window, the others to see
    /// whether they are better, and the late ones less deeply at first.
    fn best_of(
        &mut self,
        start: usize,
        depth: i32,
        in_danger: bool,
        mut window: Window,
        should_stop: ShouldStop,
    ) -> Result<Found, Stopped> {
        let mover = self.position.mover();
        let end = self.moves.len();
        let mut found = Found { value: -INFINITE, best: Move::PASS };
        for index in start..end {
            let favourite = (index..end).max_by_key(|&other| self.moves[other].rating).unwrap_or(index);
            self.moves.swap(index, favourite);
            let step = self.moves[index].step;
            let lateness = index - start;
            let value = if let Some(value) = self.gives_win_on_top(step) {
                value
            } else if found.value < -DECIDED {
                self.try_move(step, depth - 1, window, should_stop)?
            } else {
                let may_reduce = depth >= 3 && lateness >= 2 && !in_danger;
                let reduction = if may_reduce { 1 + i32::from(lateness >= 5 && depth >= 5) } else { 0 };
                let narrow = Window::just_above(window.alpha);
                let mut value = self.try_move(step, depth - 1 - reduction, narrow, should_stop)?;
                if value > window.alpha && (reduction > 0 || value < window.beta) {
                    value = self.try_move(step, depth - 1, window, should_stop)?;
                }
                value
            };
            if value > found.value {
                found = Found { value, best: step };
            }
            window.alpha = window.alpha.max(value);
            if window.alpha >= window.beta {
                for tried in start..=index {
                    self.order.learn(mover, self.moves[tried].step, tried == index, depth);
                }
                break;
            }
        }
        Ok(found)
    }

    /// The mean value of the safe moves listed from `start` on, and the best of them.
    fn mean_of(&mut self, start: usize, depth: i32, should_stop: ShouldStop) -> Result<Found, Stopped> {
        let mut found = Found { value: -INFINITE, best: self.moves[start].step };
        let mut sum = 0;
        let mut count = 0;
        for index in start..self.moves.len() {
            let step = self.moves[index].step;
            if self.gives_win_on_top(step).is_none() {
                let value = self.try_move(step, depth - 1, Window::WHOLE, should_stop)?;
                if value > found.value || value == found.value && step > found.best {
                    found = Found { value, best: step };
                }
                sum += value.clamp(-POSSIBLE_WIN, POSSIBLE_WIN);
                count += 1;
            }
        }
        if count == 0 {
            found.value = self.try_move(found.best, depth - 1, Window::WHOLE, should_stop)?;
        } else if found.value >= -DECIDED {
            found.value = sum / count;
        }
        Ok(found)
    }

    /// The value of a drop just under the next player's threat, which needs no search.
    fn gives_win_on_top(&self, step: Move) -> Option<i32> {
        let position = &self.position;
        let above = Cell::new(step.column, position.height(step.column) + 1);
        let other = 1 - self.side(position.mover());
        let gives =
            position.rules().is_plain() && position.lines().completed_by(above, position.next_player()) > 0;
        // Nobody hands the game to a third player on purpose, so that is as bad as losing it.
        gives.then_some(self.made[other] + 1 - WIN)
    }

    /// The move that it found best in `position`, if it remembers; or else a win or a block.
    pub fn expected_move(&self, position: &Position) -> Option<Move> {
        if let Some(entry) = self.table.get(position.proof_hash()) {
            return Some(entry.best);
        }
        let win = position.ready_threats(position.mover()).next();
        let block = position.ready_threats(position.next_player()).next();
        Some(Move::drop(win.or(block)?.column))
    }
}
