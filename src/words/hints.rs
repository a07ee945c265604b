//! The coach's advice on a position: first the idea, then the move.

use super::coach::{Names, column, fate, with_reason};
use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::Reason;
use crate::coach::analysis::Advice;
use crate::game::{Move, Player};

/// The first step of a hint, which does not name the move.
pub(crate) fn idea(advice: &Advice, player: Player, names: Names) -> Text {
    let (own, other) = names.pair(player);
    match &advice.reason {
        Some(Reason::WinsNow) => say!("idea-win", own = own),
        Some(Reason::Blocks(cell)) => say!("idea-block", other = other, column = cell.column + 1),
        Some(Reason::Double(_)) => say!("idea-double"),
        Some(Reason::Stacked(_)) => say!("idea-stacked"),
        Some(Reason::Forced(_)) => say!("idea-forced", other = other),
        Some(Reason::Prepares(_)) => say!("idea-prepares"),
        Some(Reason::Squeezes(cell)) => {
            say!("idea-squeeze", other = other, column = cell.column + 1, row = cell.row + 1)
        }
        None => {
            let (fate, moves) = fate(advice.verdict);
            say!("idea-without-reason", fate = fate, moves = moves, own = own, other = other)
        }
    }
}

/// The move, with its reason if it has one.
pub(crate) fn best_move(advice: &Advice, player: Player, names: Names) -> Text {
    let step = advice.step;
    match (&advice.reason, advice.verdict.fate()) {
        (Some(reason), _) => with_reason(say!("advice"), step, reason, player, names),
        (None, Some(Fate::Loses(_))) => say!("advice-holds-out", kind = step.kind, column = column(step)),
        (None, Some(_)) => judgement(step, advice.verdict),
        (None, None) => say!("advice-looks-best", kind = step.kind, column = column(step)),
    }
}

/// "Column 3 draws."
pub(crate) fn judgement(step: Move, verdict: Verdict) -> Text {
    let (fate, moves) = fate(verdict);
    say!("move-verdict", kind = step.kind, column = column(step), fate = fate, moves = moves)
}

/// "wins in 3", as a label.
pub(crate) fn verdict(verdict: Verdict) -> Text {
    let (fate, moves) = fate(verdict);
    say!("verdict", fate = fate, moves = moves)
}
