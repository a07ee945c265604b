//! A toy, seen from the front. What lies deeper in it is shifted, as a view from the side would shift it.

use super::Board;
use super::canvas::{Canvas, Shape, direction};
use super::dice::Dice;
use super::piece::{Piece, two_colours};
use super::things::{self, surface};
use super::tint::{Blend, Ink, Tint};
use crate::picture::geometry::{Point, middle_of, point};
use crate::picture::grid::Content;

pub(super) struct Toy<'a> {
    board: &'a Board,
    pub frame: Tint,
    pub discs: [Piece; 2],
    /// One hole, at the origin.
    hole: Shape,
    hole_radius: f32,
    /// The frame's top left and bottom right.
    from: Point,
    to: Point,
    /// How far the back of the frame is shifted at its middle, and by how much more for each cell from there.
    slant: Point,
    spread: f32,
}

impl Toy<'_> {
    pub fn new<'a>(dice: &mut Dice, board: &'a Board, slant: Point) -> Toy<'a> {
        let frame = match dice.count(0, 9) {
            0..=4 => dice.near(Tint::rgb(0.08, 0.25, 0.75), 0.22).lit(dice.between(0.4, 1.1)),
            5..=6 => dice.warm(),
            7 => dice.grey(),
            _ => dice.vivid(),
        };
        let hole_radius = dice.between(0.3, 0.44);
        let reach = point(hole_radius * dice.between(0.88, 1.03), hole_radius);
        let hole = if dice.chance(0.05) {
            Shape::block(Point::default(), reach, dice.between(0.05, 0.3))
        } else {
            Shape::oval(Point::default(), reach)
        };
        let tints = two_colours(dice, &[frame]);
        let radius = (hole_radius + dice.between(0.02, 0.12)).min(0.5);
        let mut discs = Piece::pair(dice, tints, radius);
        if dice.chance(0.08) {
            discs[0].sticker = Some(dice.any_tint());
            discs[1].sticker = Some(dice.any_tint());
        }
        let side = dice.size(0.03, 0.7);
        let depth = dice.size(0.1, 0.5);
        Toy {
            board,
            frame,
            discs,
            hole,
            hole_radius,
            from: point(-side, -dice.size(0.03, 0.7)),
            to: point(board.width as f32 + side, board.height() as f32 + dice.size(0.03, 0.9)),
            slant: slant * depth,
            spread: -depth * dice.size(0.03, 0.12),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, dice: &mut Dice) {
        if dice.chance(0.15) {
            // Its shadow on the wall, with a second grid in it.
            let shadow = Tint::BLACK.faded(dice.between(0.2, 0.7));
            self.paint_plate(canvas, dice.nudge(2.5), 0.0, dice.size(0.03, 0.4), shadow.into());
        }
        self.paint_stand(canvas, dice);
        let wall = self.frame.lit(dice.between(0.35, 1.3));
        self.paint_plate(canvas, Point::default(), 1.0, 0.0, self.frame.lit(dice.between(0.3, 1.1)).into());
        self.paint_discs(canvas, dice);
        if dice.chance(0.6) {
            let shadow = Tint::BLACK.faded(dice.between(0.1, 0.6));
            self.paint_shadow_on_discs(canvas, dice.nudge(0.2), shadow);
        }
        self.paint_plate(canvas, Point::default(), dice.between(0.1, 0.4), 0.0, wall.into());
        let grain = Blend::Clouds(point(dice.size(0.1, 5.0), dice.size(0.06, 3.0)), dice.seed() as u32);
        let face = Ink { from: self.frame, to: self.frame.lit(dice.between(0.7, 1.2)), blend: grain };
        self.paint_plate(canvas, Point::default(), 0.0, 0.0, face);
        self.paint_mouldings(canvas, dice);
        if dice.chance(0.2) {
            self.paint_hand(canvas, dice);
        }
    }

    fn shift_at(&self, at: Point) -> Point {
        self.slant + (at - (self.from + self.to) * 0.5) * self.spread
    }

    /// From the edge of the nearest hole, and below zero in the frame.
    fn frame_distance(&self, at: Point) -> f32 {
        let last = middle_of(self.board.width - 1, self.board.height() - 1);
        let nearest =
            point(at.x.clamp(0.5, last.x) as u8 as f32 + 0.5, at.y.clamp(0.5, last.y) as u8 as f32 + 0.5);
        -self.hole.distance(at - nearest)
    }

    /// `depth` is 0 for the front of the frame, and 1 for its back.
    fn paint_plate(&self, canvas: &mut Canvas, by: Point, depth: f32, blur: f32, ink: Ink) {
        let plate = Shape::spanning(self.from, self.to, 0.15).moved(by + self.slant * depth).blurred(blur);
        canvas.paint_where(plate, ink, |at| self.frame_distance(at - by - self.shift_at(at) * depth));
    }

    fn paint_discs(&self, canvas: &mut Canvas, dice: &mut Dice) {
        // Discs that are smaller than the cells lie a little lower with each row.
        let sag = dice.around(0.03);
        let unevenness = dice.size(0.02, 0.2);
        for (x, y, &content) in self.board.places() {
            let mut disc = match content {
                Content::Empty => continue,
                Content::First => self.discs[0],
                Content::Second => self.discs[1],
            };
            disc.tint = dice.near(disc.tint, unevenness / 4.0).lit(1.0 + dice.around(unevenness));
            disc.relief = dice.between(0.3, 0.8);
            let middle = middle_of(x, y);
            let lower = point(0.0, sag * (self.board.height() - y) as f32);
            let middle = middle + self.shift_at(middle) * 0.4 + lower + dice.nudge(0.05);
            disc.paint(canvas, middle, dice.angle());
            if dice.chance(unevenness) {
                let glint = Shape::circle(middle + dice.nudge(0.3), dice.size(0.04, 0.3)).blurred(0.2);
                canvas.paint(glint, Tint::WHITE.faded(dice.between(0.2, 0.8)));
            }
        }
    }

    fn paint_shadow_on_discs(&self, canvas: &mut Canvas, by: Point, shadow: Tint) {
        for (x, y, &content) in self.board.places() {
            if content != Content::Empty {
                let hole = self.hole.moved(middle_of(x, y));
                canvas.paint_where(hole.blurred(0.05), shadow, |at| -hole.distance(at - by));
            }
        }
    }

    /// Rims around the holes, ribs between the columns, and a name.
    fn paint_mouldings(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let light = self.frame.mix(Tint::WHITE, dice.size(0.05, 0.7));
        let dark = self.frame.lit(dice.between(0.3, 0.9));
        for _ in 0..dice.pick(&[0, 1, 1, 2, 2]) {
            let radius = self.hole_radius + dice.between(-0.01, 0.09);
            let width = dice.size(0.02, 0.08);
            let sun = direction(dice.angle()) * dice.size(0.3, 3.0);
            let (from, to) = dice.pick(&[(dark, light), (Tint::CLEAR, light), (Tint::CLEAR, dark)]);
            for (x, y, _) in self.board.places() {
                let rim = Ink { from, to: to.faded(dice.between(0.5, 1.0)), blend: Blend::Along(sun) };
                canvas.paint(Shape::circle(middle_of(x, y), radius).outlined(width), rim);
            }
        }
        let rib = dice.pick(&[light, dark]).faded(dice.between(0.3, 1.0));
        let width = dice.size(0.02, 0.1);
        if dice.chance(0.35) {
            for x in 0..=self.board.width {
                canvas
                    .paint(Shape::line(point(x as f32, self.from.y), point(x as f32, self.to.y), width), rib);
            }
        }
        if dice.chance(0.08) {
            for y in 0..=self.board.height() {
                canvas
                    .paint(Shape::line(point(self.from.x, y as f32), point(self.to.x, y as f32), width), rib);
            }
        }
        if dice.chance(0.5) {
            canvas.paint(Shape::spanning(self.from, self.to, 0.15).outlined(width * 1.5), rib);
        }
        if dice.chance(0.2) {
            let below = point(self.board.width as f32 / 2.0, self.to.y + 0.2);
            canvas.paint(Shape::block(below, point(dice.size(1.0, 4.0), 0.3), 0.1), dark);
            let tint = dice.everyday();
            things::word(canvas, dice, below, 0.35, 7, tint);
        }
    }

    /// Legs or a tray, and the discs that lie about. Some of those show through the lowest holes.
    fn paint_stand(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let tint = if dice.chance(0.7) { self.frame.lit(dice.between(0.6, 1.3)) } else { dice.everyday() };
        let floor = self.to.y + dice.between(0.2, 1.5);
        let far = self.to.y - dice.between(-0.3, 2.0);
        if dice.chance(0.45) {
            let tray =
                Shape::spanning(point(self.from.x - 0.6, far), point(self.to.x + 0.6, floor + 1.3), 0.4);
            canvas.paint(tray.turned(dice.around(0.1)), surface(dice, tint, 3.0));
        }
        if dice.chance(0.15) {
            // Its reflection in the table.
            let below = point(0.0, self.to.y - self.from.y + dice.between(0.0, 0.5));
            self.paint_plate(
                canvas,
                below,
                0.0,
                0.1,
                self.frame.lit(0.6).faded(dice.between(0.15, 0.5)).into(),
            );
        }
        let top = dice.between(self.from.y, self.to.y - 1.0);
        let width = dice.size(0.15, 0.6);
        let splay = dice.between(0.0, 0.9);
        for (x, side) in [(self.from.x, -1.0), (self.to.x, 1.0)] {
            let leg = Shape::line(point(x + side * 0.1, top), point(x + side * splay, floor), width);
            canvas.paint(leg, surface(dice, tint, 2.0));
        }
        let flatness = dice.between(0.3, 0.9);
        for _ in 0..dice.pick(&[0, 0, 3, 8, 20]) {
            let middle = dice.within(
                point(self.from.x - 1.0, far.max(self.to.y - 0.9)),
                point(self.to.x + 1.0, floor + 1.2),
            );
            let is_behind = middle.y < self.to.y;
            let reach =
                if is_behind { point(0.42, 0.2 * flatness + 0.08) } else { point(0.52, 0.52 * flatness) };
            let tint = dice.pick(&self.discs).tint.lit(dice.between(0.5, 1.0));
            let disc = Shape::oval(middle, reach).turned(dice.around(0.4));
            canvas.paint(disc.moved(point(0.0, 0.1)), tint.lit(0.6));
            canvas.paint(disc, tint);
        }
    }

    /// It holds a disc above the frame, or the frame by its side.
    fn paint_hand(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let mut tip = point(dice.pick(&[self.from.x - 0.1, self.to.x + 0.1]), dice.between(0.0, self.to.y));
        let mut away = point(tip.x.signum() * 3.0, dice.around(2.0));
        if dice.chance(0.6) {
            let disc =
                point(dice.count(0, self.board.width - 1) as f32 + 0.5, self.from.y - dice.between(0.3, 0.9));
            dice.pick(&self.discs).paint(canvas, disc, 0.0);
            tip = disc - point(0.0, 0.4);
            away = point(dice.around(3.0), -2.0);
        }
        let skin = dice.warm();
        for finger in 0..dice.count(1, 3) {
            let tip = tip + point(0.0, -0.6) * finger as f32;
            canvas.paint(Shape::line(tip, tip + away, 0.6), surface(dice, skin, 1.0));
        }
    }
}
