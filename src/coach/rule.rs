//! A rule that a person can follow without looking ahead, as the player reads it.

use serde::{Deserialize, Serialize};

use super::marked::above;
use crate::game::{Cell, Move, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rule {
    /// The open columns in which it claims the even rows, counted from 1, and those in which it claims the odd.
    pub even_columns: Vec<u8>,
    pub odd_columns: Vec<u8>,
    /// Where it plays when no claimed cell is free.
    pub spare: Option<u8>,
    /// The cells that it takes as soon as it can, and those that it leaves until last.
    pub stars: Vec<Cell>,
    pub barred: Vec<Cell>,
    /// Of equal cells it takes the leftmost, and in its mirror image the rightmost.
    pub is_mirrored: bool,
}

/// A part of the rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Clause {
    Win,
    Block,
    Stack,
    Star,
    FollowUp,
    Claim,
    Wait,
}

impl Rule {
    /// `even_columns` has a bit for each.
    pub(super) fn with_even_columns(position: &Position, even_columns: u16, spare: Option<u8>) -> Rule {
        let open = position.legal_moves().map(|step| step.column);
        let (even_columns, odd_columns) = open.partition(|column| even_columns >> column & 1 == 1);
        Rule { even_columns, odd_columns, spare, ..Rule::default() }
    }

    /// It answers each disc of the mover's on top.
    pub fn following_up(position: &Position) -> Rule {
        let open = position.legal_moves().map(|step| step.column);
        let (even_columns, odd_columns) = open.partition(|&column| position.height(column).is_multiple_of(2));
        Rule { even_columns, odd_columns, ..Rule::default() }
    }

    pub fn mirrored(&self, width: u8) -> Rule {
        let flip = |column: u8| width - 1 - column;
        let columns = |columns: &[u8]| columns.iter().rev().copied().map(flip).collect();
        let cells =
            |cells: &[Cell]| cells.iter().map(|cell| Cell::new(flip(cell.column), cell.row)).collect();
        Rule {
            even_columns: columns(&self.even_columns),
            odd_columns: columns(&self.odd_columns),
            spare: self.spare.map(flip),
            stars: cells(&self.stars),
            barred: cells(&self.barred),
            is_mirrored: !self.is_mirrored,
        }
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

    /// Its move and the part that gives it, in the order in which the player reads them.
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
        if self.is_mirrored {
            cells.reverse();
        }
        avoid(&mut cells, |cell| position.is_threat(above(cell), rival));
        let is_under_own = |cell: Cell| position.is_threat(above(cell), own);
        if let Some(&cell) = cells.iter().find(|&&cell| is_under_own(cell) && is_under_own(above(cell))) {
            return pick(cell, Clause::Stack);
        } else if let Some(&cell) = cells.iter().find(|cell| self.stars.contains(cell)) {
            return pick(cell, Clause::Star);
        }
        avoid(&mut cells, is_under_own);
        avoid(&mut cells, |cell| self.barred.contains(&cell));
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

pub(super) fn landings(position: &Position) -> Vec<Cell> {
    position.legal_moves().filter_map(|step| position.landing(step.column)).collect()
}

/// Leaves out the cells that are `bad`, unless all are.
fn avoid(cells: &mut Vec<Cell>, bad: impl Fn(Cell) -> bool) {
    if !cells.iter().all(|&cell| bad(cell)) {
        cells.retain(|&cell| !bad(cell));
    }
}
