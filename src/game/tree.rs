//! Lines of play from one start, with comments.

use std::ops::Range;

use super::{Game, Move, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Node {
    /// How many moves lead to it. The start has none, and its `step` means nothing.
    pub depth: usize,
    pub step: Move,
    pub comment: String,
}

impl Node {
    fn new(depth: usize, step: Move) -> Node {
        Node { depth, step, comment: String::new() }
    }
}

/// Each node stands before all that follow from it, and a main continuation before the side lines. So the main line
/// comes first, and a node's index is the same in equal trees.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tree {
    start: Game,
    nodes: Vec<Node>,
}

impl Tree {
    /// With `game`'s moves as the main line.
    pub fn of(game: &Game) -> Tree {
        let mut tree = Tree { start: game.restarted(), nodes: vec![Node::new(0, Move::PASS)] };
        tree.add(game.moves());
        tree
    }

    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn start(&self) -> &Position {
        self.start.position()
    }

    pub fn starts_like(&self, game: &Game) -> bool {
        game.continues(&self.start)
    }

    /// The index after the last node that follows from `node`.
    pub fn end_of(&self, node: usize) -> usize {
        let depth = self.nodes[node].depth;
        (node + 1..self.nodes.len())
            .find(|&later| self.nodes[later].depth <= depth)
            .unwrap_or(self.nodes.len())
    }

    fn child(&self, parent: usize, step: Move) -> Option<usize> {
        let mut child = parent + 1;
        while self.nodes.get(child)?.depth > self.nodes[parent].depth {
            if self.nodes[child].step == step {
                return Some(child);
            }
            child = self.end_of(child);
        }
        None
    }

    /// The node that `moves` lead to, or the last on their way.
    pub fn nearest(&self, moves: &[Move]) -> usize {
        let mut node = 0;
        for &step in moves {
            let Some(child) = self.child(node, step) else { break };
            node = child;
        }
        node
    }

    /// Adds whatever is new of `moves`, which must be legal, and gives their node.
    pub fn add(&mut self, moves: &[Move]) -> usize {
        let known = self.nearest(moves);
        let depth = self.nodes[known].depth;
        if depth == moves.len() {
            return known;
        }
        let place = self.end_of(known);
        let new = (depth + 1..).zip(&moves[depth..]).map(|(depth, &step)| Node::new(depth, step));
        self.nodes.splice(place..place, new);
        place + moves.len() - depth - 1
    }

    pub fn set_comment(&mut self, node: usize, comment: String) {
        self.nodes[node].comment = comment;
    }

    /// With all that follows from it. The start stays.
    pub fn remove(&mut self, node: usize) {
        self.nodes.drain(node.max(1)..self.end_of(node));
    }

    /// Makes `moves` the beginning of the main line.
    pub fn promote(&mut self, moves: &[Move]) {
        for (parent, &step) in moves.iter().enumerate() {
            let Some(child) = self.child(parent, step) else { return };
            if child > parent + 1 {
                let end = self.end_of(child);
                self.nodes[parent + 1..end].rotate_right(end - child);
            }
        }
    }

    /// The runs of nodes that follow from each other: the main line, with the start, and then each side line.
    pub fn lines(&self) -> Vec<Range<usize>> {
        let mut lines = Vec::new();
        let mut first = 0;
        for index in 1..=self.nodes.len() {
            if self.nodes.get(index).is_none_or(|node| node.depth <= self.nodes[index - 1].depth) {
                lines.push(first..index);
                first = index;
            }
        }
        lines
    }

    /// The moves up to `node`, and its main continuation, with the cursor on it.
    pub fn game_through(&self, node: usize) -> Game {
        let mut moves = Vec::new();
        for (index, next) in self.nodes.iter().enumerate().skip(1) {
            if index > node && next.depth <= moves.len() {
                break;
            }
            moves.truncate(next.depth - 1);
            moves.push(next.step);
        }
        let mut game = self.start.clone();
        for step in moves {
            let _ = game.play(step);
        }
        game.seek(self.nodes[node].depth);
        game
    }

    /// Whether it has every move and every comment of `other`.
    pub fn includes(&self, other: &Tree) -> bool {
        // This tree's nodes on the way to the one of `other` that is looked at.
        let mut way = vec![0];
        for node in &other.nodes {
            if node.depth > 0 {
                way.truncate(node.depth);
                let Some(child) = self.child(way[node.depth - 1], node.step) else { return false };
                way.push(child);
            }
            if !self.nodes[way[node.depth]].comment.contains(&node.comment) {
                return false;
            }
        }
        self.start == other.start
    }
}
