//! Small pictures of boards, as SVG paths of dots, for the `t-picture` template.

use super::element::{Slot, Target};
use super::view::View;
use crate::app::profile::participants::Participants;
use crate::game::{Board, Cell, MAX_PLAYERS, Player, Size, VariantId};

/// A larger board is shown only around its discs.
const MOST_CELLS: u8 = 16;
const DISCS: [Slot; MAX_PLAYERS] = [Slot::First, Slot::Second, Slot::Third, Slot::Fourth];

fn picture(board: &Board, marked: &[Cell], participants: &Participants) -> View {
    let size = board.size();
    let dot = |cell: Cell| format!("M{} {}h0", cell.column * 2 + 1, (size.height - cell.row) * 2 - 1);
    let path = |owner: Option<Player>| {
        size.cells().filter(|&cell| board.get(cell) == owner).map(dot).collect::<String>()
    };
    let mut view = View::default();
    view.attribute(Target::Item, "viewBox", format!("-.4 -.4 {}.8 {}.8", size.width * 2, size.height * 2));
    for (slot, player) in DISCS.into_iter().zip(Player::ALL) {
        view.attribute(slot, "d", path(Some(player)));
        view.attribute(slot, "stroke", participants[player].colour.css());
    }
    view.attribute(Slot::Holes, "d", path(None));
    view.attribute(Slot::Marks, "d", marked.iter().copied().map(dot).collect::<String>());
    view
}

pub(crate) fn board_picture(board: &Board, participants: &Participants) -> View {
    let full = board.size();
    let size = Size::new(full.width.min(MOST_CELLS), full.height.min(MOST_CELLS));
    let first = (0..full.width).find(|&column| board.get(Cell::new(column, 0)).is_some()).unwrap_or(0);
    let left = first.saturating_sub(2).min(full.width - size.width);
    let part = Board::from_fn(size, |cell| board.get(Cell::new(left + cell.column, cell.row)));
    picture(&part, &[], participants)
}

pub(crate) fn variant_picture(variant: VariantId) -> View {
    let rows: Vec<&[u8]> = variant.about().picture.split('-').rev().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len() as u8, rows.len() as u8);
    let letter = |cell: Cell| rows[usize::from(cell.row)][usize::from(cell.column)];
    let board = Board::from_fn(size, |cell| match letter(cell) {
        b'1' | b'a' => Some(Player::First),
        b'2' | b'b' => Some(Player::Second),
        _ => None,
    });
    let marked: Vec<Cell> = size.cells().filter(|&cell| letter(cell).is_ascii_lowercase()).collect();
    picture(&board, &marked, &Participants::usual())
}
