//! A board as a program draws it, or a chat, or a book.

use super::canvas::{Canvas, Shape};
use super::dice::Dice;
use super::piece::{Piece, two_colours};
use super::things::{self, surface};
use super::tint::{Blend, Ink, Tint};
use super::{Board, marks, size_of_board};
use crate::picture::geometry::{Point, middle_of, point};
use crate::picture::grid::Content;

pub(super) struct Program<'a> {
    pub board: &'a Board,
    page: Tint,
    pub frame: Tint,
    /// How an empty cell is drawn, if at all.
    pub hole: Option<Piece>,
    /// The colour of lines between the cells, if there are any.
    lines: Option<Tint>,
    pub discs: [Piece; 2],
    /// The middles of the discs that it shows to have won.
    pub winning: Vec<Point>,
    /// Black and white discs on paper.
    pub is_print: bool,
}

/// Four discs of one colour in a line, if there are any.
fn line_of_four(board: &Board) -> Vec<Point> {
    for (x, y, &content) in board.places().filter(|(.., content)| **content != Content::Empty) {
        for step in [point(1.0, 0.0), point(0.0, 1.0), point(1.0, 1.0), point(-1.0, 1.0)] {
            let line: Vec<Point> = (0..4).map(|count| middle_of(x, y) + step * count as f32).collect();
            let is_inside =
                |at: &Point| at.x > 0.0 && at.x < board.width as f32 && at.y < board.height() as f32;
            if line.iter().all(|at| is_inside(at) && *board.at(at.x as usize, at.y as usize) == content) {
                return line;
            }
        }
    }
    Vec::new()
}

/// Near `tint`, but enough to be seen on it.
fn faintly_unlike(dice: &mut Dice, tint: Tint) -> Tint {
    let other = dice.unlike(&[tint], 0.7, Dice::grey);
    tint.mix(other, dice.size(0.09, 1.0))
}

