//! How a disc looks, or an empty cell that a program draws like one.

use super::canvas::{Canvas, Shape, direction};
use super::dice::Dice;
use super::things;
use super::tint::{Blend, Ink, Tint};
use crate::picture::geometry::{Point, point};

const RED: Tint = Tint::rgb(0.88, 0.12, 0.12);
const YELLOW: Tint = Tint::rgb(0.97, 0.82, 0.1);

/// For the two players. Neither is like one of `others`.
pub(super) fn two_colours(dice: &mut Dice, others: &[Tint]) -> [Tint; 2] {
    let any = |dice: &mut Dice| match dice.count(0, 9) {
        0 => dice.near(Tint::grey(0.08), 0.08),
        1 => dice.near(Tint::grey(0.95), 0.08),
        2 => dice.warm(),
        3 => dice.any_tint(),
        _ => dice.vivid(),
    };
    let is_usual = dice.chance(0.45);
    let first = dice.unlike(others, 0.25, |dice| if is_usual { dice.near(RED, 0.25) } else { any(dice) });
    let others = [others, &[first]].concat();
    let is_usual = is_usual && dice.chance(0.8);
    [first, dice.unlike(&others, 0.33, |dice| if is_usual { dice.near(YELLOW, 0.22) } else { any(dice) })]
}

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub tint: Tint,
    pub radius: f32,
    /// The radius of its corners as a share of its own: 1 for a circle.
    pub roundness: f32,
    /// Seeds the shading, the rim and the gloss, which both players' discs mostly share.
    pub make: u64,
    /// Seeds an emblem, if it has one.
    pub emblem: Option<u64>,
    /// The most of its radius that the emblem takes.
    pub emblem_size: f32,
    pub sticker: Option<Tint>,
    /// How far the shading and the rim stand out.
    pub relief: f32,
    pub has_body: bool,
}

impl Piece {
    pub fn new(dice: &mut Dice, tint: Tint, radius: f32) -> Piece {
        Piece {
            tint,
            radius,
            roundness: 1.0,
            make: dice.seed(),
            emblem: None,
            emblem_size: 0.85,
            sticker: None,
            relief: 1.0,
            has_body: true,
        }
    }

    pub fn pair(dice: &mut Dice, tints: [Tint; 2], radius: f32) -> [Piece; 2] {
        let mut first = Piece::new(dice, tints[0], radius);
        first.emblem = dice.chance(0.5).then(|| dice.seed());
        if first.emblem.is_some() && dice.chance(0.55) {
            return [first, Piece { tint: tints[1], emblem: Some(dice.seed()), ..first }];
        }
        // One that both have must leave their colours to be seen.
        first.emblem_size = 0.6;
        [first, Piece { tint: tints[1], ..first }]
    }

    /// Whether it hides most of what is behind its cell.
    pub fn fills_cell(&self) -> bool {
        self.has_body && self.radius > 0.3
    }

