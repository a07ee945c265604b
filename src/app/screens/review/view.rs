//! What the page shows of a review.

use super::Review;
use crate::app::board::scene::{Marker, Rows, Scene};
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::profile::participants::Controller;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::{graph, marks, moves, panel};
use crate::coach::flaw::Flaw;
use crate::coach::review::Reviewed;
use crate::coach::story::ending::{Downfall, Strength, Threat};
use crate::coach::story::{End, Event, Moment};
use crate::words::coach::{Names, mark, outlook};
use crate::words::{Text, say, story};

pub(super) fn view(view: &mut View, review: &Review) -> Tools {
    let Review { game, participants, report, .. } = review;
    panel::view_game_status(view, game, participants);
    if game.turn().is_some() {
        view.text(Id::StatusNow, Text::Nothing);
    }
    let story = report.as_ref().map(|report| &report.story);
    moves::view(view, game, participants, |index| review.verdict_on(index).map(Reviewed::mark), story);
    view.text(Id::Advice, Text::Nothing);
    view.text(Id::Title, panel::rules_words(game));
    view.shown(Id::Graph, true);
    match report {
        Some(report) => graph::view(view, game, participants, &report.review, "seek"),
        None => graph::view(view, game, participants, &Default::default(), "seek"),
    }
    if !review.guessed.is_empty() {
        view.text(Id::Accuracy, Text::Nothing);
    }

    panel::speak(game, participants, |names| card(review, names)).view(view, participants);
    let is_told = review.story.is_some();
    view.text(
        Id::Moment,
        (is_told && game.cursor() > 0).then(|| say!("move-number", number = game.cursor())),
    );
    let moments = review.moments();
    view.list(Id::Dots, moments.iter().map(|moment| dot(moment.ply == game.cursor())));
    view.shown(Id::ReviewProgress, !is_told);
    view.attribute(Id::ReviewProgress, "max", game.moves().len().max(1).to_string());
    view.attribute(Id::ReviewProgress, "value", review.progress.to_string());

    view.enabled(Id::ShowWhy, review.question().is_some());
    view.shown(Id::ShowBetter, review.better_question().is_some());
    view.enabled(Id::Retry, !review.mistakes().is_empty());
    view.enabled(Id::NextMoment, is_told);
    let is_done = is_told && review.next_moment().is_none();
    view.text(Id::NextMoment, if is_done { say!("done") } else { say!("next") });
    // Where there is nothing more to read, the next step is to do better.
    let is_for_retry = is_done && !review.is_retried && !review.mistakes().is_empty();
    view.flag(Id::Retry, "data-main", is_for_retry);
    view.flag(Id::NextMoment, "data-main", !is_for_retry);
    Tools::stepping(game)
}

fn dot(is_current: bool) -> View {
    let mut dot = View::default();
    dot.flag(Target::Item, "data-current", is_current);
    dot
}

fn card(review: &Review, names: Names) -> Card {
    let Some(told) = &review.story else {
        return Card {
            title: say!("review-title"),
            words: say!("analysis-working"),
            is_unfinished: true,
            ..Card::default()
        };
    };
    // The one move of a board that was copied after the end is only a guess.
    let Review { game, participants, .. } = review;
    if participants.has(Controller::Opposite) && game.moves().len() == 1 && game.turn().is_none() {
        return Card { title: say!("review-title"), words: say!("review-needs-moves"), ..Card::default() };
    }
    if review.is_last_move_guessed() {
        return Card { title: say!("review-title"), words: say!("review-guessed"), ..Card::default() };
    }
    if let Some(moment) = review.moment() {
        let is_consoling = review.is_brief && told.has_lost(names.you) && review.moments().len() == 1;
        return Card {
            player: Some(moment.player),
            title: story::title(moment, is_consoling, names),
            words: story::moment(moment, &review.game, names),
            topic: moment.topic(),
            is_unfinished: false,
        };
    }
    let Some(entry) = review.last_move() else {
        let is_unfinished = review.report.is_none() && review.game.cursor() > 0;
        let words = is_unfinished.then(|| say!("analysis-working")).into();
        return Card { title: say!("review-title"), words, is_unfinished, ..Card::default() };
    };
    let words = match review.flaw() {
        Some(flaw) => story::flaw(flaw, entry.player, names),
        None => say!("final-outlook", outlook = outlook(entry.player, entry.played.1, names)),
    };
    Card {
        player: Some(entry.player),
        title: mark(entry.mark(), told.is_last_chance(review.game.cursor())),
        words,
        topic: review.flaw().and_then(Flaw::topic),
        is_unfinished: false,
    }
}

pub(super) fn marks(scene: &mut Scene, review: &Review) {
    if let Some(flaw) = review.flaw() {
        marks::flaw(scene, &review.game.position().before(), flaw);
    }
    match review.moment() {
        Some(Moment { event: Event::Threat(threat), .. }) => mark_threat(scene, threat),
        Some(Moment { event: Event::End(end), .. }) => mark_end(scene, end),
        _ => {}
    }
}

fn mark_threat(scene: &mut Scene, threat: &Threat) {
    scene.marked_lines.extend_from_slice(&threat.lines);
    let Some(cell) = threat.cell else { return };
    scene.markers.push((cell, Marker::Decisive));
    match threat.strength {
        Strength::Paired(other) => scene.markers.push((other, Marker::Decisive)),
        _ => scene.rows = Some(Rows::of(cell)),
    }
}

fn mark_end(scene: &mut Scene, end: &End) {
    scene.markers.extend(end.slip.map(|cell| (cell, Marker::Mistake)));
    if end.downfall == Some(Downfall::NoSafeMove) && end.is_on_own_row {
        scene.rows = end.cell.map(Rows::like);
    }
}
