//! What no level from Easy up ever overlooks: a win on the board, and handing one over.

use crate::game::{Move, Position};

/// Up to this width, a turn of several steps is looked through to its end.
const WHOLE_TURN_WIDTH: u8 = 16;

/// How far ahead a win counts as being on the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    OneMove,
    WholeTurn,
}

impl Reach {
    /// The furthest that is quick on this board.
    pub fn affordable(position: &Position) -> Reach {
        if position.rules().size().width <= WHOLE_TURN_WIDTH { Reach::WholeTurn } else { Reach::OneMove }
    }
}

fn any_move(position: &mut Position, mut test: impl FnMut(&mut Position, Move) -> bool) -> bool {
    position.legal_moves().collect::<Vec<_>>().into_iter().any(|step| test(position, step))
}

pub(crate) fn wins(position: &mut Position, step: Move, reach: Reach) -> bool {
    wins_anew(position, step, reach, &mut Vec::new())
}

/// `seen` has the hashes met so far: the steps of a long turn come to the same in many orders.
fn wins_anew(position: &mut Position, step: Move, reach: Reach, seen: &mut Vec<u64>) -> bool {
    let mover = position.mover();
    if reach == Reach::OneMove || position.rules().about().has_only_drops() {
        return position.winner_after(step) == Some(mover);
    }
    position.after(step, |after| match after.outcome() {
        Some(outcome) => outcome.winner() == Some(mover),
        None if after.mover() != mover || seen.contains(&after.hash()) => false,
        None => {
            seen.push(after.hash());
            can_win(after, reach, seen)
        }
    })
}

fn can_win(position: &mut Position, reach: Reach, seen: &mut Vec<u64>) -> bool {
    any_move(position, |position, step| wins_anew(position, step, reach, seen))
}

/// Whether the mover can end the turn after `step` without having lost or leaving a win.
pub(crate) fn is_safe(position: &mut Position, step: Move, reach: Reach) -> bool {
    let mover = position.mover();
    position.after(step, |after| match after.outcome() {
        Some(outcome) => outcome.winner().is_none_or(|winner| winner == mover),
        None if after.mover() == mover => has_safe_move(after, reach),
        None => !can_win(after, reach, &mut Vec::new()),
    })
}

pub(crate) fn has_safe_move(position: &mut Position, reach: Reach) -> bool {
    any_move(position, |position, step| is_safe(position, step, reach))
}

/// The first `most` of `moves` that win; failing that, that are safe; failing that, any.
pub(super) fn sound_moves(position: &mut Position, moves: &[Move], most: usize) -> Vec<Move> {
    let reach = Reach::affordable(position);
    let is_narrow = reach == Reach::WholeTurn;
    type Test<'a> = &'a dyn Fn(&mut Position, Move) -> bool;
    let tests: [Test; 6] = [
        &|position, step| wins(position, step, Reach::OneMove),
        &|position, step| is_narrow && wins(position, step, reach),
        &|position, step| is_safe(position, step, reach),
        &|position, step| is_narrow && is_safe(position, step, Reach::OneMove),
        &|position, step| position.winner_after(step).is_none(),
        &|_, _| true,
    ];
    for test in tests {
        let passed: Vec<Move> =
            moves.iter().copied().filter(|&step| test(position, step)).take(most).collect();
        if !passed.is_empty() {
            return passed;
        }
    }
    Vec::new()
}
