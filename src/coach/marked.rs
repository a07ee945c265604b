//! A line that the coach speaks of, and draws on the board.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Goal, Line, Move, Player, Position};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MarkedLine {
    pub owner: Player,
    /// From one end to the other.
    pub cells: Vec<Cell>,
}

impl MarkedLine {
    /// One of the lines that have won, in a game that the first line wins.
    pub fn winning(position: &Position) -> Option<MarkedLine> {
        let winner = position.outcome()?.winner()?;
        if position.rules().about().goal != Goal::FirstLine {
            return None;
        }
        let (_, line) = position.lines().all_complete().find(|&(owner, _)| owner == winner)?;
        Some(MarkedLine::new(winner, line))
    }

    pub(super) fn new(owner: Player, line: Line) -> MarkedLine {
        MarkedLine { owner, cells: line.cells().collect() }
    }

    /// The line that `owner` would complete in the empty `cell`.
    pub fn completed_at(position: &Position, cell: Cell, owner: Player) -> Option<MarkedLine> {
        let line = position.lines().completable_at(cell, owner).next()?;
        Some(MarkedLine::new(owner, line))
    }

    /// The lines that `owner` would complete by `wins`. A pop or an anvil shifts the discs, so it has none to show.
    pub(super) fn of_wins(position: &Position, wins: &[Move], owner: Player) -> Vec<MarkedLine> {
        let cells = wins.iter().filter_map(|&win| landing(position, win));
        cells.filter_map(|cell| MarkedLine::completed_at(position, cell, owner)).collect()
    }
}

/// The threats that `owner` would make with a disc where `step` lands, each with its line.
pub(crate) fn new_threats(position: &Position, step: Move, owner: Player) -> Vec<(Cell, MarkedLine)> {
    let Some(taken) = landing(position, step) else { return Vec::new() };
    let mut threats: Vec<(Cell, MarkedLine)> = Vec::new();
    for line in position.lines().begun_through(taken, owner) {
        let empty: Vec<Cell> =
            line.cells().filter(|&cell| cell != taken && position.disc(cell).is_none()).collect();
        if let [last] = empty[..]
            && !position.is_threat(last, owner)
            && threats.iter().all(|&(cell, _)| cell != last)
        {
            threats.push((last, MarkedLine::new(owner, line)));
        }
    }
    threats
}

/// Where the disc comes to rest, if it simply lands.
pub(crate) fn landing(position: &Position, step: Move) -> Option<Cell> {
    if step.kind.lands_on_top() { position.landing(step.column) } else { None }
}

/// Where a move is marked: a pop or an anvil on the bottom row.
pub(crate) fn place_of(position: &Position, step: Move) -> Cell {
    landing(position, step).unwrap_or(Cell::new(step.column, 0))
}

pub(crate) fn above(cell: Cell) -> Cell {
    Cell::new(cell.column, cell.row + 1)
}
