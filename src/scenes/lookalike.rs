//! Things that have rows and columns, and are no board of this game.

use super::canvas::{Canvas, Shape};
use super::dice::Dice;
use super::piece::{Piece, two_colours};
use super::tint::Tint;
use super::{Board, size_of_board, things};
use crate::picture::SIDES;
use crate::picture::geometry::{Point, middle_of, point};

/// Only the size of `board` is used.
pub(super) fn paint(canvas: &mut Canvas, dice: &mut Dice, board: &Board) {
    let ground = if dice.chance(0.25) { dice.vivid() } else { dice.everyday() };
    let size = size_of_board(board);
    let rim = point(1.0, 1.0) * dice.size(0.01, 0.6);
    let kind = dice.count(0, 7);
    if kind < 7 {
        canvas.paint(Shape::spanning(rim * -1.0, size + rim, 0.05), ground);
    }
    match kind {
        0..=1 => chess_or_draughts(canvas, dice, board, ground),
        2 => stones(canvas, dice, board, ground),
        3..=4 => dots(canvas, dice, board, ground),
        5..=6 => keys(canvas, dice, board, ground),
        _ => {}
    }
}

fn square(middle: Point) -> Shape {
    Shape::block(middle, point(0.5, 0.5), 0.0)
}

fn chess_or_draughts(canvas: &mut Canvas, dice: &mut Dice, board: &Board, ground: Tint) {
    let dark = dice.unlike(&[ground], 0.2, Dice::everyday);
    let like_the_squares = [dice.near(ground, 0.1), dice.near(dark, 0.1).mix(Tint::WHITE, 0.15)];
    let tints = if dice.chance(0.4) { like_the_squares } else { two_colours(dice, &[]) };
    let radius = dice.between(0.33, 0.47);
    let pieces = Piece::pair(dice, tints, radius);
    let first_dark = dice.count(0, 1);
    let is_chess = dice.chance(0.5);
    let crowding = dice.between(0.2, 1.4);
    for (x, y, _) in board.places() {
        let middle = middle_of(x, y);
        let is_dark = (x + y) % 2 == first_dark;
        if is_dark {
            canvas.paint(square(middle), dark);
        }
        let from_edge = y.min(board.height() - 1 - y);
        if !(is_chess || is_dark) || !dice.chance(if from_edge < 3 { crowding } else { 0.15 }) {
            continue;
        }
        let piece = pieces[usize::from(y > board.height() / 2)];
        if is_chess {
            canvas.paint(Shape::star(middle, 0.38, dice.count(2, 5), 0.5), piece.tint);
            canvas.paint(Shape::block(middle + point(0.0, 0.3), point(0.3, 0.08), 0.05), piece.tint);
        } else {
            piece.paint(canvas, middle, 0.0);
        }
    }
}

/// Reversi or Go: two colours, which do not fall.
fn stones(canvas: &mut Canvas, dice: &mut Dice, board: &Board, ground: Tint) {
    let tints = if dice.chance(0.7) { [Tint::BLACK, Tint::WHITE] } else { two_colours(dice, &[ground]) };
    let pieces = Piece::pair(dice, tints, 0.44);
    let offset = dice.pick(&[0.0, 0.5]);
    let centre = size_of_board(board) * 0.5;
    let spread = dice.between(1.5, 4.0);
    for (x, y, _) in board.places() {
        canvas.paint(square(middle_of(x, y) - point(offset, offset)).outlined(0.04), ground.lit(0.4));
    }
    for (x, y, _) in board.places() {
        if (middle_of(x, y) - centre).length() < spread && dice.chance(0.7) {
            dice.pick(&pieces).paint(canvas, middle_of(x, y), 0.0);
        }
    }
}

/// Sweets, paints or a game of matching: many colours, and no empty cell. Or cloth: one colour, and more rows than a board has.
fn dots(canvas: &mut Canvas, dice: &mut Dice, board: &Board, ground: Tint) {
    let mut tints = vec![ground];
    let is_cloth = board.width > *SIDES.end() && dice.chance(0.7);
    let colours = if is_cloth { 1 } else { dice.count(4, 9) };
    for _ in 0..colours {
        tints.push(dice.unlike(&tints, 0.3, Dice::vivid));
    }
    let radius = dice.between(0.15, 0.48);
    let mut dot = Piece::new(dice, ground, radius);
    dot.roundness = dice.pick(&[1.0, 1.0, 1.0, 0.3]);
    let is_striped = dice.chance(0.2);
    for (x, y, _) in board.places() {
        dot.tint = if is_striped { tints[1 + x % (tints.len() - 1)] } else { dice.pick(&tints[1..]) };
        dot.paint(canvas, middle_of(x, y), 0.0);
    }
}

/// A keyboard, a calendar, a table or a phone's icons: a sign in nearly every cell.
fn keys(canvas: &mut Canvas, dice: &mut Dice, board: &Board, ground: Tint) {
    let key = dice.everyday();
    let ink = dice.unlike(&[key, ground], 0.4, Dice::grey);
    let reach = dice.between(0.33, 0.48);
    let rounding = dice.pick(&[0.0, 0.1, 0.2, 0.5]);
    let height = dice.between(0.22, 0.5);
    let filled = dice.pick(&[0.5, 0.9, 1.0, 1.0]);
    let style = dice.count(0, 3);
    for (x, y, _) in board.places() {
        let middle = middle_of(x, y);
        let shape = Shape::block(middle, point(reach, reach), rounding);
        match style {
            0 => canvas.paint(shape, key),
            1 => canvas.paint(shape, dice.any_tint()),
            2 => canvas.paint(square(middle).outlined(0.03), ink),
            _ => {}
        }
        if dice.chance(filled) {
            let letters = dice.count(1, 2);
            things::word(canvas, dice, middle, height, letters, ink);
        }
    }
}
