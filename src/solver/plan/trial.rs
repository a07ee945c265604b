//! One rule against every defence.

use super::{Planner, ProvenNode, Refuted, Rule, TABLE_BITS};
use crate::bits::{Bits, Layout, Shape};
use crate::solver::node::Node;

/// Counts as the length of a drawn game, which is the best that a defender can hope for.
const DRAWN: u8 = 200;

/// A rule, as the cells that it prefers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cells<B> {
    pub claimed: B,
    pub spare: B,
    /// Taken before all others, and left until last.
    pub stars: B,
    pub barred: B,
}

/// The cells that any rule has to choose from, in one position.
#[derive(Clone, Copy)]
pub(super) struct Options<B> {
    pub safe: B,
    /// Those of them that are not under a threat of the rule's own player, if there are any.
    calm: B,
    on_top: B,
}

impl<B: Bits> Options<B> {
    /// After `defence` from `node`. `None` if every answer loses.
    pub fn after(layout: &Layout<B>, node: &Node<B>, defence: B) -> Option<(Node<B>, Options<B>)> {
        let child = node.after(layout, defence);
        let own_threats = node.dangers;
        let mut safe = child.safe_moves(layout);
        let under_two = safe & own_threats >> 1 & own_threats >> 2;
        if under_two.any() {
            safe = under_two.first();
        }
        let options = Options { safe, calm: preferring(safe, !(own_threats >> 1)), on_top: defence << 1 };
        safe.any().then_some((child, options))
    }
}

impl<B: Bits> Cells<B> {
    pub fn of(rule: Rule, layout: &Layout<B>) -> Cells<B> {
        let mut claimed = B::NONE;
        for column in 0..layout.width {
            let lowest = u32::from(rule.even_columns >> column & 1);
            for row in (lowest..layout.height).step_by(2) {
                claimed = claimed | B::ONE << (column * layout.stride + row);
            }
        }
        let spare = rule.spare.map_or(B::NONE, |column| layout.column(column.into()));
        Cells { claimed, spare, stars: B::NONE, barred: B::NONE }
    }

    /// The rule's answer, and the cells whose claims it went by.
    #[inline(always)]
    pub fn pick(&self, options: &Options<B>) -> (B, B) {
        let stars = options.safe & self.stars;
        let calm = preferring(options.calm, !self.barred);
        let claimed = calm & self.claimed;
        let on_top = claimed & options.on_top;
        if stars.any() {
            (stars.first(), B::NONE)
        } else if calm == calm.first() {
            (calm, B::NONE)
        } else if on_top.any() {
            (on_top, on_top)
        } else if claimed.any() {
            let leftmost = claimed.first();
            (leftmost, calm & (leftmost | leftmost.minus(B::ONE) | options.on_top))
        } else {
            (preferring(calm, self.spare).first(), calm)
        }
    }
}

pub(super) struct Trial<'a, S: Shape> {
    planner: &'a mut Planner,
    shape: S,
    cells: Cells<S::Bits>,
    pub nodes_left: u64,
}

impl<'a, S: Shape> Trial<'a, S> {
    pub fn new(planner: &'a mut Planner, shape: S, cells: Cells<S::Bits>, nodes_left: u64) -> Trial<'a, S> {
        planner.trials += 1;
        Trial { planner, shape, cells, nodes_left }
    }

    fn column_of(&self, cell: S::Bits) -> u8 {
        (cell.first_index() / self.shape.layout().stride) as u8
    }

    /// The defender is to move, and cannot win at once. The answer is the most plies that he can last.
    pub fn holds(&mut self, node: &Node<S::Bits>) -> Result<u8, Refuted> {
        if node.empty == 0 {
            return self.drawn();
        }
        let layout: &Layout<S::Bits> = self.shape.layout();
        let mut moves = node.safe_moves(layout);
        if !moves.any() {
            return Ok(0);
        }
        let key: u128 = (node.mover | node.occupied.plus(layout.bottom)).into();
        let slot = ((key ^ key >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - TABLE_BITS);
        let known = self.planner.proven[slot as usize];
        if known.key == key && known.trial == self.planner.trials {
            return Ok(known.length);
        }
        self.nodes_left = self.nodes_left.checked_sub(1).ok_or(Refuted::ONLY_THIS_RULE)?;
        let killer = layout.column(self.planner.killers[node.empty as usize].into());
        let mut length = 0;
        while moves.any() {
            let cell = preferring(preferring(moves, killer), self.cells.claimed).first();
            moves = moves ^ cell;
            match self.holds_after(node, cell) {
                Ok(plies) => length = length.max(plies),
                Err(refuted) => {
                    self.planner.killers[node.empty as usize] = self.column_of(cell);
                    return Err(refuted);
                }
            }
        }
        self.planner.proven[slot as usize] = ProvenNode { key, trial: self.planner.trials, length };
        Ok(length)
    }

    fn drawn(&self) -> Result<u8, Refuted> {
        if self.planner.may_draw { Ok(DRAWN) } else { Err(Refuted::default()) }
    }

    fn holds_after(&mut self, node: &Node<S::Bits>, defence: S::Bits) -> Result<u8, Refuted> {
        if node.empty == 1 {
            return self.drawn();
        }
        let (child, options) = Options::after(self.shape.layout(), node, defence).ok_or(Refuted::default())?;
        let (reply, weighed) = self.cells.pick(&options);
        let mut refuted = match self.holds(&child.after(self.shape.layout(), reply)) {
            Ok(plies) => return Ok((plies + 2).min(DRAWN)),
            Err(refuted) => refuted,
        };
        for cell in weighed.each() {
            refuted.columns |= 1 << self.column_of(cell);
        }
        refuted.needs_spare |= weighed.any() && !(reply & self.cells.claimed).any();
        Err(refuted)
    }

    /// For a rule that holds. Of equally long defences, it takes the one nearest the middle.
    pub fn longest_defence(&mut self, mut node: Node<S::Bits>) -> Vec<u8> {
        self.nodes_left = u64::MAX;
        let layout = *self.shape.layout();
        let mut columns = Vec::new();
        loop {
            let merit = |&cell: &S::Bits| {
                let off_centre = (2 * u32::from(self.column_of(cell)) + 1).abs_diff(layout.width);
                (self.holds_after(&node, cell).unwrap_or(0), std::cmp::Reverse(off_centre))
            };
            let Some(defence) = node.safe_moves(&layout).each().max_by_key(merit) else { break };
            columns.push(self.column_of(defence));
            let Some((child, options)) = Options::after(&layout, &node, defence) else { break };
            let (reply, _) = self.cells.pick(&options);
            columns.push(self.column_of(reply));
            node = child.after(&layout, reply);
        }
        columns
    }
}

/// Those of `cells` that are `wanted`, or all of them if none is.
fn preferring<B: Bits>(cells: B, wanted: B) -> B {
    if (cells & wanted).any() { cells & wanted } else { cells }
}
