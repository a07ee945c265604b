//! Small pictures of boards, as SVG paths of dots, for the `picture` template.

use std::fmt::Write;

use crate::app::cast::Cast;
use crate::app::view::View;
use crate::game::{About, Board, Cell, Player, Size};

/// A larger board is shown only around its discs.
const MOST_CELLS: u8 = 16;
const PLAYERS: [&str; 4] = ["first", "second", "third", "fourth"];

fn picture(size: Size, cast: &Cast, disc: &dyn Fn(Cell) -> (Option<Player>, bool)) -> View {
    let (mut holes, mut marks, mut discs) = (String::new(), String::new(), <[String; 4]>::default());
    for cell in size.cells() {
        let (owner, is_marked) = disc(cell);
        let path = owner.map_or(&mut holes, |owner| &mut discs[owner.index()]);
        for path in [Some(path), is_marked.then_some(&mut marks)].into_iter().flatten() {
            let _ = write!(path, "M{} {}h0", cell.column * 2 + 1, (size.height - cell.row) * 2 - 1);
        }
    }
    let mut view = View::default();
    view.attribute("", "viewBox", &format!("-.4 -.4 {}.8 {}.8", size.width * 2, size.height * 2));
    for ((slot, path), player) in PLAYERS.into_iter().zip(&discs).zip(Player::ALL) {
        view.attribute(slot, "d", path).attribute(slot, "stroke", &cast.member(player).colour.css());
    }
    view.attribute("holes", "d", &holes).attribute("marks", "d", &marks);
    view
}

pub(crate) fn paint_board(view: &mut View, target: &'static str, board: &Board, cast: &Cast) {
    let full = board.size();
    let size = Size::new(full.width.min(MOST_CELLS), full.height.min(MOST_CELLS));
    let first = (0..full.width).find(|&column| board.get(Cell::new(column, 0)).is_some()).unwrap_or(0);
    let left = first.saturating_sub(2).min(full.width - size.width);
    view.list(
        target,
        [picture(size, cast, &|cell| (board.get(Cell::new(left + cell.column, cell.row)), false))],
    );
}

pub(crate) fn paint_variant(view: &mut View, target: &'static str, about: &About) {
    let rows: Vec<&[u8]> = about.picture.split('-').rev().map(str::as_bytes).collect();
    let disc = |cell: Cell| match rows[usize::from(cell.row)][usize::from(cell.column)] {
        letter @ b'a'.. => (Player::from_number((letter - b'a' + 1).into()), true),
        digit => (Player::from_number((digit - b'0').into()), false),
    };
    view.list(
        target,
        [picture(Size::new(rows[0].len() as u8, rows.len() as u8), &Cast::of([None; 2]), &disc)],
    );
}