impl Program<'_> {
    pub fn new<'a>(dice: &mut Dice, board: &'a Board) -> Program<'a> {
        if dice.chance(0.09) { Program::printed(dice, board) } else { Program::coloured(dice, board) }
    }

    fn printed<'a>(dice: &mut Dice, board: &'a Board) -> Program<'a> {
        let page = dice.near(Tint::WHITE, 0.05);
        let grey = Tint::grey(dice.between(0.0, 0.75));
        let dot = Piece { radius: dice.size(0.03, 0.08), relief: 0.0, ..Piece::new(dice, grey, 0.0) };
        let hole = dice.chance(0.6).then_some(dot);
        let lines = (hole.is_none() || dice.chance(0.8)).then_some(grey);
        let black = Tint::grey(dice.between(0.0, 0.3));
        let disc = Piece { radius: dice.between(0.33, 0.47), relief: 0.0, ..Piece::new(dice, black, 0.0) };
        let discs = [disc, Piece { tint: page, ..disc }];
        Program { board, page, frame: page, hole, lines, discs, winning: Vec::new(), is_print: true }
    }

    fn coloured<'a>(dice: &mut Dice, board: &'a Board) -> Program<'a> {
        let page = if dice.chance(0.6) { dice.grey() } else { dice.everyday() };
        let frame = match dice.count(0, 9) {
            0..=3 => dice.near(Tint::rgb(0.1, 0.3, 0.8), 0.25).lit(dice.between(0.5, 1.1)),
            4..=6 => page,
            7 => dice.vivid(),
            _ => dice.everyday(),
        };
        let radius = dice.between(0.33, 0.5);
        let shade = match dice.count(0, 9) {
            0..=3 => page,
            4..=5 => frame.lit(dice.between(0.25, 0.75)),
            6 => faintly_unlike(dice, frame),
            7..=8 => dice.grey(),
            _ => dice.any_tint(),
        };
        let shade = if shade.distance(frame) < 0.08 { faintly_unlike(dice, frame) } else { shade };
        let mut hole = Piece::new(dice, shade, radius);
        hole.relief = dice.pick(&[0.0, 0.3, 0.6, 1.0]);
        let mut has_lines = dice.chance(0.12);
        match dice.count(0, 19) {
            0..=1 => hole.radius = dice.size(0.04, 0.25),
            2..=3 => {
                hole.roundness = dice.between(0.0, 0.5);
                hole.radius = dice.between(0.38, 0.48);
            }
            4..=5 => hole.has_body = false,
            6..=8 => {
                hole.radius = 0.0;
                has_lines = true;
            }
            _ => {}
        }
        let empty = if hole.fills_cell() { shade } else { frame };
        has_lines |= hole.radius < 0.1 && dice.chance(0.5);
        let mut tints = two_colours(dice, &[empty]);
        if dice.chance(0.03) {
            // Only an outline and an emblem tell this disc from an empty cell.
            tints[1] = dice.near(empty, 0.05);
        }
        let size = (radius + dice.around(0.07)).min(0.5);
        let mut discs = Piece::pair(dice, tints, size);
        if dice.chance(0.25) {
            hole.make = discs[0].make;
        }
        let is_square = hole.roundness < 1.0 && dice.chance(0.3);
        let is_sign = hole.radius < 0.1 && dice.chance(0.2);
        let relief = dice.pick(&[0.0, 0.5, 1.0, 1.0]);
        for disc in &mut discs {
            disc.roundness = if is_square { hole.roundness } else { 1.0 };
            disc.relief = relief;
            if disc.tint.distance(empty) < 0.15 {
                disc.emblem = Some(dice.seed());
            }
            if is_sign {
                disc.has_body = false;
                disc.relief = 0.0;
                disc.emblem = Some(dice.seed());
            }
        }
        let lines = has_lines.then(|| faintly_unlike(dice, frame));
        let hole = (hole.radius > 0.0).then_some(hole);
        let winning = if dice.chance(0.6) { line_of_four(board) } else { Vec::new() };
        Program { board, page, frame, hole, lines, discs, winning, is_print: false }
    }

    /// What is seen where a disc is faint.
    pub fn behind(&self) -> Tint {
        self.hole.filter(Piece::fills_cell).map_or(self.frame, |hole| hole.tint)
    }

    pub fn size(&self) -> Point {
        size_of_board(self.board)
    }

    pub fn paint(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let echoes = self.discs.map(|disc| disc.tint);
        match dice.count(0, 9) {
            0 => things::room(canvas, dice, &echoes),
            1..=2 => canvas.paint(canvas.whole(), surface(dice, self.page, 10.0)),
            _ => canvas.paint(canvas.whole(), self.page),
        }
        things::window(canvas, dice, &echoes);
        self.paint_frame(canvas, dice);
        self.paint_cells(canvas, dice);
        marks::around(canvas, dice, self);
        marks::on_top(canvas, dice, self);
    }

    fn paint_frame(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let side = dice.size(0.01, 0.6);
        let mut beyond = || if dice.chance(0.3) { dice.between(0.3, 1.8) } else { side };
        let from = point(-side, -beyond());
        let to = self.size() + point(side, beyond());
        let frame = Shape::spanning(from, to, dice.size(0.01, 0.6));
        if dice.chance(0.3) {
            canvas.paint(frame.moved(dice.nudge(0.4)).blurred(dice.size(0.01, 0.4)), self.frame.lit(0.5));
        }
        let grain = Blend::Clouds(point(dice.size(0.1, 5.0), dice.size(0.06, 0.5)), dice.seed() as u32);
        let blend = dice.pick(&[Blend::Never, Blend::Never, Blend::Along(point(3.0, 7.0)), grain]);
        canvas.paint(
            frame,
            Ink {
                from: self.frame,
                to: self.frame.lit(dice.between(0.7, 1.2)),
                blend: if self.is_print { Blend::Never } else { blend },
            },
        );
        if self.is_print {
            canvas.paint(frame.outlined(dice.size(0.02, 0.1)), Tint::BLACK);
        } else if dice.chance(0.25) {
            canvas.paint(frame.outlined(dice.size(0.02, 0.15)), dice.everyday());
        }
        let Some(tint) = self.lines else { return };
        let width = dice.size(0.015, 0.09).max(0.6 / canvas.scale);
        let dash = dice.chance(0.25).then(|| dice.size(0.1, 0.3));
        let ink = |along: Point| match dash {
            Some(dash) => Ink { from: tint, to: Tint::CLEAR, blend: Blend::Stripes(along * dash) },
            None => tint.into(),
        };
        // Some rule a row for the waiting disc too, and give it another colour.
        let has_waiting_row = !self.is_print && dice.chance(0.25);
        let top = if has_waiting_row { -1.0 } else { 0.0 };
        if has_waiting_row {
            let shade = dice.unlike(&[self.frame], 0.25, Dice::grey);
            let shade = self.frame.mix(shade, dice.between(0.5, 1.0));
            let ink = Ink {
                from: shade,
                to: dice.pick(&[shade, self.frame]),
                blend: Blend::Along(point(0.0, 1.2)),
            };
            canvas.paint(Shape::spanning(point(0.0, top), point(self.size().x, 0.0), 0.0), ink);
        }
        let skipped = usize::from(side < 0.1 && self.frame.distance(self.page) > 0.2 && dice.chance(0.5));
        for x in skipped..=self.board.width - skipped {
            let line = Shape::line(point(x as f32, top), point(x as f32, self.size().y), width);
            canvas.paint(line, ink(point(0.0, 1.0)));
        }
        for y in 0..=self.board.height() - skipped {
            let line = Shape::line(point(0.0, y as f32), point(self.size().x, y as f32), width);
            canvas.paint(line, ink(point(1.0, 0.0)));
        }
    }

    fn paint_cells(&self, canvas: &mut Canvas, dice: &mut Dice) {
        let bevel = (!self.is_print && dice.chance(0.35)).then(|| {
            let light = self.frame.mix(Tint::WHITE, dice.between(0.1, 0.5));
            Ink {
                from: self.frame.lit(0.5),
                to: light,
                blend: Blend::Along(point(0.3, dice.pick(&[0.8, -0.8]))),
            }
        });
        let line = dice.size(0.025, 0.08).max(0.6 / canvas.scale);
        let is_black = self.frame.distance(Tint::BLACK) > 0.5 && (self.is_print || dice.chance(0.6));
        let outline = if is_black { Tint::grey(0.07) } else { dice.unlike(&[self.frame], 0.5, Dice::grey) };
        let has_outlines = self.is_print || dice.chance(0.18);
        let has_numbers = dice.chance(if self.is_print { 0.4 } else { 0.07 });
        // When a game is won, the other discs may be dimmed.
        let dimming =
            if !self.winning.is_empty() && dice.chance(0.5) { dice.between(0.1, 0.45) } else { 0.0 };
        for (x, y, &content) in self.board.places() {
            let middle = middle_of(x, y);
            if let Some(hole) = self.hole {
                let edge =
                    Shape::block(middle, point(hole.radius, hole.radius), hole.radius * hole.roundness);
                if hole.has_body {
                    hole.paint(canvas, middle, 0.0);
                } else {
                    canvas.paint(edge.outlined(line), hole.tint);
                }
                if let Some(bevel) = bevel {
                    canvas.paint(edge.outlined(line), bevel);
                }
            }
            let mut disc = match content {
                Content::Empty => continue,
                Content::First => self.discs[0],
                Content::Second => self.discs[1],
            };
            if !self.winning.contains(&middle) {
                disc.tint = disc.tint.mix(self.behind(), dimming);
            }
            disc.emblem = disc.emblem.filter(|_| !has_numbers || !disc.has_body);
            disc.paint(canvas, middle, 0.0);
            if disc.has_body && (has_outlines || disc.tint.distance(self.behind()) < 0.15) {
                canvas.paint(Shape::circle(middle, disc.radius - line / 2.0).outlined(line), outline);
            }
            if has_numbers && disc.has_body {
                let ink = if disc.tint.distance(Tint::BLACK) < 0.6 { Tint::WHITE } else { Tint::BLACK };
                let digits = dice.count(1, 2);
                things::word(canvas, dice, middle, 0.3, digits, ink);
            }
        }
    }
}
