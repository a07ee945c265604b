//! A board as rows of symbols, top row first.

use super::error::{Cause, Error, Excerpt};
use crate::game::{Board, Cell, Player, Size};

pub(super) fn draw(board: &Board, symbol: impl Fn(Option<Player>) -> char) -> Vec<String> {
    let Size { width, height } = board.size();
    let row = |row| (0..width).map(|column| symbol(board.get(Cell::new(column, row)))).collect();
    (0..height).rev().map(row).collect()
}

/// `0` for an empty cell, else the player's number.
pub(crate) fn rows(board: &Board) -> Vec<String> {
    draw(board, |disc| char::from(b'0' + disc.map_or(0, Player::number)))
}

/// The value of `board=`, without its empty top rows.
pub(super) fn board_text(board: &Board) -> String {
    let rows = rows(board);
    let first = rows.iter().position(|row| row.bytes().any(|cell| cell != b'0')).unwrap_or(rows.len() - 1);
    rows[first..].join("-")
}

pub(super) fn read_board(text: &str, size: Size) -> Result<Board, Error> {
    let mut board = Board::empty(size);
    let rows: Vec<&str> = if text.is_empty() { Vec::new() } else { text.split('-').collect() };
    if rows.len() > size.height.into() {
        return Err(Cause::TooManyRows { found: rows.len(), most: size.height }.into());
    }
    for (index, row) in rows.iter().enumerate() {
        if let Some(stray) = row.chars().find(|cell| !('0'..='4').contains(cell)) {
            return Err(Cause::NotADigit { row: index + 1, found: Excerpt::of(&stray.to_string()) }.into());
        } else if row.len() != usize::from(size.width) {
            return Err(Cause::RowLength { row: index + 1, found: row.len(), expected: size.width }.into());
        }
        for (column, digit) in (0..).zip(row.bytes()) {
            let cell = Cell::new(column, (rows.len() - 1 - index) as u8);
            board.set(cell, Player::from_number((digit - b'0').into()));
        }
    }
    Ok(board)
}
