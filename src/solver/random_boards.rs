//! Boards and positions to tune, train and test on.

use fastrand::Rng;

use super::Board;
use crate::bits::{Fives, Shape};
use crate::net::Family;

/// A position after up to `plies` random moves, none of which wins or lets the other player win.
pub(crate) fn quiet_position(start: Board, plies: usize, random: &mut Rng) -> Board {
    let mut board = start;
    for _ in 0..plies {
        let quiet: Vec<Board> = board.children().filter(|child| child.evident_score().is_none()).collect();
        board = random.choice(quiet).unwrap_or(board);
    }
    board
}

/// An empty board for a game of `family`. The sizes that people choose come up most.
pub(crate) fn some_board(family: Family, random: &mut Rng) -> Board {
    let (usual, lengths): (&[(u8, u8)], &[u8]) = match family {
        Family::Four => (&[(7, 6), (7, 6), (8, 7), (8, 7), (9, 7), (10, 10), (8, 8), (9, 6)], &[4]),
        Family::OrderFour => {
            (&[(7, 6), (7, 6), (7, 6), (7, 6), (8, 7), (8, 7), (8, 7), (8, 5), (10, 4), (9, 7)], &[4])
        }
        Family::Five | Family::OrderFive => (&[(9, 6)], &[5, 5, 5, 6]),
        Family::Popout => (&[(7, 6), (7, 6), (7, 6), (7, 6), (8, 7)], &[4, 4, 4, 4, 5]),
    };
    let (width, height) = usual[random.usize(..usual.len())];
    let is_usual = random.u8(..4) > 0;
    let mut board = if is_usual { Board::with_lines(width, height, lengths[0]) } else { None };
    loop {
        if let Some(board) = board {
            let is_five = board.layout.narrowed() == Some(*Fives.layout());
            return if is_five && random.bool() { with_filled_edges(board) } else { board };
        }
        let (widest, tallest) = if random.u8(..8) > 0 { (11, 10) } else { (20, 16) };
        let width = random.u8(4..=widest);
        let height = random.u8(4..=tallest);
        board = Board::with_lines(width, height, lengths[random.usize(..lengths.len())]);
    }
}

/// Five in a Row's board with its outer columns filled.
fn with_filled_edges(mut board: Board) -> Board {
    for row in 0..board.layout.height {
        board = board.with_disc(0, row % 2 == 0).with_disc(board.layout.width as u8 - 1, row % 2 == 1);
    }
    board
}
