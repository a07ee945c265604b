//! A win that a player can see coming: at once, or by threats alone.

use super::Reason;
use super::marked::MarkedLine;
use super::threats::{forced_win_within, threatened_by, winning_turn};
use crate::game::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Pattern {
    AtOnce,
    Double,
    Stacked,
    Forced,
}

pub(super) struct Tactic {
    pub pattern: Pattern,
    /// The move that begins it.
    pub step: Move,
    /// The lines that it wins with.
    pub lines: Vec<MarkedLine>,
}

impl Tactic {
    /// The mover's quickest, with at most `most_threats` before the win.
    pub fn find(position: &mut Position, most_threats: usize) -> Option<Tactic> {
        let mover = position.turn()?;
        if let Some(turn) = winning_turn(position) {
            return Some(Tactic {
                pattern: Pattern::AtOnce,
                step: turn[0],
                lines: last_line(position, &turn),
            });
        }
        let moves: Vec<Move> = position.legal_moves().collect();
        let line = forced_win_within(position, &moves, most_threats)?;
        let step = line[0];
        let (pattern, mut lines) = match Reason::forcing(position, line.clone()) {
            Reason::Double(wins) => {
                (Pattern::Double, position.after(step, |after| MarkedLine::of_wins(after, &wins, mover)))
            }
            Reason::Stacked(cells) => {
                let both =
                    |after: &mut Position| cells.map(|cell| MarkedLine::completed_at(after, cell, mover));
                (Pattern::Stacked, position.after(step, both).into_iter().flatten().collect())
            }
            _ => {
                // Where it begins, and where it ends.
                let first = position.after(step, |after| {
                    let threats = threatened_by(after, mover);
                    MarkedLine::of_wins(after, &threats, mover)
                });
                (Pattern::Forced, first.into_iter().take(1).chain(last_line(position, &line)).collect())
            }
        };
        if !step.kind.lands_on_top() {
            lines.clear();
        }
        Some(Tactic { pattern, step, lines })
    }
}

/// The line that the last of `moves` completes, unless one of them shifts the discs.
fn last_line(position: &Position, moves: &[Move]) -> Vec<MarkedLine> {
    let Some((last, before)) = moves.split_last() else { return Vec::new() };
    if !moves.iter().all(|step| step.kind.lands_on_top()) {
        return Vec::new();
    }
    let mut end = position.clone();
    for &step in before {
        end.play_legal(step);
    }
    MarkedLine::of_wins(&end, &[*last], position.mover())
}
