//! The moves of an analysis as a tree: each side line has a row of its own, under the move that it replaces.

use super::Analysis;
use super::editing::LinesAction;
use crate::app::page::element::{Id, Slot};
use crate::app::page::view::View;
use crate::app::screens::parts::moves::{Branching, ListedMove, window};
use crate::game::{Player, Tree};

const LETTERS_SHOWN: usize = 80;

#[derive(Clone, Copy)]
struct Place {
    node: usize,
    depth: usize,
    starts_row: bool,
    /// Whether it is the first choice at its turn, so that the other choices follow it.
    is_first: bool,
}

pub(super) fn view(view: &mut View, analysis: &Analysis) {
    let tree = analysis.notebook.tree();
    let current = analysis.node();
    let places = reading_order(tree);
    let positions = movers_and_hashes(tree);
    let in_view = places.iter().position(|place| place.node == current).unwrap_or(0);
    let mut items = Vec::new();
    for index in window(places.len(), in_view) {
        let Place { node, depth, starts_row, .. } = places[index];
        let (player, hash) = positions[node];
        let found = &tree.nodes()[node];
        let listed = ListedMove {
            number: found.depth,
            step: found.step,
            player,
            mark: if analysis.is_quiet { None } else { analysis.marks.of(depth == 0, found, hash) },
            has_lost: !analysis.is_quiet && depth == 0 && analysis.marks.is_last_chance(found.depth),
            is_current: node == current,
        };
        // Without verdicts, a later comment would give the answer away.
        let comment = if analysis.is_quiet { String::new() } else { excerpt(&found.comment) };
        let mut item = listed.item(
            &analysis.participants,
            LinesAction::Go(node),
            Branching { depth, starts_row, comment },
        );
        item.tab_stop(Slot::Button, index == in_view);
        items.push(item);
    }
    view.list(Id::Moves, items);
}

fn excerpt(comment: &str) -> String {
    let comment = comment.trim();
    match comment.char_indices().nth(LETTERS_SHOWN) {
        Some((end, _)) => format!("{}…", &comment[..end]),
        None => comment.into(),
    }
}

/// A move, then the side lines that replace it, and then what follows it.
fn reading_order(tree: &Tree) -> Vec<Place> {
    let nodes = tree.nodes();
    let next_choices = next_choices(tree);
    let first_child = |node: usize| (nodes.get(node + 1)?.depth > nodes[node].depth).then_some(node + 1);
    let mut order = Vec::new();
    let mut waiting = Vec::new();
    if let Some(node) = first_child(0) {
        waiting.push(Place { node, depth: 0, starts_row: false, is_first: true });
    }
    while let Some(place) = waiting.pop() {
        order.push(place);
        let mut others = Vec::new();
        if place.is_first {
            others.extend(std::iter::successors(next_choices[place.node], |&other| next_choices[other]));
        }
        if let Some(node) = first_child(place.node) {
            waiting.push(Place { node, depth: place.depth, starts_row: !others.is_empty(), is_first: true });
        }
        for &node in others.iter().rev() {
            waiting.push(Place { node, depth: place.depth + 1, starts_row: true, is_first: false });
        }
    }
    order
}

/// For each node, the next one with the same parent.
fn next_choices(tree: &Tree) -> Vec<Option<usize>> {
    let mut next = vec![None; tree.nodes().len()];
    let mut path: Vec<usize> = Vec::new();
    for (index, node) in tree.nodes().iter().enumerate() {
        if let Some(&earlier) = path.get(node.depth) {
            next[earlier] = Some(index);
        }
        path.truncate(node.depth);
        path.push(index);
    }
    next
}

/// For each node, who made its move, and the position that it leads to.
fn movers_and_hashes(tree: &Tree) -> Vec<(Player, u64)> {
    let mut position = tree.start().clone();
    let mut found = vec![(position.mover(), position.hash())];
    let mut depth = 0;
    for node in &tree.nodes()[1..] {
        for _ in node.depth..=depth {
            position.undo();
        }
        let mover = position.mover();
        position.play_legal(node.step);
        found.push((mover, position.hash()));
        depth = node.depth;
    }
    found
}
