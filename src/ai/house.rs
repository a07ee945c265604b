//! The house opponents: simple, well-known ways to play, and the yardsticks for the levels.

use std::cmp::Reverse;

use fastrand::Rng;

use super::safety::{Reach, is_safe, wins};
use crate::game::{Cell, Kind, Move, Player, Position};

/// The work after which a look ahead settles for the depth before. A move is one unit for each
/// disc that it may shift.
const MOST_WORK: u64 = 3_000_000;
const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum House {
    Random,
    Careful,
    Grader,
    Greedy,
    Chain,
    Averager(u8),
    Minimax(u8),
}

impl House {
    pub fn all() -> impl Iterator<Item = House> {
        let simple = [House::Random, House::Careful, House::Grader, House::Greedy, House::Chain];
        simple.into_iter().chain([2, 4, 6].map(House::Averager)).chain((1..=8).map(House::Minimax))
    }

    pub fn key(self) -> String {
        match self {
            House::Random => "random".into(),
            House::Careful => "careful".into(),
            House::Grader => "grader".into(),
            House::Greedy => "greedy".into(),
            House::Chain => "chain".into(),
            House::Averager(depth) => format!("averager{depth}"),
            House::Minimax(depth) => format!("minimax{depth}"),
        }
    }

    /// The move, if there is one, and the work that it took. `is_late` is the clock's guard.
    pub(super) fn choose(
        self,
        position: &mut Position,
        random: &mut Rng,
        is_late: &dyn Fn() -> bool,
    ) -> (Option<Move>, u64) {
        let mut moves: Vec<Move> = position.legal_moves().collect();
        // Every choice below takes the first of the best, so this makes ties random.
        random.shuffle(&mut moves);
        let mut look = Look { player: position.mover(), work: 0, is_late };
        let winning = moves.iter().copied().find(|&step| wins(position, step, Reach::OneMove));
        let choice = match self {
            House::Random => None,
            House::Careful => winning
                .or_else(|| moves.iter().copied().find(|&step| is_safe(position, step, Reach::OneMove))),
            House::Grader => winning.or_else(|| best_graded(position, &moves)),
            House::Greedy => greediest(position, &moves),
            House::Chain => winning.or_else(|| best_chained(position, &moves)),
            House::Averager(depth) => {
                look.deepen(depth, |look, depth| look.best_by_mean(position, &moves, depth))
            }
            House::Minimax(depth) => {
                look.deepen(depth, |look, depth| look.best_by_minimax(position, &moves, depth))
            }
        };
        (choice.or(moves.first().copied()), look.work)
    }
}

fn first_best<K: Ord>(moves: &[Move], mut value: impl FnMut(Move) -> K) -> Option<Move> {
    moves.iter().copied().min_by_key(|&step| Reverse(value(step)))
}

fn best_graded(position: &mut Position, moves: &[Move]) -> Option<Move> {
    let mover = position.mover();
    let mut safe = moves.to_vec();
    safe.retain(|&step| is_safe(position, step, Reach::OneMove));
    first_best(&safe, |step| position.after(step, |after| grade(after, mover)))
}

/// It completes the most lines of its own, or else blocks the most, and else keeps to the middle.
fn greediest(position: &Position, moves: &[Move]) -> Option<Move> {
    let lines =
        |step: Move, player| Some(position.lines().completed_by(position.landing(step.column)?, player));
    let can_score = moves.iter().any(|&step| lines(step, position.mover()) > Some(0));
    let player = if can_score { position.mover() } else { position.next_player() };
    let from_middle = |step: Move| position.rules().size().off_centre(step.column);
    first_best(moves, |step| (lines(step, player), Reverse(from_middle(step)), Reverse(step.column)))
}

fn best_chained(position: &Position, moves: &[Move]) -> Option<Move> {
    let blocks =
        |step: &&Move| position.ready_threats(position.next_player()).any(|cell| cell.column == step.column);
    if position.rules().is_plain()
        && let Some(&block) = moves.iter().find(blocks)
    {
        return Some(block);
    }
    first_best(moves, |step| position.landing(step.column).map(|cell| chain_score(position, cell)))
}

