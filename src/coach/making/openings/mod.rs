//! Makes and proves the opening lines.

pub(crate) mod answers;
pub(crate) mod first;
pub(crate) mod learner;
pub(crate) mod replies;
pub(crate) mod second;

use super::proof::solver;
use crate::ai::{Engine, exact};
use crate::game::{Move, Position};
use crate::solver::{Board, Score};

/// A position and its mirror image have the same.
type Key = u128;

fn key_of(position: &Position) -> Key {
    board_of(position).key()
}

/// The move that leads to the position with `key`.
fn move_to(position: &Position, key: Key) -> Option<Move> {
    position.legal_moves().find(|&step| key_of(&position.with_move(step)) == key)
}

fn board_of(position: &Position) -> Board {
    exact::bitboard(position).unwrap_or_else(Board::standard)
}

/// 1 if the mover wins, 0 for a draw, and else -1.
fn result(engine: &mut Engine, position: &Position) -> Option<Score> {
    let (solver, board) = solver(engine, position)?;
    if solver.reaches(&board, 1).ok()? {
        return Some(1);
    }
    Some(if solver.reaches(&board, 0).ok()? { 0 } else { -1 })
}

/// The moves that keep the mover's win or draw, from the centre outwards. All, if the mover is lost.
fn sound_moves(engine: &mut Engine, position: &Position) -> Option<Vec<Move>> {
    let enough = result(engine, position)?;
    let (solver, board) = solver(engine, position)?;
    let mut columns = board.columns();
    columns.retain(|&column| enough < 0 || solver.column_reaches(&board, column, enough) == Ok(true));
    Some(columns.into_iter().map(Move::drop).collect())
}
