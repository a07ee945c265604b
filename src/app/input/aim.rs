//! Where on the board the pointer or the keyboard is.

use crate::game::{Cell, Size};
use crate::words::Text;

#[derive(Clone, Debug)]
pub(crate) struct Aim {
    pub cell: Cell,
    /// Whether a mouse or the keyboard is on the board, so that the aim is shown.
    pub is_shown: bool,
    /// Whether the keyboard is going over the cells one by one.
    pub is_reading: bool,
    /// What a screen reader is told of the board, and how many times it has been told something.
    pub reading: Text,
    pub readings: u32,
    pub size: Size,
}

impl Aim {
    pub fn on(size: Size) -> Aim {
        let cell = Cell::new(size.width / 2, 0);
        Aim { cell, is_shown: false, is_reading: false, reading: Text::Nothing, readings: 0, size }
    }

    pub fn fit(&mut self, size: Size) {
        if size != self.size {
            self.cell = Cell::new(size.width / 2, 0);
            self.size = size;
        }
    }

    pub fn shift(&mut self, right: i8, up: i8) {
        self.cell.column = self.cell.column.saturating_add_signed(right).min(self.size.width - 1);
        self.cell.row = self.cell.row.saturating_add_signed(up).min(self.size.height - 1);
    }

    pub fn say(&mut self, reading: Text) {
        self.reading = reading;
        self.readings += 1;
    }
}
