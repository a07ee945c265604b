//! Scenes as each of the reader's two networks gets to see them, for `scripts/train-reader.py`.

use std::io::{self, Write};

use super::dice::Dice;
use super::{Scene, Subject};
use crate::picture::cells::flatten;
use crate::picture::geometry::{Perspective, Point, corners, middle_of, point};
use crate::picture::grid::Content;
use crate::picture::pixels::{Picture, Pyramid};

/// The side of the finder's examples, in pixels.
const CROP: usize = 128;

/// The picture's width and height and the count of `answers`, then those, all as `f32`, and then the pixels.
fn write(out: &mut impl Write, picture: &Picture, answers: &[f32]) -> io::Result<()> {
    let counts = [picture.width, picture.height, answers.len()].map(|count| count as f32);
    out.write_all(bytemuck::cast_slice(&counts))?;
    out.write_all(bytemuck::cast_slice(answers))?;
    out.write_all(picture.pixels.as_flattened())
}

/// The answers are the board's width and height, which are 0 if there is none, and the perspective from pixels to cells.
pub(crate) fn for_finder(out: &mut impl Write, seed: u64) -> io::Result<()> {
    let dice = &mut Dice::new(!seed);
    let scale = if dice.chance(0.04) { dice.size(26.0, 50.0) } else { dice.size(8.0, 26.0) };
    let is_halved = scale < 16.0 && dice.chance(0.3);
    let zoom = if is_halved { 2.0 } else { 1.0 };
    let scene = Scene::new(seed, scale * zoom, 50.0 / scale);
    let picture = if is_halved { scene.picture.halved() } else { scene.picture };
    let mut start = |length: usize| {
        let spare = length as f32 - CROP as f32;
        dice.between(spare.min(0.0) - 8.0, spare.max(0.0) + 8.0).round()
    };
    let crop = Perspective::shift(point(start(picture.width), start(picture.height)));
    let size = [scene.board.width, scene.board.height()].map(|count| count as f32);
    let size = if scene.subject == Subject::SomethingElse { [0.0; 2] } else { size };
    let to_cells = crop.then(Perspective::zoom(zoom)).then(scene.seen.inverse());
    let answers = [&size, to_cells.0.as_flattened()].concat();
    write(out, &Pyramid::new(picture).view(crop, CROP, CROP), &answers)
}

/// Each cell has three answers: 0 if it is not on the board, or else 1 for empty and 2 or 3 for a disc; and how far off its middle is.
pub(crate) fn for_cells(out: &mut impl Write, seed: u64) -> io::Result<()> {
    let dice = &mut Dice::new(!seed);
    let scale = dice.size(11.0, 32.0);
    let Scene { subject, picture, board, seen } = Scene::new(seed, scale, 2.8);
    let pyramid = Pyramid::new(picture);
    let is_large = board.width > 9 || board.height() > 8;
    let (columns, rows) = if is_large { (12, 12) } else { (11, 10) };
    // Two looks at each scene, since a scene takes longer to paint.
    for _ in 0..2 {
        // The finder may be wrong about where the board ends, and a little about where its cells are.
        let mut start =
            |window: usize, board: usize| ((board as f32 - window as f32) / 2.0 + dice.around(2.6)).round();
        let start = point(start(columns, board.width), start(rows, board.height()));
        let window = corners(columns as f32, rows as f32);
        let error = dice.size(0.04, 0.5);
        let mut in_cells = window.map(|corner| corner + start + dice.nudge(error));
        let is_misled = dice.chance(0.03);
        if is_misled {
            let (right, down) = dice.pick(&[
                (point(0.5, 0.0), point(0.0, 0.5)),
                (point(2.0, 0.0), point(0.0, 2.0)),
                (point(1.0, 0.0), point(1.0, 1.0)),
                (point(0.7, 0.0), point(0.0, 0.7)),
            ]);
            let wrong = Perspective::flat(start + dice.nudge(1.0), right, down);
            in_cells = window.map(|corner| wrong.of(corner));
        }
        let to_cells = Perspective::between(window, in_cells).expect("a rectangle has a perspective");
        let mut answers = Vec::new();
        for y in 0..rows {
            for x in 0..columns {
                let cell = middle_of(x, y) + start;
                let is_on_board = (0.0..board.width as f32).contains(&cell.x)
                    && (0.0..board.height() as f32).contains(&cell.y);
                if !is_on_board || is_misled || subject == Subject::SomethingElse {
                    answers.extend([0.0; 3]);
                    continue;
                }
                let kind = match board.at(cell.x as usize, cell.y as usize) {
                    Content::Empty => 1.0,
                    Content::First => 2.0,
                    Content::Second => 3.0,
                };
                let off: Point = to_cells.inverse().of(cell) - middle_of(x, y);
                answers.extend([kind, off.x, off.y]);
            }
        }
        write(out, &flatten(&pyramid, to_cells.then(seen), columns, rows), &answers)?;
    }
    Ok(())
}
