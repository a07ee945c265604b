//! A set of cells, in one word or two.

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
