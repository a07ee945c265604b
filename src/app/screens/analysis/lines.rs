//! The side lines of an analysis, and a study's name and comments.

use std::ops::Range;

use super::editing::LinesAction;
use super::{Analysis, Subject};
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::View;
use crate::app::screens::parts::moves::line_text;
use crate::game::{Move, Node, Tree};
use crate::words::{Text, say};

/// Of a large tree only so many lines are listed, around the one in view.
const WINDOW: usize = 60;
const MOVES_SHOWN: usize = 14;
const LETTERS_SHOWN: usize = 80;
const DEEPEST_INDENT: usize = 6;

pub(super) fn view(view: &mut View, analysis: &Analysis) {
    let notebook = &analysis.notebook;
    let tree = notebook.tree();
    let node = analysis.node();
    let lines = tree.lines();
    let is_saved = notebook.is_saved();
    let shows_lines = is_saved || lines.len() > 1 && analysis.subject != Subject::Openings;
    view.shown(Id::KeepStudy, !is_saved);
    view.shown(Id::Study, shows_lines);
    if !shows_lines {
        return;
    }
    view.shown(Id::StudyTitle, is_saved);
    view.shown(Id::Comment, is_saved);
    view.value(Id::StudyTitle, &notebook.study().title);
    view.value(Id::Comment, &tree.nodes()[node].comment);
    view.text(Id::CommentRead, tree.nodes()[node].comment.clone());
    view.shown(Id::Promote, analysis.subject.owns_main_line());
    view.enabled(Id::Promote, analysis.can_promote());
    view.enabled(Id::Prune, analysis.can_prune());
    let is_asked = analysis.turn.is_asked_to_confirm;
    view.text(
        Id::Prune,
        if is_asked { say!("prune-really", count = tree.end_of(node) - node) } else { say!("prune") },
    );
    view.flag(Id::Prune, "data-danger", is_asked);

    let current = lines.partition_point(|line| line.end <= node);
    let stride = WINDOW / 3;
    let first = (current / stride).saturating_sub(1) * stride;
    // The depths at which the lines begin that this one branches from.
    let mut parents = Vec::new();
    let mut items = Vec::new();
    for (index, line) in lines.into_iter().enumerate().take(first + WINDOW) {
        let depth = tree.nodes()[line.start].depth;
        parents.retain(|&parent| parent < depth);
        if index >= first {
            let commented = line.clone().filter(|&node| !tree.nodes()[node].comment.trim().is_empty());
            items.push(line_item(tree, line, parents.len(), index == current));
            items.extend(commented.map(|node| comment_item(tree, node, parents.len() + 1)));
        }
        parents.push(depth);
    }
    view.list(Id::Lines, items);
}

fn item(node: usize, indent: usize, is_current: bool) -> View {
    let mut item = View::default();
    item.style(Target::Item, "--indent", indent.min(DEEPEST_INDENT).to_string());
    item.does(Slot::Button, LinesAction::Go(node));
    item.flag(Slot::Button, "aria-current", is_current);
    item
}

fn line_item(tree: &Tree, line: Range<usize>, indent: usize, is_current: bool) -> View {
    let nodes = &tree.nodes()[line.clone()];
    let moves: Vec<Move> = nodes.iter().filter(|node| node.depth > 0).map(|node| node.step).collect();
    let shown = line_text(&moves[..moves.len().min(MOVES_SHOWN)]);
    let label = if line.start == 0 { say!("main-line") } else { say!("from-move", number = nodes[0].depth) };
    let mut item = item(line.start, indent, is_current);
    item.text(Slot::Label, label);
    item.text(Slot::Move, Text::sentences([shown, (moves.len() > MOVES_SHOWN).then(|| "…".into()).into()]));
    item.text(Slot::About, Text::Nothing);
    item
}

fn comment_item(tree: &Tree, node: usize, indent: usize) -> View {
    let Node { depth, comment, .. } = &tree.nodes()[node];
    let mut item = item(node, indent, false);
    item.text(Slot::Label, say!("at-move", number = *depth));
    item.text(Slot::Move, Text::Nothing);
    item.text(Slot::About, comment.trim().chars().take(LETTERS_SHOWN).collect::<String>());
    item
}
