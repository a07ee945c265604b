//! The opening explorer: how the player's own games went from a position, and its table.

use super::{Analysis, Subject};
use crate::ai::exact::bitboard;
use crate::app::input::actions::BoardAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::profile::Profile;
use crate::game::{Move, Outcome, Position};
use crate::solver::Board;
use crate::words::coach::column;
use crate::words::{
    Text, say, {self},
};

/// Wins, draws and losses.
pub(crate) type Results = [u32; 3];

/// After each move, of the games that came to the same position or its mirror image, by whatever order of moves.
pub(crate) fn own_results(position: &Position, profile: &Profile) -> Vec<(Move, Results)> {
    let Some(board) = bitboard(position) else { return Vec::new() };
    let mut moves: Vec<(Move, Results)> = position.legal_moves().map(|step| (step, [0; 3])).collect();
    let keys: Vec<_> =
        moves.iter().map(|(step, _)| board.after(step.column).map(|child| child.key())).collect();
    for (_, ending) in profile.own_games() {
        let Some(you) = ending.participants.you() else { continue };
        let Some(digits) = ending.standard_moves.as_ref().and_then(|all| all.get(..=position.ply())) else {
            continue;
        };
        let play = |board: Board, digit: u8| board.after(digit.wrapping_sub(b'1'));
        let Some(reached) = digits.bytes().try_fold(Board::standard(), play) else { continue };
        let result = match ending.outcome {
            Outcome::Win(winner) if winner == you => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        };
        for ((_, results), key) in moves.iter_mut().zip(&keys) {
            results[result] += u32::from(*key == Some(reached.key()));
        }
    }
    moves
}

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
    let unknown = || Text::from(if turn.answers.is_explored { "?" } else { "…" });
    let mut rows = Vec::new();
    for &(step, [wins, draws, losses]) in &analysis.results {
        let verdict = turn
            .answers
            .analysis
            .as_ref()
            .and_then(|found| found.verdict(step))
            .filter(|found| found.fate().is_some());
        let branch = turn.answers.branches.iter().find(|branch| branch.step == step);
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
