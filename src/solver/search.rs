//! The null-window search.

use std::ops::ControlFlow::{self, Break, Continue};

use super::advice::Adviser;
use super::bounds::{self, UNBOUNDED};
use super::children::Children;
use super::machine::{self, Instructions};
use super::node::{Node, Score, horizon, win_with};
use super::order::{MoveRater, NETWORK_HORIZON, Prospects, RecentMoves};
use super::table::{ScoreRange, ScoreTable};
use super::tactics;
use super::threads::{Claim, Claims};
use crate::bits::{Bits, Shape};

/// From this horizon up, it pays to look all children up in the table before searching any.
const LOOK_AHEAD_HORIZON: i32 = 11;
/// From this one up, threads keep out of each other's way.
const SHARING_HORIZON: i32 = 16;

/// The search ran out of nodes. Asking it the same question again goes on where it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paused;

/// A node that a pause left half searched.
#[derive(Clone, Copy, Debug)]
pub(super) struct PausedNode {
    pub node: Node<u128>,
    pub goal: Score,
    /// The move being searched, those not yet known to fall short, and the best score of the others.
    slot: usize,
    left: u128,
    best: Score,
    nodes: u64,
}

/// What one thread keeps from question to question.
pub(super) struct ThreadState {
    pub nodes: u64,
    recent: RecentMoves,
    /// The path to where the search paused, the root last.
    pub paused_path: Vec<PausedNode>,
    adviser: Adviser,
}

impl ThreadState {
    pub fn new(adviser: Adviser) -> ThreadState {
        ThreadState { nodes: 0, recent: RecentMoves::NONE, paused_path: Vec::new(), adviser }
    }

    /// Takes up this node where it paused. A path that leads elsewhere is of no more use.
    #[cold]
    fn resume(&mut self, node: Node<u128>, goal: Score) -> Option<PausedNode> {
        let paused = self.paused_path.pop()?;
        if paused.node != node || paused.goal != goal {
            self.paused_path.clear();
            return None;
        }
        Some(paused)
    }
}

/// How far the search of a node's moves has come.
struct Progress {
    /// The best score of the moves that are done with.
    best: Score,
    /// The node count at which the work on this node began.
    first_node: u64,
    /// The move that a pause interrupted.
    resumed: Option<usize>,
}

pub(super) struct Search<'a, S: Shape> {
    pub shape: S,
    pub table: &'a ScoreTable,
    /// `None` for a thread that works alone.
    pub claims: Option<&'a Claims>,
    pub state: &'a mut ThreadState,
    pub order: &'a MoveRater<S::Bits>,
    /// The node count at which to pause.
    pub limit: u64,
}

/// The worst that can come to a mover who has a safe move.
#[inline(always)]
fn least_score(empty: i32) -> Score {
    -win_with(empty - 3).max(0)
}

/// A function, so that it is a constant in code that is compiled apart too.
const fn lanes<S: Shape, I: Instructions>() -> usize {
    if S::HAS_LANES { I::LANES } else { 1 }
}

