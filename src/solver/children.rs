//! The moves of one node, field by field, so that the compiler can work on several at once.

use super::bounds::{self, UNBOUNDED};
use super::node::{Node, Score};
use crate::bits::{Bits, Shape};

const SLOT_BITS: u32 = 5;
/// Added to a rating, so that every rank is above that of a move that is done with.
const RANK_BASE: i32 = 1 << 22;
/// Far more than any rating.
const POSTPONED: i32 = 1 << 20;

pub(super) struct Children<S: Shape> {
    count: usize,
    cells: S::PerColumn<S::Bits>,
    dangers: S::PerColumn<S::Bits>,
    /// Zero until `find_keys`.
    keys: S::PerColumn<S::Bits>,
    /// A rating above the slot's number, or 0 for a move that is done with.
    ranks: S::PerColumn<i32>,
}

impl<S: Shape> Default for Children<S> {
    #[inline(always)]
    fn default() -> Children<S> {
        Children {
            count: 0,
            cells: Default::default(),
            dangers: Default::default(),
            keys: Default::default(),
            ranks: Default::default(),
        }
    }
}

impl<S: Shape> Children<S> {
    #[inline(always)]
    pub fn fill(&mut self, shape: &S, mut moves: S::Bits) {
        for cell in self.cells.as_mut().iter_mut().take(shape.layout().width as usize) {
            *cell = moves.first();
            self.count += usize::from(moves.any());
            moves = moves ^ *cell;
        }
    }

    #[inline(always)]
    pub fn slots(&self) -> std::ops::Range<usize> {
        0..self.count.min(self.cells.as_ref().len())
    }

    /// How many groups of `lanes` slots hold all the moves.
    #[inline(always)]
    fn groups(&self, lanes: usize) -> usize {
        self.count.div_ceil(lanes).min(self.cells.as_ref().len() / lanes)
    }

    /// Finds each child's threats, and returns what the best move is sure to score without a search.
    #[inline(always)]
    pub fn examine(&mut self, shape: &S, node: &Node<S::Bits>, lanes: usize) -> Score {
        let layout = shape.layout();
        let mut floors = S::PerColumn::<i64>::default();
        for group in 0..self.groups(lanes) {
            for slot in group * lanes..(group + 1) * lanes {
                let child = node.after(layout, self.cell(slot));
                self.dangers.as_mut()[slot] = child.dangers;
                floors.as_mut()[slot] = (-bounds::ceiling(layout, &child)).into();
            }
        }
        self.slots().fold(-UNBOUNDED, |floor, slot| floor.max(floors.as_ref()[slot] as Score))
    }

    #[inline(always)]
    pub fn find_keys(&mut self, shape: &S, node: &Node<S::Bits>, lanes: usize) {
        for group in 0..self.groups(lanes) {
            for slot in group * lanes..(group + 1) * lanes {
                self.keys.as_mut()[slot] = node.after(shape.layout(), self.cell(slot)).key(shape);
            }
        }
    }

    #[inline(always)]
    pub fn cell(&self, slot: usize) -> S::Bits {
        self.cells.as_ref()[slot]
    }

    #[inline(always)]
    pub fn key(&self, slot: usize) -> S::Bits {
        self.keys.as_ref()[slot]
    }

    #[inline(always)]
    pub fn node(&self, parent: &Node<S::Bits>, slot: usize) -> Node<S::Bits> {
        let occupied = parent.occupied | self.cell(slot);
        let dangers = self.dangers.as_ref()[slot];
        Node { mover: parent.waiter(), occupied, dangers, empty: parent.empty - 1 }
    }

    #[inline(always)]
    pub fn rate(&mut self, slot: usize, rating: i32) {
        self.ranks.as_mut()[slot] = (RANK_BASE + rating) << SLOT_BITS | slot as i32;
    }

    /// Adds to the rating of a move, unless it is done with.
    #[inline(always)]
    pub fn raise(&mut self, slot: usize, rating: i32) {
        let rank = &mut self.ranks.as_mut()[slot];
        *rank += (rating << SLOT_BITS) * i32::from(*rank != 0);
    }

    /// Puts a move after all others, and says whether it did. That is done only once for a move.
    #[inline(always)]
    pub fn postpone(&mut self, slot: usize) -> bool {
        let is_new = self.ranks.as_ref()[slot] > (RANK_BASE - POSTPONED / 2) << SLOT_BITS;
        self.raise(slot, -POSTPONED * i32::from(is_new));
        is_new
    }

    #[inline(always)]
    pub fn dismiss_if(&mut self, slot: usize, is_done: bool) {
        self.ranks.as_mut()[slot] *= i32::from(!is_done);
    }

    /// The slot of the best rated move that is left.
    #[inline(always)]
    pub fn favourite(&self) -> Option<usize> {
        let rank = self.slots().fold(0, |top, slot| top.max(self.ranks.as_ref()[slot]));
        (rank != 0).then_some(rank as usize % (1 << SLOT_BITS))
    }

    /// The cells of the moves that are left.
    pub fn left(&self) -> S::Bits {
        let mut left = S::Bits::NONE;
        for slot in self.slots() {
            left = left | self.cell(slot).only_if(self.ranks.as_ref()[slot] != 0);
        }
        left
    }
}
