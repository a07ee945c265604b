//! A board as it is seen, whether or not a game could lead to it.

use serde::{Deserialize, Serialize};

/// What is in a cell. Which colour is the first says nothing about who began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Content {
    Empty,
    First,
    Second,
}

impl Content {
    pub const ALL: [Content; 3] = [Content::Empty, Content::First, Content::Second];

    pub fn swapped(self) -> Content {
        match self {
            Content::Empty => Content::Empty,
            Content::First => Content::Second,
            Content::Second => Content::First,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid<T> {
    pub width: usize,
    /// Row by row from the top.
    pub cells: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(width: usize, height: usize, mut cell: impl FnMut(usize, usize) -> T) -> Grid<T> {
        Grid { width, cells: (0..width * height).map(|index| cell(index % width, index / width)).collect() }
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    pub fn at(&self, x: usize, y: usize) -> &T {
        &self.cells[y * self.width + x]
    }

    pub fn at_mut(&mut self, x: usize, y: usize) -> &mut T {
        &mut self.cells[y * self.width + x]
    }

    /// Each cell, after its column and its row from the top.
    pub fn places(&self) -> impl Iterator<Item = (usize, usize, &T)> {
        self.cells.iter().enumerate().map(|(index, cell)| (index % self.width, index / self.width, cell))
    }

    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid { width: self.width, cells: self.cells.iter().map(change).collect() }
    }
}
