//! Classic: drop discs, and the first line wins.

use super::*;

pub(super) struct Classic;

pub(super) const ABOUT: About = About {
    key: "classic",
    name: "Classic",
    picture: "0000a0-000a20-00a210-0a2122",
    size: Size::STANDARD,
    connect: 4,
    fixed: false,
    suggested: &[Size::STANDARD, Size::new(8, 6), Size::new(9, 6)],
    switch: None,
    goal: Goal::FirstLine,
    setups: Setups::Balanced,
    kinds: Kinds::of(Kind::Drop),
    switched_kinds: Kinds::NONE,
};

impl Variant for Classic {
    fn play(&self, position: &mut Position, step: Move) {
        position.place(step.column, position.mover());
        position.win_if_line();
        position.end_turn();
    }
}
