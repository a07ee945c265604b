//! A plan: a rule that holds against every defence, and how it ends.

use serde::{Deserialize, Serialize};

use super::marked::{MarkedLine, above};
use super::rule::{Rule, landings};
use crate::game::{Cell, Move, Position};
use crate::solver::ProvenRule;

/// It begins with the defender to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub rule: Rule,
    /// Whether each claimed cell comes just after one that the defender has to fill.
    pub is_following_up: bool,
    /// How it beats the longest defence. `None` for a plan that holds a draw.
    pub finish: Option<Finish>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Finish {
    pub kind: FinishKind,
    /// The winning cell, and its line.
    pub cell: Cell,
    pub line: MarkedLine,
    /// Whether it is a threat already when the plan begins.
    pub is_standing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FinishKind {
    /// The defender has no safe move left, and plays under the threat.
    Squeeze,
    Stacked,
    Double,
}

impl Plan {
    /// The plan for the position that the rule was proven for, and the longest defence with its answers.
    pub(super) fn with_sample(position: &Position, proven: &ProvenRule) -> (Plan, Vec<Move>) {
        let mut sample = proven.defence.iter().map(|&column| Move::drop(column)).collect();
        let rule = Rule::with_even_columns(position, proven.rule.even_columns, proven.rule.spare);
        let is_following_up = !landings(position).into_iter().any(|cell| rule.claims(cell));
        let finish = Plan::finish_sample(position, &mut sample);
        (Plan { rule, is_following_up, finish }, sample)
    }

    /// Adds the defender's last move and the winning one, if the sample has not filled the board.
    fn finish_sample(start: &Position, sample: &mut Vec<Move>) -> Option<Finish> {
        let winner = start.next_player();
        let mut end = start.clone();
        for &step in &*sample {
            end.play(step).ok()?;
        }
        let threats: Vec<Cell> = end.ready_threats(winner).collect();
        let is_standing = |cell: Cell| start.is_threat(cell, winner);
        let (kind, last) = match threats[..] {
            [] => {
                let under = landings(&end).into_iter().min_by_key(|&cell| !is_standing(above(cell)))?;
                (FinishKind::Squeeze, under)
            }
            [only] => (FinishKind::Stacked, only),
            [first, ..] => (FinishKind::Double, first),
        };
        end.play(Move::drop(last.column)).ok()?;
        let cell = end.ready_threats(winner).next()?;
        sample.extend([last, cell].map(|cell| Move::drop(cell.column)));
        let line = MarkedLine::completed_at(&end, cell, winner)?;
        Some(Finish { kind, cell, line, is_standing: is_standing(cell) })
    }
}
