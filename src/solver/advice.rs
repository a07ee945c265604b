//! What the networks add to the order of moves. They are slow, but pay where the subtrees are large.

use std::sync::Arc;

use super::children::Children;
use super::node::Node;
use crate::bits::{Bits, Shape};
use crate::net::{Net, Reader, Stage};

/// From this horizon up, the network that plays also values the position after each move.
const VALUING_HORIZON: i32 = 26;
/// A value is the logarithm of the odds, up to this; and each unit adds this much to a rating.
const MOST_VALUE: f32 = 6.0;
const VALUE_WEIGHT: f32 = 150.0;

pub(super) struct Adviser {
    /// It has learnt which moves settle a question in the fewest nodes.
    order: Option<Reader>,
    play: Option<Reader>,
}

impl Adviser {
    /// It does without a network that is not there.
    pub fn new(order: Option<Arc<Net>>, play: Option<Arc<Net>>) -> Adviser {
        Adviser { order: order.map(Reader::new), play: play.map(Reader::new) }
    }

    /// Raises or lowers the moves that are left. `trust` is what the order's network weighs.
    #[inline(always)]
    pub fn advise<S: Shape>(
        &mut self,
        shape: S,
        node: &Node<S::Bits>,
        horizon: i32,
        trust: f32,
        children: &mut Children<S>,
    ) {
        if let Some(order) = &mut self.order {
            order.read(shape, node.discs(), false, Stage::of_proof(node.empty, horizon));
            let preference = order.preference(false);
            for slot in children.slots() {
                let column = children.cell(slot).first_index() / shape.layout().stride;
                let liking = order.liking(&preference, column);
                children.raise(slot, (liking.clamp(-99.0, 99.0) * trust) as i32);
            }
        }
        if horizon >= VALUING_HORIZON
            && let Some(play) = &mut self.play
        {
            let left = children.left();
            for slot in children.slots() {
                if (left & children.cell(slot)).any() {
                    let value = -value(play, shape, children.node(node, slot));
                    children.raise(slot, (value * VALUE_WEIGHT) as i32);
                }
            }
        }
    }
}

/// For the mover, once the forced moves are made.
#[inline(never)]
fn value<S: Shape>(play: &mut Reader, shape: S, mut node: Node<S::Bits>) -> f32 {
    let mut sign = 1.0;
    while node.empty > 0 {
        let moves = node.safe_moves(shape.layout());
        if !moves.any() {
            return sign * -MOST_VALUE;
        } else if moves != moves.first() {
            let value = play.read(shape, node.discs(), false, Stage::of_play(node.empty as u32));
            return sign * value.clamp(-MOST_VALUE, MOST_VALUE);
        }
        node = node.after(shape.layout(), moves);
        sign = -sign;
    }
    0.0
}
