//! Opening books: exact scores of positions that would be slow to solve.
//!
//! A file is `MAGIC`, a version byte, a body, and a 32-bit FNV-1a checksum of all that. Version 1 is the book for 7x6,
//! in `standard.rs`. Version 2 is that of any other board, in `tree.rs`. Version 3 is the deep book for 7x6, in `deep.rs`.

mod deep;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod deepening;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod journal;
mod names;
mod standard;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod strategy;
#[cfg(test)]
mod tests;
mod tree;
mod varint;

pub(crate) use names::BookName;

use super::{Board, Score};

const MAGIC: &[u8] = b"FourfallBook";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("this is not an opening book")]
    NotABook,
    #[error("the opening book has version {0}, which this release cannot read")]
    Version(u8),
    #[error("the opening book is damaged")]
    Damaged,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Book {
    start: Board,
    /// Sorted. Apart, they take half the memory that pairs would.
    keys: Vec<u64>,
    scores: Vec<i8>,
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut hash = 0x811c_9dc5_u32;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash.to_le_bytes()
}

fn file(version: u8, body: &[u8]) -> Vec<u8> {
    let mut bytes = [MAGIC, &[version], body].concat();
    bytes.extend(checksum(&bytes));
    bytes
}

impl Book {
    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        let read = match bytes.strip_prefix(MAGIC) {
            Some([standard::VERSION, ..]) => standard::read,
            Some([tree::VERSION, ..]) => tree::read,
            Some([deep::VERSION, ..]) => deep::read,
            Some([version, ..]) => return Err(BookError::Version(*version)),
            _ => return Err(BookError::NotABook),
        };
        let (checked, sum) = bytes.split_last_chunk().ok_or(BookError::Damaged)?;
        if checksum(checked) != *sum {
            return Err(BookError::Damaged);
        }
        checked.get(MAGIC.len() + 1..).and_then(read).ok_or(BookError::Damaged)
    }

    fn new(start: Board, mut entries: Vec<(u64, i8)>) -> Book {
        entries.sort_unstable();
        let (keys, scores) = entries.into_iter().unzip();
        Book { start, keys, scores }
    }

    pub fn score(&self, board: &Board) -> Option<Score> {
        if board.layout != self.start.layout {
            return None;
        }
        let index = self.keys.binary_search(&board.book_key()).ok()?;
        Some(self.scores[index].into())
    }

    /// Whether it has only one line of play for its owner, who must then keep to it.
    pub fn is_strategy(&self) -> bool {
        !self.start.is_standard()
    }

    /// Whether no child in the book does better than `score`, and, if all are in it, one does as well.
    pub fn agrees_with_children(&self, board: &Board, score: Score) -> bool {
        if let Some(evident) = board.evident_score() {
            return score == evident;
        }
        let children: Vec<_> =
            board.children().map(|child| child.evident_score().or(self.score(&child))).collect();
        children.iter().flatten().all(|child| -child <= score)
            && (children.contains(&None) || children.contains(&Some(-score)))
    }

    pub fn entries(&self) -> impl Iterator<Item = (Board, Score)> {
        self.keys.iter().zip(&self.scores).map(|(&key, &score)| (self.start.with_key(key), score.into()))
    }
}
