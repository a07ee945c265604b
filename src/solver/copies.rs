//! The search is compiled once for each shape of board. This chooses the quickest copy that fits.

use super::Board;
use super::crew::Claims;
use super::node::{Node, Score};
use super::order::{Order, Weights};
use super::search::{Memory, Paused, Search};
use super::shape::{Bytes, Fives, Fours, Layout, Shape, Standard};
use super::table::Table;

pub(super) enum Compiled {
    Standard(Fitted<Standard>),
    Bytes(Fitted<Bytes>),
    Fives(Fitted<Fives>),
    Narrow(Fitted<Fours<u64>>),
    Wide(Fitted<Fours<u128>>),
    OtherLength(Fitted<Layout<u128>>),
}

pub(super) struct Fitted<S: Shape> {
    shape: S,
    order: Box<Order<S::Bits>>,
}

/// Whether a node scores at least `goal`, and the means to find out.
pub(super) struct Test<'a> {
    pub node: &'a Node<u128>,
    pub goal: Score,
    pub table: &'a Table,
    pub claims: Option<&'a Claims>,
    pub memory: &'a mut Memory,
    pub nodes: u64,
}

impl<S: Shape> Fitted<S> {
    fn new(shape: S, weights: Weights, table: &mut Table) -> Fitted<S> {
        table.lay_out::<S::Bits>(shape.layout().width * shape.layout().stride);
        Fitted { shape, order: Order::new(&shape, weights).into() }
    }

    fn run(
        &self,
        node: &Node<S::Bits>,
        Test { goal, table, claims, memory, nodes, .. }: Test,
    ) -> Result<Score, Paused> {
        let limit = memory.nodes + nodes;
        Search { shape: self.shape, table, claims, memory, order: &self.order, limit }.test(node, goal)
    }
}

impl Compiled {
    /// It also lays out the empty `table`.
    pub fn for_board(board: &Board, weights: Weights, table: &mut Table) -> Compiled {
        match board.layout.narrowed() {
            Some(narrow) if narrow == *Standard.layout() => {
                Compiled::Standard(Fitted::new(Standard, weights, table))
            }
            Some(narrow) if narrow == *Fives.layout() => Compiled::Fives(Fitted::new(Fives, weights, table)),
            _ if board.layout.length != 4 => Compiled::OtherLength(Fitted::new(board.layout, weights, table)),
            Some(narrow) if narrow.stride == 8 => Compiled::Bytes(Fitted::new(Bytes(narrow), weights, table)),
            Some(narrow) => Compiled::Narrow(Fitted::new(Fours(narrow), weights, table)),
            None => Compiled::Wide(Fitted::new(Fours(board.layout), weights, table)),
        }
    }

    pub fn run(&self, test: Test) -> Result<Score, Paused> {
        let node = test.node;
        match self {
            Compiled::Standard(copy) => copy.run(&node.narrowed(), test),
            Compiled::Bytes(copy) => copy.run(&node.narrowed(), test),
            Compiled::Fives(copy) => copy.run(&node.narrowed(), test),
            Compiled::Narrow(copy) => copy.run(&node.narrowed(), test),
            Compiled::Wide(copy) => copy.run(node, test),
            Compiled::OtherLength(copy) => copy.run(node, test),
        }
    }
}
