//! Made-up pictures of boards, with the truth about each. They train and test the reader in `picture`.

mod camera;
mod canvas;
mod dice;
pub(crate) mod examples;
mod lookalike;
mod marks;
mod piece;
mod program;
mod things;
mod tint;
mod toy;

use self::camera::Viewpoint;
use self::canvas::Canvas;
use self::dice::Dice;
use self::program::Program;
use self::tint::Tint;
use self::toy::Toy;
use crate::picture::geometry::{Perspective, Point, corners, point};
use crate::picture::grid::{Content, Grid};
use crate::picture::pixels::Picture;

pub(crate) type Board = Grid<Content>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Toy,
    Screenshot,
    PhotoOfScreen,
    SomethingElse,
}

pub(crate) struct Scene {
    pub subject: Subject,
    pub picture: Picture,
    /// For something else, only its size counts.
    pub board: Board,
    /// From the board's cells to the picture's pixels.
    pub seen: Perspective,
}

fn size_of_board(board: &Board) -> Point {
    point(board.width as f32, board.height() as f32)
}

/// Mostly as a game would leave it, but people also drop discs in for fun.
fn any_board(dice: &mut Dice) -> Board {
    let (width, height) = if dice.chance(0.6) { (7, 6) } else { (dice.count(4, 10), dice.count(4, 10)) };
    let mut board = Grid::from_fn(width, height, |_, _| Content::Empty);
    let fullness = if dice.chance(0.04) { 3.0 } else { dice.between(0.0, 1.0).powf(1.4) };
    let takes_turns = dice.chance(0.85);
    let is_central = dice.chance(0.6);
    let mut next = dice.pick(&[Content::First, Content::Second]);
    for _ in 0..(fullness * (width * height) as f32) as usize {
        let any = dice.count(0, width - 1);
        let x = if is_central { (any + dice.count(0, width)) / 2 } else { any };
        if let Some(y) = (0..height).rfind(|&y| *board.at(x, y) == Content::Empty) {
            *board.at_mut(x, y) = next;
            if takes_turns || dice.chance(0.5) {
                next = next.swapped();
            }
        }
    }
    board
}

/// An empty picture with room for the board, and with up to `margin` cells around it.
fn frame_for(dice: &mut Dice, view: &Viewpoint, size: Point, scale: f32, margin: f32) -> Canvas {
    let mut from = point(f32::MAX, f32::MAX);
    let mut to = point(f32::MIN, f32::MIN);
    for corner in corners(size.x, size.y) {
        let at = view.seen.of(corner);
        from = point(from.x.min(at.x), from.y.min(at.y));
        to = point(to.x.max(at.x), to.y.max(at.y));
    }
    let most = if dice.chance(0.25) { 0.5 } else { margin };
    let mut room = || point(dice.between(-0.1, most), dice.between(-0.1, most));
    Canvas::new(from - room(), to + room(), scale)
}

/// Lays what was painted flat into the picture, as it is seen from there.
fn place(picture: &mut Canvas, flat: &Canvas, view: &Viewpoint) {
    let back = view.seen.inverse();
    picture.change(|at, behind| flat.tint_at(back.of(at)).over(behind));
}

impl Scene {
    /// A cell is about `scale` pixels wide, and there are up to `margin` cells of room around the board.
    pub fn new(seed: u64, scale: f32, margin: f32) -> Scene {
        let dice = &mut Dice::new(seed);
        let subject = match dice.count(0, 99) {
            0..46 => Subject::Toy,
            46..82 => Subject::Screenshot,
            82..88 => Subject::PhotoOfScreen,
            _ => Subject::SomethingElse,
        };
        let mut board = any_board(dice);
        if subject == Subject::SomethingElse && dice.chance(0.6) {
            let side = dice.pick(&[8, 8, 8, 8, 13, 15]);
            board = Grid::from_fn(side, side, |_, _| Content::Empty);
        }
        let size = size_of_board(&board);
        let is_photo = match subject {
            Subject::Toy | Subject::PhotoOfScreen => true,
            Subject::Screenshot => false,
            Subject::SomethingElse => dice.chance(0.5),
        };
        let view = if is_photo { Viewpoint::any(dice, size) } else { Viewpoint::straight(dice) };
        let mut picture = frame_for(dice, &view, size, scale, margin);
        let spare = if is_photo { point(2.0, 2.5) } else { point(margin, margin) * 1.3 };
        let mut flat = Canvas::new(spare * -1.0, size + spare, scale);
        // A shop's photo has a plain ground, and even light.
        let is_from_shop = subject == Subject::Toy && dice.chance(0.12);
        let mut echoes = vec![dice.vivid()];
        match subject {
            Subject::Toy => {
                let toy = Toy::new(dice, &board, view.slant);
                toy.paint(&mut flat, dice);
                echoes = vec![toy.frame, toy.discs[0].tint, toy.discs[1].tint];
            }
            Subject::Screenshot | Subject::PhotoOfScreen => Program::new(dice, &board).paint(&mut flat, dice),
            Subject::SomethingElse => lookalike::paint(&mut flat, dice, &board),
        }
        if is_photo && !is_from_shop {
            things::room(&mut picture, dice, &echoes);
            camera::light(&mut picture, dice);
            camera::light(&mut flat, dice);
        } else {
            picture.paint(picture.whole(), if is_from_shop { Tint::WHITE } else { dice.grey() });
        }
        place(&mut picture, &flat, &view);
        if is_photo {
            camera::expose(&mut picture, dice);
        } else {
            picture.soften(dice.between(-0.2, 0.1));
        }
        let seen = view.seen.then(Perspective::shift(picture.from * -1.0)).then(Perspective::zoom(scale));
        Scene { subject, picture: camera::develop(&picture, dice), board, seen }
    }
}
