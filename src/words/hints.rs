//! The coach's advice on a position: first the idea, then the move.

use super::coach::{Names, a_move, column, fate, plain_fate, with_reason};
use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::analysis::Advice;
use crate::coach::{Danger, Reason};
use crate::game::{Kind, Move, Player};

/// The first step of a hint, which does not name the move. Danger comes before all else.
pub(crate) fn idea(advice: &Advice, player: Player, names: Names) -> Text {
    let (own, other) = names.pair(player);
    match (&advice.reason, &advice.danger) {
        (_, Some(danger @ Danger::Threats { .. })) | (None, Some(danger)) => warning(danger, player, names),
        (Some(Reason::WinsNow | Reason::WinsThisTurn), _) => say!("idea-win", own = own),
        (Some(Reason::Double(_)), _) => say!("idea-double"),
        (Some(Reason::Stacked(_)), _) => say!("idea-stacked"),
        (Some(Reason::Forced(_)), _) => say!("idea-forced", other = other),
        (Some(Reason::Prepares(_)), _) => say!("idea-prepares"),
        (Some(Reason::Squeezes(cell)), _) => {
            say!("idea-squeeze", other = other, column = cell.column + 1, row = cell.row + 1)
        }
        (Some(Reason::Scores), _) => say!("idea-score", own = own),
        (Some(Reason::Denies(cell)), _) => say!("idea-deny", other = other, column = cell.column + 1),
        (None | Some(Reason::Blocks(_) | Reason::Defends), _) => {
            let (fate, moves) =
                if advice.verdict.leaning() > 0 { fate(advice.verdict) } else { plain_fate(advice.verdict) };
            say!("idea-without-reason", fate = fate, moves = moves, own = own, other = other)
        }
    }
}

fn warning(danger: &Danger, player: Player, names: Names) -> Text {
    let (rival, moves, can_be_met) = match danger {
        Danger::Trap(step) => {
            let (_, other) = names.pair(player);
            return say!("danger-trap", kind = step.kind, column = column(*step), other = other);
        }
        Danger::Threats { player, moves, can_be_met } => (*player, moves, *can_be_met),
    };
    let next = player.next(names.rules.players());
    let rest = if rival != next {
        say!("danger-later", next = (names.of)(next))
    } else if can_be_met {
        Text::Nothing
    } else {
        say!("danger-unstoppable")
    };
    let rival = (names.of)(rival);
    let threat = match moves[..] {
        [only] if only.kind == Kind::Drop => say!("danger-column", other = rival, column = column(only)),
        [only] => say!("danger-move", other = rival, win = a_move(only)),
        [first, second, ..] => {
            say!("danger-two", other = rival, first = a_move(first), second = a_move(second))
        }
        [] => Text::Nothing,
    };
    Text::sentences([threat, rest])
}

/// The move, with its reason if it has one.
pub(crate) fn best_move(advice: &Advice, player: Player, names: Names) -> Text {
    let step = advice.step;
    let advised = match (&advice.reason, advice.verdict.fate()) {
        (Some(reason), _) => with_reason(say!("advice"), step, reason, player, names),
        (None, _) if names.is_brief => say!("advice-try", kind = step.kind, column = column(step)),
        (None, Some(Fate::Loses(_))) => holds_out(step, advice.verdict),
        (None, Some(_)) => judgement(step, advice.verdict),
        (None, None) => say!("advice-looks-best", kind = step.kind, column = column(step)),
    };
    match (&advice.danger, &advice.reason) {
        // A block names the danger itself.
        (_, Some(Reason::Blocks(_))) | (None | Some(Danger::Trap(_)), _) => advised,
        (Some(danger), _) => Text::sentences([warning(danger, player, names), advised]),
    }
}

/// Of the best move where all lose, or seem to. Only an exact number of moves shows which loss is the longest.
pub(crate) fn holds_out(step: Move, verdict: Verdict) -> Text {
    match verdict {
        Verdict::Proven(_) => say!("advice-holds-out", kind = step.kind, column = column(step)),
        _ => say!("advice-looks-best", kind = step.kind, column = column(step)),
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
