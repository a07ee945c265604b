//! The moments of a game, and what is wrong with a move. Each takes two short sentences.

use super::coach::{Names, a_move, column, outlook, parity, place, row_of};
use super::{Text, say};
use crate::coach::flaw::{Cure, Flaw, Harm};
use crate::coach::marked::MarkedLine;
use crate::coach::story::ending::{Downfall, Strength, Threat};
use crate::coach::story::{End, Event, Moment};
use crate::game::{Cell, Game, Goal, Kind, Outcome, Player};

/// `is_consoling` for the one thing that a beginner is shown after a loss.
pub(crate) fn title(moment: &Moment, is_consoling: bool, names: Names) -> Text {
    let event = match moment.event {
        _ if is_consoling => "kind",
        Event::MissedWin(_) => "missed-win",
        Event::LastChance { is_proven: true, .. } => "last-chance",
        Event::LastChance { .. } | Event::Slip(_) => "doubtful",
        Event::Threat(_) => "threat",
        Event::End(_) => "end",
    };
    say!("story-title", event = event, who = names.who(moment.player), name = (names.of)(moment.player))
}

/// `game` is at its end if the moment is.
pub(crate) fn moment(moment: &Moment, game: &Game, names: Names) -> Text {
    match &moment.event {
        Event::MissedWin(found) | Event::LastChance { flaw: found, .. } | Event::Slip(found) => {
            flaw(found, moment.player, names)
        }
        Event::Threat(found) => threat(found),
        Event::End(end @ End { downfall: Some(how), cell: Some(cell), .. }) => {
            downfall(*how, *cell, end.is_on_own_row, moment.player, names)
        }
        Event::End(end) => result(end, moment.player, game, names),
    }
}

/// What `mover`'s move allows, and what the better one does.
pub(crate) fn flaw(flaw: &Flaw, mover: Player, names: Names) -> Text {
    let kind = flaw.better.kind;
    let column = column(flaw.better);
    let cure = match flaw.cure {
        Cure::OpenLines(many, few) => {
            say!("flaw-open-lines", kind = kind, column = column, many = many, few = few)
        }
        cure => say!(
            "flaw-cure",
            kind = kind,
            column = column,
            cure = <&str>::from(cure),
            row = row_of(flaw.threat)
        ),
    };
    Text::sentences([harm(flaw, mover, names), cure])
}

/// The first half alone, which does not give the better move away.
pub(crate) fn harm(flaw: &Flaw, mover: Player, names: Names) -> Text {
    let Some(harm) = flaw.harm else { return Text::Nothing };
    let kind = flaw.played.kind;
    let column = column(flaw.played);
    if harm == Harm::Completes {
        return say!("move-verdict", kind = kind, column = column, fate = "lost", moves = 0_u8);
    }
    let rival = mover.next(names.rules.players());
    let who = names.who(rival);
    let other = (names.of)(rival);
    let row = row_of(flaw.threat);
    let key = <&str>::from(harm);
    // Other moves than drops have long names, so only the better one is named.
    if kind != Kind::Drop || flaw.better.kind != Kind::Drop {
        return say!("flaw-harm-now", who = who, other = other, harm = key, row = row);
    }
    match flaw.reply {
        Some(reply) if harm != Harm::WinsOnTop && (reply.kind == Kind::Drop || flaw.loses_at_once()) => say!(
            "flaw-harm-with",
            kind = kind,
            column = column,
            who = who,
            other = other,
            harm = key,
            row = row,
            reply = a_move(reply)
        ),
        _ => say!("flaw-harm", kind = kind, column = column, who = who, other = other, harm = key, row = row),
    }
}

fn threat(threat: &Threat) -> Text {
    let made = match (threat.cell, threat.strength) {
        (Some(cell), Strength::Paired(other)) => {
            let first = cell.column.min(other.column) + 1;
            let second = cell.column.max(other.column) + 1;
            say!("story-threats", first = first, second = second)
        }
        (Some(cell), _) => say!("story-threat", cell = place(cell)),
        (None, _) => say!("story-threatened", win = a_move(threat.win)),
    };
    let more = match threat.stop {
        Some((number, step)) => say!("story-stop", number = number, column = column(step)),
        None => say!("story-strength", strength = <&str>::from(threat.strength)),
    };
    Text::sentences([made, more])
}

fn downfall(how: Downfall, cell: Cell, is_on_own_row: bool, loser: Player, names: Names) -> Text {
    let what = say!(
        "story-end",
        downfall = <&str>::from(how),
        who = names.who(loser),
        name = (names.of)(loser),
        column = cell.column + 1,
    );
    let lesson = match how {
        Downfall::NoSafeMove if is_on_own_row => {
            return Text::sentences([what, say!("story-rows", parity = parity(cell))]);
        }
        Downfall::NoSafeMove => return what,
        // The one who has won needs no advice.
        _ if names.you.is_some_and(|you| you != loser) => return what,
        Downfall::Unblocked => "win-and-block",
        Downfall::TwoThreats => "double-threats",
        Downfall::Stacked => "stacked-threats",
        Downfall::Underneath => "underneath",
    };
    Text::sentences([what, say!("tip", lesson = lesson)])
}

/// An ending that no block or threat explains. `mover` made the last move.
fn result(end: &End, mover: Player, game: &Game, names: Names) -> Text {
    if let Some((loser, how)) = game.forfeit() {
        return Text::sentences([
            say!("gave-up", how = how.to_string(), name = (names.of)(loser)),
            end.outlook.map(|verdict| say!("final-outlook", outlook = outlook(mover, verdict, names))).into(),
        ]);
    }
    let result = match game.outcome().and_then(Outcome::winner) {
        Some(winner) if names.you == Some(winner) => say!("you-win"),
        Some(winner) => say!("wins", name = (names.of)(winner)),
        None => say!("drawn"),
    };
    if let Some(cause) = game.hidden_ending() {
        return Text::sentences([say!("ended-by", cause = <&str>::from(cause)), result]);
    }
    if game.rules().about().goal != Goal::FirstLine {
        let points =
            |player| say!("tally-wins", name = (names.of)(player), wins = game.position().points(player));
        return Text::sentences([result, Text::List(game.rules().seats().map(points).collect())]);
    }
    if game.outcome() == Some(Outcome::Draw) {
        return result;
    }
    let last = game
        .last_move()
        .map(|(_, step)| say!("played", name = (names.of)(mover), kind = step.kind, column = column(step)));
    Text::sentences([last.into(), result])
}

/// For those who cannot see them.
pub(crate) fn marked_lines(lines: &[MarkedLine], names: Names) -> Text {
    let mut sentences = Vec::new();
    for line in lines {
        if let [first, .., last] = line.cells[..] {
            sentences.push(say!(
                "line-marked",
                name = (names.of)(line.owner),
                first = place(first),
                second = place(last)
            ));
        }
    }
    Text::sentences(sentences)
}
