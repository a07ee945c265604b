//! Looks over a picture for what may be a board's cells.

use std::f32::consts::TAU;

use super::geometry::{Point, middle_of, point};
use super::network::{Layer, Planes};
use super::pixels::Picture;

/// The network answers once for each square of this many pixels.
pub(super) const STRIDE: f32 = 8.0;
/// It is lenient, since the other network checks what is found.
const LEAST_BELIEF: f32 = 0.25;

/// What one square of the picture says of the cell that it lies in.
#[derive(Clone, Copy)]
pub(super) struct Vote {
    pub middle: Point,
    /// The steps to the next cells.
    pub right: Point,
    pub down: Point,
    /// From 0 to 1.
    pub belief: f32,
}

/// It sees cells that are 8 to 22 pixels wide.
pub(super) struct Finder {
    first: [Layer; 4],
    added: [Layer; 3],
    last: Layer,
}

impl Finder {
    pub fn new() -> Finder {
        let file = &mut &include_bytes!("finder.net")[..];
        Finder {
            first: std::array::from_fn(|_| Layer::take(file)),
            added: std::array::from_fn(|_| Layer::take(file)),
            last: Layer::take(file),
        }
    }

    pub fn votes(&self, picture: &Picture) -> Vec<Vote> {
        let mut planes = Planes::of(picture);
        for layer in &self.first {
            planes = layer.apply(&planes).rectified();
        }
        for layer in &self.added {
            planes = layer.apply(&planes).plus(&planes).rectified();
        }
        let said = self.last.apply(&planes);
        let mut votes = Vec::new();
        for y in 0..said.height {
            for x in 0..said.width {
                let vote = vote(middle_of(x, y) * STRIDE, said.at(x, y));
                if vote.belief >= LEAST_BELIEF {
                    votes.push(vote);
                }
            }
        }
        votes
    }
}

fn vote(at: Point, said: &[f32]) -> Vote {
    // How far across and down its cell it lies, each as a point on a circle. A shorter one is less sure.
    let across = point(said[1], said[3]);
    let along = point(said[2], said[4]);
    let right = point(said[5] + 2.0, said[6]) * STRIDE;
    let down = point(said[7], said[8] + 2.0) * STRIDE;
    let turns = |on_circle: Point| on_circle.y.atan2(on_circle.x) / TAU;
    let sureness = across.length().min(along.length()).min(1.0);
    let belief = sureness / (1.0 + (-said[0]).exp());
    Vote { middle: at - right * turns(across) - down * turns(along), right, down, belief }
}
