//! Which move to try first: a weighted sum of what the move does. Nothing here affects a score.

use std::sync::LazyLock;

use super::node::{Node, Score, horizon};
use crate::bits::{Bits, Layout, Shape};
use crate::weight_table;

/// What is counted of a move. The lines are those that are not upright.
#[derive(Clone, Copy, strum::VariantArray, strum::VariantNames)]
pub(super) enum Feature {
    /// It makes a threat that can be played next.
    ThreatensNow,
    /// After it, an older threat of the mover's can be played, and so blocked.
    OpensOwnThreat,
    /// The threats that it makes higher up, unless they lie just above the waiter's.
    LaterThreats,
    /// The lines through its cell that only the mover has entered, and only the waiter.
    OwnLines,
    OtherLines,
    /// The waiter's lines through its cell that lack at most two discs.
    OtherNearLines,
    /// Such lines of the mover's, and of the waiter's, through the cell above.
    OwnNearLinesAbove,
    OtherNearLinesAbove,
    OnOwnDisc,
    /// It lands on two of the waiter's discs.
    OnOtherPair,
    /// It is the move that was last tried at this depth.
    LastTried,
    /// It is the answer that last worked against the waiter's move.
    UsualAnswer,
    OnLastMove,
    /// These four depend on the cell alone.
    FromCentre,
    Row,
    /// The column has an odd number of empty cells.
    OddRoom,
    TopRow,
    /// How much the order's network likes it.
    Network,
}

pub(crate) const FEATURES: usize = Feature::Network as usize + 1;
const FIRST_OF_CELL: usize = Feature::FromCentre as usize;
pub(crate) const ROLES: usize = 10;
/// From this horizon up, the subtrees are large enough for the network to be asked.
pub(crate) const NETWORK_HORIZON: i32 = 18;
pub(crate) type OrderWeights = [[i32; FEATURES]; ROLES];

/// For lines of up to four, and for longer ones.
const WEIGHTS_FILES: [&str; 2] = [include_str!("weights/four.txt"), include_str!("weights/five.txt")];

pub(super) fn weights_file(length: u32) -> &'static str {
    WEIGHTS_FILES[usize::from(length > 4)]
}

pub(super) fn weights_for(length: u32) -> OrderWeights {
    static WEIGHTS: LazyLock<[OrderWeights; 2]> = LazyLock::new(|| WEIGHTS_FILES.map(weight_table::read));
    WEIGHTS[usize::from(length > 4)]
}

/// The column of the weights. The mover defends or attacks; the horizon is near, far, or at the end of the game; and the
/// last two are weighed anew where the network is asked.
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

/// The lines that only one player has entered, and those of them that lack at most two discs.
struct OpenLines<B> {
    entered: Lines<B>,
    near: Lines<B>,
}

impl<B: Bits> OpenLines<B> {
    #[inline(always)]
    fn of<S: Shape<Bits = B>>(shape: &S, discs: B, occupied: B) -> OpenLines<B> {
        let layout = shape.layout();
        let mut entered = [B::NONE; 3];
        let mut near = [B::NONE; 3];
        for direction in 0..3 {
            let step = layout.sideways_steps()[direction];
            let open = layout.starts(discs | layout.cells ^ occupied, step);
            entered[direction] = open & layout.starts_of_one(discs, step);
            near[direction] = open & layout.starts_lacking_two(discs, step);
        }
        OpenLines { entered: pack::<S>(entered), near: pack::<S>(near) }
    }
}

/// What all moves of a node share.
pub(super) struct Prospects<B> {
    role: usize,
    threats: B,
    /// The indexes of the cells that `Feature` has these names for.
    last_tried: usize,
    usual_answer: usize,
    on_last_move: usize,
    own: OpenLines<B>,
    other: OpenLines<B>,
}

