//! Five in a Row: Classic on a wider board, whose outer columns may start full.

use super::classic::{self, Classic};
use super::*;

pub(super) struct FiveInARow;

const SIZE: Size = Size::new(9, 6);

pub(super) const ABOUT: About = About {
    key: "five",
    name: "Five in a Row",
    picture: "200000-100000-222020-aaaaa0",
    size: SIZE,
    connect: 5,
    fixed: true,
    suggested: &[SIZE],
    switch: Some(Switch { key: "edges", on: "filled", off: "empty" }),
    ..classic::ABOUT
};

impl Variant for FiveInARow {
    fn arrange(&self, position: &mut Position) {
        if position.rules().switch() {
            for row in 0..usize::from(SIZE.height) {
                position.place(0, Player::ALL[row % 2]);
                position.place(SIZE.width - 1, Player::ALL[(row + 1) % 2]);
            }
        }
    }

    fn play(&self, position: &mut Position, step: Move) {
        Classic.play(position, step);
    }
}
