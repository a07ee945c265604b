//! Colours, and the ways of filling a shape with them.

use wide::f32x4;

use crate::picture::geometry::{Point, point};

/// Red, green, blue and opacity, from 0 to 1. The first three are multiplied by the last.
#[derive(Clone, Copy)]
pub(super) struct Tint(pub f32x4);

impl Tint {
    pub const CLEAR: Tint = Tint(f32x4::ZERO);
    pub const BLACK: Tint = Tint::grey(0.0);
    pub const WHITE: Tint = Tint::grey(1.0);

    pub const fn rgb(red: f32, green: f32, blue: f32) -> Tint {
        Tint(f32x4::from_array([red, green, blue, 1.0]))
    }

    pub const fn grey(light: f32) -> Tint {
        Tint::rgb(light, light, light)
    }

    pub fn parts(self) -> [f32; 4] {
        self.0.to_array()
    }

    pub fn mix(self, other: Tint, share: f32) -> Tint {
        Tint(self.0 + (other.0 - self.0) * share)
    }

    pub fn lit(self, light: f32) -> Tint {
        Tint(self.0 * f32x4::from_array([light, light, light, 1.0]))
    }

    pub fn faded(self, opacity: f32) -> Tint {
        Tint(self.0 * opacity)
    }

    pub fn over(self, below: Tint) -> Tint {
        Tint(self.0 + below.0 * (1.0 - self.parts()[3]))
    }

    pub fn distance(self, other: Tint) -> f32 {
        let gap = self.0 - other.0;
        (gap * gap).reduce_add().sqrt()
    }
}

/// How the first of an ink's two colours turns into the second.
#[derive(Clone, Copy)]
pub(super) enum Blend {
    Never,
    /// Over the length of this step, through the shape's middle.
    Along(Point),
    /// From a point, out to a distance.
    Outwards(Point, f32),
    /// Back and forth once in each such step.
    Stripes(Point),
    /// In clouds of this width and height, by a seed.
    Clouds(Point, u32),
}

#[derive(Clone, Copy)]
pub(super) struct Ink {
    pub from: Tint,
    pub to: Tint,
    pub blend: Blend,
}

impl From<Tint> for Ink {
    fn from(tint: Tint) -> Ink {
        Ink { from: tint, to: tint, blend: Blend::Never }
    }
}

impl Ink {
    /// `at` is measured from the shape's middle.
    pub fn at(&self, at: Point) -> Tint {
        let steps = |step: Point| (at.x * step.x + at.y * step.y) / (step.x * step.x + step.y * step.y);
        let share = match self.blend {
            Blend::Never => return self.from,
            Blend::Along(step) => steps(step) + 0.5,
            Blend::Outwards(middle, radius) => ((at - middle).length() / radius).powi(2),
            Blend::Stripes(step) => (steps(step) - steps(step).round()).abs() * 6.0 - 1.0,
            Blend::Clouds(size, seed) => {
                let at = point(at.x / size.x, at.y / size.y);
                cloud(at, seed) + 0.5 * cloud(at * 2.7, seed) - 0.25
            }
        };
        self.from.mix(self.to, share.clamp(0.0, 1.0))
    }
}

/// Smooth noise from 0 to 1, which changes over a distance of one.
pub(super) fn cloud(at: Point, seed: u32) -> f32 {
    let x = at.x + 4096.0;
    let y = at.y + 4096.0;
    let left = x as u32;
    let top = y as u32;
    let corner = |x: u32, y: u32| {
        let mixed =
            (x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca77) ^ seed).wrapping_mul(0x2c1b_3c6d);
        ((mixed ^ mixed >> 15).wrapping_mul(0x297a_2d39) >> 16) as f32 / 65536.0
    };
    let across = x - left as f32;
    let down = y - top as f32;
    let row = |y: u32| corner(left, y) * (1.0 - across) + corner(left.wrapping_add(1), y) * across;
    row(top) * (1.0 - down) + row(top.wrapping_add(1)) * down
}
