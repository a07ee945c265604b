//! Pop 10: fill the board, then pop discs out of your lines and keep ten.

use super::*;

pub(super) struct PopTen;

const WINNING_POINTS: u16 = 10;
/// This many moves in a row without a kept disc are a draw. `State::counter` counts them.
const QUIET_MOVES: u8 = 100;
/// The step while a popped disc is in hand is this plus the column that it came from.
const IN_HAND: u8 = 1;

pub(super) const ABOUT: About = About {
    key: "pop10",
    name: "Pop 10",
    picture: "212112-122121-221212-aaaa21",
    fixed: true,
    suggested: &[Size::STANDARD],
    switch: Some(Switch { key: "back", on: "elsewhere", off: "anywhere" }),
    goal: Goal::KeepDiscs(WINNING_POINTS),
    setups: Setups::Never,
    kinds: Kinds::of(Kind::Drop).with(Kind::Pop).with(Kind::Pass),
    ..classic::ABOUT
};

enum Stage {
    Filling,
    Popping,
    Returning { from: u8 },
}

fn stage(position: &Position) -> Stage {
    match position.state.step.checked_sub(IN_HAND) {
        Some(from) => Stage::Returning { from },
        None if position.ply() < ABOUT.size.area() => Stage::Filling,
        None => Stage::Popping,
    }
}

fn pop(position: &mut Position, column: u8) {
    let mover = position.mover();
    let in_line = position.lines().complete_through(Cell::new(column, 0)).next().is_some();
    position.pop(column);
    if in_line {
        position.note(Change::Kept(mover));
        position.state.points[mover.index()] += 1;
        position.state.counter = 0;
        position.state.outcome = (position.points(mover) == WINNING_POINTS).then_some(Outcome::Win(mover));
    } else {
        position.state.counter += 1;
        position.state.step = IN_HAND + column;
    }
}

impl Variant for PopTen {
    fn kinds(&self, position: &Position) -> Kinds {
        let is_own = |column| position.disc(Cell::new(column, 0)) == Some(position.mover());
        Kinds::of(match stage(position) {
            Stage::Popping if (0..ABOUT.size.width).any(is_own) => Kind::Pop,
            Stage::Popping => Kind::Pass,
            Stage::Filling | Stage::Returning { .. } => Kind::Drop,
        })
    }

    fn check(&self, position: &Position, step: Move) -> Result<(), Illegal> {
        let width = ABOUT.size.width;
        match stage(position) {
            Stage::Filling if position.height(step.column) > position.ply() as u8 / width => {
                Err(Restriction::LowestRowFirst.refusal())
            }
            Stage::Returning { from }
                if from == step.column
                    && position.rules().switch()
                    && (0..width).any(|column| column != from && position.landing(column).is_some()) =>
            {
                Err(Restriction::AnotherColumn.refusal())
            }
            _ => popout::check_owner(position, step, position.mover()),
        }
    }

    fn play(&self, position: &mut Position, step: Move) {
        if step.kind == Kind::Pop {
            pop(position, step.column);
            return;
        }
        if step.kind == Kind::Drop {
            position.place(step.column, position.mover());
        }
        // `ply` already counts this move.
        if position.ply() > ABOUT.size.area() {
            position.state.counter += 1;
        }
        position.state.outcome = (position.state.counter >= QUIET_MOVES).then_some(Outcome::Draw);
        position.end_turn();
    }

    fn lines_count(&self, position: &Position) -> bool {
        !matches!(stage(position), Stage::Filling)
    }

    fn prompt(&self, position: &Position) -> Option<Prompt> {
        Some(match stage(position) {
            Stage::Filling => Prompt::FillLowestRow,
            Stage::Popping if position.kinds().contains(Kind::Pass) => Prompt::Pass,
            Stage::Popping => Prompt::PopOwn,
            Stage::Returning { .. } => Prompt::DropBack,
        })
    }
}
