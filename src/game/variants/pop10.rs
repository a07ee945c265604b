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
    summary: "Fill the board, then pop discs from your lines.",
    help: &[
        "First fill the board, row by row from the bottom. Lines mean nothing yet.",
        "Then pop one of your own discs out of the bottom row. If it was part of a line of four, keep it and go again.",
        "If it was not, drop it back into any column with room, and your turn ends. An option bars the column it came from.",
        "With no disc in the bottom row you pass. The first to keep ten discs wins; 100 moves without one are a draw.",
    ],
    picture: "212112-122121-221212-aaaa21",
    fixed: true,
    suggested: &[Size::STANDARD],
    switch: Some(Switch {
        key: "back",
        on: "elsewhere",
        off: "anywhere",
        label: "A disc must go back into another column",
    }),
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
                Err(Illegal::Rule("the lowest row must be filled first"))
            }
            Stage::Returning { from }
                if from == step.column
                    && position.rules().switch()
                    && (0..width).any(|column| column != from && position.landing(column).is_some()) =>
            {
                Err(Illegal::Rule("the disc must go back into another column"))
            }
            _ => popout::check_owner(position, step, position.mover()),
        }
    }

    fn play(&self, position: &mut Position, step: Move) {
        if step.kind == Kind::Pop {
            return pop(position, step.column);
        }
        if step.kind == Kind::Drop {
            position.place(step.column, position.mover());
        }
        // `ply` already counts this move.
        position.state.counter += u8::from(position.ply() > ABOUT.size.area());
        position.state.outcome = (position.state.counter >= QUIET_MOVES).then_some(Outcome::Draw);
        position.end_turn();
    }

    fn lines_count(&self, position: &Position) -> bool {
        !matches!(stage(position), Stage::Filling)
    }

    fn prompt(&self, position: &Position) -> Option<&'static str> {
        Some(match stage(position) {
            Stage::Filling => "Fill the lowest row",
            Stage::Popping if position.kinds().contains(Kind::Pass) => "No disc to pop: pass",
            Stage::Popping => "Pop one of your bottom discs",
            Stage::Returning { .. } => "Drop the disc back",
        })
    }
}
