//! Five in a Row: Classic on a wider board, whose outer columns may start full.

use super::classic::{self, Classic};
use super::*;

pub(super) struct FiveInARow;

const SIZE: Size = Size::new(9, 6);

pub(super) const ABOUT: About = About {
    key: "five",
    name: "Five in a Row",
    summary: "A wider board, and you need five.",
    help: &[
        "Take turns to drop a disc into a column. The board has nine columns.",
        "The first player with five discs in a line wins. A full board without one is a draw.",
        "With filled edges, the two outer columns start full. Those discs count in your lines.",
    ],
    picture: "200000-100000-222020-aaaaa0",
    size: SIZE,
    connect: 5,
    fixed: true,
    suggested: &[SIZE],
    switch: Some(Switch {
        key: "edges",
        on: "filled",
        off: "empty",
        label: "Start with the outer columns filled",
    }),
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
