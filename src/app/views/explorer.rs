//! The opening explorer's table.

use crate::app::action::BoardAction;
use crate::app::element::{Id, Slot, Target};
use crate::app::study::analysis::{Analysis, Subject};
use crate::app::view::View;
use crate::words::coach::column;
use crate::words::{
    Text, say, {self},
};

pub(super) fn view(view: &mut View, analysis: &Analysis) {
    let Analysis { line, participants, turn, .. } = analysis;
    let is_shown = analysis.subject == Subject::Openings && line.turn().is_some();
    view.shown(Id::Explorer, is_shown);
    if !is_shown {
        return;
    }
    let mover = participants.name(line.position().mover());
    view.text(Id::ExplorerResult, say!("explorer-result", name = mover.clone()));
    view.text(
        Id::ExplorerReplies,
        say!("explorer-replies", name = participants.name(line.position().next_player())),
    );
    view.text(Id::ExplorerAnswers, say!("explorer-answers", name = mover));
    let unknown = || Text::from(if turn.is_explored { "?" } else { "…" });
    let mut rows = Vec::new();
    for &(step, [wins, draws, losses]) in &analysis.results {
        let verdict = turn
            .analysis
            .as_ref()
            .and_then(|found| found.verdict(step))
            .filter(|found| found.fate().is_some());
        let branch = turn.branches.iter().find(|branch| branch.step == step);
        let mut row = View::default();
        row.attribute(
            Target::Item,
            "data-leaning",
            verdict.map_or(0, |verdict| verdict.leaning()).to_string(),
        );
        row.does(Slot::Move, BoardAction::Column(step.column));
        row.text(Slot::Move, column(step));
        row.text(Slot::State, verdict.map_or_else(unknown, words::hints::verdict));
        row.text(Slot::First, branch.map_or_else(unknown, |branch| branch.replies.into()));
        row.text(Slot::Second, branch.map_or_else(unknown, |branch| branch.answers.into()));
        let own = (wins + draws + losses > 0)
            .then(|| say!("explorer-own", wins = wins, draws = draws, losses = losses));
        row.text(Slot::Points, own);
        rows.push(row);
    }
    view.list(Id::Branches, rows);
}
