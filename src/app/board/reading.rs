//! The board in words, for those who cannot see it.

use super::scene::{Marker, Scene};
use crate::app::profile::participants::Participants;
use crate::game::{Board, Cell};
use crate::words::{Text, say};

/// A screen reader is told this many of a column's top discs, and this many columns at a time.
const DISCS_READ: usize = 8;
const COLUMNS_READ: u8 = 11;

fn describe_disc(board: &Board, cell: Cell, participants: &Participants) -> Text {
    let column = cell.column + 1;
    let row = cell.row + 1;
    match board.get(cell) {
        Some(owner) => say!("cell-taken", column = column, row = row, name = participants.name(owner)),
        None => say!("cell-empty", column = column, row = row),
    }
}

/// With what the coach has drawn in it.
pub(crate) fn describe_cell(scene: &Scene, cell: Cell) -> Text {
    let name = |player| scene.participants.name(player);
    let mut parts = vec![describe_disc(scene.board, cell, scene.participants)];
    for &(_, marker) in scene.markers.iter().filter(|(marked, _)| *marked == cell) {
        parts.push(match marker {
            Marker::Threat(player) => say!("marked-threat", name = name(player)),
            Marker::Claim(player) => say!("marked-claim", name = name(player)),
            Marker::Step(player, number) => say!("marked-step", name = name(player), number = number),
            Marker::Decisive => say!("marked-star"),
            Marker::Barred => say!("marked-barred"),
            Marker::Better => say!("marked-good"),
            Marker::Mistake => say!("marked-bad"),
            Marker::Doubt => say!("marked-doubt"),
            Marker::LastMove | Marker::Fault | Marker::Cursor => continue,
        });
    }
    if scene.marked_lines.iter().any(|line| line.cells.contains(&cell)) {
        parts.push(say!("marked-line"));
    }
    Text::List(parts)
}

/// The columns around `middle`, which on usual boards are all of them.
pub(crate) fn describe_board(board: &Board, middle: u8, participants: &Participants) -> Text {
    let width = board.size().width;
    let first = middle.saturating_sub(COLUMNS_READ / 2).min(width.saturating_sub(COLUMNS_READ));
    let mut sentences = Vec::new();
    for column in first..width.min(first + COLUMNS_READ) {
        sentences.push(say!("column-heading", column = column + 1));
        sentences.push(describe_stack(board, column, participants));
    }
    Text::sentences(sentences)
}

pub(crate) fn describe_stack(board: &Board, column: u8, participants: &Participants) -> Text {
    let discs = board.column(column).iter().rev().flatten().take(DISCS_READ);
    let names: Vec<Text> = discs.map(|&owner| participants.name(owner)).collect();
    if names.is_empty() { say!("stack-empty") } else { say!("stack", names = Text::List(names)) }
}
