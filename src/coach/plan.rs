//! A plan: a rule that a person can follow without looking ahead, and that holds against every defence.

use serde::{Deserialize, Serialize};

use super::marked::{MarkedLine, above};
use crate::game::{Cell, Move, Player, Position};
use crate::solver::ProvenRule;

/// It begins with the defender to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// The open columns in which it claims the even rows, counted from 1, and those in which it claims the odd.
    pub even_columns: Vec<u8>,
    pub odd_columns: Vec<u8>,
    /// Where it plays when no claimed cell is free.
    pub spare: Option<u8>,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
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
        let open = position.legal_moves().map(|step| step.column);
        let (even_columns, odd_columns) =
            open.partition(|column| proven.rule.even_columns >> column & 1 == 1);
        let mut plan = Plan {
            even_columns,
            odd_columns,
            spare: proven.rule.spare,
            is_following_up: false,
            finish: Plan::finish_sample(position, &mut sample),
        };
        plan.is_following_up = !landings(position).into_iter().any(|cell| plan.claims(cell));
        (plan, sample)
    }

    /// Adds the defender's last move and the winning one, if the sample has not filled the board.
    fn finish_sample(start: &Position, sample: &mut Vec<Move>) -> Option<Finish> {
        let winner = start.next_player();
        let mut end = start.clone();
        for &step in &*sample {
            end.play(step).ok()?;
        }
        let threats: Vec<Cell> = end.ready_threats(winner).collect();
        let is_standing = |cell: Cell| start.lines().completed_by(cell, winner) > 0;
        let (kind, last) = match threats[..] {
            [] => (
                FinishKind::Squeeze,
                landings(&end).into_iter().min_by_key(|&cell| !is_standing(above(cell)))?,
            ),
            [only] => (FinishKind::Stacked, only),
            [first, ..] => (FinishKind::Double, first),
        };
        end.play(Move::drop(last.column)).ok()?;
        let cell = end.ready_threats(winner).next()?;
        sample.extend([last, cell].map(|cell| Move::drop(cell.column)));
        let line = MarkedLine::completed_at(&end, cell, winner)?;
        Some(Finish { kind, cell, line, is_standing: is_standing(cell) })
    }

    /// In most columns.
    pub fn takes_even_rows(&self) -> bool {
        self.even_columns.len() >= self.odd_columns.len()
    }

    pub fn claims(&self, cell: Cell) -> bool {
        // Players count rows from 1, so their even rows are the odd ones here.
        let columns = if cell.row % 2 == 1 { &self.even_columns } else { &self.odd_columns };
        columns.contains(&cell.column)
    }

    /// The plan's move and the part of the rule that gives it, in the order in which the player reads them.
    pub fn choose(&self, position: &Position) -> Option<(Move, Clause)> {
        let own = position.turn()?;
        let rival = position.next_player();
        let pick = |cell: Cell, clause| Some((Move::drop(cell.column), clause));
        if let Some(cell) = position.ready_threats(own).next() {
            return pick(cell, Clause::Win);
        } else if let Some(cell) = position.ready_threats(rival).next() {
            return pick(cell, Clause::Block);
        }
        let mut cells = landings(position);
        avoid(&mut cells, |cell| is_threat(position, above(cell), rival));
        let is_under_own = |cell: Cell| is_threat(position, above(cell), own);
        if let Some(&cell) = cells.iter().find(|&&cell| is_under_own(cell) && is_under_own(above(cell))) {
            return pick(cell, Clause::Stack);
        }
        avoid(&mut cells, is_under_own);
        let on_top = position.last_cell().map(above).filter(|cell| cells.contains(cell));
        if let Some(cell) = on_top.filter(|&cell| self.claims(cell)) {
            pick(cell, Clause::FollowUp)
        } else if let Some(&cell) = cells.iter().find(|&&cell| self.claims(cell)) {
            pick(cell, Clause::Claim)
        } else {
            let spare = cells.iter().find(|cell| Some(cell.column) == self.spare);
            pick(*spare.or(cells.first())?, Clause::Wait)
        }
    }
}

/// A part of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Clause {
    Win,
    Block,
    Stack,
    FollowUp,
    Claim,
    Wait,
}

fn landings(position: &Position) -> Vec<Cell> {
    position.legal_moves().filter_map(|step| position.landing(step.column)).collect()
}

fn is_threat(position: &Position, cell: Cell, player: Player) -> bool {
    position.rules().size().contains(cell) && position.lines().completed_by(cell, player) > 0
}

/// Leaves out the cells that are `bad`, unless all are.
fn avoid(cells: &mut Vec<Cell>, bad: impl Fn(Cell) -> bool) {
    if !cells.iter().all(|&cell| bad(cell)) {
        cells.retain(|&cell| !bad(cell));
    }
}
