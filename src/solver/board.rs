//! The positions that the solver takes.

use super::node::{Node, Score, win_with};
use crate::bits::{Bits, Discs, Layout, Shape, Standard};

/// A position of two-player Classic in which nobody has a line yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) layout: Layout<u128>,
    pub(crate) node: Node<u128>,
}

impl Board {
    pub(crate) const LENGTHS: std::ops::RangeInclusive<u8> = 3..=6;

    /// An empty board, if both sides are at least 4 and `width * (height + 1)` is at most 128.
    pub fn new(width: u8, height: u8) -> Option<Board> {
        Board::with_lines(width, height, 4)
    }

    /// The same for lines of `length`, which must be among `LENGTHS`.
    pub(crate) fn with_lines(width: u8, height: u8, length: u8) -> Option<Board> {
        let width = u32::from(width);
        let height = u32::from(height);
        if width.min(height) < 4 || width * (height + 1) > 128 || !Board::LENGTHS.contains(&length) {
            return None;
        }
        Some(Board::empty(width, height, length.into()))
    }

    fn empty(width: u32, height: u32, length: u32) -> Board {
        let has_bytes = width <= 8 && height < 8 && length == 4;
        let layout = Layout::new(width, height, length, if has_bytes { 8 } else { height + 1 });
        Board { layout, node: Node::new(&layout, 0, 0) }
    }

    /// The empty 7x6 board.
    pub fn standard() -> Board {
        Board::empty(7, 6, 4)
    }

    /// The position on this board that has `key`.
    pub(super) fn with_key(&self, key: u64) -> Board {
        Board { node: Node::of_key(&self.layout, key.into()), ..*self }
    }

    /// The board with one more disc, the mover's or else the other player's, and the same player to
    /// move. The column must have room, and the disc must not complete a line.
    pub(crate) fn with_disc(&self, column: u8, is_movers: bool) -> Board {
        let Node { mover, occupied, .. } = self.node;
        let cell = self.landing(column);
        Board { node: Node::new(&self.layout, mover | cell.only_if(is_movers), occupied | cell), ..*self }
    }

    fn landing(&self, column: u8) -> u128 {
        let column = u32::from(column);
        if column < self.layout.width {
            self.layout.playable(self.node.occupied) & self.layout.column(column)
        } else {
            0
        }
    }

    /// The board after a drop into `column`, from 0. `None` if it has no room, or if the drop wins.
    pub fn after(&self, column: u8) -> Option<Board> {
        let cell = self.landing(column) & !self.node.winning_moves(&self.layout);
        cell.any().then(|| Board { node: self.node.after(&self.layout, cell), ..*self })
    }

    /// The columns that have room, from the centre outwards.
    pub(crate) fn columns(&self) -> Vec<u8> {
        let mut columns: Vec<u8> = (0..self.width()).filter(|&column| self.landing(column).any()).collect();
        columns.sort_by_key(|column| (2 * column + 1).abs_diff(self.width()));
        columns
    }

    pub(crate) fn children(&self) -> impl Iterator<Item = Board> + use<> {
        let board = *self;
        (0..board.width()).filter_map(move |column| board.after(column))
    }

    /// A column in which the other player would win next, and the mover would not.
    pub(crate) fn forced_column(&self) -> Option<u8> {
        let blocks = self.layout.playable(self.node.occupied) & self.node.dangers;
        if !blocks.any() || self.evident_score().is_some() {
            return None;
        }
        Some((blocks.first_index() / self.layout.stride) as u8)
    }

    pub(crate) fn fits_one_word(&self) -> bool {
        self.layout.narrowed().is_some()
    }

    pub(crate) fn discs(&self) -> Discs {
        self.node.discs()
    }

    fn width(&self) -> u8 {
        self.layout.width as u8
    }

    pub(crate) fn empty_cells(&self) -> i32 {
        self.node.empty
    }

    pub(crate) fn is_standard(&self) -> bool {
        let standard = Standard.layout();
        self.layout.width == standard.width
            && self.layout.height == standard.height
            && self.layout.length == standard.length
    }

    /// The score, where the mover wins at once or the board is full.
    pub(crate) fn evident_score(&self) -> Option<Score> {
        let wins = self.node.winning_moves(&self.layout).any();
        (wins || self.node.empty == 0).then_some(win_with(self.node.empty))
    }

    /// `key`, for a board that fits one word, as those of the books do.
    pub(crate) fn book_key(&self) -> u64 {
        self.key() as u64
    }

    /// A number that, on one size of board, only this position and its mirror image have.
    pub(crate) fn key(&self) -> u128 {
        if self.is_standard() {
            self.node.narrowed().exact_key(&Standard).into()
        } else {
            self.node.exact_key(&self.layout)
        }
    }
}
