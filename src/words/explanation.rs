//! Where a move leads, in the game's own ideas.

use super::coach::{Names, a_move, column, parity, place, with_reason};
use super::{Text, say};
use crate::coach::plan::{Finish, FinishKind};
use crate::coach::rule::{Clause, Rule};
use crate::coach::{Explanation, Plan, Point, Reason, Slip};
use crate::game::{Cell, Kind, Move, Player};

/// How the move that was asked about works for its player, or else what it allows the other.
pub(crate) fn describe(explanation: &Explanation, names: Names) -> Text {
    if let Some(slip) = explanation.slip {
        return self::slip(slip, explanation, names);
    }
    let own = explanation.moves.get(explanation.first..).unwrap_or_default();
    let (Some(&last), Some(point)) = (own.last(), &explanation.point) else {
        return answer(explanation, names);
    };
    let player = explanation.player;
    let later = own.len() / 2;
    match point {
        Point::Tactic(reason) if later == 0 && explanation.first == 0 => {
            with_reason(say!("explain-does"), last, reason, player, names)
        }
        Point::Tactic(Reason::Blocks(_) | Reason::Defends) => {
            say!("explain-defends", mover = (names.of)(player), reply = a_move(last))
        }
        Point::Tactic(reason) if later == 0 => {
            with_reason(say!("explain-allows"), last, reason, player, names)
        }
        Point::Tactic(reason) => Text::sentences([
            answer(explanation, names),
            with_reason(say!("explain-leads-to", later = later), last, reason, player, names),
        ]),
        Point::Plan(_) if explanation.sequel.is_empty() && own.len() == 1 && explanation.first == 0 => {
            say!("explain-fills")
        }
        Point::Plan(plan) => {
            Text::sentences([answer(explanation, names), self::plan(plan, player, later, names)])
        }
    }
}

/// What a move that was not played would allow.
pub(crate) fn why_not(step: Move, explanation: &Explanation, names: Names) -> Text {
    Text::sentences([say!("not-move", kind = step.kind, column = column(step)), describe(explanation, names)])
}

fn slip(slip: Slip, explanation: &Explanation, names: Names) -> Text {
    let other = (names.of)(explanation.player);
    match slip {
        Slip::Unblocked(win) if win.kind == Kind::Drop => {
            say!("slip-unblocked", other = other, column = column(win))
        }
        Slip::Unblocked(win) => say!("slip-undefended", other = other, win = a_move(win)),
        Slip::OtherThreat(win) => say!("slip-other-threat", other = other, win = a_move(win)),
        Slip::Underneath(_) => say!("slip-underneath", other = other),
        Slip::Completes => say!("slip-completes", other = other),
    }
}

/// The reply to the move. Nothing if the move is the player's own.
fn answer(explanation: &Explanation, names: Names) -> Text {
    if explanation.first == 0 {
        return Text::Nothing;
    }
    let Some(&reply) = explanation.moves.get(explanation.first) else { return Text::Nothing };
    let mover = (names.of)(explanation.player);
    if explanation.point.is_none() {
        say!("explain-guess", mover = mover, reply = a_move(reply))
    } else if explanation.moves[0] == reply && reply.kind == Kind::Drop {
        say!("explain-answer-on-top", mover = mover)
    } else {
        say!("explain-answer", mover = mover, reply = a_move(reply))
    }
}

/// What the last of the explanation's moves does, once it is on the board.
pub(crate) fn point(explanation: &Explanation, names: Names) -> Text {
    match (&explanation.point, explanation.moves.last()) {
        (Some(Point::Tactic(reason)), Some(&last)) => {
            with_reason(say!("advice"), last, reason, explanation.player, names)
        }
        (Some(Point::Plan(plan)), _) => self::plan(plan, explanation.player, 0, names),
        _ => Text::Nothing,
    }
}

/// `later` counts the player's moves until it begins.
fn plan(plan: &Plan, player: Player, later: usize, names: Names) -> Text {
    let (mover, rival) = names.pair(player);
    let method = if plan.is_following_up {
        say!("method-following-up")
    } else {
        say!("method-rows", rows = rows(&plan.rule))
    };
    match plan.finish {
        Some(_) => say!("plan-wins", later = later, mover = mover, rival = rival, method = method),
        None => say!("plan-holds", later = later, mover = mover, rival = rival, method = method),
    }
}

/// How a plan beats the longest defence.
pub(crate) fn ending(finish: &Finish, player: Player, names: Names) -> Text {
    let (mover, rival) = names.pair(player);
    let Cell { column, row } = finish.cell;
    let cell = place(finish.cell);
    let parity = parity(finish.cell);
    match finish.kind {
        FinishKind::Squeeze if finish.is_standing => {
            say!("finish-squeeze", mover = mover, rival = rival, parity = parity, cell = cell)
        }
        FinishKind::Squeeze => {
            say!("finish-later-squeeze", mover = mover, rival = rival, parity = parity, cell = cell)
        }
        FinishKind::Stacked => {
            say!("finish-stacked", mover = mover, column = column + 1, lower = row, upper = row + 1)
        }
        FinishKind::Double => say!("finish-double", mover = mover, cell = cell),
    }
}

/// "the even rows, but the odd ones in column 3".
fn rows(rule: &Rule) -> Text {
    let (usual, others) =
        if rule.takes_even_rows() { ("even", &rule.odd_columns) } else { ("odd", &rule.even_columns) };
    let columns = Text::List(others.iter().map(|column| (column + 1).into()).collect());
    say!("plan-rows", parity = usual, exceptions = others.len(), columns = columns)
}

fn side(rule: &Rule) -> &'static str {
    if rule.is_mirrored { "right" } else { "left" }
}

/// Why the rule makes its move.
pub(crate) fn clause(rule: &Rule, (step, clause): (Move, Clause)) -> Text {
    say!("why-clause", clause = <&str>::from(clause), column = column(step), side = side(rule))
}

/// What has to be remembered of the rule.
pub(crate) fn brief_rule(rule: &Rule) -> Text {
    let mut order = Vec::new();
    if !rule.stars.is_empty() {
        order.push(say!("plan-star"));
    }
    order.push(say!("plan-dots", side = side(rule)));
    order.extend(rule.spare.map(|column| say!("plan-spare", column = column + 1)));
    let barred = if rule.barred.is_empty() { Text::Nothing } else { say!("plan-barred") };
    Text::sentences([say!("plan-task", order = Text::List(order)), barred])
}

/// The whole rule, in the order in which it is applied.
pub(crate) fn rule(rule: &Rule, player: Player, names: Names) -> Vec<Text> {
    let rival = names.rival(player);
    let mut parts = vec![say!("rule-first"), say!("rule-threats", rival = rival.clone())];
    parts.extend(rule.stars.iter().map(|&cell| say!("rule-star", cell = place(cell))));
    parts.extend(rule.barred.iter().map(|&cell| say!("rule-barred", cell = place(cell))));
    parts.push(say!("rule-claims", rival = rival, rows = rows(rule), side = side(rule)));
    parts.push(match rule.spare {
        Some(column) => say!("rule-spare", column = column + 1, side = side(rule)),
        None => say!("rule-leftmost", side = side(rule)),
    });
    parts
}
