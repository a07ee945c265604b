//! A board as a set of bits. Columns follow each other, each with at least one spare bit on top,
//! so that no line and no carry runs from one into the next. On 7x6:
//!
//! ```text
//!  6 14 22 30 38 46 54   spare (and one more above it, so that a column is a byte)
//!  5 13 21 29 37 45 53
//!  ...
//!  0  8 16 24 32 40 48
//! ```

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub(crate) trait Bits:
    Copy
    + Ord
    + Default
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// A value for each column of the widest board that fits, at a height of 4.
    type PerColumn<T: Copy + Default>: AsRef<[T]> + AsMut<[T]> + Default;
    const NONE: Self;
    const ONE: Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn count(self) -> u32;
    fn first_index(self) -> u32;
    fn low_word(self) -> u64;

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    #[inline(always)]
    fn first(self) -> Self {
        self & Self::NONE.minus(self)
    }

    /// The cells of the set, one at a time.
    #[inline(always)]
    fn each(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let cell = self.first();
            self = self ^ cell;
            cell.any().then_some(cell)
        })
    }

    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }
}

macro_rules! bits {
    ($($integer:ty),*) => {$(
        impl Bits for $integer {
            type PerColumn<T: Copy + Default> = [T; <$integer>::BITS as usize / 5];
            const NONE: Self = 0;
            const ONE: Self = 1;
            #[inline(always)]
            fn plus(self, other: Self) -> Self { self.wrapping_add(other) }
            #[inline(always)]
            fn minus(self, other: Self) -> Self { self.wrapping_sub(other) }
            #[inline(always)]
            fn count(self) -> u32 { self.count_ones() }
            #[inline(always)]
            fn first_index(self) -> u32 { self.trailing_zeros() }
            #[inline(always)]
            fn low_word(self) -> u64 { self as u64 }
        }
    )*};
}
bits!(u64, u128);

/// A board's size and masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout<B> {
    pub width: u32,
    pub height: u32,
    /// How many discs make a line. Four has code of its own, which is quicker.
    pub length: u32,
    /// The distance between neighbours in a row.
    pub stride: u32,
    pub bottom: B,
    pub cells: B,
    /// The top row and every second one below it.
    pub upper_rows: B,
}

/// A source of a `Layout`: a constant for the standard board, so that the compiler knows it.
pub(crate) trait Shape: Copy {
    type Bits: Bits;
    /// A value for each column, and perhaps a few spare ones.
    type PerColumn<T: Copy + Default>: AsRef<[T]> + AsMut<[T]> + Default;
    const STANDARD: bool;
    /// Whether its moves are worked on several at a time, in vector registers.
    const HAS_LANES: bool = false;
    fn layout(&self) -> &Layout<Self::Bits>;

