//! Points, and how a flat thing looks from an angle.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

/// `y` runs downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(crate) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The middle of the cell that it lies in, where cells are one wide.
    pub fn cell_middle(self) -> Point {
        point(self.x.floor() + 0.5, self.y.floor() + 0.5)
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        point(self.x * factor, self.y * factor)
    }
}

/// Of the pixel or cell in this column and row.
pub(crate) fn middle_of(x: usize, y: usize) -> Point {
    point(x as f32 + 0.5, y as f32 + 0.5)
}

/// Of a rectangle that starts at the origin: clockwise from the top left.
pub(crate) fn corners(width: f32, height: f32) -> [Point; 4] {
    [point(0.0, 0.0), point(width, 0.0), point(width, height), point(0.0, height)]
}

/// That `from` is seen at `to`, and how much that counts.
#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub from: Point,
    pub to: Point,
    pub weight: f32,
}

/// Where each point of a plane is seen: a homography.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Perspective(pub [[f32; 3]; 3]);

impl Perspective {
    /// The origin is seen at `origin`, and a step along each axis as `right` and `down`.
    pub fn flat(origin: Point, right: Point, down: Point) -> Perspective {
        Perspective([[right.x, down.x, origin.x], [right.y, down.y, origin.y], [0.0, 0.0, 1.0]])
    }

    pub fn shift(by: Point) -> Perspective {
        Perspective::flat(by, point(1.0, 0.0), point(0.0, 1.0))
    }

    pub fn zoom(factor: f32) -> Perspective {
        Perspective::flat(Point::default(), point(factor, 0.0), point(0.0, factor))
    }

    pub fn between(from: [Point; 4], to: [Point; 4]) -> Option<Perspective> {
        let sightings = [0, 1, 2, 3].map(|index| Sighting { from: from[index], to: to[index], weight: 1.0 });
        Perspective::fit(&sightings, 0.0)
    }

    /// By least squares. `stiffness` holds it flat where the sightings say little about depth.
    pub fn fit(sightings: &[Sighting], stiffness: f64) -> Option<Perspective> {
        let mut equations = [[0.0; 9]; 8];
        for sighting in sightings {
            let [x, y] = [sighting.from.x, sighting.from.y].map(f64::from);
            let [u, v] = [sighting.to.x, sighting.to.y].map(f64::from);
            let across = [x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u];
            let down = [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v];
            for (row, equation) in equations.iter_mut().enumerate() {
                for (column, sum) in equation.iter_mut().enumerate() {
                    let product = across[row] * across[column] + down[row] * down[column];
                    *sum += f64::from(sighting.weight) * product;
                }
            }
        }
        equations[6][6] += stiffness;
        equations[7][7] += stiffness;
        let [a, b, c, d, e, f, g, h] = solve(equations)?;
        Some(Perspective([[a, b, c], [d, e, f], [g, h, 1.0]]))
    }

    pub fn of(&self, at: Point) -> Point {
        let [x, y, depth] = self.0.map(|[a, b, c]| a * at.x + b * at.y + c);
        point(x / depth, y / depth)
    }

    /// How long a step of one is seen near `at`.
    pub fn scale_at(&self, at: Point) -> f32 {
        let right = self.of(at + point(1.0, 0.0)) - self.of(at);
        let down = self.of(at + point(0.0, 1.0)) - self.of(at);
        (right.length() * down.length()).sqrt()
    }

    pub fn then(&self, next: Perspective) -> Perspective {
        let [top, middle, bottom] = self.0;
        Perspective(next.0.map(|[a, b, c]| [0, 1, 2].map(|x| a * top[x] + b * middle[x] + c * bottom[x])))
    }

    pub fn inverse(&self) -> Perspective {
        let [[a, b, c], [d, e, f], [g, h, i]] = self.0;
        Perspective([
            [e * i - f * h, c * h - b * i, b * f - c * e],
            [f * g - d * i, a * i - c * g, c * d - a * f],
            [d * h - e * g, b * g - a * h, a * e - b * d],
        ])
    }
}

/// Gaussian elimination. Equations of least squares need no exchange of rows.
fn solve(mut equations: [[f64; 9]; 8]) -> Option<[f32; 8]> {
    for step in 0..8 {
        let pivot = equations[step];
        for (row, equation) in equations.iter_mut().enumerate() {
            let factor = if row == step { 0.0 } else { equation[step] / pivot[step] };
            for (number, taken) in equation.iter_mut().zip(pivot) {
                *number -= factor * taken;
            }
        }
    }
    let solution: [f32; 8] = std::array::from_fn(|row| (equations[row][8] / equations[row][row]) as f32);
    solution.iter().all(|number| number.is_finite()).then_some(solution)
}

#[test]
fn a_perspective_meets_its_corners_and_can_be_undone() {
    let from = corners(7.0, 6.0);
    let to = [point(410.0, 220.0), point(900.0, 160.0), point(870.0, 700.0), point(450.0, 590.0)];
    let seen = Perspective::between(from, to).unwrap();
    for (from, to) in from.into_iter().zip(to) {
        assert!((seen.of(from) - to).length() < 0.01);
        assert!((seen.then(seen.inverse()).of(from) - from).length() < 0.001);
    }
    assert!(Perspective::between([Point::default(); 4], to).is_none());
}
