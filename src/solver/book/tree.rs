//! The body of a book for any board of one word.
//!
//! It has the width, the height and the length of a line, a byte each, and the first position's key in eight bytes, the
//! low one first. Then comes that position's tree. A tree is a score byte; then, for each move that leads to a position
//! not yet written, the column and that position's tree; and then `END`.

use std::collections::HashMap;

use super::Book;
use crate::solver::{Board, Score};

pub(super) const VERSION: u8 = 2;
const END: u8 = 0xff;

pub(super) fn read(body: &[u8]) -> Option<Book> {
    let (&[width, height, length], rest) = body.split_first_chunk()?;
    let (&key, rest) = rest.split_first_chunk()?;
    let empty = Board::with_lines(width, height, length)?;
    if !empty.fits_one_word() {
        return None;
    }
    let start = empty.with_key(u64::from_le_bytes(key));
    let mut bytes = rest.iter().copied();
    let mut entries = vec![(start.book_key(), bytes.next()?.cast_signed())];
    let mut path = vec![start];
    while let Some(parent) = path.last() {
        match bytes.next()? {
            END => {
                path.pop();
            }
            column => {
                let child = parent.after(column)?;
                entries.push((child.book_key(), bytes.next()?.cast_signed()));
                path.push(child);
            }
        }
    }
    Some(Book::new(start, entries))
}

/// The file for the positions of `scores` that can be reached from `start` through others of them.
pub(super) fn write(start: &Board, mut scores: HashMap<u64, Score>) -> Vec<u8> {
    let layout = &start.layout;
    let mut bytes = vec![layout.width as u8, layout.height as u8, layout.length as u8];
    bytes.extend((start.discs().key(layout) as u64).to_le_bytes());
    add_tree(start, scores[&start.book_key()], &mut scores, &mut bytes);
    super::file(VERSION, &bytes)
}

fn add_tree(board: &Board, score: Score, scores: &mut HashMap<u64, Score>, bytes: &mut Vec<u8>) {
    bytes.push(score as u8);
    for column in 0..board.layout.width as u8 {
        if let Some(child) = board.after(column)
            && let Some(score) = scores.remove(&child.book_key())
        {
            bytes.push(column);
            add_tree(&child, score, scores, bytes);
        }
    }
    bytes.push(END);
}
