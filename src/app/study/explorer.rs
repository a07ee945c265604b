//! How the player's own games went from a position.

use crate::ai::exact::bitboard;
use crate::app::profile::Profile;
use crate::game::{Move, Outcome, Position};
use crate::solver::Board;

/// Wins, draws and losses.
pub(crate) type Results = [u32; 3];

/// After each move, of the games that came to the same position or its mirror image, by whatever order of moves.
pub(crate) fn own_results(position: &Position, profile: &Profile) -> Vec<(Move, Results)> {
    let Some(board) = bitboard(position) else { return Vec::new() };
    let mut moves: Vec<(Move, Results)> = position.legal_moves().map(|step| (step, [0; 3])).collect();
    let keys: Vec<_> =
        moves.iter().map(|entry| board.after(entry.0.column).map(|child| child.key())).collect();
    for (_, ending) in profile.own_games() {
        let Some(you) = ending.participants.you() else { continue };
        let Some(digits) = ending.standard_moves.as_ref().and_then(|all| all.get(..=position.ply())) else {
            continue;
        };
        let play = |board: Board, digit: u8| board.after(digit.wrapping_sub(b'1'));
        let Some(reached) = digits.bytes().try_fold(Board::standard(), play) else { continue };
        let result = match ending.outcome {
            Outcome::Win(winner) if winner == you => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        };
        for (entry, key) in moves.iter_mut().zip(&keys) {
            entry.1[result] += u32::from(*key == Some(reached.key()));
        }
    }
    moves
}
