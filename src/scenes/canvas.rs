//! Shapes, and a canvas to paint them on. Lengths are in cells of the board.

use std::f32::consts::TAU;

use super::tint::{Ink, Tint};
use crate::picture::geometry::{Point, middle_of, point};

#[derive(Clone, Copy)]
enum Form {
    Oval,
    /// With the radius of its corners.
    Block(f32),
    /// With its number of points, and how deep the gaps between them are.
    Star(f32, f32),
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    form: Form,
    pub middle: Point,
    /// Half its width and height.
    reach: Point,
    /// Where its own axis points.
    axis: Point,
    /// Only a line of this width around it is painted.
    outline: Option<f32>,
    blur: f32,
}

pub(super) fn direction(angle: f32) -> Point {
    point(angle.cos(), angle.sin())
}

impl Shape {
    pub fn oval(middle: Point, reach: Point) -> Shape {
        Shape { form: Form::Oval, middle, reach, axis: point(1.0, 0.0), outline: None, blur: 0.0 }
    }

    pub fn circle(middle: Point, radius: f32) -> Shape {
        Shape::oval(middle, point(radius, radius))
    }

    pub fn block(middle: Point, reach: Point, rounding: f32) -> Shape {
        Shape { form: Form::Block(rounding.min(reach.x).min(reach.y)), ..Shape::oval(middle, reach) }
    }

    pub fn spanning(from: Point, to: Point, rounding: f32) -> Shape {
        Shape::block((from + to) * 0.5, (to - from) * 0.5, rounding)
    }

    pub fn star(middle: Point, radius: f32, points: usize, depth: f32) -> Shape {
        Shape { form: Form::Star(points as f32, depth), ..Shape::circle(middle, radius) }
    }

    pub fn line(from: Point, to: Point, width: f32) -> Shape {
        let along = to - from;
        let reach = point(along.length() + width, width) * 0.5;
        Shape::block((from + to) * 0.5, reach, width).turned(along.y.atan2(along.x))
    }

    pub fn turned(self, angle: f32) -> Shape {
        Shape { axis: direction(angle), ..self }
    }

    pub fn outlined(self, width: f32) -> Shape {
        Shape { outline: Some(width), ..self }
    }

    pub fn blurred(self, blur: f32) -> Shape {
        Shape { blur, ..self }
    }

    pub fn moved(self, by: Point) -> Shape {
        Shape { middle: self.middle + by, ..self }
    }

    /// From its edge, roughly. It is below zero inside.
    pub fn distance(&self, at: Point) -> f32 {
        let from = at - self.middle;
        let at =
            point(from.x * self.axis.x + from.y * self.axis.y, from.y * self.axis.x - from.x * self.axis.y);
        let distance = match self.form {
            Form::Oval => {
                let stretch = self.reach.x / self.reach.y;
                (point(at.x, at.y * stretch).length() - self.reach.x) / stretch.max(1.0)
            }
            Form::Block(rounding) => {
                let out = point(at.x.abs() + rounding, at.y.abs() + rounding) - self.reach;
                point(out.x.max(0.0), out.y.max(0.0)).length() + out.x.max(out.y).min(0.0) - rounding
            }
            Form::Star(points, depth) => {
                let turn = at.x.atan2(-at.y) / TAU * points;
                at.length() - self.reach.x * (1.0 - 2.0 * depth * (turn - turn.round()).abs())
            }
        };
        self.outline.map_or(distance, |width| distance.abs() - width / 2.0)
    }
}

pub(super) struct Canvas {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Tint>,
    /// Its top left and bottom right.
    pub from: Point,
    pub to: Point,
    /// Pixels to a cell.
    pub scale: f32,
}

impl Canvas {
    pub fn new(from: Point, to: Point, scale: f32) -> Canvas {
        let width = ((to.x - from.x) * scale).ceil() as usize;
        let height = ((to.y - from.y) * scale).ceil() as usize;
        Canvas { width, height, pixels: vec![Tint::CLEAR; width * height], from, to, scale }
    }

    pub fn whole(&self) -> Shape {
        Shape::spanning(self.from - point(1.0, 1.0), self.to + point(1.0, 1.0), 0.0)
    }

    pub fn paint(&mut self, shape: Shape, ink: impl Into<Ink>) {
        self.paint_where(shape, ink, |_| f32::MIN);
    }

    /// Only where `distance` is below zero too.
    pub fn paint_where(&mut self, shape: Shape, ink: impl Into<Ink>, distance: impl Fn(Point) -> f32) {
        let ink = ink.into();
        let pixel = 1.0 / self.scale;
        let sharpness = 1.0 / (pixel + shape.blur);
        // A line that is thinner than a pixel covers only a part of it.
        let most = (shape.outline.unwrap_or(2.0 * shape.reach.x.min(shape.reach.y)) * self.scale).min(1.0);
        let spare = pixel + shape.blur + shape.outline.unwrap_or(0.0);
        let Shape { reach, axis, .. } = shape;
        let across = reach.x * axis.x.abs() + reach.y * axis.y.abs() + spare;
        let down = reach.x * axis.y.abs() + reach.y * axis.x.abs() + spare;
        let first = (shape.middle - point(across, down) - self.from) * self.scale;
        let last = (shape.middle + point(across, down) - self.from) * self.scale;
        for y in first.y as usize..(last.y.ceil() as usize).min(self.height) {
            for x in first.x as usize..(last.x.ceil() as usize).min(self.width) {
                let at = self.from + middle_of(x, y) * pixel;
                let cover = (0.5 - shape.distance(at).max(distance(at)) * sharpness).min(most);
                if cover > 0.0 {
                    let below = &mut self.pixels[y * self.width + x];
                    *below = ink.at(at - shape.middle).faded(cover).over(*below);
                }
            }
        }
    }

    /// Between the four nearest pixels. Beyond the edge it is clear.
    pub fn tint_at(&self, at: Point) -> Tint {
        let at = (at - self.from) * self.scale - point(0.5, 0.5);
        if !(0.0..self.width as f32 - 1.0).contains(&at.x) || !(0.0..self.height as f32 - 1.0).contains(&at.y)
        {
            return Tint::CLEAR;
        }
        let left = at.x as usize;
        let top = at.y as usize;
        let row = |y: usize| {
            let index = y * self.width + left;
            self.pixels[index].mix(self.pixels[index + 1], at.x - left as f32)
        };
        row(top).mix(row(top + 1), at.y - top as f32)
    }

    pub fn change(&mut self, mut change: impl FnMut(Point, Tint) -> Tint) {
        for (y, row) in self.pixels.chunks_mut(self.width).enumerate() {
            for (x, tint) in row.iter_mut().enumerate() {
                *tint = change(self.from + middle_of(x, y) * (1.0 / self.scale), *tint);
            }
        }
    }

    /// Each pixel gives `share` of itself to each neighbour, across and then down. Below zero, it sharpens.
    pub fn soften(&mut self, share: f32) {
        for step in [1, self.width] {
            let before = self.pixels.clone();
            for index in step..before.len().saturating_sub(step) {
                let neighbours = before[index - step].mix(before[index + step], 0.5);
                self.pixels[index] = before[index].mix(neighbours, 2.0 * share);
            }
        }
    }
}
