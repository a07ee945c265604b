//! Players, cells and the stacks of discs.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) const MAX_PLAYERS: usize = 4;

/// A seat in turn order. It prints as its number, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[repr(u8)]
pub enum Player {
    /// Player 1, who moves first.
    First,
    /// Player 2.
    Second,
    /// Player 3.
    Third,
    /// Player 4.
    Fourth,
}

impl Player {
    pub(crate) const ALL: [Player; MAX_PLAYERS] = [Self::First, Self::Second, Self::Third, Self::Fourth];

    /// The seat counted from 0.
    pub fn index(self) -> usize {
        self as usize
    }

    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn from_number(number: usize) -> Option<Player> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub(crate) fn next(self, players: u8) -> Player {
        if self.number() >= players { Self::First } else { Self::ALL[(self.index() + 1) % MAX_PLAYERS] }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// A place on the board. It prints as people count, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    /// From 0 at the left.
    pub column: u8,
    /// From 0 at the bottom.
    pub row: u8,
}

impl Cell {
    pub(crate) const fn new(column: u8, row: u8) -> Cell {
        Cell { column, row }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "column {}, row {}", self.column + 1, self.row + 1)
    }
}

/// A board's extent. It prints as `7x6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    /// The number of columns.
    pub width: u8,
    /// The number of rows.
    pub height: u8,
}

impl Size {
    pub(crate) const STANDARD: Size = Size::new(7, 6);

    pub(crate) const fn new(width: u8, height: u8) -> Size {
        Size { width, height }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        cell.column < self.width && cell.row < self.height
    }

    /// How far `column` is from the middle, in half columns.
    pub(crate) fn off_centre(self, column: u8) -> u8 {
        (2 * column + 1).abs_diff(self.width)
    }

    /// Column by column, each from the bottom up.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.width).flat_map(move |column| (0..self.height).map(move |row| Cell::new(column, row)))
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        usize::from(cell.column) * usize::from(self.height) + usize::from(cell.row)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// What each cell holds. It knows no rules, so discs may float.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    size: Size,
    cells: Vec<Option<Player>>,
}

impl Board {
    pub fn empty(size: Size) -> Board {
        Board { size, cells: vec![None; size.area()] }
    }

    pub fn from_fn(size: Size, disc: impl FnMut(Cell) -> Option<Player>) -> Board {
        Board { size, cells: size.cells().map(disc).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for an empty cell, and for one off the board.
    pub fn get(&self, cell: Cell) -> Option<Player> {
        if self.size.contains(cell) { self.cells[self.size.index(cell)] } else { None }
    }

    /// From the bottom up.
    pub fn column(&self, column: u8) -> &[Option<Player>] {
        &self.cells[self.size.index(Cell::new(column, 0))..][..self.size.height.into()]
    }

    pub fn set(&mut self, cell: Cell, disc: Option<Player>) {
        self.cells[self.size.index(cell)] = disc;
    }

    pub fn discs(&self) -> impl Iterator<Item = (Cell, Player)> {
        self.size.cells().zip(&self.cells).filter_map(|(cell, disc)| Some((cell, (*disc)?)))
    }

    pub(crate) fn has_discs(&self) -> bool {
        self.cells.iter().any(Option::is_some)
    }

    pub fn counts(&self) -> [usize; MAX_PLAYERS] {
        Player::ALL.map(|player| self.cells.iter().filter(|&&disc| disc == Some(player)).count())
    }

    pub fn mirrored(&self) -> Board {
        Board::from_fn(self.size, |cell| self.get(Cell::new(self.size.width - 1 - cell.column, cell.row)))
    }

    /// Each disc goes to the next of so many `players`.
    pub(crate) fn swapped(&self, players: u8) -> Board {
        Board::from_fn(self.size, |cell| self.get(cell).map(|owner| owner.next(players)))
    }

    /// The same discs after gravity has had its way.
    pub fn settled(&self) -> Board {
        Board::from_fn(self.size, |cell| {
            self.column(cell.column).iter().flatten().nth(cell.row.into()).copied()
        })
    }

    pub fn is_symmetric(&self) -> bool {
        *self == self.mirrored()
    }
}
