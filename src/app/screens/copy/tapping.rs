//! What a tap does to a board that is being copied.

use serde::{Deserialize, Serialize};

use crate::game::{Board, Cell, Player};

/// Taps in a row on one cell.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Run {
    cell: Cell,
    /// Whose disc it held first.
    first_owner: Player,
}

/// Where a disc that is dropped onto `cell` would come to rest, if that is empty.
pub(super) fn cell_meant(board: &Board, cell: Cell) -> Cell {
    if board.get(cell).is_some() {
        return cell;
    }
    let mut below = (0..cell.row).map(|row| Cell::new(cell.column, row));
    below.find(|&lower| board.get(lower).is_none()).unwrap_or(cell)
}

/// An empty cell gets the colour that has fewer discs. A disc changes colour, and with a second tap goes, unless another lies on it.
pub(super) fn tap(board: &mut Board, cell: Cell, last: Option<Run>) -> Run {
    let Some(owner) = board.get(cell) else {
        let [first, second, ..] = board.counts();
        let fewer = if second < first { Player::Second } else { Player::First };
        board.set(cell, Some(fewer));
        return Run { cell, first_owner: fewer };
    };
    let run = last.filter(|run| run.cell == cell).unwrap_or(Run { cell, first_owner: owner });
    let is_on_top = board.get(Cell::new(cell.column, cell.row + 1)).is_none();
    let goes = owner != run.first_owner && is_on_top;
    board.set(cell, if goes { None } else { Some(owner.next(2)) });
    run
}
