//! Both players' discs as bitboards, with PopOut's moves and wins.

use super::{Bits, Layout};

/// A position in which nobody has a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Discs<B = u128> {
    pub mover: B,
    pub waiter: B,
}

/// A position that has stood twice in the game, so that coming to it again draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Repeated<B = u128> {
    pub discs: Discs<B>,
    /// Whether the player for whom the search is made is to move in it.
    pub is_own_turn: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Drop(u8),
    Pop(u8),
}

impl Step {
    /// A search knows a drop by its cell, and a pop by the spare bit over its column.
    pub fn of_mark<B: Bits>(layout: &Layout<B>, mark: B) -> Step {
        let column = (mark.first_index() / layout.stride) as u8;
        if (mark & layout.cells).any() { Step::Drop(column) } else { Step::Pop(column) }
    }
}

/// What a pop that gives both players a line does for the one who popped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DoubleLine {
    Loses,
    Wins,
}

impl DoubleLine {
    /// Whether the mover can complete a line by a drop or a pop, and so win.
    #[inline(always)]
    pub fn can_win<B: Bits>(self, layout: &Layout<B>, discs: Discs<B>) -> bool {
        self.winning_mark(layout, discs).any()
    }

    #[inline(always)]
    pub fn winning_mark<B: Bits>(self, layout: &Layout<B>, discs: Discs<B>) -> B {
        let drops = discs.winning_drops(layout);
        if drops.any() {
            return drops.first();
        }
        // A pop wins only where a disc slides into a cell that a line of the other columns lacks.
        let slides = layout.threats(discs.mover, discs.mover) & discs.mover >> 1;
        for bottom in (layout.columns_of(slides) & layout.bottom & discs.mover).each() {
            let after = discs.after_pop(layout, bottom);
            if layout.has_line(after.waiter) && (self == DoubleLine::Wins || !layout.has_line(after.mover)) {
                return bottom << layout.height;
            }
        }
        B::NONE
    }
}

impl Discs {
    /// The same discs, on a board that fits one word.
    pub fn narrowed(self) -> Discs<u64> {
        Discs { mover: self.mover as u64, waiter: self.waiter as u64 }
    }
}

impl<B: Bits> Discs<B> {
    #[inline(always)]
    pub fn occupied(self) -> B {
        self.mover | self.waiter
    }

    /// A number that only this position has.
    #[inline(always)]
    pub fn key(self, layout: &Layout<B>) -> B {
        self.mover | self.occupied().plus(layout.bottom)
    }

    #[inline(always)]
    pub fn winning_drops(self, layout: &Layout<B>) -> B {
        layout.threats(self.mover, self.occupied()) & layout.playable(self.occupied())
    }

    #[inline(always)]
    pub fn after_drop(self, cell: B) -> Discs<B> {
        Discs { mover: self.waiter, waiter: self.mover | cell }
    }

    #[inline(always)]
    pub fn after_pop(self, layout: &Layout<B>, bottom: B) -> Discs<B> {
        let column = (bottom << layout.height).minus(bottom);
        let slide = |discs: B| discs & !column | (discs & column) >> 1 & column;
        Discs { mover: slide(self.waiter), waiter: slide(self.mover) }
    }

    /// The position after the move that has this mark.
    #[inline(always)]
    pub fn after(self, layout: &Layout<B>, mark: B) -> Discs<B> {
        if (mark & layout.cells).any() {
            self.after_drop(mark)
        } else {
            self.after_pop(layout, mark >> layout.height)
        }
    }
}
