//! The gentlest opponents. Like a beginner, they do not search: they play a win or
//! a block only if they notice it, and otherwise build on what they have.

use fastrand::Rng;

use super::safety::{Reach, is_safe};
use super::style::Taste;
use crate::game::{Cell, Kind, Move, Player, Position};

/// How plain a line is, in percent: up and down, across, and slanting.
const COLUMN: u32 = 100;
const ROW: u32 = 85;
const DIAGONAL: u32 = 60;
/// How much of that is left beside the last move, two cells from it, and further off.
const NEAR: u32 = 100;
const ASIDE: u32 = 85;
const FAR: u32 = 70;
/// Everyone looks harder at their own discs, by this many points of attention.
const OWN_LINES: u32 = 15;
/// What a move's look is made of, besides style: lines that it adds to, and chance.
const BUILDING: i32 = 3;
const CHANCE: i32 = 100;

/// The chance in percent that a line through `cell` is noticed, for 100 of attention.
fn plainness(position: &Position, cell: Cell, owner: Player) -> u32 {
    let direction = |(start, end): (Cell, Cell)| match (start.column == end.column, start.row == end.row) {
        (true, _) => COLUMN,
        (_, true) => ROW,
        _ => DIAGONAL,
    };
    let plainest = position.lines().completable_at(cell, owner).map(|line| direction(line.ends())).max();
    let distance =
        position.last_cell().map(|last| last.column.abs_diff(cell.column).max(last.row.abs_diff(cell.row)));
    let nearness = match distance {
        None | Some(..=1) => NEAR,
        Some(2) => ASIDE,
        Some(_) => FAR,
    };
    plainest.unwrap_or(ROW) * nearness / 100
}

/// Whether `step` wins, or gains a point.
fn gains(position: &mut Position, step: Move) -> bool {
    let mover = position.mover();
    let points = position.points(mover);
    position.winner_after(step) == Some(mover) || position.after(step, |after| after.points(mover) > points)
}

/// `None` if the game is over.
pub(super) fn choose(
    position: &mut Position,
    attention: u32,
    taste: Option<Taste>,
    random: &mut Rng,
) -> Option<Move> {
    let mover = position.mover();
    let mut moves: Vec<Move> = position.legal_moves().collect();
    random.shuffle(&mut moves);
    // Nobody completes another's line, or spends a special disc for nothing.
    narrow(&mut moves, |step| position.winner_after(step).is_none_or(|winner| winner == mover));
    let mut overlooked = Vec::new();
    for &step in &moves {
        if gains(position, step) {
            let cell = if step.kind.lands_on_top() { position.landing(step.column) } else { None };
            let plainness = plainness(position, cell.unwrap_or(Cell::new(step.column, 0)), mover);
            if notices(attention + OWN_LINES, plainness, random) {
                return Some(step);
            }
            overlooked.push(step);
        }
    }
    let rival = position.next_player();
    let threats: Vec<Cell> = position.ready_threats(rival).collect();
    for &threat in &threats {
        let block = Move::drop(threat.column);
        if moves.contains(&block) && notices(attention, plainness(position, threat, rival), random) {
            return Some(block);
        }
    }
    narrow(&mut moves, |step| step.kind == Kind::Drop);
    // A win that its own move would open is the hardest of all to see.
    if threats.is_empty() && notices(attention, DIAGONAL, random) {
        narrow(&mut moves, |step| is_safe(position, step, Reach::OneMove));
    }
    // What it has overlooked, it plays only by luck, and not by habit.
    moves.into_iter().max_by_key(|&step| {
        let appeal = if overlooked.contains(&step) { 0 } else { appeal(position, step, taste) };
        appeal + random.i32(0..CHANCE)
    })
}

fn notices(attention: u32, plainness: u32, random: &mut Rng) -> bool {
    random.u32(..100 * 100) < attention * plainness
}

/// Keeps the moves that pass `test`, unless none does.
fn narrow(moves: &mut Vec<Move>, mut test: impl FnMut(Move) -> bool) {
    let passed: Vec<Move> = moves.iter().copied().filter(|&step| test(step)).collect();
    if !passed.is_empty() {
        *moves = passed;
    }
}

fn appeal(position: &mut Position, step: Move, taste: Option<Taste>) -> i32 {
    let Some(cell) = position.landing(step.column) else { return 0 };
    // On a wide board, a move far from all discs would be nonsense.
    let mut lines = 0;
    let mut is_near = false;
    for (holder, _) in position.lines().open_through(cell) {
        is_near = true;
        lines += i32::from(holder == position.mover());
    }
    let liking = taste.map_or(0, |taste| taste.bonus(position, step));
    let is_stray = !is_near && position.rules().size().width > 9;
    BUILDING * lines + liking - if is_stray { 2 * CHANCE } else { 0 }
}
