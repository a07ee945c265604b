//! The opening explorer: how the player's own games went from a position, and its table.

use super::{Analysis, Subject};
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::app::profile::Profile;
use crate::game::{Game, Move, Outcome};
use crate::words::{Text, say};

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
    let other = participants.name(line.position().next_player());
    let unknown = Text::from(if turn.answers.is_explored { "?" } else { "…" });
    let mut numbers = Vec::new();
    let mut replies = Vec::new();
    let mut answers = Vec::new();
    let mut games = Vec::new();
    for column in 0..line.rules().size().width {
        let step = Move::drop(column);
        let results = analysis.results.iter().find(|(other, _)| *other == step).map(|&(_, results)| results);
        let branch = turn.answers.branches.iter().find(|branch| branch.step == step);
        let cell = |count: Option<u8>| match count {
            _ if results.is_none() => Text::Nothing,
            Some(0) => Text::Nothing,
            Some(count) => count.into(),
            None => unknown.clone(),
        };
        numbers.push(View::of_text((column + 1).into()));
        replies.push(cell(branch.map(|branch| branch.replies)));
        answers.push(cell(branch.map(|branch| branch.answers)));
        games.push(match results {
            Some([0, 0, 0]) | None => Text::Nothing,
            Some([wins, draws, losses]) => say!("explorer-own", wins = wins, draws = draws, losses = losses),
        });
    }
    view.list(Id::ExplorerColumns, numbers);
    let rows = [
        row(say!("explorer-replies", name = other), replies),
        row(say!("explorer-answers", name = mover), answers),
        row(say!("explorer-games"), games),
    ];
    view.list(Id::Branches, rows.into_iter().flatten());
}

/// `None` if it would have nothing to say.
fn row(label: Text, cells: Vec<Text>) -> Option<View> {
    if cells.iter().all(|cell| *cell == Text::Nothing) {
        return None;
    }
    let mut row = View::default();
    row.text(Slot::Label, label);
    row.list(Slot::Points, cells.into_iter().map(View::of_text));
    Some(row)
}
