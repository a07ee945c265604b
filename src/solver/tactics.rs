//! The last few plies before the horizon, where a plain search costs less than a table and an order.

use super::node::{Node, Score, win_with};
use super::shape::{Bits, Layout};

/// The longest horizon that is searched here.
pub(super) const HORIZON: i32 = 5;

/// `Search::test` for a horizon of 3, 4 or 5, and more empty cells than that.
#[inline(always)]
pub(super) fn test<B: Bits>(layout: &Layout<B>, node: &Node<B>, horizon: i32, all_lanes: bool) -> Score {
    let empty = node.empty;
    match horizon {
        3 if wins_in_two(layout, node, all_lanes) => win_with(empty - 2),
        3 => win_with(empty - 4),
        4 if survives_two(layout, node, all_lanes) => -win_with(empty - 5),
        4 => -win_with(empty - 3),
        _ => {
            for cell in node.safe_moves(layout).each() {
                if !survives_two(layout, &node.after(layout, cell), all_lanes) {
                    return win_with(empty - 4);
                }
            }
            win_with(empty - 6)
        }
    }
}

#[inline(always)]
fn survives_two<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    for cell in node.safe_moves(layout).each() {
        if !wins_in_two(layout, &node.after(layout, cell), all_lanes) {
            return true;
        }
    }
    false
}

/// With `all_lanes`, the eight columns of a standard board's word are tried side by side.
#[inline(always)]
fn wins_in_two<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    let (moves, mut wins) = (node.safe_moves(layout), false);
    if all_lanes {
        for column in 0..8 {
            let cell = moves & layout.column(column);
            wins |= cell.any() & !node.after(layout, cell).safe_moves(layout).any();
        }
    } else {
        for cell in moves.each() {
            wins |= !node.after(layout, cell).safe_moves(layout).any();
        }
    }
    wins
}
