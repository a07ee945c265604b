//! The opening explorer: how the player's own games went from a position, and its table.

use super::{Analysis, Subject};

use crate::app::input::actions::BoardAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::profile::Profile;
use crate::game::{Game, Move, Outcome};

use crate::words::coach::column;
use crate::words::{
    Text, say, {self},
};

/// Wins, draws and losses.
pub(crate) type Results = [u32; 3];

/// The standard board after drops in these columns, the same for its mirror image. Each column is a 1, and then a bit a disc.
fn stacks(columns: impl Iterator<Item = u8>) -> Option<[u8; 7]> {
    let mut stacks = [1; 7];
    for (ply, column) in columns.enumerate() {
        let stack = stacks.get_mut(usize::from(column))?;
        *stack = *stack << 1 | (ply % 2) as u8;
    }
    let mut mirrored = stacks;
    mirrored.reverse();
    Some(stacks.min(mirrored))
}

/// After each move, of the games that came to the same position or its mirror image, by whatever order of moves.
pub(crate) fn own_results(line: &Game, profile: &Profile) -> Vec<(Move, Results)> {
    let before = &line.moves()[..line.cursor()];
    let mut moves = Vec::new();
    let mut boards = Vec::new();
    for step in line.position().legal_moves() {
        moves.push((step, [0; 3]));
        boards.push(stacks(before.iter().chain([&step]).map(|step| step.column)));
    }
    for (_, ending) in profile.own_games() {
        let Some(you) = ending.participants.you() else { continue };
        let Some(digits) = ending.standard_moves.as_ref().and_then(|all| all.get(..=before.len())) else {
            continue;
        };
        let Some(reached) = stacks(digits.bytes().map(|digit| digit.wrapping_sub(b'1'))) else { continue };
        let result = match ending.outcome {
            Outcome::Win(winner) if winner == you => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        };
        for ((_, results), board) in moves.iter_mut().zip(&boards) {
            results[result] += u32::from(*board == Some(reached));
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
