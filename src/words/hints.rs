//! The coach's advice on a position: first the idea, then the move.

use super::coach::{Names, a_move, column, fate, plain_fate, row_of, with_reason};
use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::analysis::{Advice, Purpose};
use crate::coach::quiet::Effect;
use crate::coach::{Danger, Reason};
use crate::game::{Kind, Move, Player};

/// The first step of a hint, which does not name the move. Danger comes before all else.
pub(crate) fn first_step(advice: &Advice, player: Player, names: Names) -> Text {
    let Some(danger) = &advice.danger else {
        return Text::sentences([idea(advice, player, names), say!("hint-ask-again")]);
    };
    let has_attack = matches!(
        advice.reason,
        Some(Reason::Double(_) | Reason::Stacked(_) | Reason::Forced(_) | Reason::Prepares(_))
    );
    let rest = if danger.is_brief() && has_attack {
        idea(advice, player, names)
    } else if danger.is_brief() && !danger.is_unstoppable {
        say!("hint-ask-again")
    } else {
        Text::Nothing
    };
    Text::sentences([warning(danger, player, names), rest])
}

fn idea(advice: &Advice, player: Player, names: Names) -> Text {
    let (own, other) = names.pair(player);
    match (&advice.reason, &advice.purpose) {
        (Some(Reason::WinsNow | Reason::WinsThisTurn), _) => say!("idea-win"),
        (Some(Reason::Double(_)), _) => say!("idea-double"),
        (Some(Reason::Stacked(_)), _) => say!("idea-stacked"),
        (Some(Reason::Forced(_)), _) => say!("idea-forced", other = other),
        (Some(Reason::Prepares(_)), _) => say!("idea-prepares"),
        (Some(Reason::Squeezes(cell)), _) => {
            say!("idea-squeeze", other = other, column = cell.column + 1, row = cell.row + 1)
        }
        (Some(Reason::Scores), _) => say!("idea-score"),
        (Some(Reason::Denies(cell)), _) => say!("idea-deny", other = other, column = cell.column + 1),
        (_, Some(Purpose::Middle)) => say!("tip", lesson = "centre"),
        (_, Some(Purpose::Changes(change))) => say!("idea-line", effect = <&str>::from(change.effect)),
        (None | Some(Reason::Blocks(_) | Reason::Defends), _) => {
            let (fate, moves) =
                if advice.verdict.leaning() > 0 { fate(advice.verdict) } else { plain_fate(advice.verdict) };
            say!("idea-without-reason", fate = fate, moves = moves, own = own, other = other)
        }
    }
}

fn warning(danger: &Danger, player: Player, names: Names) -> Text {
    let other = (names.of)(danger.player);
    let next = player.next(names.rules.players());
    let mut sentences = vec![match danger.threats[..] {
        [] => Text::Nothing,
        [only] if only.kind == Kind::Drop => {
            say!("danger-column", other = other.clone(), column = column(only))
        }
        [first, second, ..] if danger.safe.is_empty() => {
            say!("danger-two", other = other.clone(), first = a_move(first), second = a_move(second))
        }
        [first, ..] => say!("danger-move", other = other.clone(), win = a_move(first)),
    }];
    if danger.player != next {
        sentences.push(say!("danger-later", next = (names.of)(next)));
    } else if danger.is_unstoppable {
        sentences.push(say!("danger-unstoppable"));
    }
    if !danger.traps.is_empty() {
        sentences.push(say!("danger-trap", moves = any_of(&danger.traps), other = other.clone()));
    }
    if !danger.slow_traps.is_empty() {
        sentences.push(say!("danger-slow-trap", moves = any_of(&danger.slow_traps), other = other.clone()));
    }
    if danger.has_double {
        sentences.push(say!("danger-double", other = other));
    }
    if !danger.safe.is_empty() {
        sentences.push(say!("danger-safe", moves = any_of(&danger.safe)));
    }
    Text::sentences(sentences)
}

/// "column 3 or 7 or the pop in column 1".
fn any_of(moves: &[Move]) -> Text {
    let of_one_kind = |moves: &[Move]| {
        let columns = moves.iter().map(|&step| column(step).into()).collect();
        say!("a-move", kind = moves[0].kind, column = either(columns))
    };
    either(moves.chunk_by(|one, other| one.kind == other.kind).map(of_one_kind).collect())
}

fn either(mut choices: Vec<Text>) -> Text {
    let last = choices.pop().unwrap_or_default();
    if choices.is_empty() { last } else { say!("either", first = Text::List(choices), second = last) }
}

/// The move and its reason, after a danger that it does not name itself.
pub(crate) fn second_step(advice: &Advice, player: Player, names: Names) -> Text {
    let is_named = advice.reason.is_some() || advice.purpose == Some(Purpose::Prevents);
    let warned = match &advice.danger {
        Some(danger) if danger.is_unstoppable || !is_named && danger.is_brief() => {
            warning(danger, player, names)
        }
        _ => Text::Nothing,
    };
    Text::sentences([warned, best_move(advice, player, names)])
}

/// The best move or, where none helps any more, the threats that decide the game.
pub(crate) fn best_move_or_threats(advice: &Advice, player: Player, names: Names) -> Text {
    match &advice.danger {
        Some(danger) if danger.is_unstoppable => warning(danger, player, names),
        _ => best_move(advice, player, names),
    }
}

/// The move, with its reason if it has one.
pub(crate) fn best_move(advice: &Advice, player: Player, names: Names) -> Text {
    let step = advice.step;
    match (&advice.reason, &advice.purpose, advice.verdict.fate()) {
        (Some(reason), _, _) => with_reason(say!("advice"), step, reason, player, names),
        (None, Some(found), _) => purpose(step, found, player, names),
        (None, None, Some(Fate::Loses(_))) => holds_out(step, advice.verdict),
        (None, None, Some(_)) => judgement(step, advice.verdict),
        (None, None, None) => say!("advice-looks-best", kind = step.kind, column = column(step)),
    }
}

fn purpose(step: Move, purpose: &Purpose, player: Player, names: Names) -> Text {
    let threat = purpose.threat();
    let key = match purpose {
        Purpose::Prevents => "prevents",
        Purpose::Middle => "middle",
        Purpose::Changes(change) if change.effect == Effect::Blocks => "blocks",
        Purpose::Changes(_) if threat.is_some() => "threat",
        Purpose::Changes(_) => "builds",
    };
    let other = names.rival(player);
    say!(
        "advice-purpose",
        kind = step.kind,
        column = column(step),
        purpose = key,
        other = other,
        row = row_of(threat)
    )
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
