//! What the page shows of analysis.

use super::{Analysis, Subject, explorer, lines};
use crate::ai::{Fate, Verdict};
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::{Pressure, Tools};
use crate::app::screens::parts::{marks, moves, panel};
use crate::coach::{Point, Question, Reason};
use crate::game::Move;
use crate::words::coach::{Names, better, column, outlook};
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, analysis: &Analysis, hovered: Option<Move>, cx: &Context) -> Tools {
    let Analysis { line, participants, turn, .. } = analysis;
    panel::view_players(view, line, participants, &|_| Pressure::default());
    panel::view_game_status(view, line, participants);
    moves::view(view, line, participants, None);
    view.text(Id::Advice, panel::advice_words(turn, turn.answers.advice.as_ref(), line, participants, cx));
    view.text(Id::Title, panel::rules_words(line));

    view.attribute(Id::Root, "data-subject", analysis.subject.to_string());
    view.flag(Id::Root, "data-quiet", analysis.is_quiet);
    lines::view(view, analysis);
    explorer::view(view, analysis);
    view.shown(Id::LeaveStudy, analysis.subject.owns_main_line());

    let can_return =
        analysis.has_tries() && analysis.subject != Subject::Openings || analysis.subject == Subject::Review;
    view.shown(Id::Return, can_return);
    view.text(Id::Return, say!("return", subject = analysis.subject.to_string()));
    view.shown(Id::PlayOn, analysis.can_play_on());

    let question = question_in_view(analysis, hovered);
    let explanation = question.and_then(|question| turn.answers.explanations.get(question));
    let words = panel::speak(line, participants, cx, |names| {
        let explanation = explanation
            .filter(|explanation| {
                explanation.first > 0 || explanation.point != Some(Point::Tactic(Reason::WinsNow))
            })
            .map(|explanation| words::explanation::describe(explanation, names));
        Text::sentences([subject(analysis, question, names), explanation.into()])
    });
    let last = analysis.notable_last();
    let is_of_last = question.is_some_and(|question| usize::from(question.ply) < line.cursor());
    Card {
        title: panel::speak(line, participants, cx, |names| heading(analysis, names)),
        words,
        better: if is_of_last { last.map(|last| better(last, explanation)).into() } else { Text::Nothing },
        explanation,
        is_brief: panel::is_brief(participants, cx),
        played: question.map_or(0, |question| line.cursor() - usize::from(question.ply)),
        is_drawn: draws_explanation(analysis, hovered),
        is_unfinished: line.turn().is_some()
            && (!turn.answers.is_analysed || question.is_some() && explanation.is_none()),
        misses_centre: false,
    }
    .view(view);
    view.enabled(
        Id::ShowMe,
        analysis.question().is_some_and(|question| turn.answers.explanations.get(question).is_some()),
    );
    view.enabled(Id::FollowLine, !analysis.best_line().is_empty());

    Tools { can_hint: line.turn().is_some(), is_analysing: !analysis.is_quiet, ..Tools::stepping(line) }
}

fn heading(analysis: &Analysis, names: Names) -> Text {
    let Some(mover) = analysis.line.turn() else { return say!("analysis-over") };
    let found =
        analysis.turn.answers.analysis.as_ref().filter(|found| found.is_complete || found.advice.is_some());
    match found.and_then(|found| found.best()) {
        Some(Verdict::Proven(Fate::Draws))
            if found.is_some_and(|found| !found.is_proven() && found.ceiling.is_none()) =>
        {
            say!("at-least-draw", own = (names.of)(mover))
        }
        Some(best @ (Verdict::Proven(_) | Verdict::Bounded(_))) => outlook(mover, best, names),
        Some(best) => say!("estimate", outlook = outlook(mover, best, names)),
        None => say!("analysis-working"),
    }
}

/// Where lines are what is being looked at, the coach's own would hide the position.
fn draws_explanation(analysis: &Analysis, hovered: Option<Move>) -> bool {
    !analysis.subject.owns_main_line() || hovered.is_some()
}

/// A mistake under the pointer comes before what the coach would speak of by itself.
fn question_in_view(analysis: &Analysis, hovered: Option<Move>) -> Option<Question> {
    let refutation = hovered.and_then(|step| analysis.refutation(step));
    refutation
        .filter(|&question| analysis.turn.answers.explanations.get(question).is_some())
        .or_else(|| analysis.question())
}

/// The move that the explanation is about.
fn subject(analysis: &Analysis, question: Option<Question>, names: Names) -> Text {
    let Some(advice) = analysis.advice() else { return Text::Nothing };
    let Some(Question { ply, step, is_own }) = question else {
        return words::hints::judgement(advice.step, advice.verdict);
    };
    if usize::from(ply) < analysis.line.cursor()
        && let Some(last) = analysis.notable_last()
    {
        let mark = <&str>::from(last.mark());
        say!(
            "last-move-marked",
            kind = step.kind,
            column = column(step),
            name = (names.of)(last.player),
            mark = mark
        )
    } else if step != advice.step {
        say!("not-move", kind = step.kind, column = column(step))
    } else if is_own && advice.reason == Some(Reason::WinsNow) {
        words::hints::best_move(advice, analysis.line.position().mover(), names)
    } else if is_own {
        words::hints::judgement(step, advice.verdict)
    } else {
        words::hints::holds_out(step, advice.verdict)
    }
}

pub(super) fn marks(scene: &mut Scene, analysis: &Analysis, hovered: Option<Move>) {
    let Analysis { line, turn, .. } = analysis;
    let position = line.position();
    if turn.hint != Hint::Unasked {
        return marks::hint(scene, turn.hint, turn.answers.advice.as_ref(), position);
    }
    let Some(question) = question_in_view(analysis, hovered) else { return };
    if !draws_explanation(analysis, hovered) {
        return;
    }
    let played = line.cursor() - usize::from(question.ply);
    if let Some(found) = turn.answers.explanations.get(question).filter(|found| found.is_proven()) {
        marks::explanation(scene, position, found, played);
    }
    if let Some(last) = analysis.notable_last()
        && played > 0
    {
        marks::mistake(scene, position, last.best.0);
    }
}
