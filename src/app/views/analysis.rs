//! What the page shows of analysis.

use super::moves;
use super::panel::{self, Mover, Tools};
use crate::ai::Verdict;
use crate::app::context::Context;
use crate::app::element::Id;
use crate::app::study::analysis::{Analysis, Subject};
use crate::app::view::View;
use crate::game::Move;
use crate::words::coach::{Names, blame, column, outlook};
use crate::words::{self, Text, say};

/// `hovered` is the move that the pointer or the keyboard is on.
pub(super) fn view(view: &mut View, analysis: &Analysis, hovered: Option<Move>, cx: &Context) -> Tools {
    let Analysis { line, participants, turn, .. } = analysis;
    panel::view_players(view, line, participants, Mover::default());
    panel::view_game_status(view, line, participants);
    moves::view(view, line, participants, None);
    view.text(Id::Advice, panel::advice_words(turn, turn.advice.as_ref(), line, participants));
    view.text(Id::Title, panel::rules_words(line));

    let can_return = analysis.has_tries() || analysis.subject == Subject::Review;
    view.shown(Id::Trial, can_return || analysis.can_play_on());
    view.shown(Id::Return, can_return);
    view.text(Id::Return, say!("return", subject = analysis.subject.to_string()));
    view.shown(Id::PlayOn, analysis.can_play_on());

    view.text(Id::Outlook, panel::speak(line, participants, |names| heading(analysis, names)));
    view.text(Id::Reason, panel::speak(line, participants, |names| reason(analysis, hovered, names)));
    let best_line = analysis.best_line();
    view.text(
        Id::Line,
        (!best_line.is_empty()).then(|| say!("best-line", line = moves::line_text(best_line))),
    );
    view.enabled(Id::FollowLine, !best_line.is_empty());
    view.checked(Id::AnalysisThreats, cx.profile.settings.shows_threats);
    Tools { can_hint: line.turn().is_some(), is_analysing: true, ..Tools::stepping(line) }
}

fn heading(analysis: &Analysis, names: Names) -> Text {
    let Some(mover) = analysis.line.turn() else { return say!("analysis-over") };
    let found = analysis.turn.analysis.as_ref().filter(|found| found.is_complete || found.advice.is_some());
    match found.and_then(|found| found.best()) {
        Some(best @ Verdict::Proven(_)) => outlook(mover, best, names),
        Some(best) => say!("estimate", outlook = outlook(mover, best, names)),
        None => say!("analysis-working"),
    }
}

fn reason(analysis: &Analysis, hovered: Option<Move>, names: Names) -> Text {
    let mover = analysis.line.position().mover();
    if let Some(step) = hovered
        && let Some(fault) = analysis.blame(step)
    {
        return Text::sentences([
            say!("not-move", kind = step.kind, column = column(step)),
            blame(fault, mover, names),
        ]);
    }
    analysis.advice().map(|advice| words::hints::best_move(advice, mover, names)).into()
}
