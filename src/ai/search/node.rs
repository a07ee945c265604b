//! Alpha-beta below the root. There are two sides, the root's player and everyone else, so a value
//! changes sign only when the move passes from one side to the other.
//!
//! In a race of three or four for the first line, the others do not act as one. Each takes a win and
//! stops the next player's, but otherwise counts with the mean of the moves that are safe.

use fastrand::Rng;

use super::eval::{self, WEIGHTS, Weights, evaluate, family};
use super::order::Order;
use super::table::{Entry, Table};
use crate::game::{Cell, Goal, Move, Outcome, Player, Position};
use crate::solver::learned::{DECIDED, WIN};

pub(super) const INFINITE: i32 = WIN + 1;
/// What a win counts for in a mean.
const POSSIBLE_WIN: i32 = 1500;
/// However many threats follow each other, a line ends after this many moves.
const MOST_MOVES: i32 = 90;
pub(super) const MOST_EXPECTED: usize = 24;
const NODES_BETWEEN_CHECKS: u64 = 64;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped;

type ShouldStop<'a> = &'a dyn Fn(u64) -> bool;

pub(super) struct Search<'a> {
    pub position: Position,
    pub order: Order,
    pub nodes: u64,
    pub weights: Weights,
    pub table: &'a mut Table,
    root: Player,
    follows_threats: bool,
    /// The moves that each side has made since the root.
    made: [i32; 2],
    /// The rated moves of all nodes on the path.
    moves: Vec<(i32, Move)>,
}

impl<'a> Search<'a> {
    pub fn new(
        position: Position,
        table: &'a mut Table,
        follows_threats: bool,
        random: &mut Rng,
    ) -> Search<'a> {
        let (order, root) = (Order::new(&position, random), position.mover());
        let weights = WEIGHTS[family(position.rules())];
        Search {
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
        alpha: i32,
        beta: i32,
        should_stop: ShouldStop,
    ) -> Result<i32, Stopped> {
        self.moves.clear();
        self.try_move(step, depth - 1, alpha, beta, should_stop)
    }

    fn side(&self, player: Player) -> usize {
        usize::from(player != self.root)
    }

