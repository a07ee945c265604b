//! PopOut on bitboards: moves, and wins that are on the board.

use crate::solver::Board;
use crate::solver::shape::{Bits, Layout};

/// A position in which nobody has a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discs {
    pub(super) mover: u64,
    pub(super) waiter: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PopOut {
    pub(super) layout: Layout<u64>,
    /// Whether a pop that gives both players a line wins.
    pub(super) popper_wins_ties: bool,
}

impl PopOut {
    /// `None` unless `board` fits one word.
    pub fn new(board: &Board, popper_wins_ties: bool) -> Option<PopOut> {
        let Layout { width, height, length, stride, .. } = board.layout;
        (width * stride <= u64::BITS)
            .then(|| PopOut { layout: Layout::new(width, height, length, stride), popper_wins_ties })
    }

    /// Whether `discs`' owner can complete a line by a drop or a pop, and so win.
    #[inline(always)]
    pub(super) fn can_win(&self, layout: &Layout<u64>, discs: Discs) -> bool {
        let occupied = discs.occupied();
        if (layout.threats(discs.mover, occupied) & layout.playable(occupied)).any() {
            return true;
        }
        // A pop wins only where a disc slides into a cell that a line of the other columns lacks.
        let slides = layout.threats(discs.mover, discs.mover) & discs.mover >> 1;
        let pops = layout.columns_of(slides) & layout.bottom & discs.mover;
        pops.each().any(|bottom| self.pop_wins(layout, discs.after_pop(layout, bottom)))
    }

    /// For the position after a pop: whether it has won for the player who popped.
    #[inline(always)]
    pub(super) fn pop_wins(&self, layout: &Layout<u64>, after: Discs) -> bool {
        layout.has_line(after.waiter) && (self.popper_wins_ties || !layout.has_line(after.mover))
    }
}

impl Discs {
    /// `board` must be one that `PopOut::new` takes.
    pub fn of(board: &Board) -> Discs {
        let node = board.node.narrowed();
        Discs { mover: node.mover, waiter: node.waiter() }
    }

    #[inline(always)]
    pub(super) fn occupied(self) -> u64 {
        self.mover | self.waiter
    }

    #[inline(always)]
    pub(super) fn after_drop(self, cell: u64) -> Discs {
        Discs { mover: self.waiter, waiter: self.mover | cell }
    }

    #[inline(always)]
    pub(super) fn after_pop(self, layout: &Layout<u64>, bottom: u64) -> Discs {
        let column = (bottom << layout.height) - bottom;
        let slide = |discs: u64| discs & !column | (discs & column) >> 1 & column;
        Discs { mover: slide(self.waiter), waiter: slide(self.mover) }
    }
}
