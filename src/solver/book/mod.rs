//! The opening book for 7x6: every position through ply 8, and deeper ones that are slow to solve.
//!
//! The file is `MAGIC` and a version byte; a score byte for each position of `shallow_positions`,
//! which needs no key; for each deeper entry, the step from the previous key as a varint and a
//! score byte; and a 32-bit FNV-1a checksum of all that.

#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod journal;

use super::node::Node;
use super::shape::{Bits, Shape, Standard};
use super::{Board, Score};

const MAGIC: &[u8] = b"FourfallBook";
const VERSION: u8 = 1;
/// Every position up to this ply is in the book.
pub(crate) const FULL_PLIES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum BookError {
    #[error("this is not an opening book")]
    NotABook,
    #[error("the opening book has version {0}, which this release cannot read")]
    Version(u8),
    #[error("the opening book is damaged")]
    Damaged,
}

/// Keys and scores, sorted.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Book(Vec<(u64, i8)>);

/// For each ply through `FULL_PLIES`, its positions in the order of their keys, mirror images once.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn shallow_positions() -> impl Iterator<Item = Vec<Board>> {
    shallow_nodes().map(|ply| {
        ply.into_iter().map(|(_, node)| Board { node: node.widened(), ..Board::standard() }).collect()
    })
}

fn shallow_nodes() -> impl Iterator<Item = Vec<(u64, Node<u64>)>> {
    let (layout, start) = (Standard.layout(), Board::standard().node.narrowed());
    let mut ply = vec![(start.exact_key(&Standard), start)];
    (0..=FULL_PLIES).map(move |index| {
        if index > 0 {
            let moves = |node: &Node<u64>| layout.playable(node.occupied) & !node.winning_moves(layout);
            let children =
                ply.iter().flat_map(|(_, node)| moves(node).each().map(|cell| node.after(layout, cell)));
            ply = children.map(|child| (child.exact_key(&Standard), child)).collect();
            ply.sort_unstable_by_key(|entry| entry.0);
            ply.dedup_by_key(|entry| entry.0);
        }
        ply.clone()
    })
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    bytes
        .iter()
        .fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
        .to_le_bytes()
}

impl Book {
    /// The book that the command line carries.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn built_in() -> Option<std::sync::Arc<Book>> {
        static BOOK: std::sync::OnceLock<Option<std::sync::Arc<Book>>> = std::sync::OnceLock::new();
        BOOK.get_or_init(|| Book::from_bytes(include_bytes!("../../../www/book.bin")).ok().map(Into::into))
            .clone()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Book, BookError> {
        match bytes.strip_prefix(MAGIC) {
            Some([VERSION, ..]) => {}
            Some([version, ..]) => return Err(BookError::Version(*version)),
            _ => return Err(BookError::NotABook),
        }
        let (body, _) = bytes
            .split_last_chunk()
            .filter(|(body, sum)| checksum(body) == **sum)
            .ok_or(BookError::Damaged)?;
        let mut bytes = body.iter().skip(MAGIC.len() + 1).copied();
        let mut entries = Vec::new();
        for (key, _) in shallow_nodes().flatten() {
            entries.push((key, bytes.next().ok_or(BookError::Damaged)? as i8));
        }
        let (mut key, mut shift) = (0_u64, 0);
        while let Some(byte) = bytes.next() {
            key = key.wrapping_add(u64::from(byte & 0x7f).wrapping_shl(shift));
            shift += 7;
            if byte < 0x80 {
                entries.push((key, bytes.next().ok_or(BookError::Damaged)? as i8));
                shift = 0;
            }
        }
        entries.sort();
        Ok(Book(entries))
    }

    /// The file for the scores of `shallow_positions`, in their order, and for `deep` entries.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn to_bytes(
        shallow: impl Iterator<Item = Score>,
        deep: &std::collections::BTreeMap<u64, Score>,
    ) -> Vec<u8> {
        let mut bytes = [MAGIC, &[VERSION]].concat();
        bytes.extend(shallow.map(|score| score as u8));
        let mut previous = 0;
        for (&key, &score) in deep {
            let mut step = key - std::mem::replace(&mut previous, key);
            while step >= 0x80 {
                bytes.push(step as u8 | 0x80);
                step >>= 7;
            }
            bytes.extend([step as u8, score as u8]);
        }
        bytes.extend(checksum(&bytes));
        bytes
    }

    pub fn score(&self, board: &Board) -> Option<Score> {
        let key = board.is_standard().then(|| board.key() as u64)?;
        self.0.binary_search_by_key(&key, |entry| entry.0).ok().map(|index| self.0[index].1.into())
    }

    /// Whether no child in the book does better than `score`, and, if all are in it, one does as well.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn agrees_with_children(&self, board: &Board, score: Score) -> bool {
        if let Some(evident) = board.evident_score() {
            return score == evident;
        }
        let children: Vec<_> =
            board.children().map(|child| child.evident_score().or(self.score(&child))).collect();
        children.iter().flatten().all(|child| -child <= score)
            && (children.contains(&None) || children.contains(&Some(-score)))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn entries(&self) -> impl Iterator<Item = (Board, Score)> {
        self.0.iter().map(|&(key, score)| (Board::from_standard_key(key), score.into()))
    }
}
