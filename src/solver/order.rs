//! Which move to try first: a weighted sum of what the move does. Nothing here affects a score.

use super::node::{Node, Score, horizon};
use crate::bits::{Bits, Layout, Shape};

/// See `MoveRater::rate` for the first ones, and `MoveRater::new` for the next four. The last is the network's opinion.
pub(crate) const FEATURES: usize = 18;
const FIRST_OF_CELL: usize = 13;
pub(crate) const ROLES: usize = 10;
/// From this horizon up, the subtrees are large enough for the network to be asked.
pub(crate) const NETWORK_HORIZON: i32 = 15;
pub(crate) type OrderWeights = [[i32; FEATURES]; ROLES];

/// What `fourfall tune-order` prints.
pub(super) fn weights_for(length: u32) -> OrderWeights {
    if length <= 4 { include!("weights/four.txt") } else { include!("weights/five.txt") }
}

/// Whether the mover defends or attacks; and for a few moves, for more, or to the end of the game. The last two are
/// weighed anew where the network is asked.
#[inline(always)]
fn role(empty: i32, goal: Score) -> usize {
    let horizon = horizon(empty, goal);
    let length = if (-1..=2).contains(&goal) { 2 } else { usize::from(horizon > 9) };
    ROLES / 2 * usize::from(goal > 0) + length + 2 * usize::from(horizon >= NETWORK_HORIZON)
}

/// What has worked lately: trying it again leads to positions that the table already knows.
pub(super) struct RecentMoves {
    /// By empty cells: the move last tried there.
    tried: [u8; 128],
    /// By player and the other's move: the answer that last reached its goal.
    answers: [[u8; 128]; 2],
}

impl RecentMoves {
    pub const NONE: RecentMoves = RecentMoves { tried: [127; 128], answers: [[127; 128]; 2] };

    #[inline(always)]
    fn tried(&self, empty: i32) -> usize {
        usize::from(self.tried[empty as usize % 128]) % 128
    }

    #[inline(always)]
    pub fn try_move(&mut self, empty: i32, cell: impl Bits) {
        self.tried[empty as usize % 128] = cell.first_index() as u8;
    }

    #[inline(always)]
    pub fn succeed(&mut self, empty: i32) {
        self.answers[empty as usize % 2][self.tried(empty + 1)] = self.tried(empty) as u8;
    }
}

/// A set of lines that are not upright, by their first cells: those across, and the slanting ones.
type Lines<B> = [B; 2];

/// On 7x6 all 48 such lines fit one word.
#[inline(always)]
fn pack<S: Shape>([falling, across, rising]: [S::Bits; 3]) -> Lines<S::Bits> {
    if S::STANDARD { [across | (falling | rising) << 32, Bits::NONE] } else { [across, falling | rising] }
}

/// The weights, with what follows from them for each cell of one size of board.
pub(crate) struct MoveRater<B> {
    weights: OrderWeights,
    of_cell: [[i32; 128]; ROLES],
    through: [Lines<B>; 128],
}

/// What all moves of a node share.
pub(super) struct Prospects<B> {
    role: usize,
    threats: B,
    /// The cells of the last move tried at this depth, the usual answer, and the one on top.
    habitual: [usize; 3],
    /// For the mover and the waiter: the lines that only that player has entered, and those of
    /// them that lack at most two discs.
    entered: [Lines<B>; 2],
    advanced: [Lines<B>; 2],
}

impl<B: Bits> Prospects<B> {
    #[inline(always)]
    pub fn new<S: Shape<Bits = B>>(
        shape: &S,
        node: &Node<B>,
        goal: Score,
        recent: &RecentMoves,
    ) -> Prospects<B> {
        let layout = shape.layout();
        let (mut entered, mut advanced) = ([[B::NONE; 3]; 2], [[B::NONE; 3]; 2]);
        for (side, discs) in [node.mover, node.waiter()].into_iter().enumerate() {
            for direction in 0..3 {
                let step = layout.steps()[direction + 1];
                let open = layout.starts(discs | layout.cells ^ node.occupied, step);
                entered[side][direction] = open & layout.starts_of_one(discs, step);
                advanced[side][direction] = open & layout.starts_lacking_two(discs, step);
            }
        }
        let last = recent.tried(node.empty + 1);
        Prospects {
            role: role(node.empty, goal),
            habitual: [
                recent.tried(node.empty),
                recent.answers[node.empty as usize % 2][last].into(),
                last + 1,
            ],
            threats: layout.threats(node.mover, node.occupied),
            entered: [pack::<S>(entered[0]), pack::<S>(entered[1])],
            advanced: [pack::<S>(advanced[0]), pack::<S>(advanced[1])],
        }
    }
}

impl<B: Bits> MoveRater<B> {
    pub fn new<S: Shape<Bits = B>>(shape: &S, weights: OrderWeights) -> MoveRater<B> {
        let layout = shape.layout();
        let mut order = MoveRater { weights, of_cell: [[0; 128]; ROLES], through: [[B::NONE; 2]; 128] };
        for (column, row) in
            (0..layout.width).flat_map(|column| (0..layout.height).map(move |row| (column, row)))
        {
            let index = column * layout.stride + row;
            let [_, slanting @ ..] = layout.steps();
            order.through[index as usize] =
                pack::<S>(slanting.map(|step| {
                    layout.starts(layout.cells, step) & layout.starts_of_one(B::ONE << index, step)
                }));
            let from_centre = (2 * column + 1).abs_diff(layout.width) / 2;
            let features = [from_centre, row, (layout.height - row) % 2, u32::from(row + 1 == layout.height)];
            for (of_cell, weights) in order.of_cell.iter_mut().zip(&weights) {
                of_cell[index as usize] = dot(features, &weights[FIRST_OF_CELL..]);
            }
        }
        order
    }

    /// What the network's opinion weighs.
    #[inline(always)]
    pub(super) fn trust(&self, shared: &Prospects<B>) -> f32 {
        self.weights[shared.role][FEATURES - 1] as f32
    }

    /// Rates the move into `cell`, after which the mover has `threats`.
    #[inline(always)]
    pub(super) fn rate(
        &self,
        layout: &Layout<B>,
        node: &Node<B>,
        shared: &Prospects<B>,
        cell: B,
        threats: B,
    ) -> i32 {
        let index = cell.first_index() as usize % 128;
        let (here, above) = (self.through[index], self.through[(index + 1) % 128]);
        let common = |lines: Lines<B>, through: Lines<B>| {
            (lines[0] & through[0]).count() + (lines[1] & through[1]).count()
        };
        let playable = layout.playable(node.occupied | cell);
        let new = threats & !shared.threats;
        let features = [
            u32::from((new & playable).any()),
            u32::from((shared.threats & playable).any()),
            (new & !playable & !(node.dangers << 1)).count(),
            common(shared.entered[0], here),
            common(shared.entered[1], here),
            common(shared.advanced[1], here),
            common(shared.advanced[0], above),
            common(shared.advanced[1], above),
            u32::from((node.mover & cell >> 1).any()),
            u32::from((node.waiter() & (node.waiter() << 1) & cell >> 1).any()),
            u32::from(index == shared.habitual[0]),
            u32::from(index == shared.habitual[1]),
            u32::from(index == shared.habitual[2]),
        ];
        dot(features, &self.weights[shared.role]) + self.of_cell[shared.role][index]
    }
}

#[inline(always)]
fn dot<const N: usize>(features: [u32; N], weights: &[i32]) -> i32 {
    let mut sum = 0;
    for index in 0..N {
        sum += features[index] as i32 * weights[index];
    }
    sum
}
