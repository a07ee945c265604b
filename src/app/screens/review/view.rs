//! What the page shows of a review, with its graph of who stood to win.

use super::Review;
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::{marks, moves, panel};
use crate::coach::review::Review as Findings;
use crate::coach::{Explanation, Point, Question, Reason};
use crate::game::Player;
use crate::words::coach::{Names, better, summary};
use crate::words::{
    Text, say, {self},
};

/// The graph's width and half its height, in its own units.
const WIDTH: usize = 1000;
const HALF_HEIGHT: i32 = 100;
const OPENING_MOVES: usize = 6;
const MOST_BARS: usize = 250;

pub(super) fn view(view: &mut View, review: &Review, cx: &Context) -> Tools {
    let Review { game, participants, findings, .. } = review;
    panel::view_game_status(view, game, participants);
    moves::view(view, game, participants, findings.as_ref());
    view.text(Id::Advice, Text::Nothing);
    view.text(Id::Title, panel::rules_words(game));
    view.shown(Id::ReviewProgress, findings.is_none());
    view.shown(Id::ReviewResult, findings.is_some());
    let [refutation, improvement] = review.questions_in_view();
    let is_answered = |question: Option<Question>| {
        question.is_some_and(|question| review.explanations.get(question).is_some())
    };
    view.shown(Id::ReviewActions, !review.moments.is_empty());
    view.enabled(Id::ShowWhy, is_answered(refutation.or(improvement)));
    view.enabled(
        Id::ShowBetter,
        is_answered(improvement) && review.last_move().is_some_and(|entry| entry.is_notable()),
    );
    view.enabled(Id::Retry, !review.mistakes().is_empty());
    view.enabled(Id::NextMoment, review.next_moment().is_some());
    let place = review.moments.iter().position(|index| index + 1 == game.cursor());
    view.text(
        Id::Moment,
        place.map(|place| say!("moment-of", number = place + 1, moments = review.moments.len())),
    );
    card(review, cx).view(view);
    if let Some(findings) = findings {
        view.text(
            Id::ReviewSummary,
            panel::speak(game, participants, cx, |names| summary(findings, game, names)),
        );
        view.text(Id::Accuracy, accuracy(review, findings));
        view_graph(view, review, findings);
    } else {
        view.attribute(Id::ReviewProgress, "max", game.moves().len().max(1).to_string());
        view.attribute(Id::ReviewProgress, "value", review.progress.to_string());
    }
    Tools::stepping(game)
}

fn card<'a>(review: &'a Review, cx: &Context) -> Card<'a> {
    let Review { game, participants, explanations, .. } = review;
    let Some(entry) = review.last_move() else {
        let words = (!review.moments.is_empty()).then(|| say!("review-step")).into();
        return Card { title: say!("review-title"), words, ..Card::default() };
    };
    let is_brief = panel::is_brief(participants, cx);
    let names = Names { rules: game.rules(), of: &|player| participants.name(player), is_brief };
    let questions = review.questions_in_view();
    let [told, improvement] = [review.punishment(), questions[1]].map(|question| explanations.get(question?));
    let words = match told {
        Some(explanation) => words::explanation::describe(explanation, names),
        None if review.punishment().is_some() => say!("explaining"),
        None => Text::Nothing,
    };
    // After a loss, the punishment is the lesson. The better move's own story is one press away.
    let is_punished = entry.played.1.leaning() < 0 && !entry.is_mainly_a_missed_win();
    let how = match improvement {
        // The verdict has said it all.
        Some(Explanation { point: Some(Point::Tactic(Reason::WinsNow)), moves, .. }) if moves.len() == 1 => {
            Text::Nothing
        }
        Some(explanation) if !is_punished || !is_brief => {
            words::explanation::describe(explanation, Names { is_brief: is_brief || is_punished, ..names })
        }
        _ => Text::Nothing,
    };
    let name = participants.name(entry.player);
    let mark = <&str>::from(entry.mark());
    Card {
        title: if entry.is_finishing() {
            say!("moment-finish", number = game.cursor(), name = name)
        } else {
            say!("moment-title", number = game.cursor(), name = name, mark = mark)
        },
        is_drawn: told.is_some() && is_punished,
        words,
        better: Text::sentences([better(entry, told), how]),
        explanation: if is_punished { told } else { improvement.or(told) },
        played: usize::from(is_punished || improvement.is_none()),
        is_brief,
        is_unfinished: told.is_none() && review.punishment().is_some(),
        misses_centre: game.cursor() <= OPENING_MOVES && entry.best.0.column == game.rules().size().width / 2,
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
        view.attribute(half, "fill", participants[player].colour.css());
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

pub(super) fn marks(scene: &mut Scene, review: &Review) {
    let position = review.game.position();
    if let Some(found) = review.punishment().and_then(|question| review.explanations.get(question)) {
        marks::explanation(scene, position, found, 1);
    }
    if let Some(entry) = review.last_move().filter(|entry| entry.is_notable()) {
        marks::mistake(scene, position, entry.best.0);
    }
}
