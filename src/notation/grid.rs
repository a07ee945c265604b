//! A board as rows of symbols, top row first.

use super::{Error, quote};
use crate::game::{Board, Cell, Player, Size};

fn draw(board: &Board, symbol: impl Fn(Option<Player>) -> char) -> Vec<String> {
    let Size { width, height } = board.size();
    let row = |row| (0..width).map(|column| symbol(board.get(Cell::new(column, row)))).collect();
    (0..height).rev().map(row).collect()
}

/// `0` for an empty cell, else the player's number.
pub(crate) fn rows(board: &Board) -> Vec<String> {
    draw(board, |disc| char::from(b'0' + disc.map_or(0, Player::number)))
}

pub(crate) fn emoji_grid(board: &Board, emoji: impl Fn(Player) -> char) -> String {
    draw(board, |disc| disc.map_or('⚪', &emoji)).join("\n")
}

/// The value of `board=`, without its empty top rows.
pub(super) fn board_text(board: &Board) -> String {
    let rows = rows(board);
    let first = rows.iter().position(|row| row.bytes().any(|cell| cell != b'0')).unwrap_or(rows.len() - 1);
    rows[first..].join("-")
}

pub(super) fn read_board(text: &str, size: Size) -> Result<Board, Error> {
    let mut board = Board::empty(size);
    let rows: Vec<&str> = text.split('-').filter(|_| !text.is_empty()).collect();
    if rows.len() > size.height.into() {
        return Err(Error::new(format!("board has {} rows, at most {} expected", rows.len(), size.height)));
    }
    for (index, row) in rows.iter().enumerate() {
        let refusal = |cause: String| Error::new(format!("board row {} {cause}", index + 1));
        if let Some(stray) = row.chars().find(|cell| !('0'..='4').contains(cell)) {
            return Err(refusal(format!("has {}, which is not 0 to 4", quote(&stray.to_string()))));
        } else if row.len() != usize::from(size.width) {
            return Err(refusal(format!("has {} cells, {} expected", row.len(), size.width)));
        }
        for (column, digit) in (0..).zip(row.bytes()) {
            let cell = Cell::new(column, (rows.len() - 1 - index) as u8);
            board.set(cell, Player::from_number((digit - b'0').into()));
        }
    }
    Ok(board)
}
