//! What a move does, and what it overlooks, worked out from the position. Each claim is exactly true.

use serde::{Deserialize, Serialize};

use super::marked::above;
use super::threats::{forced_win, threatened_by, winning_moves};
use crate::ai::safety::{Reach, is_safe, wins};
use crate::game::{Cell, Goal, Move, Position};

/// What a move does for the player who makes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    WinsNow,
    /// The mover goes on, and wins before the turn is over.
    WinsThisTurn,
    /// The next player would have won in this cell, and now has no win.
    Blocks(Cell),
    /// The same, by another way than filling the cell.
    Defends,
    /// The mover can now win with either move, and no answer stops all such wins.
    Double([Move; 2]),
    /// Blocking the first cell lets the mover win in the second, on top of it.
    Stacked([Cell; 2]),
    /// From this move on each turn makes a threat, until the mover wins. This is the longest defence.
    Forced(Vec<Move>),
    /// Left alone, the mover would go on with this forced win; and no defence saves the game.
    Prepares(Vec<Move>),
    /// With best play the other player comes to have only moves that lose at once, and the mover
    /// wins in this cell, which is already a threat.
    Squeezes(Cell),
    Scores,
    /// The next player would have scored in this cell.
    Denies(Cell),
}

/// What a move overlooks, when it loses on the spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Slip {
    /// The next player could already win with this move, and still can.
    Unblocked(Move),
    /// It blocks one threat, and this one is left.
    OtherThreat(Move),
    /// It lets the next player win in this cell, on top of it.
    Underneath(Cell),
    /// It completes the other player's line.
    Completes,
}

impl Reason {
    /// The reason for `step`. `winning_line` is best play from `step` on, if that is proven to win.
    pub(super) fn of(position: &Position, step: Move, winning_line: Option<&[Move]>) -> Option<Reason> {
        let position = &mut position.clone();
        if position.winner_after(step) == Some(position.mover()) {
            return Some(Reason::WinsNow);
        } else if wins(position, step, Reach::affordable(position)) {
            return Some(Reason::WinsThisTurn);
        } else if position.rules().about().goal == Goal::MostLines {
            return for_points(position, step);
        }
        let attack = match forced_win(position, &[step]) {
            Some(line) => Some(Reason::forcing(position, line)),
            None => winning_line.and_then(|line| quiet_win(position, line)),
        };
        attack.or_else(|| defence(position, step)).or_else(|| for_points(position, step))
    }

    /// The name for `line`, which is a forced win from `position`.
    pub(super) fn forcing(position: &mut Position, line: Vec<Move>) -> Reason {
        let mover = position.mover();
        let [step, block, last] = line[..] else { return Reason::Forced(line) };
        position.after(step, |after| {
            let threats = if after.mover() == mover { Vec::new() } else { threatened_by(after, mover) };
            match (&threats[..], after.landing(last.column)) {
                (&[first, second, ..], _) => Reason::Double([first, second]),
                (&[only], Some(cell)) if [only, block, last] == [Move::drop(cell.column); 3] => {
                    Reason::Stacked([cell, above(cell)])
                }
                _ => Reason::Forced(line),
            }
        })
    }
}

fn defence(position: &mut Position, step: Move) -> Option<Reason> {
    let threats = threatened_by(position, position.next_player());
    if threats.is_empty() || !is_safe(position, step, Reach::affordable(position)) {
        return None;
    }
    let fills_cell = step.kind.lands_on_top() && threats.contains(&Move::drop(step.column));
    if fills_cell { position.landing(step.column).map(Reason::Blocks) } else { Some(Reason::Defends) }
}

fn for_points(position: &mut Position, step: Move) -> Option<Reason> {
    let mover = position.mover();
    let points = position.points(mover);
    if position.after(step, |after| after.points(mover) > points) {
        return Some(Reason::Scores);
    } else if position.rules().about().goal != Goal::MostLines {
        return None;
    }
    position.ready_threats(position.next_player()).find(|cell| cell.column == step.column).map(Reason::Denies)
}

/// Why the first move of `line` wins, though it is no threat.
fn quiet_win(position: &mut Position, line: &[Move]) -> Option<Reason> {
    let (&step, rest) = line.split_first()?;
    match position.after(step, |after| squeeze(after, rest)) {
        Some(cell) => Some(Reason::Squeezes(cell)),
        None => prepared(position, step).map(Reason::Prepares),
    }
}

/// The forced win that the quiet move `step` threatens.
pub(super) fn prepared(position: &mut Position, step: Move) -> Option<Vec<Move>> {
    let mover = position.mover();
    position.after(step, |after| {
        if after.turn()? == mover || !threatened_by(after, mover).is_empty() {
            return None;
        }
        after.as_turn_of(mover, |unanswered| {
            let moves: Vec<Move> = unanswered.legal_moves().collect();
            forced_win(unanswered, &moves)
        })
    })
}

/// The threat on the board that wins at the end of `line`, if the loser had to play under it.
fn squeeze(position: &Position, line: &[Move]) -> Option<Cell> {
    let [rest @ .., under, last] = line else { return None };
    let winner = position.next_player();
    let mut end = position.clone();
    for &step in rest {
        end.play(step).ok()?;
    }
    let cell = Cell::new(last.column, end.height(last.column) + 1);
    let is_squeezed = under.column == last.column && !end.has_ready_threat(winner);
    (is_squeezed && position.is_threat(cell, winner)).then_some(cell)
}

impl Slip {
    pub(super) fn of(position: &mut Position, step: Move) -> Option<Slip> {
        let mover = position.mover();
        let threats = threatened_by(position, position.next_player());
        let is_race = position.rules().about().goal == Goal::FirstLine;
        position.after(step, |after| {
            if let Some(outcome) = after.outcome() {
                return (is_race && outcome.winner()? != mover).then_some(Slip::Completes);
            } else if after.mover() == mover {
                return None;
            }
            let wins = winning_moves(after);
            if let Some(&left) = wins.iter().find(|win| threats.contains(win) && win.column != step.column) {
                let has_blocked = threats.contains(&step);
                return Some(if has_blocked { Slip::OtherThreat(left) } else { Slip::Unblocked(left) });
            }
            let is_under = step.kind.lands_on_top() && wins.contains(&Move::drop(step.column));
            if is_under { after.landing(step.column).map(Slip::Underneath) } else { None }
        })
    }
}
