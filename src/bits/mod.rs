//! A board as a set of bits. Columns follow each other, each with at least one spare bit on top,
//! so that no line and no carry runs from one into the next. On 7x6:
//!
//! ```text
//!  6 14 22 30 38 46 54   spare (and one more above it, so that a column is a byte)
//!  5 13 21 29 37 45 53
//!  ...
//!  0  8 16 24 32 40 48
//! ```

mod discs;
mod layout;
pub(crate) mod machine;
mod set;
mod shape;

pub(crate) use discs::{Discs, DoubleLine, Repeated, Step};
pub(crate) use layout::Layout;
pub(crate) use set::Bits;
pub(crate) use shape::{Bytes, Fives, Fours, Shape, Standard};
