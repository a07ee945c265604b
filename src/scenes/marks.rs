//! What a program draws around its board and on it, and which is no disc.

use super::canvas::{Canvas, Shape};
use super::dice::Dice;
use super::piece::Piece;
use super::program::Program;
use super::things;
use super::tint::Tint;
use crate::picture::geometry::{Point, middle_of, point};
use crate::picture::grid::Content;

/// Labels of the columns and rows, a waiting disc, and the players' discs beside their names.
pub(super) fn around(canvas: &mut Canvas, dice: &mut Dice, program: &Program) {
    let size = program.size();
    for y in [-dice.between(0.3, 0.9), size.y + dice.between(0.25, 0.7)] {
        if !dice.chance(if program.is_print { 0.55 } else { 0.33 }) {
            continue;
        }
        let key = (!program.is_print && dice.chance(0.4)).then(|| dice.everyday());
        let ink = dice.unlike(&[key.unwrap_or(program.frame)], 0.4, Dice::everyday);
        let rounding = dice.pick(&[0.05, 0.12, 0.5]);
        let reach = point(dice.between(0.3, 0.47), (y.max(0.0) - size.y).abs().min(y.abs()).min(0.45));
        let height = dice.between(0.2, 0.5);
        let same_sign = dice.chance(0.3).then(|| dice.seed());
        for x in 0..program.board.width {
            let middle = point(x as f32 + 0.5, y);
            if let Some(key) = key {
                canvas.paint(Shape::block(middle, reach, rounding), key);
            }
            let seed = same_sign.unwrap_or_else(|| dice.seed());
            things::letter(canvas, &mut Dice::new(seed), middle, height, ink);
        }
    }
    if dice.chance(0.12) {
        let x = -dice.between(0.05, 0.6);
        let ink = dice.grey();
        for y in 0..program.board.height() {
            things::letter(canvas, dice, point(x, y as f32 + 0.5), 0.3, ink);
        }
    }
    if dice.chance(0.35) {
        let x = dice.count(0, program.board.width - 1) as f32 + 0.5;
        let y = if dice.chance(0.6) { -0.5 } else { -dice.between(0.4, 1.0) };
        dice.pick(&program.discs).paint(canvas, point(x, y), 0.0);
    }
    if dice.chance(0.2) {
        // Who is to move, under the first column.
        let disc = point(dice.between(0.2, 0.6), size.y + dice.between(0.6, 1.5));
        Piece { radius: dice.between(0.2, 0.4), ..dice.pick(&program.discs) }.paint(canvas, disc, 0.0);
        let ink = dice.grey();
        things::word(canvas, dice, disc + point(2.0, 0.0), 0.3, 12, ink);
    }
    if dice.chance(0.12) {
        move_list(canvas, dice, program);
    }
    for _ in 0..dice.pick(&[0, 0, 2, 2, 6]) {
        let middle = dice.within(canvas.from, canvas.to);
        let disc = Piece { radius: dice.size(0.15, 0.7), ..dice.pick(&program.discs) };
        if Shape::spanning(Point::default(), size, 0.0).distance(middle) > disc.radius {
            disc.paint(canvas, middle, 0.0);
        }
    }
}

/// Small numbered discs in rows, under the board or beside it.
fn move_list(canvas: &mut Canvas, dice: &mut Dice, program: &Program) {
    let size = program.size();
    let gap = dice.between(0.6, 1.6);
    let first = if dice.chance(0.7) {
        point(dice.around(0.8), size.y + gap)
    } else {
        point(size.x + gap, dice.between(0.0, 3.0))
    };
    let step = dice.between(0.6, 1.1);
    let radius = step * dice.between(0.25, 0.42);
    let in_a_row = dice.count(5, 11);
    for index in 0..dice.count(2, 30) {
        let middle = first + point((index % in_a_row) as f32, (index / in_a_row) as f32 * 1.1) * step;
        Piece { radius, emblem: None, has_body: true, ..program.discs[index % 2] }.paint(canvas, middle, 0.0);
        things::letter(canvas, dice, middle, radius, Tint::BLACK);
    }
}

