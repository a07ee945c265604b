//! Judges each cell of a flattened picture against the others.

use std::f32::consts::FRAC_1_SQRT_2;

use super::geometry::{Perspective, Point, point};
use super::grid::Grid;
use super::network::{Layer, Planes, log_of_sum};
use super::pixels::{Picture, Pyramid};

/// Pixels to a cell.
const SIDE: usize = 16;

/// Numbers that are close for discs of one colour, and far apart for discs of two.
pub(super) type Look = [f32; 16];

/// A cost is the negative logarithm of a chance: 0 is certain, 3 is one in twenty, and 7 one in a thousand.
#[derive(Clone, Copy)]
pub(super) struct Judgement {
    /// The costs of its being off the board and on it.
    pub off: f32,
    pub on: f32,
    /// The costs of its being empty and filled, if it is on the board.
    pub empty: f32,
    pub filled: f32,
    /// From where its middle was expected to where it is, in cells.
    pub shift: Point,
    pub look: Look,
}

pub(crate) fn flatten(pyramid: &Pyramid, seen: Perspective, columns: usize, rows: usize) -> Picture {
    pyramid.view(Perspective::zoom(1.0 / SIDE as f32).then(seen), columns * SIDE, rows * SIDE)
}

pub(super) struct Judge {
    first: [Layer; 5],
    comparisons: [[Layer; 6]; 3],
    last: Layer,
}

impl Judge {
    pub fn new() -> Judge {
        let file = &mut &include_bytes!("cells.net")[..];
        Judge {
            first: std::array::from_fn(|_| Layer::take(file)),
            comparisons: std::array::from_fn(|_| std::array::from_fn(|_| Layer::take(file))),
            last: Layer::take(file),
        }
    }

    /// It looks at the mirror image too, since the two looks seldom share a mistake.
    pub fn judge(&self, flat: &Picture) -> Grid<Judgement> {
        let straight = self.look_at(flat);
        let mirrored =
            self.look_at(&Picture::drawn(flat.width, flat.height, |x, y| flat.pixel(flat.width - 1 - x, y)));
        let last = straight.width - 1;
        Grid::from_fn(straight.width, straight.height, |x, y| {
            judgement(straight.at(x, y), mirrored.at(last - x, y))
        })
    }

    fn look_at(&self, flat: &Picture) -> Planes {
        let mut planes = Planes::of(flat);
        for layer in &self.first {
            planes = layer.apply(&planes).rectified();
        }
        for [near, from_near, asked, from_far, wide, from_wide] in &self.comparisons {
            planes = from_near.apply(&near.apply(&planes).rectified()).plus(&planes);
            planes = from_far.apply(&asked.apply(&planes).attention()).plus(&planes);
            planes = from_wide.apply(&wide.apply(&planes).rectified()).plus(&planes);
        }
        self.last.apply(&planes)
    }
}

/// The network's numbers are three scores, the shift, and eight for the look.
fn judgement(straight: &[f32], mirrored: &[f32]) -> Judgement {
    let [off, empty, filled] = [0, 1, 2].map(|score| 1.5 * (straight[score] + mirrored[score]));
    let on = log_of_sum(&[empty, filled]);
    let all = log_of_sum(&[off, on]);
    Judgement {
        off: all - off,
        on: all - on,
        empty: on - empty,
        filled: on - filled,
        shift: point(straight[3] - mirrored[3], straight[4] + mirrored[4]) * 0.125,
        look: std::array::from_fn(|index| [straight, mirrored][index / 8][5 + index % 8] * FRAC_1_SQRT_2),
    }
}
