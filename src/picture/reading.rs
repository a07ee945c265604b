//! What was read in a picture, and the same in the game's own terms.

use serde::{Deserialize, Serialize};

use super::geometry::Point;
use super::grid::{Content, Grid};
use super::palette;
use crate::game::{Board, Cell, Player, Rules, Size};
use crate::notation::colour::Colour;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Reading {
    pub board: Grid<Content>,
    pub doubts: Grid<bool>,
    /// Whether it may have a row or a column more or less.
    pub is_size_doubtful: bool,
    /// Of the first and the second colour's discs, if there are any.
    pub colours: [Option<[u8; 3]>; 2],
    /// The board's corners, clockwise from its top left, as shares of the picture's width and height.
    pub outline: [Point; 4],
}

pub(crate) struct SeenBoard {
    /// Classic, at its size.
    pub rules: Rules,
    /// The first player has more discs, or as many and the earlier of the colours.
    pub board: Board,
    pub colours: [Colour; 2],
    pub doubts: Vec<Cell>,
}

impl Reading {
    /// `None` for a size that no game has.
    pub fn seen(&self) -> Option<SeenBoard> {
        let size = Size::new(self.board.width.try_into().ok()?, self.board.height().try_into().ok()?);
        let rules = Rules::classic(size)?;
        let index = |cell: Cell| {
            usize::from(size.height - 1 - cell.row) * self.board.width + usize::from(cell.column)
        };
        let mut board = Board::from_fn(size, |cell| match self.board.cells[index(cell)] {
            Content::Empty => None,
            Content::First => Some(Player::First),
            Content::Second => Some(Player::Second),
        });
        let mut colours = palette::named(self.colours);
        let [first, second, ..] = board.counts();
        if second > first || second == first && colours[1] < colours[0] {
            board = board.swapped(2);
            colours.reverse();
        }
        let doubts = size.cells().filter(|&cell| self.doubts.cells.get(index(cell)) == Some(&true)).collect();
        Some(SeenBoard { rules, board, colours, doubts })
    }
}
