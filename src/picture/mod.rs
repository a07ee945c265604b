//! A board from pixels. `reader.rs` has the steps, and `docs/engine.md` explains them.

pub(crate) mod cells;
mod edges;
mod finder;
pub(crate) mod geometry;
pub(crate) mod grid;
mod lattice;
mod likeliest;
mod network;
mod palette;
pub(crate) mod pixels;
pub(crate) mod reader;
pub(crate) mod reading;
mod sides;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

/// How many columns, and how many rows, a board in a picture may have.
pub(crate) const SIDES: RangeInclusive<usize> = 4..=10;
/// A larger file is refused, and so is a picture with more pixels.
pub(crate) const MOST_MEGABYTES: u32 = 50;
pub(crate) const MOST_MEGAPIXELS: u32 = 110;
/// A picture is shrunk to this many pixels before it is read.
pub(crate) const WORKING_PIXELS: u32 = 1_200_000;