    #[inline(always)]
    fn mirror(&self, bits: Self::Bits) -> Self::Bits {
        let Layout { width, stride, .. } = *self.layout();
        let column = (Self::Bits::ONE << stride).minus(Self::Bits::ONE);
        (0..width).fold(Self::Bits::NONE, |image, index| image << stride | bits >> (index * stride) & column)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Standard;

impl Shape for Standard {
    type Bits = u64;
    type PerColumn<T: Copy + Default> = [T; 8];
    const STANDARD: bool = true;
    const HAS_LANES: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout<u64> {
        const BOTTOM: u64 = 0x01_0101_0101_0101;
        &Layout {
            width: 7,
            height: 6,
            length: 4,
            stride: 8,
            bottom: BOTTOM,
            cells: BOTTOM * 63,
            upper_rows: BOTTOM * 42,
        }
    }

    #[inline(always)]
    fn mirror(&self, bits: u64) -> u64 {
        bits.swap_bytes() >> 8
    }
}

/// Any board of up to 8x7 with lines of four. A column is a byte here too.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bytes(pub Layout<u64>);

impl Shape for Bytes {
    type Bits = u64;
    type PerColumn<T: Copy + Default> = [T; 8];
    const STANDARD: bool = false;
    const HAS_LANES: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout<u64> {
        // This makes both constants for the compiler.
        assert!(self.0.length == 4 && self.0.stride == 8);
        &self.0
    }

    #[inline(always)]
    fn mirror(&self, bits: u64) -> u64 {
        bits.swap_bytes() >> (64 - 8 * self.0.width)
    }
}

/// Five in a Row's own board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fives;

impl Shape for Fives {
    type Bits = u64;
    type PerColumn<T: Copy + Default> = [T; 16];
    const STANDARD: bool = false;
    const HAS_LANES: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout<u64> {
        const BOTTOM: u64 = 0x0102_0408_1020_4081;
        &Layout {
            width: 9,
            height: 6,
            length: 5,
            stride: 7,
            bottom: BOTTOM,
            cells: BOTTOM * 63,
            upper_rows: BOTTOM * 42,
        }
    }
}

/// Any board with lines of four.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fours<B>(pub Layout<B>);

impl<B: Bits> Shape for Fours<B> {
    type Bits = B;
    type PerColumn<T: Copy + Default> = B::PerColumn<T>;
    const STANDARD: bool = false;

    #[inline(always)]
    fn layout(&self) -> &Layout<B> {
        // This lets the compiler drop the code for other lengths.
        assert!(self.0.length == 4);
        &self.0
    }
}

impl<B: Bits> Shape for Layout<B> {
    type Bits = B;
    type PerColumn<T: Copy + Default> = B::PerColumn<T>;
    const STANDARD: bool = false;

    #[inline(always)]
    fn layout(&self) -> &Layout<B> {
        self
    }
}

impl Layout<u128> {
    /// The same board in one word, if it fits.
    pub fn narrowed(&self) -> Option<Layout<u64>> {
        let Layout { width, height, length, stride, .. } = *self;
        (width * stride <= u64::BITS).then(|| Layout::new(width, height, length, stride))
    }
}

impl<B: Bits> Layout<B> {
    /// `width * stride` bits must fit `B`.
    pub fn new(width: u32, height: u32, length: u32, stride: u32) -> Layout<B> {
        let bottom = (0..width).fold(B::NONE, |row, column| row | B::ONE << (column * stride));
        let upper_rows = (0..height).rev().step_by(2).fold(B::NONE, |rows, row| rows | bottom << row);
        Layout { width, height, length, stride, bottom, cells: (bottom << height).minus(bottom), upper_rows }
    }

    #[inline(always)]
    pub fn column(&self, column: u32) -> B {
        (B::ONE << self.height).minus(B::ONE) << (column * self.stride)
    }

    #[inline(always)]
    pub fn playable(&self, occupied: B) -> B {
        occupied.plus(self.bottom) & self.cells
    }

    /// All cells of the columns that hold one of `marks`.
    #[inline(always)]
    pub fn columns_of(&self, marks: B) -> B {
        let carries = marks.plus(self.cells) & self.bottom << self.height;
        carries.minus(carries >> self.height)
    }

    /// In each column, the cells above the lowest of `marks`.
    #[inline(always)]
    pub fn above(&self, marks: B) -> B {
        let marks = marks | self.bottom << self.height;
        self.cells & !(marks.minus(self.bottom) ^ marks)
    }

    #[inline(always)]
    pub fn steps(&self) -> [u32; 4] {
        // Shifts of two words are much quicker where the compiler knows that they are short.
        [1, (self.stride - 1) % 64, self.stride % 64, (self.stride + 1) % 64]
    }

    /// The steps of the lines that are not upright: falling, across and rising.
    #[inline(always)]
    pub fn sideways_steps(&self) -> [u32; 3] {
        let [_, steps @ ..] = self.steps();
        steps
    }

    /// The first cells of the lines within `cells` that run by `step`.
    #[inline(always)]
    pub fn starts(&self, cells: B, step: u32) -> B {
        let pairs = cells & cells >> step;
        let fours = pairs & pairs >> step >> step;
        match self.length {
            4 => fours,
            3 => pairs & pairs >> step,
            5 => fours & fours >> step,
            _ => fours & fours >> step >> step,
        }
    }

    /// The first cells of the runs of a line's length by `step` that have any of `discs`.
    #[inline(always)]
    pub fn starts_of_one(&self, discs: B, step: u32) -> B {
        let pairs = discs | discs >> step;
        let fours = pairs | pairs >> step >> step;
        match self.length {
            4 => fours,
            3 => pairs | pairs >> step,
            5 => fours | fours >> step,
            _ => fours | fours >> step >> step,
        }
    }

    /// All cells of the lines by `step` that begin at `starts`.
    #[inline(always)]
    pub fn covered(&self, starts: B, step: u32) -> B {
        let pairs = starts | starts << step;
        let fours = pairs | pairs << step << step;
        match self.length {
            4 => fours,
            3 => pairs | pairs << step,
            5 => fours | fours << step,
            _ => fours | fours << step << step,
        }
    }

    /// The first cells of the runs of a line's length by `step` that lack at most two of `discs`.
    #[inline(always)]
    pub fn starts_lacking_two(&self, discs: B, step: u32) -> B {
        if self.length == 4 {
            let (either, both) = (discs | discs >> step, discs & discs >> step);
            return both | both >> step >> step | either & either >> step >> step;
        }
        let mut lacking = [B::NONE; 3];
        let mut gaps = !discs;
        for _ in 0..self.length {
            lacking = [lacking[0] | gaps, lacking[1] | lacking[0] & gaps, lacking[2] | lacking[1] & gaps];
            gaps = gaps >> step;
        }
        !lacking[2]
    }

    #[inline(always)]
    pub fn has_line(&self, cells: B) -> bool {
        let [a, b, c, d] = self.steps();
        (self.starts(cells, a) | self.starts(cells, b) | self.starts(cells, c) | self.starts(cells, d)).any()
    }

    /// The cells of the lines that lie within `cells` and have a cell that is not `occupied`.
    #[inline(always)]
    pub fn unfinished_lines(&self, cells: B, occupied: B) -> B {
        let mut covered = B::NONE;
        for step in self.steps() {
            covered = covered | self.covered(self.starts(cells, step) & !self.starts(occupied, step), step);
        }
        covered
    }

    /// The cells of the lines, upright ones aside, that lack at most two of `discs`, and those `playable`.
    #[inline(always)]
    pub fn pairs_to_threaten(&self, discs: B, playable: B) -> B {
        let mut covered = B::NONE;
        for step in self.sideways_steps() {
            let starts = self.starts(discs | playable, step) & self.starts_lacking_two(discs, step);
            covered = covered | self.covered(starts, step);
        }
        covered
    }

    /// The empty cells where one more disc would give `discs` a line.
    #[inline(always)]
    pub fn threats(&self, discs: B, occupied: B) -> B {
        match self.length {
            3 => return self.threats_of_length::<3>(discs, occupied),
            5 => return self.threats_of_length::<5>(discs, occupied),
            6 => return self.threats_of_length::<6>(discs, occupied),
            _ => {}
        }
        let mut threats = discs << 1 & discs << 2 & discs << 3;
        for step in self.sideways_steps() {
            let (before, after) = (discs << step, discs >> step);
            let (two_before, two_after) = (before & before << step, after & after >> step);
            threats = threats
                | two_before & (two_before << step | after)
                | two_after & (two_after >> step | before);
        }
        threats & self.cells & !occupied
    }

    #[inline(always)]
    fn threats_of_length<const LENGTH: usize>(&self, discs: B, occupied: B) -> B {
        let mut threats = B::NONE;
        for step in self.steps() {
            // The cells that have this many discs in a row before them, and after them.
            let mut before = [!B::NONE; LENGTH];
            let mut after = before;
            for count in 1..LENGTH {
                before[count] = (before[count - 1] & discs) << step;
                after[count] = (after[count - 1] & discs) >> step;
            }
            for count in if step == 1 { LENGTH - 1 } else { 0 }..LENGTH {
                threats = threats | before[count] & after[LENGTH - 1 - count];
            }
        }
        threats & self.cells & !occupied
    }
}