    /// `turn` is how far the emblem is turned.
    pub fn paint(&self, canvas: &mut Canvas, middle: Point, turn: f32) {
        let dice = &mut Dice::new(self.make);
        let Piece { tint, radius, .. } = *self;
        let sized = |share: f32| {
            let radius = radius * share;
            Shape::block(middle, point(radius, radius), radius * self.roundness)
        };
        let dark = tint.lit(1.0 - self.relief * dice.between(0.05, 0.65));
        let light = tint.mix(Tint::WHITE, self.relief * dice.between(0.0, 0.45));
        let sun = direction(if dice.chance(0.7) { -2.0 + dice.around(0.8) } else { dice.angle() }) * radius;
        let body = match dice.count(0, 6) {
            0..=2 => Ink::from(tint),
            3 => Ink { from: dark, to: light, blend: Blend::Along(sun * 2.5) },
            4 => Ink { from: light, to: dark, blend: Blend::Outwards(sun * 0.35, radius * 1.3) },
            5 => Ink { from: tint, to: dark, blend: Blend::Outwards(Point::default(), radius) },
            _ => Ink { from: tint, to: dark, blend: Blend::Clouds(point(dice.size(0.05, 0.5), 0.08), 7) },
        };
        if self.has_body {
            canvas.paint(sized(1.0), body);
        }
        if dice.chance(0.4) {
            let rim = dice.pick(&[dark, dark, light, tint.mix(Tint::BLACK, self.relief)]);
            let width = dice.size(0.04, 0.22);
            canvas.paint(sized(1.0 - width / 2.0).outlined(width * radius), rim);
        }
        for _ in 0..dice.pick(&[0, 0, 0, 1, 1, 2, 4]) {
            let groove =
                Ink { from: light, to: dark, blend: Blend::Along(sun * dice.pick(&[1.0, -1.0, 9.0])) };
            canvas.paint(sized(dice.between(0.3, 0.88)).outlined(radius * dice.size(0.04, 0.14)), groove);
        }
        if let Some(sticker) = self.sticker {
            canvas.paint(sized(dice.between(0.45, 0.7)).moved(direction(turn) * 0.04), sticker);
        } else if let Some(seed) = self.emblem {
            self.paint_emblem(canvas, &mut Dice::new(seed), middle, turn);
        }
        if dice.chance(0.25) {
            let gloss =
                Shape::oval(middle + sun * 0.45, point(dice.size(0.1, 0.55), dice.size(0.1, 0.35)) * radius);
            let shine = Tint::WHITE.faded(self.relief * dice.between(0.2, 0.9));
            canvas.paint(gloss.blurred(dice.size(0.01, 0.2)), shine);
        }
    }

    fn paint_emblem(&self, canvas: &mut Canvas, dice: &mut Dice, middle: Point, turn: f32) {
        let is_embossed = self.has_body && dice.chance(0.45);
        let ink = if is_embossed {
            self.tint.lit(dice.pick(&[0.5, 0.65, 0.8, 1.2]))
        } else if self.has_body {
            dice.unlike(&[self.tint], 0.3, |dice| if dice.chance(0.5) { dice.grey() } else { dice.vivid() })
        } else {
            self.tint
        };
        let size = self.radius * if self.has_body { dice.between(0.3, self.emblem_size) } else { 0.85 };
        let width = size * dice.between(0.15, 0.4);
        let arm = |angle: f32| direction(turn + angle) * size;
        match dice.count(0, if self.has_body { 8 } else { 3 }) {
            0 => canvas.paint(Shape::circle(middle, size).outlined(width), ink),
            1 => {
                canvas.paint(Shape::line(middle - arm(0.8), middle + arm(0.8), width), ink);
                canvas.paint(Shape::line(middle - arm(-0.8), middle + arm(-0.8), width), ink);
            }
            2 => canvas.paint(Shape::star(middle, size * 1.2, dice.count(3, 8), 0.55).turned(turn), ink),
            3 => canvas
                .paint(Shape::star(middle, size, dice.count(3, 6), 0.4).turned(turn).outlined(width), ink),
            4 | 5 => canvas.paint(Shape::circle(middle + arm(0.0) * 0.12, size), ink),
            6 => things::letter(canvas, dice, middle, size * 1.4, ink),
            7 => {
                let stripes = Blend::Stripes(arm(dice.angle()) * dice.between(0.6, 2.5));
                canvas.paint(
                    Shape::circle(middle, self.radius),
                    Ink { from: Tint::CLEAR, to: ink, blend: stripes },
                );
            }
            _ => {
                for _ in 0..dice.count(2, 5) {
                    let spot =
                        Shape::oval(middle + dice.nudge(size), point(dice.size(0.2, 0.7), 0.25) * size);
                    canvas.paint(spot.turned(turn + dice.angle()), ink);
                }
            }
        }
    }
}
