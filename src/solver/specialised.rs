//! The search is compiled once for each shape of board. This chooses the quickest that fits.

use super::Board;
use super::node::{Node, Score};
use super::order::{MoveRater, OrderWeights};
use super::search::{Paused, Search, ThreadState};
use super::table::ScoreTable;
use super::threads::Claims;
use crate::bits::{Bytes, Fives, Fours, Layout, Shape, Standard};

pub(super) enum Specialised {
    Standard(ForShape<Standard>),
    Bytes(ForShape<Bytes>),
    Fives(ForShape<Fives>),
    Narrow(ForShape<Fours<u64>>),
    Wide(ForShape<Fours<u128>>),
    OtherLength(ForShape<Layout<u128>>),
}

pub(super) struct ForShape<S: Shape> {
    shape: S,
    order: Box<MoveRater<S::Bits>>,
}

/// Whether a node scores at least `goal`, and the means to find out.
pub(super) struct Test<'a> {
    pub node: &'a Node<u128>,
    pub goal: Score,
    pub table: &'a ScoreTable,
    pub claims: Option<&'a Claims>,
    pub state: &'a mut ThreadState,
    pub nodes: u64,
}

impl<S: Shape> ForShape<S> {
    fn new(shape: S, weights: OrderWeights, table: &mut ScoreTable) -> ForShape<S> {
        table.lay_out::<S::Bits>(shape.layout().width * shape.layout().stride);
        ForShape { shape, order: MoveRater::new(&shape, weights).into() }
    }

    fn run(&self, node: &Node<S::Bits>, test: Test) -> Result<Score, Paused> {
        let Test { goal, table, claims, state, nodes, .. } = test;
        let limit = state.nodes + nodes;
        Search { shape: self.shape, table, claims, state, order: &self.order, limit }.test(node, goal)
    }
}

impl Specialised {
    /// It also lays out the empty `table`.
    pub fn for_board(board: &Board, weights: OrderWeights, table: &mut ScoreTable) -> Specialised {
        match board.layout.narrowed() {
            Some(narrow) if narrow == *Standard.layout() => {
                Specialised::Standard(ForShape::new(Standard, weights, table))
            }
            Some(narrow) if narrow == *Fives.layout() => {
                Specialised::Fives(ForShape::new(Fives, weights, table))
            }
            _ if board.layout.length != 4 => {
                Specialised::OtherLength(ForShape::new(board.layout, weights, table))
            }
            Some(narrow) if narrow.stride == 8 => {
                Specialised::Bytes(ForShape::new(Bytes { layout: narrow }, weights, table))
            }
            Some(narrow) => Specialised::Narrow(ForShape::new(Fours { layout: narrow }, weights, table)),
            None => Specialised::Wide(ForShape::new(Fours { layout: board.layout }, weights, table)),
        }
    }

    pub fn run(&self, test: Test) -> Result<Score, Paused> {
        let node = test.node;
        match self {
            Specialised::Standard(search) => search.run(&node.narrowed(), test),
            Specialised::Bytes(search) => search.run(&node.narrowed(), test),
            Specialised::Fives(search) => search.run(&node.narrowed(), test),
            Specialised::Narrow(search) => search.run(&node.narrowed(), test),
            Specialised::Wide(search) => search.run(node, test),
            Specialised::OtherLength(search) => search.run(node, test),
        }
    }
}
