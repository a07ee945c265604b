//! What the page shows of analysis.

use super::{Analysis, Subject, explorer, tree};
use crate::ai::{Fate, Verdict};
use crate::app::board::scene::Scene;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::screens::parts::coach::Card;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::{graph, marks, panel};
use crate::coach::flaw::Flaw;
use crate::game::{Move, Player};
use crate::words::coach::{Names, column, outlook};
use crate::words::{Text, hints, say, story};

pub(super) fn view(view: &mut View, analysis: &Analysis, hovered: Option<Move>) -> Tools {
    let Analysis { line, participants, turn, subject, .. } = analysis;
    panel::view_game_status(view, line, participants);
    view.text(Id::Advice, panel::advice_words(turn, turn.answers.advice.as_ref(), line, participants));
    view.text(Id::Title, panel::rules_words(line));
    view.attribute(Id::Root, "data-subject", subject.to_string());
    view.flag(Id::Root, "data-quiet", analysis.is_quiet);

    tree::view(view, analysis);
    let has_graph = analysis.marks.has_graph() && !analysis.is_quiet && *subject != Subject::Openings;
    view.shown(Id::Graph, has_graph);
    if has_graph {
        // The nodes of the main line are numbered as its moves are.
        graph::view(view, &analysis.base, participants, &analysis.marks.review, "node");
    }
    view_study(view, analysis);
    explorer::view(view, analysis);
    // Moves are tried for both sides, so nobody is "you".
    let names = Names { rules: line.rules(), of: &|player| participants.name(player), you: None };
    card(analysis, hovered, names).view(view, participants);

    view.enabled(Id::AnalysisWhy, analysis.question().is_some());
    view.shown(Id::Return, analysis.has_tries() && !matches!(subject, Subject::Openings | Subject::Review));
    view.text(Id::Return, say!("return", subject = subject.to_string()));
    view.shown(Id::Practise, analysis.can_be_practised());
    view.shown(Id::PlayOn, analysis.can_play_on());
    Tools { can_hint: line.turn().is_some(), is_analysing: !analysis.is_quiet, ..Tools::stepping(line) }
}

/// A study's name and comment, and what can be done to its lines.
fn view_study(view: &mut View, analysis: &Analysis) {
    let notebook = &analysis.notebook;
    let node = analysis.node();
    let comment = &notebook.tree().nodes()[node].comment;
    view.shown(Id::KeepStudy, !notebook.is_saved());
    view.shown(Id::Study, notebook.is_saved());
    view.value(Id::StudyTitle, &notebook.study().title);
    view.value(Id::Comment, comment);
    view.text(Id::CommentRead, comment.clone());
    view.shown(Id::Promote, analysis.can_promote());
    view.shown(Id::Prune, analysis.can_prune());
    let is_asked = analysis.turn.is_asked_to_confirm;
    let count = notebook.tree().end_of(node) - node;
    view.text(Id::Prune, if is_asked { say!("prune-really", count = count) } else { say!("prune") });
    view.flag(Id::Prune, "data-danger", is_asked);
}

/// A bad move that the card speaks of in place of the best one.
struct Blame<'a> {
    flaw: &'a Flaw,
    player: Player,
    /// Whether it is the move that led here, and not the one under the pointer.
    is_played: bool,
}

/// Just after a move the pointer is still on its column, so that move comes first.
fn blame(analysis: &Analysis, hovered: Option<Move>) -> Option<Blame<'_>> {
    let found = analysis.turn.answers.analysis.as_ref()?;
    let last = found.last_flaw.as_ref().zip(analysis.line.last_move());
    let played = last.map(|(flaw, (player, _))| Blame { flaw, player, is_played: true });
    match hovered {
        Some(step) if played.as_ref().is_none_or(|played| played.flaw.played.column != step.column) => {
            let player = analysis.line.position().mover();
            found.flaw(step).map(|flaw| Blame { flaw, player, is_played: false }).or(played)
        }
        _ => played,
    }
}

fn card(analysis: &Analysis, hovered: Option<Move>, names: Names) -> Card {
    let Some(mover) = analysis.line.turn() else {
        let (detail, result) = panel::state_words(&analysis.line, &analysis.participants, None);
        return Card { title: result, words: detail, ..Card::default() };
    };
    let is_unfinished = !analysis.turn.answers.is_analysed;
    let Some(Blame { flaw, player, is_played }) = blame(analysis, hovered) else {
        let words = analysis.advice().map(|advice| hints::best_move_or_threats(advice, mover, names)).into();
        return Card {
            player: Some(mover),
            title: heading(analysis, mover, names),
            words,
            topic: None,
            is_unfinished,
        };
    };
    let title = if is_played {
        panel::last_move_words(&analysis.line, &analysis.participants)
    } else {
        say!("not-move", kind = flaw.played.kind, column = column(flaw.played))
    };
    Card {
        player: Some(player),
        title,
        words: story::flaw(flaw, player, names),
        topic: flaw.topic(),
        is_unfinished,
    }
}

fn heading(analysis: &Analysis, mover: Player, names: Names) -> Text {
    let Some(found) = &analysis.turn.answers.analysis else { return say!("analysis-working") };
    match found.best() {
        _ if !found.is_complete && found.advice.is_none() => say!("analysis-working"),
        Some(Verdict::Proven(Fate::Draws)) if !found.is_proven() && found.ceiling.is_none() => {
            say!("at-least-draw", own = (names.of)(mover))
        }
        Some(best) => outlook(mover, best, names),
        None => say!("analysis-working"),
    }
}

pub(super) fn marks(scene: &mut Scene, analysis: &Analysis, hovered: Option<Move>) {
    let Analysis { line, turn, .. } = analysis;
    let position = line.position();
    if turn.hint != Hint::Unasked {
        marks::hint(scene, turn.hint, turn.answers.advice.as_ref(), position);
        return;
    }
    // The explorer has its table in place of the card.
    if analysis.subject == Subject::Openings {
        return;
    }
    match (blame(analysis, hovered), analysis.advice()) {
        (Some(Blame { flaw, is_played: true, .. }), _) => marks::flaw(scene, &position.before(), flaw),
        (Some(Blame { flaw, .. }), _) => marks::flaw(scene, position, flaw),
        (None, Some(advice)) if turn.answers.is_analysed => marks::best_move(scene, position, advice),
        (None, _) => {}
    }
}