impl<S: Shape> Search<'_, S> {
    /// Whether `node`, whose mover cannot win at once, scores at least `goal`. A result from `goal`
    /// up is a lower bound on the score, and one below it an upper bound.
    pub fn test(&mut self, node: &Node<S::Bits>, goal: Score) -> Result<Score, Paused> {
        let layout = self.shape.layout();
        let ceiling = bounds::ceiling(layout, node);
        if ceiling < goal || !node.safe_moves(layout).any() {
            return Ok(ceiling);
        }
        machine::visit(self, node, goal)
    }

    /// `test` for a node that has a safe move. `key` is the node's, or zero if it is not yet known.
    #[inline(always)]
    pub(super) fn visit<I: Instructions>(
        &mut self,
        node: &Node<S::Bits>,
        mut key: S::Bits,
        goal: Score,
    ) -> Result<Score, Paused> {
        let shape = self.shape;
        let most = win_with(node.empty - 2);
        if most < goal {
            return Ok(most);
        }
        let least = least_score(node.empty);
        if least >= goal {
            return Ok(least);
        }
        let moves = node.safe_moves(shape.layout());
        let horizon = horizon(node.empty, goal);
        self.state.nodes += 1;
        if horizon <= tactics::HORIZON && node.empty > tactics::HORIZON + 1 {
            return Ok(I::apart(
                #[inline(always)]
                move || {
                    let all_lanes = lanes::<S, I>() > 2 && shape.layout().width <= 8;
                    tactics::test(shape.layout(), node, horizon, all_lanes)
                },
            ));
        } else if moves == moves.first() {
            return self.follow::<I>(node, moves, goal);
        }
        let mut children = Children::default();
        let prepared = I::apart(
            #[inline(always)]
            || self.prepare::<I>(node, &mut key, goal, moves, &mut children),
        );
        let progress = match prepared {
            Break(score) => return Ok(score),
            Continue(progress) => progress,
        };
        let first_node = progress.first_node;
        let best = self.search_moves::<I>(node, goal, &mut children, progress)?;
        let news = if best >= goal {
            ScoreRange { lower: best, upper: UNBOUNDED }
        } else {
            ScoreRange { lower: -UNBOUNDED, upper: best }
        };
        let nodes = self.state.nodes.wrapping_sub(first_node);
        let table = self.table;
        I::apart(
            #[inline(always)]
            move || table.learn(key, news, nodes),
        );
        Ok(best)
    }

    /// Finds the node's key and rates its `moves`, unless the bounds or the table already have the answer.
    #[inline(always)]
    fn prepare<I: Instructions>(
        &mut self,
        node: &Node<S::Bits>,
        key: &mut S::Bits,
        goal: Score,
        moves: S::Bits,
        children: &mut Children<S>,
    ) -> ControlFlow<Score, Progress> {
        let shape = self.shape;
        let horizon = horizon(node.empty, goal);
        if !key.any() {
            *key = node.key(&shape);
            self.table.prefetch(*key);
        }
        children.fill(&shape, moves);
        let floor = children.examine(&shape, node, lanes::<S, I>());
        if floor >= goal {
            return Break(floor);
        }
        let known = self.table.get(*key);
        if known.lower >= goal {
            return Break(known.lower);
        } else if known.upper < goal {
            return Break(known.upper);
        }
        if horizon > tactics::HORIZON + 1 {
            children.find_keys(&shape, node, lanes::<S, I>());
            for slot in children.slots() {
                self.table.prefetch(children.key(slot));
            }
        }
        // This comes before the table is read, which gives the prefetches time.
        let prospects = Prospects::new(&shape, node, goal, &self.state.recent);
        for slot in children.slots() {
            let threats = children.node(node, slot).dangers;
            let rating = self.order.rate(shape.layout(), node, &prospects, children.cell(slot), threats);
            children.rate(slot, rating);
        }

        let mut progress =
            Progress { best: least_score(node.empty), first_node: self.state.nodes, resumed: None };
        if !self.state.paused_path.is_empty()
            && let Some(paused) = self.state.resume(node.widened(), goal)
        {
            progress.best = paused.best;
            progress.first_node = self.state.nodes.wrapping_sub(paused.nodes);
            progress.resumed = Some(paused.slot);
            for slot in children.slots() {
                children.dismiss_if(slot, paused.left & children.cell(slot).into() == 0);
            }
        } else if horizon >= LOOK_AHEAD_HORIZON {
            progress.best = progress.best.max(self.look_ahead(children, goal));
        }
        if horizon >= NETWORK_HORIZON && progress.best < goal && children.left().count() > 1 {
            let trust = self.order.trust(&prospects);
            I::apart(
                #[inline(always)]
                || self.state.adviser.advise(shape, node, horizon, trust, children),
            );
        }
        Continue(progress)
    }

    /// Searches the moves that are left, the best rated first, until one reaches `goal`.
    #[inline(always)]
    fn search_moves<I: Instructions>(
        &mut self,
        node: &Node<S::Bits>,
        goal: Score,
        children: &mut Children<S>,
        progress: Progress,
    ) -> Result<Score, Paused> {
        let Progress { mut best, first_node, mut resumed } = progress;
        let horizon = horizon(node.empty, goal);
        let claims = if horizon >= SHARING_HORIZON { self.claims } else { None };
        // Only where a first move has fallen short are the others likely to be needed, and worth sharing out.
        let mut may_share = false;
        while best < goal
            && let Some(slot) = resumed.take().or_else(|| children.favourite())
        {
            let claim = claims.map(|claims| claims.of(children.key(slot)));
            if may_share && claim.as_ref().is_some_and(Claim::is_taken) && children.postpone(slot) {
                continue;
            }
            may_share = true;
            let held = claim.map(Claim::take);
            self.state.recent.try_move(node.empty, children.cell(slot));
            let must_pause = self.state.nodes > self.limit
                && self.state.paused_path.is_empty()
                && horizon > tactics::HORIZON + 1;
            let result = if must_pause {
                Err(Paused)
            } else {
                I::visit(self, &children.node(node, slot), children.key(slot), 1 - goal)
            };
            drop(held);
            let Ok(score) = result else {
                let left = children.left().into();
                let nodes = self.state.nodes.wrapping_sub(first_node);
                self.state.paused_path.push(PausedNode {
                    node: node.widened(),
                    goal,
                    slot,
                    left,
                    best,
                    nodes,
                });
                return Err(Paused);
            };
            best = best.max(-score);
            children.dismiss_if(slot, true);
            if best >= goal {
                self.state.recent.succeed(node.empty);
            }
        }
        Ok(best)
    }

    /// Plays a node's only safe move, without touching the table.
    #[inline(always)]
    fn follow<I: Instructions>(
        &mut self,
        node: &Node<S::Bits>,
        cell: S::Bits,
        goal: Score,
    ) -> Result<Score, Paused> {
        let shape = self.shape;
        let (child, floor) = I::apart(
            #[inline(always)]
            || {
                let child = node.after(shape.layout(), cell);
                (child, -bounds::ceiling(shape.layout(), &child))
            },
        );
        if floor >= goal || !child.safe_moves(shape.layout()).any() {
            return Ok(floor);
        }
        self.state.recent.try_move(node.empty, cell);
        I::visit(self, &child, Bits::NONE, 1 - goal).map(|score| -score)
    }

    /// Dismisses the moves that the table knows to fall short, and returns their best score; or the
    /// score of a move that it knows to reach the goal.
    #[inline(always)]
    fn look_ahead(&self, children: &mut Children<S>, goal: Score) -> Score {
        let mut best = -UNBOUNDED;
        for slot in children.slots() {
            let child = self.table.get(children.key(slot));
            if -child.upper >= goal {
                return -child.upper;
            }
            let falls_short = -child.lower < goal;
            best = if falls_short { best.max(-child.lower) } else { best };
            children.dismiss_if(slot, falls_short);
        }
        best
    }
}
