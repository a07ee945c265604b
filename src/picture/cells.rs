//! Judges each cell of a flattened picture against the others.

use super::geometry::{Perspective, Point, point};
use super::grid::Grid;
use super::network::{Layer, Planes, log_of_sum};
use super::pixels::{Picture, Pyramid};

/// Pixels to a cell.
const SIDE: usize = 16;

/// Numbers that are close for discs of one colour, and far apart for discs of two.
pub(super) type Look = [f32; 8];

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

    pub fn judge(&self, flat: &Picture) -> Grid<Judgement> {
        let mut planes = Planes::of(flat);
        for layer in &self.first {
            planes = layer.apply(&planes).rectified();
        }
        for [near, from_near, asked, from_far, wide, from_wide] in &self.comparisons {
            planes = from_near.apply(&near.apply(&planes).rectified()).plus(&planes);
            planes = from_far.apply(&asked.apply(&planes).attention()).plus(&planes);
            planes = from_wide.apply(&wide.apply(&planes).rectified()).plus(&planes);
        }
        let said = self.last.apply(&planes);
        Grid::from_fn(said.width, said.height, |x, y| judgement(said.at(x, y)))
    }
}

fn judgement(said: &[f32]) -> Judgement {
    let [off, empty, filled] = [said[0], said[1], said[2]].map(|score| 3.0 * score);
    let on = log_of_sum(&[empty, filled]);
    let all = log_of_sum(&[off, on]);
    Judgement {
        off: all - off,
        on: all - on,
        empty: on - empty,
        filled: on - filled,
        shift: point(said[3], said[4]) * 0.25,
        look: std::array::from_fn(|index| said[5 + index]),
    }
}
