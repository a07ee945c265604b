//! Power Up: Classic with special discs, most of which earn a second step.

use super::*;

pub(super) struct PowerUp;

/// The second steps, by the disc that earned them.
const AFTER_WALL: u8 = 1;
const AFTER_DOUBLE: u8 = 2;
const AFTER_BOMB: u8 = 3;

const ANVIL: Kinds = Kinds::of(Kind::Anvil);
const ALL_DISCS: Kinds = ANVIL.with(Kind::Wall).with(Kind::Double).with(Kind::Bomb);

pub(super) const ABOUT: About = About {
    key: "power",
    name: "Power Up",
    picture: "00a000-000000-012200-212110",
    suggested: &[Size::STANDARD],
    switch: Some(Switch { key: "discs", on: "all", off: "anvil" }),
    setups: Setups::AnyCounts,
    kinds: ALL_DISCS.with(Kind::Drop).with(Kind::Pop),
    switched_kinds: ALL_DISCS.without(Kind::Anvil).with(Kind::Pop),
    ..classic::ABOUT
};

impl Variant for PowerUp {
    fn deal(&self, position: &mut Position) {
        let hand = if position.rules().switch() { ALL_DISCS } else { ANVIL };
        position.state.hands[..2].fill(hand);
    }

    fn kinds(&self, position: &Position) -> Kinds {
        match position.state.step {
            AFTER_WALL | AFTER_DOUBLE => Kinds::of(Kind::Drop),
            AFTER_BOMB => Kinds::of(Kind::Pop),
            _ => position.hand(position.mover()).with(Kind::Drop),
        }
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), Illegal> {
        let wins = |cell| position.lines().completed_by(cell, position.mover()) > 0;
        if position.state.step == AFTER_WALL && position.landing(step.column).is_some_and(wins) {
            return Err(Restriction::NoWinAfterWall.refusal());
        }
        popout::check_owner(position, step, position.next_player())
    }

    fn play(&self, position: &mut Position, step: Move) {
        if step.kind == Kind::Pop {
            popout::pop_and_judge(position, step.column, false);
            return;
        }
        let mover = position.mover();
        position.state.hands[mover.index()] = position.hand(mover).without(step.kind);
        if step.kind == Kind::Anvil {
            position.crush(step.column);
        }
        position.place(step.column, mover);
        position.state.step = match step.kind {
            Kind::Wall => AFTER_WALL,
            Kind::Double => AFTER_DOUBLE,
            Kind::Bomb => AFTER_BOMB,
            _ => 0,
        };
        let has_won = position.win_if_line();
        if has_won || position.state.step == 0 || position.legal_moves().next().is_none() {
            position.end_turn();
        }
    }

    fn prompt(&self, position: &Position) -> Option<Prompt> {
        match position.state.step {
            AFTER_WALL => Some(Prompt::DropWithoutWinning),
            AFTER_DOUBLE => Some(Prompt::DropAgain),
            AFTER_BOMB => Some(Prompt::PopOpponents),
            _ => None,
        }
    }
}