impl<B: Bits> Prospects<B> {
    #[inline(always)]
    pub fn new<S: Shape<Bits = B>>(
        shape: &S,
        node: &Node<B>,
        goal: Score,
        recent: &RecentMoves,
    ) -> Prospects<B> {
        let last = recent.tried(node.empty + 1);
        Prospects {
            role: role(node.empty, goal),
            threats: shape.layout().threats(node.mover, node.occupied),
            last_tried: recent.tried(node.empty),
            usual_answer: recent.answers[node.empty as usize % 2][last].into(),
            on_last_move: last + 1,
            own: OpenLines::of(shape, node.mover, node.occupied),
            other: OpenLines::of(shape, node.waiter(), node.occupied),
        }
    }
}

impl<B: Bits> MoveRater<B> {
    pub fn new<S: Shape<Bits = B>>(shape: &S, weights: OrderWeights) -> MoveRater<B> {
        let layout = shape.layout();
        let mut order = MoveRater { weights, of_cell: [[0; 128]; ROLES], through: [[B::NONE; 2]; 128] };
        for column in 0..layout.width {
            for row in 0..layout.height {
                let index = column * layout.stride + row;
                let through =
                    |step| layout.starts(layout.cells, step) & layout.starts_of_one(B::ONE << index, step);
                order.through[index as usize] = pack::<S>(layout.sideways_steps().map(through));
                let mut amounts = [0; FEATURES];
                amounts[Feature::FromCentre as usize] = (2 * column + 1).abs_diff(layout.width) / 2;
                amounts[Feature::Row as usize] = row;
                amounts[Feature::OddRoom as usize] = (layout.height - row) % 2;
                amounts[Feature::TopRow as usize] = u32::from(row + 1 == layout.height);
                for (of_cell, weights) in order.of_cell.iter_mut().zip(&weights) {
                    of_cell[index as usize] = dot(amounts, weights);
                }
            }
        }
        order
    }

    /// What the network's opinion weighs.
    #[inline(always)]
    pub(super) fn trust(&self, shared: &Prospects<B>) -> f32 {
        self.weights[shared.role][Feature::Network as usize] as f32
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
        let here = self.through[index];
        let above = self.through[(index + 1) % 128];
        let common = |lines: Lines<B>, through: Lines<B>| {
            (lines[0] & through[0]).count() + (lines[1] & through[1]).count()
        };
        let playable = layout.playable(node.occupied | cell);
        let new = threats & !shared.threats;
        let other_pairs = node.waiter() & node.waiter() << 1;
        let mut amounts = [0; FIRST_OF_CELL];
        amounts[Feature::ThreatensNow as usize] = u32::from((new & playable).any());
        amounts[Feature::OpensOwnThreat as usize] = u32::from((shared.threats & playable).any());
        amounts[Feature::LaterThreats as usize] = (new & !playable & !(node.dangers << 1)).count();
        amounts[Feature::OwnLines as usize] = common(shared.own.entered, here);
        amounts[Feature::OtherLines as usize] = common(shared.other.entered, here);
        amounts[Feature::OtherNearLines as usize] = common(shared.other.near, here);
        amounts[Feature::OwnNearLinesAbove as usize] = common(shared.own.near, above);
        amounts[Feature::OtherNearLinesAbove as usize] = common(shared.other.near, above);
        amounts[Feature::OnOwnDisc as usize] = u32::from((node.mover & cell >> 1).any());
        amounts[Feature::OnOtherPair as usize] = u32::from((other_pairs & cell >> 1).any());
        amounts[Feature::LastTried as usize] = u32::from(index == shared.last_tried);
        amounts[Feature::UsualAnswer as usize] = u32::from(index == shared.usual_answer);
        amounts[Feature::OnLastMove as usize] = u32::from(index == shared.on_last_move);
        dot(amounts, &self.weights[shared.role]) + self.of_cell[shared.role][index]
    }
}

#[inline(always)]
fn dot<const N: usize>(amounts: [u32; N], weights: &[i32]) -> i32 {
    let mut sum = 0;
    for index in 0..N {
        sum += amounts[index] as i32 * weights[index];
    }
    sum
}
