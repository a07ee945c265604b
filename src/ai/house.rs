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
        let (mover, next) = (position.mover(), position.next_player());
        let mut look = Look { player: mover, work: 0, is_late };
        let winning = moves.iter().copied().find(|&step| wins(position, step, Reach::OneMove));
        let choice = match self {
            House::Random => None,
            House::Careful => winning
                .or_else(|| moves.iter().copied().find(|&step| is_safe(position, step, Reach::OneMove))),
            House::Grader => winning.or_else(|| {
                let safe: Vec<Move> =
                    moves.iter().copied().filter(|&step| is_safe(position, step, Reach::OneMove)).collect();
                first_best(&safe, |step| position.after(step, |after| grade(after, mover)))
            }),
            House::Greedy => {
                let lines = |step: Move, player| {
                    position.landing(step.column).map(|cell| position.lines().completed_by(cell, player))
                };
                let can_score = moves.iter().any(|&step| lines(step, mover) > Some(0));
                let from_middle = |step: Move| (2 * step.column + 1).abs_diff(position.rules().size().width);
                first_best(&moves, |step| {
                    (
                        lines(step, if can_score { mover } else { next }),
                        Reverse((from_middle(step), step.column)),
                    )
                })
            }
            House::Chain => {
                let block = position.ready_threats(next).next().filter(|_| position.rules().is_plain());
                let blocks: Vec<Move> = moves
                    .iter()
                    .copied()
                    .filter(|step| position.ready_threats(next).any(|cell| cell.column == step.column))
                    .collect();
                let choices = if block.is_some() { &blocks[..1] } else { &moves };
                winning.or_else(|| {
                    first_best(choices, |step| {
                        position.landing(step.column).map(|cell| chain_score(position, cell))
                    })
                })
            }
            House::Averager(depth) => look.deepen(depth, |look, depth| {
                // Rounded, so that equal means tie whatever the order of their sums.
                let values =
                    moves.iter().map(|&step| Some((look.mean(position, step, depth)? * 1e12).round() as i64));
                let mut values = values.collect::<Option<Vec<i64>>>()?.into_iter();
                first_best(&moves, |_| values.next())
            }),
            House::Minimax(depth) => look.deepen(depth, |look, depth| {
                let mut best = (-Look::WIN * 2, None);
                for &step in &moves {
                    let value = look.minimax(position, step, depth, best.0, Look::WIN * 2)?;
                    best = if value > best.0 { (value, Some(step)) } else { best };
                }
                best.1
            }),
        };
        (choice.or(moves.first().copied()), look.work)
    }
}

fn first_best<K: Ord>(moves: &[Move], mut value: impl FnMut(Move) -> K) -> Option<Move> {
    moves.iter().copied().min_by_key(|&step| Reverse(value(step)))
}

/// The owner of the run that starts beside `cell`, and its length.
fn run(position: &Position, cell: Cell, (right, up): (i8, i8)) -> (Option<Player>, usize) {
    let beside = |cell: &Cell| {
        Some(Cell::new(cell.column.wrapping_add_signed(right), cell.row.wrapping_add_signed(up)))
    };
    let mut discs = std::iter::successors(beside(&cell), beside).map(|cell| position.disc(cell));
    match discs.next().flatten() {
        Some(owner) => (Some(owner), 1 + discs.take_while(|&disc| disc == Some(owner)).count()),
        None => (None, 0),
    }
}

pub(super) fn grade(position: &Position, player: Player) -> i32 {
    let starting_at = |(cell, owner): (Cell, Player)| {
        let runs = DIRECTIONS.map(|direction| run(position, cell, direction));
        let sum: i32 =
            runs.iter().filter(|run| run.0 == Some(owner)).map(|run| if run.1 > 1 { 110 } else { 10 }).sum();
        if owner == player { sum } else { -sum }
    };
    position.board().discs().map(starting_at).sum()
}

pub(super) fn chain_score(position: &Position, cell: Cell) -> u128 {
    let lengths = DIRECTIONS
        .into_iter()
        .flat_map(|(right, up)| [(right, up), (-right, -up)])
        .map(|direction| run(position, cell, direction).1);
    lengths.map(|length| if length < 2 { length as u128 } else { 1 << length }).sum()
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

    /// 1, -1 or 0, by who has won after `step`.
    fn result(&mut self, position: &mut Position, step: Move) -> Option<i32> {
        let before = self.work;
        self.work += 1 + if matches!(step.kind, Kind::Pop | Kind::Anvil) {
            position.height(step.column).into()
        } else {
            0
        };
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
                (alpha, beta) =
                    if mover == self.player { (alpha.max(value), beta) } else { (alpha, beta.min(value)) };
                if alpha >= beta {
                    break;
                }
            }
            Some(if mover == self.player { alpha } else { beta })
        })
    }
}
