//! PopOut: drop a disc, or pop one of your own out of the bottom row.

use super::*;

pub(super) struct PopOut;

pub(super) const ABOUT: About = About {
    key: "popout",
    name: "PopOut",
    picture: "000000-001000-112100-22a210",
    suggested: &[Size::STANDARD],
    switch: Some(Switch { key: "both", on: "win", off: "lose" }),
    setups: Setups::AnyCounts,
    kinds: Kinds::of(Kind::Drop).with(Kind::Pop),
    ..classic::ABOUT
};

/// Refuses a pop unless the bottom disc is `owner`'s.
pub(super) fn check_owner(position: &Position, step: Move, owner: Player) -> Result<(), Illegal> {
    match position.disc(Cell::new(step.column, 0)) {
        Some(other) if step.kind == Kind::Pop && other != owner => Err(Illegal::WrongDisc(other)),
        _ => Ok(()),
    }
}

/// Pops `column`, judges the lines that this makes, and ends the turn.
pub(super) fn pop_and_judge(position: &mut Position, column: u8, popper_wins_ties: bool) {
    position.pop(column);
    let other = position.next_player();
    let popper_prevails = popper_wins_ties && position.has_line(position.mover());
    if position.has_line(other) && !popper_prevails {
        position.state.outcome = Some(Outcome::Win(other));
    } else {
        position.win_if_line();
    }
    position.end_turn();
}

impl Variant for PopOut {
    fn kinds(&self, _position: &Position) -> Kinds {
        ABOUT.kinds
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), Illegal> {
        check_owner(position, step, position.mover())
    }

    fn play(&self, position: &mut Position, step: Move) {
        if step.kind == Kind::Pop {
            pop_and_judge(position, step.column, position.rules().switch());
        } else {
            classic::Classic.play(position, step);
        }
        if position.outcome().is_none() && position.has_occurred(2) {
            position.state.outcome = Some(Outcome::Draw);
        }
    }

    fn prompt(&self, position: &Position) -> Option<Prompt> {
        (position.empty_cells() == 0).then_some(Prompt::PopFullBoard)
    }
}
