//! Which of a seen board's two colours is which side of the game being played.

use super::outlook::is_same_game;
use crate::game::Board;
use crate::game::retrace::discs_not_in;
use crate::notation::colour::Colour;
use crate::picture::reading::SeenBoard;

/// The seen board with each side's discs as the game has them, and with the doubts settled that the game can settle.
/// `None` if it is another game's. `known` and `colours` are the game's.
pub(super) fn matched(seen: &SeenBoard, known: &Board, colours: [Colour; 2]) -> Option<SeenBoard> {
    let agree = |[first, second]: [Colour; 2]| first == colours[0] || second == colours[1];
    let is_straight = agree(seen.colours);
    let is_crossed = agree([seen.colours[1], seen.colours[0]]);
    let mut ways = Vec::new();
    if !is_crossed {
        ways.push(seen.board.clone());
    }
    if !is_straight {
        ways.push(seen.board.swapped(2));
    }
    let mut board = ways.into_iter().min_by_key(|board| discs_not_in(known, board).len())?;

    let settled: Vec<_> = known.discs().filter(|(cell, _)| seen.doubts.contains(cell)).collect();
    // A picture that shows less than half of the game clearly is no proof that it is that game.
    if board.size() != known.size() || 2 * settled.len() > known.discs().count() {
        return None;
    }
    for (cell, owner) in settled {
        board.set(cell, Some(owner));
    }
    // In quite other colours, only the very same discs show that it is the same game.
    let is_same = if is_straight || is_crossed {
        is_same_game(known, &board)
    } else {
        discs_not_in(known, &board).is_empty()
    };
    let doubts = seen.doubts.iter().copied().filter(|&cell| known.get(cell).is_none()).collect();
    is_same.then_some(SeenBoard { rules: seen.rules, board, colours, doubts })
}
