//! The null-window search.

use super::advice::Adviser;
use super::bounds::{self, UNBOUNDED};
use super::children::Children;
use super::crew::{Claim, Claims};
use super::machine::{self, Instructions};
use super::node::{Node, Score, win_with};
use super::order::{Habits, NETWORK_HORIZON, Order, Prospects};
use super::shape::{Bits, Shape};
use super::table::{Entry, Table};
use super::tactics;

/// From this horizon up, it pays to look all children up in the table before searching any.
const LOOK_AHEAD_HORIZON: i32 = 11;
/// From this one up, threads keep out of each other's way.
const SHARING_HORIZON: i32 = 16;

/// The search ran out of nodes. Asking it the same question again goes on where it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paused;

/// A node that a pause left half searched.
#[derive(Clone, Copy, Debug)]
struct Frame {
    node: Node<u128>,
    goal: Score,
    /// The move being searched, those not yet known to fall short, and the best score of the others.
    slot: usize,
    left: u128,
    best: Score,
    nodes: u64,
}

/// What one thread keeps from question to question.
pub(super) struct Memory {
    pub nodes: u64,
    habits: Habits,
    /// The path to where the search paused, the root last.
    trail: Vec<Frame>,
    adviser: Adviser,
}

impl Memory {
    pub fn new(adviser: Adviser) -> Memory {
        Memory { nodes: 0, habits: Habits::NONE, trail: Vec::new(), adviser }
    }

    /// The nodes on the path to the pause, each with its goal, the deepest first.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn paused_path(&self) -> impl Iterator<Item = (Node<u128>, Score)> {
        self.trail.iter().map(|frame| (frame.node, frame.goal))
    }

    /// Takes up this node's frame. A trail that leads elsewhere is of no more use.
    #[cold]
    fn resume(&mut self, node: Node<u128>, goal: Score) -> Option<Frame> {
        let frame = self.trail.pop().filter(|frame| frame.node == node && frame.goal == goal);
        if frame.is_none() {
            self.trail.clear();
        }
        frame
    }
}

pub(super) struct Search<'a, S: Shape> {
    pub shape: S,
    pub table: &'a Table,
    /// `None` for a thread that works alone.
    pub claims: Option<&'a Claims>,
    pub memory: &'a mut Memory,
    pub order: &'a Order<S::Bits>,
    /// The node count at which to pause.
    pub limit: u64,
}

/// How many more plies can matter to whether a node reaches `goal`.
#[inline(always)]
pub(super) fn horizon(empty: i32, goal: Score) -> i32 {
    if goal > 0 { 2 * (win_with(empty) - goal) + 1 } else { 2 * (win_with(empty - 1) + goal) }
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
        let (shape, empty) = (self.shape, node.empty);
        let layout = shape.layout();
        let (most, least) = (win_with(empty - 2), -win_with(empty - 3).max(0));
        if most < goal {
            return Ok(most);
        } else if least >= goal {
            return Ok(least);
        }
        let (moves, horizon) = (node.safe_moves(layout), horizon(empty, goal));
        self.memory.nodes += 1;
        if horizon <= tactics::HORIZON && empty > tactics::HORIZON + 1 {
            return Ok(I::apart(
                #[inline(always)]
                move || {
                    tactics::test(
                        shape.layout(),
                        node,
                        horizon,
                        lanes::<S, I>() > 2 && shape.layout().width <= 8,
                    )
                },
            ));
        } else if moves == moves.first() {
            return self.follow::<I>(node, moves, goal);
        }
        if !key.any() {
            key = node.key(&shape);
            self.table.prefetch(key);
        }

        let mut children = Children::new(&shape, moves);
        let floor = I::apart(
            #[inline(always)]
            || children.examine(&shape, node, lanes::<S, I>()),
        );
        if floor >= goal {
            return Ok(floor);
        }
        let known = self.table.get(key);
        if known.lower >= goal {
            return Ok(known.lower);
        } else if known.upper < goal {
            return Ok(known.upper);
        }
        if horizon > tactics::HORIZON + 1 {
            children.find_keys(&shape, node, lanes::<S, I>());
            for slot in children.slots() {
                self.table.prefetch(children.key(slot));
            }
        }
        // This comes before the table is read, which gives the prefetches time.
        let prospects = Prospects::new(&shape, node, goal, &self.memory.habits);
        for slot in children.slots() {
            let threats = children.node(node, slot).dangers;
            children.rate(slot, self.order.rate(layout, node, &prospects, children.cell(slot), threats));
        }

        let (mut best, mut start, mut resumed) = (least, self.memory.nodes, None);
        if !self.memory.trail.is_empty()
            && let Some(frame) = self.memory.resume(node.widened(), goal)
        {
            (best, start, resumed) = (frame.best, start.wrapping_sub(frame.nodes), Some(frame.slot));
            children
                .slots()
                .for_each(|slot| children.dismiss_if(slot, frame.left & children.cell(slot).into() == 0));
        } else if horizon >= LOOK_AHEAD_HORIZON {
            best = best.max(self.look_ahead(&mut children, goal));
        }
        if horizon >= NETWORK_HORIZON && best < goal && children.left().count() > 1 {
            let trust = self.order.trust(&prospects);
            I::apart(
                #[inline(always)]
                || self.memory.adviser.advise(shape, node, horizon, trust, &mut children),
            );
        }
        let claims = self.claims.filter(|_claims| horizon >= SHARING_HORIZON);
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
            self.memory.habits.try_move(empty, children.cell(slot));
            let is_due = self.memory.nodes > self.limit
                && self.memory.trail.is_empty()
                && horizon > tactics::HORIZON + 1;
            let result = if is_due {
                Err(Paused)
            } else {
                I::visit(self, &children.node(node, slot), children.key(slot), 1 - goal)
            };
            drop(held);
            let Ok(score) = result else {
                let (left, nodes) = (children.left().into(), self.memory.nodes.wrapping_sub(start));
                self.memory.trail.push(Frame { node: node.widened(), goal, slot, left, best, nodes });
                return Err(Paused);
            };
            best = best.max(-score);
            children.dismiss_if(slot, true);
            if best >= goal {
                self.memory.habits.succeed(empty);
            }
        }
        let news = if best >= goal {
            Entry { lower: best, upper: UNBOUNDED }
        } else {
            Entry { lower: -UNBOUNDED, upper: best }
        };
        self.table.learn(key, news, self.memory.nodes.wrapping_sub(start));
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
        let layout = self.shape.layout();
        let child = node.after(layout, cell);
        let floor = -bounds::ceiling(layout, &child);
        if floor >= goal || !child.safe_moves(layout).any() {
            return Ok(floor);
        }
        self.memory.habits.try_move(node.empty, cell);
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
