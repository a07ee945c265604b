//! The body of the deep book for 7x6, which goes on where `standard.rs` ends.
//!
//! It is compressed by DEFLATE. Inside are the number of entries in four bytes, the low one first; a score byte for
//! each; and for each the step from the previous key as a varint.

use std::ops::RangeInclusive;

use super::{Book, varint};
use crate::solver::Board;

pub(super) const VERSION: u8 = 3;
pub(super) const PLIES: RangeInclusive<usize> = 9..=12;
const MOST_BYTES: usize = 32 << 20;

pub(super) fn read(body: &[u8]) -> Option<Book> {
    let bytes = miniz_oxide::inflate::decompress_to_vec_with_limit(body, MOST_BYTES).ok()?;
    let (&count, rest) = bytes.split_first_chunk()?;
    let (scores, steps) = rest.split_at_checked(u32::from_le_bytes(count) as usize)?;
    let mut steps = steps.iter().copied();
    let mut keys = Vec::with_capacity(scores.len());
    let mut key = 0_u64;
    for _ in scores {
        key = key.checked_add(varint::read(&mut steps)?)?;
        keys.push(key);
    }
    Some(Book { start: Board::standard(), keys, scores: bytemuck::cast_slice(scores).to_vec() })
}

pub(super) fn write(book: &Book) -> Vec<u8> {
    const SMALLEST: u8 = 10;
    let mut bytes = (book.keys.len() as u32).to_le_bytes().to_vec();
    bytes.extend(bytemuck::cast_slice(&book.scores));
    let mut previous = 0;
    for &key in &book.keys {
        varint::write(key - previous, &mut bytes);
        previous = key;
    }
    super::file(VERSION, &miniz_oxide::deflate::compress_to_vec(&bytes, SMALLEST))
}
