//! Joins the finder's votes into rows and columns under perspective.

use super::finder::{STRIDE, Vote};
use super::geometry::{Perspective, Point, Sighting, middle_of, point};

/// How far from a cell's middle, in cells, a vote may be and still be for it.
const TOLERANCE: f32 = 0.25;
/// Out to how many cells from the first vote each round of fitting looks.
const REACHES: [f32; 7] = [1.5, 2.5, 3.5, 5.0, 7.0, 10.0, 10.0];
/// Against a steep perspective from only a few cells.
const STIFFNESS: f64 = 1000.0;
const MOST_TRIES: usize = 12;
/// In cells.
const LEAST_SUPPORT: f32 = 3.0;

/// Where a board may be.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    /// From its cells, with the origin at its top left, to the picture.
    pub seen: Perspective,
    pub columns: usize,
    pub rows: usize,
}

/// Each with its support: about how many cells' worth of votes it has.
pub(super) fn lattices(mut votes: Vec<Vote>) -> Vec<(Lattice, f32)> {
    let mut found = Vec::new();
    for _ in 0..MOST_TRIES {
        let Some(first) = votes.iter().copied().max_by(|a, b| a.belief.total_cmp(&b.belief)) else { break };
        let seen = grown(first, &votes);
        let back = seen.inverse();
        let cells: Vec<_> =
            votes.iter().filter_map(|vote| Some((cell_of(vote, &back)?, share(vote)))).collect();
        let support: f32 = cells.iter().map(|(_, share)| share).sum();
        if support >= LEAST_SUPPORT {
            found.push((bounded(seen, &cells), support));
        }
        let is_near_first = |vote: &Vote| (vote.middle - first.middle).length() <= first.right.length();
        votes.retain(|vote| cell_of(vote, &back).is_none() && !is_near_first(vote));
    }
    found
}

/// What part of its cell a vote speaks for.
fn share(vote: &Vote) -> f32 {
    let square = STRIDE * STRIDE;
    vote.belief * square / (vote.right.length() * vote.down.length()).max(square)
}

/// The middle of the cell that it is for, if it agrees with the lattice.
fn cell_of(vote: &Vote, back: &Perspective) -> Option<Point> {
    let at = back.of(vote.middle);
    let right = back.of(vote.middle + vote.right) - at;
    let down = back.of(vote.middle + vote.down) - at;
    let errors = [at - at.cell_middle(), right - point(1.0, 0.0), down - point(0.0, 1.0)];
    let is_near = at.x.abs().max(at.y.abs()) < REACHES[REACHES.len() - 1] + 1.0;
    (is_near && errors.iter().all(|error| error.length() < TOLERANCE)).then(|| at.cell_middle())
}

/// Fits the cells near `first`, which tells where to expect those further out.
fn grown(first: Vote, votes: &[Vote]) -> Perspective {
    let mut seen =
        Perspective::flat(first.middle - (first.right + first.down) * 0.5, first.right, first.down);
    for reach in REACHES {
        let back = seen.inverse();
        let mut sightings = Vec::new();
        for vote in votes {
            let Some(cell) = cell_of(vote, &back).filter(|cell| (*cell - point(0.5, 0.5)).length() <= reach)
            else {
                continue;
            };
            sightings.push(Sighting { from: cell, to: vote.middle, weight: vote.belief });
            // The steps are rough, but they settle what a single row leaves open.
            let weight = vote.belief / 20.0;
            sightings.push(Sighting { from: cell + point(1.0, 0.0), to: vote.middle + vote.right, weight });
            sightings.push(Sighting { from: cell + point(0.0, 1.0), to: vote.middle + vote.down, weight });
        }
        seen = Perspective::fit(&sightings, STIFFNESS).unwrap_or(seen);
    }
    seen
}

/// Without the outer rows and columns that have next to no votes.
fn bounded(seen: Perspective, cells: &[(Point, f32)]) -> Lattice {
    let span = |line_of: fn(Point) -> f32| {
        let in_line =
            |line: f32| cells.iter().filter(|(cell, _)| line_of(*cell) == line).map(|(_, share)| share).sum();
        let lines: Vec<(f32, f32)> =
            (-12..12).map(|line| line as f32 + 0.5).map(|line| (line, in_line(line))).collect();
        let most = lines.iter().map(|&(_, share)| share).fold(0.0, f32::max);
        let mut kept = lines.iter().filter(|(_, share)| *share >= most / 4.0).map(|&(line, _)| line);
        let first = kept.next().unwrap_or(0.5);
        (first - 0.5, (kept.next_back().unwrap_or(first) - first) as usize + 1)
    };
    let (left, columns) = span(|cell| cell.x);
    let (top, rows) = span(|cell| cell.y);
    Lattice { seen: Perspective::shift(point(left, top)).then(seen), columns, rows }
}

impl Lattice {
    /// The same cells, with its right side for the bottom.
    pub fn turned(&self) -> Lattice {
        let turn = Perspective::flat(point(0.0, self.rows as f32), point(0.0, -1.0), point(1.0, 0.0));
        Lattice { seen: turn.then(self.seen), columns: self.rows, rows: self.columns }
    }

    /// Whether the middle of `other` is one of its own cells, at the same size.
    pub fn includes(&self, other: &Lattice) -> bool {
        let middle = middle_of(other.columns / 2, other.rows / 2);
        let to_own = other.seen.then(self.seen.inverse());
        let at = to_own.of(middle);
        let is_inside = (0.0..self.columns as f32).contains(&at.x) && (0.0..self.rows as f32).contains(&at.y);
        is_inside
            && (at - at.cell_middle()).length() < TOLERANCE
            && (to_own.scale_at(middle) - 1.0).abs() < TOLERANCE
    }
}
