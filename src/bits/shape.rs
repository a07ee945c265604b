//! The kinds of board that a search is compiled for.

use super::{Bits, Layout};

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
pub(crate) struct Bytes {
    pub layout: Layout<u64>,
}

impl Shape for Bytes {
    type Bits = u64;
    type PerColumn<T: Copy + Default> = [T; 8];
    const STANDARD: bool = false;
    const HAS_LANES: bool = true;

    #[inline(always)]
    fn layout(&self) -> &Layout<u64> {
        // This makes both constants for the compiler.
        assert!(self.layout.length == 4 && self.layout.stride == 8);
        &self.layout
    }

    #[inline(always)]
    fn mirror(&self, bits: u64) -> u64 {
        bits.swap_bytes() >> (64 - 8 * self.layout.width)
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
pub(crate) struct Fours<B> {
    pub layout: Layout<B>,
}

impl<B: Bits> Shape for Fours<B> {
    type Bits = B;
    type PerColumn<T: Copy + Default> = B::PerColumn<T>;
    const STANDARD: bool = false;

    #[inline(always)]
    fn layout(&self) -> &Layout<B> {
        // This lets the compiler drop the code for other lengths.
        assert!(self.layout.length == 4);
        &self.layout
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