    /// The value of `step` for its player's side, with `depth` turns to look at after this one.
    fn try_move(
        &mut self,
        step: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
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
            (None, next) if next == mover => self.value(depth.max(0) + 1, alpha, beta, should_stop),
            (None, next) if self.side(next) == side => self.value(depth, alpha, beta, should_stop),
            (None, _) => self.value(depth, -beta, -alpha, should_stop).map(|value| -value),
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
    fn value(&mut self, depth: i32, alpha: i32, beta: i32, should_stop: ShouldStop) -> Result<i32, Stopped> {
        let position = &self.position;
        let (mover, rules) = (position.mover(), *position.rules());
        let (side, moves_made) = (self.side(mover), self.made[0] + self.made[1]);
        let mut danger = None;
        if rules.about().goal == Goal::FirstLine {
            if position.ready_threats(mover).any(|cell| position.check(Move::drop(cell.column)).is_ok()) {
                return Ok(WIN - self.made[side] - 1);
            }
            danger =
                position.ready_threats(position.next_player()).next().filter(|_| moves_made < MOST_MOVES);
        }
        match danger {
            Some(cell) if rules.is_plain() && (self.follows_threats || depth > 0) => {
                let depth = depth - i32::from(!self.follows_threats);
                return self.try_move(Move::drop(cell.column), depth, alpha, beta, should_stop);
            }
            // Other answers than a block make this too wide to follow for long.
            Some(_) if self.follows_threats && depth == 0 => {}
            _ if depth <= 0 || moves_made >= MOST_MOVES => {
                return Ok(evaluate(position, self.root, &self.weights) * if side == 0 { 1 } else { -1 });
            }
            _ => {}
        }
        let (hash, made) = (position.proof_hash(), self.made);
        // The table counts the moves to a win from the node, and the search from the root.
        let shift = |value: i32, by: i32| match value {
            _ if value.abs() <= DECIDED || value.abs() == INFINITE => value,
            1.. => value + by * made[side],
            _ => value - by * made[1 - side],
        };
        let known = self.table.get(hash);
        if let Some(entry) = known {
            let (lower, upper) = (shift(entry.lower.into(), -1), shift(entry.upper.into(), -1));
            let is_deep = i32::from(entry.depth) >= depth;
            if lower >= beta && (is_deep || lower > DECIDED) || is_deep && lower == upper {
                return Ok(lower);
            } else if upper <= alpha && (is_deep || upper < -DECIDED) {
                return Ok(upper);
            }
        }
        let start = self.moves.len();
        self.order.list(position, known.map(|entry| entry.best), &mut self.moves);
        let (value, best) = if side == 1 && rules.players() > 2 && rules.is_plain() {
            self.mean_of(start, depth, should_stop)?
        } else {
            self.best_of(start, depth, danger.is_some(), alpha, beta, should_stop)?
        };
        self.moves.truncate(start);
        let lower = if value > alpha { shift(value, 1) } else { -INFINITE } as i16;
        let upper = if value < beta { shift(value, 1) } else { INFINITE } as i16;
        self.table.put(hash, Entry { depth: depth as i8, lower, upper, best });
        Ok(value)
    }

    /// Tries the listed moves from `start` on: the first with the whole window, the others to see
    /// whether they are better, and the late ones less deeply at first.
    fn best_of(
        &mut self,
        start: usize,
        depth: i32,
        in_danger: bool,
        mut alpha: i32,
        beta: i32,
        should_stop: ShouldStop,
    ) -> Result<(i32, Move), Stopped> {
        let (mover, end) = (self.position.mover(), self.moves.len());
        let mut best = (-INFINITE, Move::PASS);
        for index in start..end {
            let favourite = (index..end).max_by_key(|&other| self.moves[other].0).unwrap_or(index);
            self.moves.swap(index, favourite);
            let (step, lateness) = (self.moves[index].1, index - start);
            let value = if let Some(value) = self.gives_win_on_top(step) {
                value
            } else if best.0 < -DECIDED {
                self.try_move(step, depth - 1, alpha, beta, should_stop)?
            } else {
                let may_reduce = depth >= 3 && lateness >= 2 && !in_danger;
                let reduction = if may_reduce { 1 + i32::from(lateness >= 5 && depth >= 5) } else { 0 };
                let mut value = self.try_move(step, depth - 1 - reduction, alpha, alpha + 1, should_stop)?;
                if value > alpha && (reduction > 0 || value < beta) {
                    value = self.try_move(step, depth - 1, alpha, beta, should_stop)?;
                }
                value
            };
            best = if value > best.0 { (value, step) } else { best };
            alpha = alpha.max(value);
            if alpha >= beta {
                (start..=index)
                    .for_each(|tried| self.order.learn(mover, self.moves[tried].1, tried == index, depth));
                break;
            }
        }
        Ok(best)
    }

    /// The mean value of the safe moves listed from `start` on, and the best of them.
    fn mean_of(&mut self, start: usize, depth: i32, should_stop: ShouldStop) -> Result<(i32, Move), Stopped> {
        let (mut best, mut sum, mut count) = ((-INFINITE, self.moves[start].1), 0, 0);
        for index in start..self.moves.len() {
            let step = self.moves[index].1;
            if self.gives_win_on_top(step).is_none() {
                let value = self.try_move(step, depth - 1, -INFINITE, INFINITE, should_stop)?;
                (best, sum, count) =
                    (best.max((value, step)), sum + value.clamp(-POSSIBLE_WIN, POSSIBLE_WIN), count + 1);
            }
        }
        match count {
            0 => Ok((self.try_move(best.1, depth - 1, -INFINITE, INFINITE, should_stop)?, best.1)),
            _ if best.0 < -DECIDED => Ok(best),
            _ => Ok((sum / count, best.1)),
        }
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

    pub fn expected_line(&mut self, first: Move) -> Vec<Move> {
        let (mut position, mut line, mut next) = (self.position.clone(), Vec::new(), Some(first));
        while let Some(step) = next.filter(|&step| line.len() < MOST_EXPECTED && position.play(step).is_ok())
        {
            line.push(step);
            let mut threats = position
                .ready_threats(position.mover())
                .chain(position.ready_threats(position.next_player()));
            let forced = threats.next().map(|cell| Move::drop(cell.column));
            next = self.table.get(position.proof_hash()).map(|entry| entry.best).or(forced);
        }
        line
    }
}