/// The owner of the run that starts beside `cell`, and its length.
fn run(position: &Position, cell: Cell, (right, up): (i8, i8)) -> (Option<Player>, usize) {
    let beside =
        |cell: Cell| Cell::new(cell.column.wrapping_add_signed(right), cell.row.wrapping_add_signed(up));
    let mut next = beside(cell);
    let owner = position.disc(next);
    let mut length = 0;
    while owner.is_some() && position.disc(next) == owner {
        length += 1;
        next = beside(next);
    }
    (owner, length)
}

pub(super) fn grade(position: &Position, player: Player) -> i32 {
    let mut grade = 0;
    for (cell, owner) in position.board().discs() {
        for direction in DIRECTIONS {
            let (neighbour, length) = run(position, cell, direction);
            if neighbour == Some(owner) {
                let worth = if length > 1 { 110 } else { 10 };
                grade += if owner == player { worth } else { -worth };
            }
        }
    }
    grade
}

pub(super) fn chain_score(position: &Position, cell: Cell) -> u128 {
    let mut score = 0;
    for (right, up) in DIRECTIONS {
        for direction in [(right, up), (-right, -up)] {
            let (_, length) = run(position, cell, direction);
            score += if length < 2 { length as u128 } else { 1 << length };
        }
    }
    score
}

/// A plain look ahead for `player`. Its methods give `None` once it has done too much work.
struct Look<'a> {
    player: Player,
    work: u64,
    is_late: &'a dyn Fn() -> bool,
}

impl Look<'_> {
    const WIN: i32 = 100;

    fn deepen(&mut self, depth: u8, mut choose: impl FnMut(&mut Self, u8) -> Option<Move>) -> Option<Move> {
        (1..=depth).map_while(|depth| choose(self, depth)).last()
    }

    fn best_by_mean(&mut self, position: &mut Position, moves: &[Move], depth: u8) -> Option<Move> {
        let mut best = None;
        let mut best_value = i64::MIN;
        for &step in moves {
            // Rounded, so that equal means tie whatever the order of their sums.
            let value = (self.mean(position, step, depth)? * 1e12).round() as i64;
            if value > best_value {
                best = Some(step);
                best_value = value;
            }
        }
        best
    }

    fn best_by_minimax(&mut self, position: &mut Position, moves: &[Move], depth: u8) -> Option<Move> {
        let mut best = None;
        let mut best_value = -Self::WIN * 2;
        for &step in moves {
            let value = self.minimax(position, step, depth, best_value, Self::WIN * 2)?;
            if value > best_value {
                best = Some(step);
                best_value = value;
            }
        }
        best
    }

    /// 1, -1 or 0, by who has won after `step`.
    fn result(&mut self, position: &mut Position, step: Move) -> Option<i32> {
        let before = self.work;
        self.work += 1;
        if matches!(step.kind, Kind::Pop | Kind::Anvil) {
            self.work += u64::from(position.height(step.column));
        }
        if self.work > MOST_WORK || before / 4096 != self.work / 4096 && (self.is_late)() {
            return None;
        }
        Some(position.winner_after(step).map_or(0, |winner| if winner == self.player { 1 } else { -1 }))
    }

    fn mean(&mut self, position: &mut Position, step: Move, depth: u8) -> Option<f64> {
        let result = self.result(position, step)?;
        if result != 0 || depth == 1 {
            return Some(result.into());
        }
        position.after(step, |after| {
            let replies: Vec<Move> = after.legal_moves().collect();
            let sum: Option<f64> = replies.iter().map(|&reply| self.mean(after, reply, depth - 1)).sum();
            Some(sum? / replies.len().max(1) as f64)
        })
    }

    fn minimax(
        &mut self,
        position: &mut Position,
        step: Move,
        depth: u8,
        mut alpha: i32,
        mut beta: i32,
    ) -> Option<i32> {
        let result = self.result(position, step)?;
        if result != 0 || depth == 1 {
            return Some(result * (Self::WIN + i32::from(depth)));
        }
        position.after(step, |after| {
            let Some(mover) = after.turn() else { return Some(0) };
            for reply in after.legal_moves().collect::<Vec<_>>() {
                let value = self.minimax(after, reply, depth - 1, alpha, beta)?;
                if mover == self.player {
                    alpha = alpha.max(value);
                } else {
                    beta = beta.min(value);
                }
                if alpha >= beta {
                    break;
                }
            }
            Some(if mover == self.player { alpha } else { beta })
        })
    }
}
