//! What the network sees: for each column, how the open lines cross its next few cells.
//!
//! Nothing here names a board's size or tells left from right, so one set of weights serves every board.

use crate::bits::{Bits, Discs, Layout};

/// A plane is a set of cells. A column shows this many of them, from its playable cell up.
const WINDOW: u32 = 4;
const PATTERNS: usize = 1 << WINDOW;
const PLANES_A_SIDE: usize = 12;
const PLANES: usize = 2 * PLANES_A_SIDE;
/// The planes' patterns, and that of the column's top discs. The rows for one pattern lie together, so that those of
/// the commonest do not crowd each other out of the cache.
const VIEWS: usize = PLANES + 1;
/// Who gets a cell when the board fills depends on whether the column and the board have an odd number of empty cells.
const PARITIES: usize = 4;
const MOST_ROOM: usize = 11;
const MOST_MARGIN: usize = 5;
const PLACES: usize = (MOST_ROOM + 1) * (MOST_MARGIN + 1) * 2;
/// With pops the discs matter too, and a column shows this many of its lowest cells.
const POP_WINDOW: u32 = 6;
const POP_PLANES: usize = 6;

const PLACE_ROWS: usize = PARITIES * PATTERNS * VIEWS;
const POP_ROWS: usize = PLACE_ROWS + PLACES;
const STACK_ROWS: usize = POP_ROWS + (POP_PLANES << POP_WINDOW);
/// Each thing that a column can show has a row of weights.
pub(super) const ROWS: usize = STACK_ROWS + (2 << POP_WINDOW);
/// Those from here on are for pops alone.
pub(super) const ROWS_WITHOUT_POPS: usize = POP_ROWS;

pub(super) struct Inputs<B> {
    /// The planes from their bit 0 on, and on a board of two words from bits 32, 64 and 96 too. Every column lies within
    /// one of those words, which are much quicker to shift.
    words: [[u64; PLANES]; 4],
    pop_planes: Option<[B; POP_PLANES]>,
    discs: Discs<B>,
    empty: u32,
}

/// The planes of the player who has `own`.
#[inline(always)]
fn planes_of<B: Bits>(layout: &Layout<B>, own: B, other: B) -> [B; PLANES_A_SIDE] {
    let occupied = own | other;
    let empty = layout.cells ^ occupied;
    let playable = layout.playable(occupied);
    // For each direction, the cells of the open lines that lack two discs, and three.
    let mut twos = [B::NONE; 3];
    let mut threes = [B::NONE; 3];
    let mut even_slants = B::NONE;
    let mut mixed_slants = B::NONE;
    let mut near_twos = B::NONE;
    let mut near_threes = B::NONE;
    for (direction, step) in layout.sideways_steps().into_iter().enumerate() {
        let open = layout.starts(own | empty, step);
        let mut lacking = [B::NONE; 4];
        let mut gaps = empty;
        for _ in 0..layout.length {
            let [one, two, three, four] = lacking;
            lacking = [one | gaps, two | one & gaps, three | two & gaps, four | three & gaps];
            gaps = gaps >> step;
        }
        let two = open & lacking[1] & !lacking[2];
        let three = open & lacking[2] & !lacking[3];
        let near = layout.starts_of_one(playable, step);
        twos[direction] = layout.covered(two, step);
        threes[direction] = layout.covered(three, step);
        near_twos = near_twos | layout.covered(two & near, step);
        near_threes = near_threes | layout.covered(three & near, step);
        if direction != 1 {
            // One of the two gaps is in an odd row, and the other in an even one.
            let mixed = layout.starts_of_one(empty & layout.upper_rows, step)
                & layout.starts_of_one(empty & !layout.upper_rows, step);
            mixed_slants = mixed_slants | layout.covered(two & mixed, step);
            even_slants = even_slants | layout.covered(two & !mixed, step);
        }
    }
    let threats = layout.threats(own, occupied);
    let crossings = twos[0] & twos[2] | twos[1] & (twos[0] | twos[2]);
    [
        threats,
        twos[1],
        even_slants,
        mixed_slants,
        crossings,
        near_twos,
        threes[1],
        threes[0] | threes[2],
        threes[0] & threes[2],
        near_threes,
        higher(layout, threats),
        higher(layout, twos[0] | twos[1] | twos[2]),
    ]
}

