//! The last few plies before the horizon, where a plain search costs less than a table and an order.
//! Each function is for a node whose mover cannot win at once.

use super::node::{Node, Score, win_with};
use crate::bits::{Bits, Layout};

/// The longest horizon that is searched here.
pub(super) const HORIZON: i32 = 7;

/// `Search::test` for a horizon from 3 to `HORIZON`, and at least two more empty cells than that.
/// With `all_lanes`, the eight columns of a standard board's word are tried side by side.
#[inline(always)]
pub(super) fn test<B: Bits>(layout: &Layout<B>, node: &Node<B>, horizon: i32, all_lanes: bool) -> Score {
    let attack_succeeds = match horizon {
        3 => wins_in_two(layout, node, layout.threats(node.mover, node.occupied), all_lanes),
        4 => !survives_two(layout, node, all_lanes),
        5 => wins_in_three(layout, node, all_lanes),
        6 => !survives_three(layout, node, all_lanes),
        _ => wins_in_four(layout, node, all_lanes),
    };
    // The attacker wins with the horizon's last move, or else two plies later at the earliest.
    let score = win_with(node.empty - horizon + if attack_succeeds { 1 } else { -1 });
    if horizon % 2 == 1 { score } else { -score }
}

#[inline(always)]
fn wins_in_four<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    for cell in node.safe_moves(layout).each() {
        if !survives_three(layout, &node.after(layout, cell), all_lanes) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn survives_three<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    // A threat uses up one of the attacker's moves, and a disc in the attacker's way spoils one.
    let mut left = node.safe_moves(layout);
    let playable = layout.playable(node.occupied);
    let forcing = layout.pairs_to_threaten(node.mover, playable) | node.mover << 1 & node.mover << 2;
    while left.any() {
        let mut choice = left & forcing;
        if !choice.any() {
            let spoiling = left & layout.pairs_to_threaten(node.waiter(), playable);
            choice = if spoiling.any() { spoiling } else { left };
        }
        if !wins_in_three(layout, &node.after(layout, choice.first()), all_lanes) {
            return true;
        }
        left = left ^ choice.first();
    }
    false
}

#[inline(always)]
fn wins_in_three<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    for cell in node.safe_moves(layout).each() {
        if !survives_two(layout, &node.after(layout, cell), all_lanes) {
            return true;
        }
    }
    false
}

#[inline(always)]
fn survives_two<B: Bits>(layout: &Layout<B>, node: &Node<B>, all_lanes: bool) -> bool {
    for cell in node.safe_moves(layout).each() {
        if !wins_in_two(layout, &node.after(layout, cell), node.dangers, all_lanes) {
            return true;
        }
    }
    false
}

/// `threats` includes the mover's.
#[inline(always)]
fn wins_in_two<B: Bits>(layout: &Layout<B>, node: &Node<B>, threats: B, all_lanes: bool) -> bool {
    let moves = node.safe_moves(layout);
    let mut wins = false;
    if all_lanes {
        for column in 0..8 {
            let cell = moves & layout.column(column);
            wins |= cell.any() & !node.after(layout, cell).safe_moves(layout).any();
        }
    } else {
        // After any other move, the cell on top of it is a safe answer.
        let pairs = layout.pairs_to_threaten(node.mover, layout.playable(node.occupied));
        let top_row = layout.bottom << (layout.height - 1);
        for cell in (moves & (pairs | threats >> 1 | threats >> 2 | top_row)).each() {
            wins |= !node.after(layout, cell).safe_moves(layout).any();
        }
    }
    wins
}
