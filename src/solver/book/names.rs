//! Which books there are, and which of them a position belongs to.

use std::sync::{Arc, OnceLock};

use super::Book;
use crate::bits::{Fives, Shape};
use crate::solver::Board;

/// A book's file, among those of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookName {
    index: usize,
}

struct BookFile {
    /// The width, the height and the length of a line.
    board: (u32, u32, u32),
    path: &'static str,
    /// Empty on the page, which downloads its books.
    bytes: &'static [u8],
}

macro_rules! files {
    ($($board:expr => $path:literal,)*) => {
        &[$(BookFile {
            board: $board,
            path: $path,
            bytes: if cfg!(target_arch = "wasm32") { &[] } else { include_bytes!(concat!("../../../www/", $path)) },
        }),*]
    };
}

/// The other boards of up to 42 cells are quick enough without a book.
const FILES: &[BookFile] = files![
    (7, 6, 4) => "book.bin",
    (4, 10, 4) => "books/4x10.bin",
    (5, 8, 4) => "books/5x8.bin",
    (6, 6, 4) => "books/6x6.bin",
    (6, 7, 4) => "books/6x7.bin",
    (7, 5, 4) => "books/7x5.bin",
    (8, 4, 4) => "books/8x4.bin",
    (8, 5, 4) => "books/8x5.bin",
    (9, 4, 4) => "books/9x4.bin",
    (10, 4, 4) => "books/10x4.bin",
    (9, 6, 5) => "books/five.bin",
];

impl BookName {
    pub const STANDARD: BookName = BookName { index: 0 };

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = BookName> {
        (0..FILES.len()).map(|index| BookName { index })
    }

    pub fn of(board: &Board) -> Option<BookName> {
        let layout = &board.layout;
        let edges = layout.column(0) | layout.column(layout.width - 1);
        // Five in a Row's book is for filled edges.
        if layout.length == Fives.layout().length && edges & !board.node.occupied != 0 {
            return None;
        }
        let index =
            FILES.iter().position(|book| book.board == (layout.width, layout.height, layout.length))?;
        Some(BookName { index })
    }

    pub fn path(self) -> &'static str {
        FILES[self.index].path
    }

    pub fn built_in(self) -> Option<Arc<Book>> {
        static BOOKS: [OnceLock<Option<Arc<Book>>>; FILES.len()] = [const { OnceLock::new() }; _];
        let read = || Book::from_bytes(FILES[self.index].bytes).ok().map(Arc::new);
        BOOKS[self.index].get_or_init(read).clone()
    }
}
