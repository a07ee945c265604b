//! The body of the book for 7x6: every position through ply 8, and deeper ones that are slow to solve.
//!
//! It has a score byte for each position of `shallow_keys`, which needs no key; then, for each deeper entry, the step
//! from the previous key as a varint, and a score byte.

use std::collections::BTreeMap;

use super::{Book, varint};
use crate::bits::{Bits, Shape, Standard};
use crate::solver::{Board, Node, Score};

pub(super) const VERSION: u8 = 1;
/// Every position up to this ply is in the book.
pub(super) const FULL_PLIES: usize = 8;

/// For each ply through `FULL_PLIES`, the keys of its positions in order, mirror images once.
pub(super) fn shallow_keys() -> Vec<Vec<u64>> {
    let layout = Standard.layout();
    let mut plies = vec![vec![Board::standard().book_key()]];
    for ply in 0..FULL_PLIES {
        let mut next = Vec::new();
        for &key in &plies[ply] {
            let node = Node::of_key(layout, key);
            for cell in (layout.playable(node.occupied) & !node.winning_moves(layout)).each() {
                next.push(node.after(layout, cell).exact_key(&Standard));
            }
        }
        next.sort_unstable();
        next.dedup();
        plies.push(next);
    }
    plies
}

pub(super) fn read(body: &[u8]) -> Option<Book> {
    let mut bytes = body.iter().copied();
    let mut entries = Vec::with_capacity(body.len());
    for key in shallow_keys().into_iter().flatten() {
        entries.push((key, bytes.next()?.cast_signed()));
    }
    let mut key = 0_u64;
    while let Some(step) = varint::read(&mut bytes) {
        key = key.checked_add(step)?;
        entries.push((key, bytes.next()?.cast_signed()));
    }
    Some(Book::new(Board::standard(), entries))
}

/// The file for the scores of `shallow_keys`, in their order, and for `deep` entries.
pub(super) fn write(shallow: impl Iterator<Item = Score>, deep: &BTreeMap<u64, Score>) -> Vec<u8> {
    let mut bytes: Vec<u8> = shallow.map(|score| score as u8).collect();
    let mut previous = 0;
    for (&key, &score) in deep {
        varint::write(key - previous, &mut bytes);
        bytes.push(score as u8);
        previous = key;
    }
    super::file(VERSION, &bytes)
}
