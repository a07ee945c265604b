//! Which books there are, and which of them a position belongs to.

use crate::bits::{Fives, Shape};
use crate::solver::Board;

/// A book's file, among those of the site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BookName(usize);

struct BookFile {
    /// The width, the height and the length of a line.
    board: (u32, u32, u32),
    path: &'static str,
    /// The command line carries them all.
    #[cfg(not(target_arch = "wasm32"))]
    bytes: &'static [u8],
}

macro_rules! names {
    ($($board:expr => $path:literal,)*) => {
        &[$(BookFile {
            board: $board,
            path: $path,
            #[cfg(not(target_arch = "wasm32"))]
            bytes: include_bytes!(concat!("../../../www/", $path)),
        }),*]
    };
}

/// The other boards of up to 42 cells are quick enough without a book.
const FILES: &[BookFile] = names![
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
    pub const STANDARD: BookName = BookName(0);

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = BookName> {
        (0..FILES.len()).map(BookName)
    }

    pub fn of(board: &Board) -> Option<BookName> {
        let layout = &board.layout;
        let edges = layout.column(0) | layout.column(layout.width - 1);
        // Five in a Row's book is for filled edges.
        if layout.length == Fives.layout().length && edges & !board.node.occupied != 0 {
            return None;
        }
        FILES.iter().position(|book| book.board == (layout.width, layout.height, layout.length)).map(BookName)
    }

    pub fn path(self) -> &'static str {
        FILES[self.0].path
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in(self) -> Option<std::sync::Arc<super::Book>> {
        use std::sync::{Arc, OnceLock};
        static BOOKS: [OnceLock<Option<Arc<super::Book>>>; FILES.len()] = [const { OnceLock::new() }; _];
        BOOKS[self.0].get_or_init(|| super::Book::from_bytes(FILES[self.0].bytes).ok().map(Arc::new)).clone()
    }
}
