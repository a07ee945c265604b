//! What the page shows of a review, with its graph of who stood to win.

use super::moves;
use super::panel::{self, Mover, Tools};
use crate::app::board::paint::css;
use crate::app::element::Id;
use crate::app::study::review::Review;
use crate::app::view::View;
use crate::coach::review::Review as Findings;
use crate::game::Player;
use crate::words::coach::{Names, comment, summary};
use crate::words::{Text, say};

/// The graph's width and half its height, in its own units.
const WIDTH: usize = 1000;
const HALF_HEIGHT: i32 = 100;
const MOST_BARS: usize = 250;

pub(super) fn view(view: &mut View, review: &Review) -> Tools {
    let Review { game, participants, findings, .. } = review;
    panel::view_players(view, game, participants, Mover::default());
    panel::view_game_status(view, game, participants);
    moves::view(view, game, participants, findings.as_ref());
    view.text(Id::Advice, Text::Nothing);
    view.text(Id::Title, panel::rules_words(game));
    view.shown(Id::ReviewProgress, findings.is_none());
    view.shown(Id::ReviewResult, findings.is_some());
    view.shown(Id::TurningPoint, review.turning_point().is_some());
    view.shown(Id::Retry, !review.mistakes().is_empty());
    if let Some(findings) = findings {
        view.text(Id::ReviewSummary, panel::speak(game, participants, |names| summary(findings, names)));
        view.text(
            Id::ReviewComment,
            panel::speak(game, participants, |names| last_move_comment(review, names)),
        );
        view.text(Id::Accuracy, accuracy(review, findings));
        view_graph(view, review, findings);
    } else {
        view.attribute(Id::ReviewProgress, "max", game.moves().len().max(1).to_string());
        view.attribute(Id::ReviewProgress, "value", review.progress.to_string());
    }
    Tools::stepping(game)
}

fn last_move_comment(review: &Review, names: Names) -> Text {
    match review.last_move() {
        Some(entry) if !review.game.is_at_end() || entry.mark().is_mistake() => {
            let mark = say!("move-marked", number = review.game.cursor(), mark = <&str>::from(entry.mark()));
            Text::sentences([mark, comment(entry, names)])
        }
        _ => Text::Nothing,
    }
}

fn accuracy(review: &Review, findings: &Findings) -> Text {
    let mut shares = Vec::new();
    for player in review.game.rules().seats() {
        if let Some(percent) = findings.accuracy(player) {
            shares.push(say!("accuracy-of", name = review.participants.name(player), percent = percent));
        }
    }
    let shares = Text::List(shares);
    if findings.is_proven() {
        say!("accuracy", shares = shares)
    } else {
        say!("accuracy-estimated", shares = shares)
    }
}

fn view_graph(view: &mut View, review: &Review, findings: &Findings) {
    let Review { game, participants, .. } = review;
    let count = findings.0.len();
    let across = |moves: usize| moves * WIDTH / count.max(1);
    let mut path = format!("M0 {HALF_HEIGHT}");
    for (index, entry) in findings.0.iter().enumerate().step_by(count / MOST_BARS + 1) {
        let verdict = entry.played.1;
        // A nearer win stands taller.
        let height = match verdict.fate() {
            Some(_) => verdict.leaning() * (100 - 2 * (100_000 - verdict.rank().abs()).min(25)),
            None => verdict.chances(),
        };
        let top = if entry.player == Player::First { HALF_HEIGHT - height } else { HALF_HEIGHT + height };
        path += &format!("V{top}H{}", across(index + 1));
    }
    path += &format!("V{HALF_HEIGHT}Z");
    for (half, player) in [(Id::GraphFirst, Player::First), (Id::GraphSecond, Player::Second)] {
        view.attribute(half, "d", &path);
        view.attribute(half, "fill", css(participants[player].colour));
    }
    view.attribute(Id::GraphCursor, "d", format!("M{} 0V{}", across(game.cursor()), 2 * HALF_HEIGHT));
    view.attribute(Id::GraphSlider, "max", count.to_string());
    view.value(Id::GraphSlider, &game.cursor());
    let first = participants.name(Player::First);
    let key = match game.rules().players() {
        2 => say!("graph-key", first = first, second = participants.name(Player::Second)),
        _ => say!("graph-key-many", first = first),
    };
    view.text(Id::GraphKey, key);
}
