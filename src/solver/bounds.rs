//! Limits on a score that follow from the shape of a position.

use super::node::{Node, Score, win_with};
use crate::bits::{Bits, Layout};

/// Above every real score.
pub(crate) const UNBOUNDED: Score = 63;

/// The most that the mover can score, given that the mover cannot win at once.
#[inline(always)]
pub(crate) fn ceiling<B: Bits>(layout: &Layout<B>, node: &Node<B>) -> Score {
    let by_strategy = follow_up(layout, node).min(no_line_left(layout, node));
    if node.safe_moves(layout).any() { by_strategy } else { -win_with(node.empty - 1) }
}

/// Upright lines do not count: the waiter spoils each by answering on top, and with no other line to fear can
/// always afford to.
#[inline(always)]
pub(super) fn no_line_left<B: Bits>(layout: &Layout<B>, node: &Node<B>) -> Score {
    let open = layout.cells ^ node.waiter();
    let [falling, across, rising] = layout.sideways_steps();
    let starts = layout.starts(open, falling) | layout.starts(open, across) | layout.starts(open, rising);
    if starts.any() { UNBOUNDED } else { 0 }
}

/// What the mover scores at most if the waiter only ever answers.
///
/// The waiter ends each column at its top or at a threat, and pairs its empty cells from that end
/// down, answering the lower of a pair with the upper. That leaves some columns one playable cell
/// over. The waiter pairs those with each other, which needs an even number of them; when it is
/// odd, ending one column at a threat on a lower row makes it even.
#[inline(always)]
pub(super) fn follow_up<B: Bits>(layout: &Layout<B>, node: &Node<B>) -> Score {
    let empty = layout.cells ^ node.occupied;
    let playable = layout.playable(node.occupied);
    let threats = node.dangers & !playable;
    let is_odd = node.empty % 2 != 0;
    let turning = (threats & !layout.upper_rows).first().only_if(is_odd);
    let answers = (layout.upper_rows ^ layout.columns_of(turning)) & empty;
    let unreached = layout.above(threats & answers);

    // Of the first two cells left over, the mover gets only one.
    let left_over = playable & answers;
    let first = left_over.first();
    let second = (left_over ^ left_over.first()).first();
    let movers = node.mover | (empty ^ answers | left_over) & !unreached;
    let escapes = layout.has_line(movers ^ first) | layout.has_line(movers ^ second);

    let waiter_wins = layout.has_line(node.waiter() | answers ^ left_over);
    let score = if waiter_wins { -win_with(unreached.count() as i32 + 1) } else { 0 };
    if escapes | (is_odd & !turning.any()) { UNBOUNDED } else { score }
}
