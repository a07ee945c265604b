//! Chance, in the forms that the scenes need.

use std::f32::consts::TAU;

use super::tint::Tint;
use crate::picture::geometry::{Point, point};

pub(super) struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(fastrand::Rng::with_seed(seed))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.u64(..)
    }

    pub fn chance(&mut self, share: f32) -> bool {
        self.0.f32() < share
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + self.0.f32() * (high - low)
    }

    /// Each doubling is as likely as the next.
    pub fn size(&mut self, low: f32, high: f32) -> f32 {
        self.between(low.ln(), high.ln()).exp()
    }

    /// Either side of zero, and more often near it.
    pub fn around(&mut self, most: f32) -> f32 {
        (self.0.f32() - self.0.f32()) * most
    }

    pub fn count(&mut self, low: usize, high: usize) -> usize {
        self.0.u32(low as u32..=high as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.count(0, choices.len() - 1)]
    }

    pub fn angle(&mut self) -> f32 {
        self.between(0.0, TAU)
    }

    pub fn nudge(&mut self, most: f32) -> Point {
        point(self.around(most), self.around(most))
    }

    pub fn within(&mut self, from: Point, to: Point) -> Point {
        point(self.between(from.x, to.x), self.between(from.y, to.y))
    }

    pub fn any_tint(&mut self) -> Tint {
        Tint::rgb(self.0.f32(), self.0.f32(), self.0.f32())
    }

    pub fn near(&mut self, tint: Tint, most: f32) -> Tint {
        let [red, green, blue, _] = tint.parts().map(|part| (part + self.around(most)).clamp(0.0, 1.0));
        Tint::rgb(red, green, blue)
    }

    pub fn grey(&mut self) -> Tint {
        let light = self.between(-0.15, 1.2).clamp(0.0, 1.0);
        self.near(Tint::grey(light), 0.05)
    }

    pub fn vivid(&mut self) -> Tint {
        let hue = self.between(0.0, 6.0);
        let part = |offset: f32| (((hue + offset) % 6.0 - 3.0).abs() - 1.0).clamp(0.0, 1.0);
        let pure = Tint::rgb(part(0.0), part(4.0), part(2.0));
        pure.mix(Tint::WHITE, self.between(0.0, 0.7).powi(2)).lit(self.between(0.55, 1.0))
    }

    /// Wood, cardboard or skin.
    pub fn warm(&mut self) -> Tint {
        let wood = Tint::rgb(0.4, 0.22, 0.1).mix(Tint::rgb(0.97, 0.78, 0.55), self.0.f32());
        self.near(wood, 0.08)
    }

    /// As the things in a room have.
    pub fn everyday(&mut self) -> Tint {
        match self.count(0, 9) {
            0..=4 => self.grey(),
            5..=6 => self.warm(),
            7 => self.vivid(),
            _ => self.any_tint().mix(self.grey(), 0.5),
        }
    }

    /// The first of `choose` that can be told from all of `others`.
    pub fn unlike(&mut self, others: &[Tint], gap: f32, choose: impl Fn(&mut Dice) -> Tint) -> Tint {
        for _ in 0..20 {
            let tint = choose(self);
            if others.iter().all(|other| other.distance(tint) >= gap) {
                return tint;
            }
        }
        self.unlike(others, gap * 0.9, Dice::any_tint as fn(&mut Dice) -> Tint)
    }
}