/// Brings the cells above a column's window down into it.
#[inline(always)]
fn higher<B: Bits>(layout: &Layout<B>, cells: B) -> B {
    let lowest_rows = (layout.bottom << WINDOW).minus(layout.bottom);
    (cells & !lowest_rows) >> WINDOW
}

/// The cells that would complete a line if the owner's disc slid in; those with that disc one or two above; and the owner's discs
/// that have a like neighbour in a row.
#[inline(always)]
fn pop_planes_of<B: Bits>(layout: &Layout<B>, own: B) -> [B; POP_PLANES / 2] {
    let wanted = layout.threats(own, own);
    let under = own >> 1 & layout.cells;
    let [_, across, _] = layout.sideways_steps();
    [wanted, wanted & (under | under >> 1), own & (own << across | own >> across)]
}

impl<B: Bits> Inputs<B> {
    #[inline(always)]
    pub fn of(layout: &Layout<B>, discs: Discs<B>, has_pops: bool) -> Inputs<B> {
        let mut planes = [B::NONE; PLANES];
        planes[..PLANES_A_SIDE].copy_from_slice(&planes_of(layout, discs.mover, discs.waiter));
        planes[PLANES_A_SIDE..].copy_from_slice(&planes_of(layout, discs.waiter, discs.mover));
        let mut pop_planes = None;
        if has_pops {
            let [a, b, c] = pop_planes_of(layout, discs.mover);
            let [d, e, f] = pop_planes_of(layout, discs.waiter);
            pop_planes = Some([a, b, c, d, e, f]);
        }
        let mut words = [[0; PLANES]; 4];
        let parts = if size_of::<B>() > 8 { 4 } else { 1 };
        for (part, words) in words[..parts].iter_mut().enumerate() {
            for plane in 0..PLANES {
                words[plane] = (planes[plane] >> (32 * part as u32)).low_word();
            }
        }
        Inputs { words, pop_planes, discs, empty: (layout.cells ^ discs.occupied()).count() }
    }

    /// Calls `show` with the row of each thing that `column` shows.
    #[inline(always)]
    pub fn column(&self, layout: &Layout<B>, column: u32, mut show: impl FnMut(usize)) {
        let base = column * layout.stride;
        let filled = (self.discs.occupied() >> base).low_word().trailing_ones();
        let room = (layout.height - filled) as usize;
        let turn = self.empty as usize % 2;
        let first = (room % 2 * 2 + turn) * PATTERNS * VIEWS;
        let mask = ((1 << room) - 1) % PATTERNS;
        let part = if size_of::<B>() > 8 { base / 32 % 4 } else { 0 };
        let shift = base + filled - 32 * part;
        for (plane, &cells) in self.words[part as usize].iter().enumerate() {
            let pattern = (cells >> shift) as usize & mask;
            show(first + pattern * VIEWS + plane);
        }
        // The mover's discs under a marker, so that the column's height shows too.
        let stack = (self.discs.mover >> base).low_word() & ((1 << filled) - 1) | 1 << filled;
        let top = stack >> filled.saturating_sub(WINDOW - 1);
        show(first + top as usize % PATTERNS * VIEWS + PLANES);
        let margin = column.min(layout.width - 1 - column) as usize;
        show(PLACE_ROWS + (room.min(MOST_ROOM) * (MOST_MARGIN + 1) + margin.min(MOST_MARGIN)) * 2 + turn);

        let Some(pop_planes) = &self.pop_planes else { return };
        let mask = (1 << layout.height.min(POP_WINDOW)) - 1;
        for (plane, &cells) in pop_planes.iter().enumerate() {
            show(POP_ROWS + (plane << POP_WINDOW) + ((cells >> base).low_word() as usize & mask));
        }
        let marker = 1 << filled.min(POP_WINDOW);
        show(STACK_ROWS + (stack as usize & (marker - 1) | marker));
    }
}
