//! A position as the search sees it, and what can be read off it without searching.

use crate::bits::{Bits, Discs, Layout, Shape};

/// For the player to move: 0 for a draw; for a win, (e + 1) / 2, where e cells are empty just before
/// the winning move; for a loss, the negative of the winner's.
pub type Score = i32;

/// The score of a win by a move made when `empty` cells are empty.
#[inline(always)]
pub(crate) const fn win_with(empty: i32) -> Score {
    (empty + 1) / 2
}

/// How many more plies can matter to whether a node reaches `goal`.
#[inline(always)]
pub(crate) fn horizon(empty: i32, goal: Score) -> i32 {
    if goal > 0 { 2 * (win_with(empty) - goal) + 1 } else { 2 * (win_with(empty - 1) + goal) }
}

/// A position in which nobody has a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Node<B> {
    pub mover: B,
    pub occupied: B,
    /// The threats of the player who waits.
    pub dangers: B,
    pub empty: i32,
}

impl Node<u128> {
    /// The same node, on a board that fits one word.
    pub fn narrowed(&self) -> Node<u64> {
        Node {
            mover: self.mover as u64,
            occupied: self.occupied as u64,
            dangers: self.dangers as u64,
            empty: self.empty,
        }
    }
}

impl<B: Bits> Node<B> {
    pub fn widened(&self) -> Node<u128> {
        Node {
            mover: self.mover.into(),
            occupied: self.occupied.into(),
            dangers: self.dangers.into(),
            empty: self.empty,
        }
    }

    pub fn new(layout: &Layout<B>, mover: B, occupied: B) -> Node<B> {
        let empty = (layout.cells ^ occupied).count() as i32;
        Node { mover, occupied, dangers: layout.threats(mover ^ occupied, occupied), empty }
    }

    /// The position that has `key`: in each column, the mover's discs below a marker.
    pub fn of_key(layout: &Layout<B>, key: B) -> Node<B> {
        let mut occupied = B::NONE;
        for _ in 0..layout.height {
            occupied = occupied | (occupied | key) >> 1 & layout.cells;
        }
        Node::new(layout, key & occupied, occupied)
    }

    #[inline(always)]
    pub fn waiter(&self) -> B {
        self.mover ^ self.occupied
    }

    #[inline(always)]
    pub fn discs(&self) -> Discs<B> {
        Discs { mover: self.mover, waiter: self.waiter() }
    }

    #[inline(always)]
    pub fn after(&self, layout: &Layout<B>, cell: B) -> Node<B> {
        let occupied = self.occupied | cell;
        let dangers = layout.threats(self.mover | cell, occupied);
        Node { mover: self.waiter(), occupied, dangers, empty: self.empty - 1 }
    }

    pub fn winning_moves(&self, layout: &Layout<B>) -> B {
        layout.threats(self.mover, self.occupied) & layout.playable(self.occupied)
    }

    /// The moves after which the waiter cannot win at once.
    #[inline(always)]
    pub fn safe_moves(&self, layout: &Layout<B>) -> B {
        let playable = layout.playable(self.occupied);
        let blocks = playable & self.dangers;
        let moves = if blocks.any() { blocks.only_if(blocks == blocks.first()) } else { playable };
        moves & !(self.dangers >> 1)
    }

    /// Those of `discs` that lie in a line which their owner could still complete.
    #[inline(always)]
    pub fn live(&self, layout: &Layout<B>, discs: B) -> B {
        discs & layout.unfinished_lines(discs | layout.cells ^ self.occupied, self.occupied)
    }

    /// A number that only this position and its mirror image have.
    #[inline(always)]
    pub fn exact_key(&self, shape: &impl Shape<Bits = B>) -> B {
        Self::fold(shape, self.mover, self.occupied)
    }

    /// A number shared only by positions that play alike, such as mirror images.
    /// A disc of the mover's that is in no line that either player could complete, even
    /// if all such discs changed colour, is given to the waiter.
    #[inline(always)]
    pub fn key(&self, shape: &impl Shape<Bits = B>) -> B {
        let layout = shape.layout();
        let live = self.live(layout, self.mover);
        let blocking = self.mover & layout.unfinished_lines(layout.cells ^ live, self.occupied);
        Self::fold(shape, live | blocking, self.occupied)
    }

    #[inline(always)]
    fn fold(shape: &impl Shape<Bits = B>, mover: B, occupied: B) -> B {
        let key = mover | occupied.plus(shape.layout().bottom);
        key.min(shape.mirror(key))
    }
}