/// The last move, the winning line, hints in empty cells, and the pointer.
pub(super) fn on_top(canvas: &mut Canvas, dice: &mut Dice, program: &Program) {
    let board = program.board;
    let bright = |dice: &mut Dice| {
        let vivid = dice.vivid();
        dice.pick(&[
            Tint::WHITE,
            Tint::WHITE,
            Tint::BLACK,
            vivid,
            program.discs[0].tint,
            program.discs[1].tint,
        ])
    };
    let ink = bright(dice);
    let last_move = board.places().filter(|(.., content)| **content != Content::Empty).nth(dice.count(0, 3));
    let last_move = last_move.filter(|_| dice.chance(0.5)).map(|(x, y, _)| middle_of(x, y));
    let on_holes = if program.is_print { 0.0 } else { dice.pick(&[0.0, 0.0, 0.0, 0.03, 0.08]) };
    let ring = Shape::circle(Point::default(), dice.between(0.36, 0.47)).outlined(dice.size(0.04, 0.12));
    let disc_mark = dice.pick(&[0, 0, 1, 1, 1, 1, 3, 4, 5]);
    let hole_mark = dice.count(2, 6);
    for (x, y, &content) in board.places() {
        let is_empty = content == Content::Empty;
        let middle = middle_of(x, y);
        let is_marked = if is_empty {
            dice.chance(on_holes)
        } else {
            program.winning.contains(&middle) || last_move == Some(middle)
        };
        if !is_marked {
            continue;
        }
        let ink = if is_empty { bright(dice) } else { ink };
        let mark = if is_empty { hole_mark } else { disc_mark };
        match mark {
            0 => paint_spin(canvas, dice, program, middle),
            1 => canvas.paint(ring.moved(middle), ink),
            2 if program.discs[0].has_body => canvas.paint(Shape::circle(middle, 0.32).outlined(0.07), ink),
            3 => canvas.paint(Shape::circle(middle, dice.between(0.06, 0.16)), ink),
            4 if program.discs[0].has_body => {
                canvas.paint(Shape::star(middle, dice.between(0.15, 0.3), 5, 0.55), ink)
            }
            5 => {
                canvas.paint(Shape::block(middle, point(0.2, 0.2), 0.08), dice.vivid());
                things::letter(canvas, dice, middle, 0.22, Tint::WHITE);
            }
            _ => things::word(canvas, dice, middle, 0.26, 2, ink),
        }
    }
    if dice.chance(0.15) {
        let from = middle_of(dice.count(0, board.width - 4), dice.count(3, board.height() - 1));
        let to = from + dice.pick(&[point(3.0, 0.0), point(0.0, -3.0), point(3.0, -3.0)]);
        let line = if dice.chance(0.3) {
            Shape::line(from, to, 0.92).outlined(dice.size(0.04, 0.1))
        } else {
            Shape::line(from, to, dice.size(0.03, 0.22))
        };
        canvas.paint(line, bright(dice));
    }
    if program.winning.is_empty() && !program.is_print && dice.chance(0.2) {
        // The column under the pointer, with a faint disc where one would land.
        let x = dice.count(0, board.width - 1);
        let column = Shape::spanning(point(x as f32, 0.0), point(x as f32 + 1.0, program.size().y), 0.1);
        canvas.paint(column, bright(dice).faded(dice.between(0.0, 0.2)));
        if let Some(y) = (0..board.height()).rfind(|&y| *board.at(x, y) == Content::Empty) {
            let disc = dice.pick(&program.discs);
            // Only beside discs in full colour can a strong one be known for what it is.
            let has_many = board.cells.iter().filter(|&&content| content != Content::Empty).count() > 3;
            let tint = program.behind().mix(disc.tint, dice.between(0.1, if has_many { 0.5 } else { 0.3 }));
            let emblem = disc.emblem.filter(|_| !disc.has_body);
            Piece { tint, emblem, relief: disc.relief / 2.0, ..disc }.paint(canvas, middle_of(x, y), 0.0);
        }
    }
    if dice.chance(0.1) {
        let pointer = Shape::star(dice.within(Point::default(), program.size()), dice.size(0.1, 0.3), 3, 0.6);
        canvas.paint(pointer, Tint::WHITE);
        canvas.paint(pointer.outlined(0.03), Tint::BLACK);
    }
}

/// A disc that turns about its upright axis is seen as a narrow oval.
fn paint_spin(canvas: &mut Canvas, dice: &mut Dice, program: &Program, middle: Point) {
    let Some(hole) = program.hole.filter(Piece::fills_cell) else { return };
    let radius = program.discs[0].radius;
    let still_seen = Shape::oval(middle, point(radius * dice.between(0.2, 0.7), radius));
    canvas.paint_where(Shape::circle(middle, radius + 0.01), hole.tint, |at| -still_seen.distance(at));
}
