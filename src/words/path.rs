//! What the animals say and teach.

use super::coach::{Names, column, parity, row_of};
use super::{Text, say};
use crate::ai::Level;
use crate::coach::lesson::Idea;
use crate::coach::motive::Motive;
use crate::coach::repertoire::Coverage;
use crate::game::{Move, Player};

pub(crate) fn praise(level: Level) -> Text {
    say!("says-praise", opponent = level.rung_key())
}

pub(crate) fn lesson_title(key: &str) -> Text {
    say!("lesson-title", lesson = key.to_owned())
}

pub(crate) fn coverage(coverage: Coverage) -> Text {
    say!("coverage", quad = coverage.quad / 10, bruno = coverage.bruno / 10)
}

/// The rows that `player` tends to get.
fn rows_of(player: Player) -> &'static str {
    if player == Player::First { "odd" } else { "even" }
}

/// Whose rows the idea speaks of.
pub(crate) fn row_owner(idea: Idea, solver: Player) -> Player {
    if idea == Idea::SpoilThreat { solver.next(2) } else { solver }
}

pub(crate) fn task(idea: Idea, solver: Player, names: Names) -> Text {
    let other = names.rival(solver);
    say!("idea-task", idea = <&str>::from(idea), other = other, parity = rows_of(row_owner(idea, solver)))
}

/// What to take away from a solved step.
pub(crate) fn point(idea: Idea, solver: Player, names: Names) -> Text {
    let other = names.rival(solver);
    say!("idea-point", idea = <&str>::from(idea), other = other, parity = rows_of(row_owner(idea, solver)))
}

pub(crate) fn motive(motive: &Motive, step: Move, mover: Player, names: Names) -> Text {
    let other = names.rival(mover);
    say!(
        "motive",
        deed = <&str>::from(motive.deed),
        column = column(step),
        other = other,
        row = row_of(motive.cell),
        parity = motive.cell.map_or(rows_of(mover), parity),
    )
}
