//! Which books there are, and which of them a position belongs to.

use std::sync::{Arc, OnceLock};

use super::{Book, deep};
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

/// Takes the file's path on the site, and that of a larger one for native programs if there is one.
macro_rules! book {
    ($board:expr, $path:literal) => {
        book!($board, $path, concat!("../../../www/", $path))
    };
    ($board:expr, $path:literal, $native:expr) => {
        BookFile {
            board: $board,
            path: $path,
            bytes: if cfg!(target_arch = "wasm32") { &[] } else { include_bytes!($native) },
        }
    };
}

/// The other boards of up to 42 cells are quick enough without a book.
const FILES: &[BookFile] = &[
    book!((7, 6, 4), "book.bin"),
    book!((7, 6, 4), "books/7x6.bin", "deep.bin"),
    book!((4, 10, 4), "books/4x10.bin"),
    book!((5, 8, 4), "books/5x8.bin"),
    book!((6, 6, 4), "books/6x6.bin"),
    book!((6, 7, 4), "books/6x7.bin"),
    book!((7, 5, 4), "books/7x5.bin"),
    book!((8, 4, 4), "books/8x4.bin"),
    book!((8, 5, 4), "books/8x5.bin"),
    book!((9, 4, 4), "books/9x4.bin"),
    book!((10, 4, 4), "books/10x4.bin"),
    book!((9, 6, 5), "books/five.bin"),
];

impl BookName {
    pub const STANDARD: BookName = BookName { index: 0 };
    const DEEP: BookName = BookName { index: 1 };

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

    /// The books that may shorten a search of `board`: its own, and in the standard game's opening the deep one.
    pub fn all_for(board: &Board) -> impl Iterator<Item = BookName> + use<> {
        // Early enough for a download to arrive in time.
        const LEAD: usize = 3;
        let plies = deep::PLIES.start() - LEAD..=*deep::PLIES.end();
        let is_deep = board.is_standard() && plies.contains(&(board.node.occupied.count_ones() as usize));
        BookName::of(board).into_iter().chain(is_deep.then_some(BookName::DEEP))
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
