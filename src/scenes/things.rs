//! What lies around a board: a room's clutter, writing, and the parts of a program's window.

use super::canvas::{Canvas, Shape, direction};
use super::dice::Dice;
use super::tint::{Blend, Ink, Tint};
use crate::picture::geometry::{Point, point};

/// A surface of about this colour, for a thing of about this size.
pub(super) fn surface(dice: &mut Dice, tint: Tint, size: f32) -> Ink {
    let to =
        if dice.chance(0.7) { tint.lit(dice.between(0.55, 1.25)) } else { tint.mix(dice.everyday(), 0.7) };
    let blend = match dice.count(0, 9) {
        0 => Blend::Never,
        1..=4 => Blend::Along(direction(dice.angle()) * size * dice.between(0.7, 2.5)),
        5 => Blend::Outwards(dice.nudge(size), size * dice.between(0.8, 2.0)),
        6 => Blend::Stripes(direction(dice.angle()) * dice.size(0.12, 2.5)),
        _ => Blend::Clouds(point(dice.size(0.08, 4.0), dice.size(0.08, 2.0)), dice.seed() as u32),
    };
    Ink { from: tint, to, blend }
}

/// Something like a letter or a digit.
pub(super) fn letter(canvas: &mut Canvas, dice: &mut Dice, middle: Point, height: f32, tint: Tint) {
    let width = height * dice.between(0.1, 0.2);
    let place = |dice: &mut Dice| {
        middle + point(dice.pick(&[-0.25, 0.0, 0.25]), dice.pick(&[-0.5, 0.0, 0.5])) * height
    };
    if dice.chance(0.4) {
        let (lift, tall) = dice.pick(&[(0.0, 0.5), (0.22, 0.27), (-0.22, 0.27)]);
        let bowl = Shape::oval(middle + point(0.0, lift * height), point(0.27, tall) * height);
        canvas.paint(bowl.outlined(width), tint);
    }
    let mut from = place(dice);
    for _ in 0..dice.count(1, 3) {
        let to = place(dice);
        canvas.paint(Shape::line(from, to, width), tint);
        from = to;
    }
}

pub(super) fn word(
    canvas: &mut Canvas,
    dice: &mut Dice,
    middle: Point,
    height: f32,
    letters: usize,
    tint: Tint,
) {
    for index in 0..letters {
        let offset = index as f32 - (letters - 1) as f32 / 2.0;
        if letters < 4 || dice.chance(0.85) {
            letter(canvas, dice, middle + point(offset * height * 0.8, 0.0), height, tint);
        }
    }
}

/// Fills the canvas with things. Some have one of the colours of `echoes`, as a red shirt has a disc's.
pub(super) fn room(canvas: &mut Canvas, dice: &mut Dice, echoes: &[Tint]) {
    let wall = dice.everyday();
    canvas.paint(canvas.whole(), surface(dice, wall, 8.0));
    if dice.chance(0.6) {
        let edge = dice.between(canvas.from.y, canvas.to.y);
        let table = Shape::block(point(canvas.whole().middle.x, edge + 20.0), point(40.0, 20.0), 0.0);
        let tint = dice.everyday();
        canvas.paint(table.turned(dice.around(0.3)), surface(dice, tint, 20.0));
    }
    let upright = dice.around(0.3);
    let things = if dice.chance(0.5) { dice.count(30, 90) } else { dice.count(1, 30) };
    for index in 0..things {
        // The large ones first, so that they do not hide the rest.
        let size = dice.size(0.5, 1.6) * 3.0 / (1.0 + index as f32).powf(0.5);
        let middle = dice.within(canvas.from, canvas.to);
        let tint = if dice.chance(0.12) { dice.pick(echoes) } else { dice.everyday() };
        let light = if dice.chance(0.15) { dice.between(0.05, 0.5) } else { dice.between(0.7, 1.2) };
        let tint = dice.near(tint, 0.12).lit(light);
        let reach = point(dice.size(0.4, 1.6), dice.size(0.4, 1.6)) * size;
        let shape = match dice.count(0, 10) {
            0..=3 => Shape::block(middle, reach, dice.size(0.01, 0.5)).turned(upright),
            4 => Shape::block(middle, reach, 0.0).turned(dice.angle()),
            5..=6 => Shape::oval(middle, reach).turned(dice.angle()),
            7 => Shape::star(middle, size, dice.count(2, 7), dice.between(0.2, 0.6)).turned(dice.angle()),
            8 => Shape::oval(middle, reach).outlined(dice.size(0.03, 0.3)),
            9 => Shape::line(middle, middle + dice.nudge(7.0), dice.size(0.03, 0.5)),
            _ => {
                let height = dice.size(0.2, 0.9);
                let letters = dice.count(2, 9);
                word(canvas, dice, middle, height, letters, tint);
                continue;
            }
        };
        let blur = if dice.chance(0.3) { dice.size(0.05, 0.8) } else { 0.0 };
        canvas.paint(shape.blurred(blur), surface(dice, tint, size));
    }
}

/// Bars, buttons, writing and round icons, on a page that is already painted.
pub(super) fn window(canvas: &mut Canvas, dice: &mut Dice, echoes: &[Tint]) {
    for _ in 0..dice.count(0, 12) {
        let middle = dice.within(canvas.from, canvas.to);
        let tint = if dice.chance(0.3) { dice.pick(echoes) } else { dice.everyday() };
        let writing = dice.unlike(&[tint], 0.4, Dice::grey);
        let height = dice.size(0.15, 0.7);
        let mut letters = dice.count(2, 12);
        match dice.count(0, 4) {
            0 => canvas.paint(Shape::block(middle, point(30.0, dice.size(0.05, 1.5)), 0.0), tint),
            1 => canvas.paint(Shape::block(middle, point(dice.size(0.05, 2.0), 30.0), 0.0), tint),
            2 => canvas.paint(Shape::block(middle, point(letters as f32 * 0.5, 1.2) * height, 0.2), tint),
            3 => {
                canvas.paint(Shape::circle(middle, height * 1.1), tint);
                letters = 1;
            }
            _ => {}
        }
        word(canvas, dice, middle, height, letters, writing);
    }
}
