//! Finds a rule that a person can follow without looking ahead, and proves it against every defence.
//! `coach::Plan` states the rule. This is the same on bitboards, where only the defender has a choice.

use super::Board;
use super::node::Node;
use crate::bits::{Bits, Layout, Shape, Standard};

/// Wider boards have too many rules to list.
const WIDEST: u32 = 12;
const MOST_CLAIMS: usize = 160;
/// A rule that takes more nodes than this to prove is given up.
const NODES_A_RULE: u64 = 150_000;
const TABLE_BITS: u32 = 16;
/// Counts as the length of a drawn game, which is the best that a defender can hope for.
const DRAWN: u8 = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    /// A bit for each column in which the even rows are claimed. In the others, the odd rows are.
    pub even_columns: u16,
    pub spare: Option<u8>,
}

#[derive(Clone, Debug)]
pub(crate) struct ProvenRule {
    pub rule: Rule,
    /// Both players' columns in the longest defence, until the rule has a win on the board or a draw.
    pub defence: Vec<u8>,
}

/// What a refutation depends on: it also refutes any rule that agrees with its own in these things.
#[derive(Clone, Copy, Default)]
struct Refuted {
    columns: u16,
    needs_spare: bool,
}

impl Refuted {
    const ONLY_THIS_RULE: Refuted = Refuted { columns: u16::MAX, needs_spare: true };

    fn covers(self, refuted: Rule, other: Rule) -> bool {
        (refuted.even_columns ^ other.even_columns) & self.columns == 0
            && (!self.needs_spare || refuted.spare == other.spare)
    }
}

#[derive(Clone, Copy, Default)]
struct ProvenNode {
    key: u128,
    trial: u32,
    length: u8,
}

pub(crate) struct Planner {
    may_draw: bool,
    nodes_left: u64,
    proven: Vec<ProvenNode>,
    trials: u32,
    /// The defender's column that last refuted a rule, by the number of empty cells.
    killers: [u8; 129],
}

impl Planner {
    /// It spends at most `nodes` on all its questions.
    pub fn new(may_draw: bool, nodes: u64) -> Planner {
        let proven = vec![ProvenNode::default(); 1 << TABLE_BITS];
        Planner { may_draw, nodes_left: nodes, proven, trials: 0, killers: [0; 129] }
    }

    /// The simplest rule for the player who has just moved, if one is proven within about `nodes`.
    pub fn find(&mut self, board: &Board, nodes: u64) -> Option<ProvenRule> {
        if board.layout.width > WIDEST || board.node.winning_moves(&board.layout).any() {
            return None;
        }
        let rules = rules_by_simplicity(board);
        if board.is_standard() {
            self.first_proven(Standard, board.node.narrowed(), &rules, nodes)
        } else {
            self.first_proven(board.layout, board.node, &rules, nodes)
        }
    }

    fn first_proven<S: Shape>(
        &mut self,
        shape: S,
        node: Node<S::Bits>,
        rules: &[Rule],
        nodes: u64,
    ) -> Option<ProvenRule> {
        let last_node = self.nodes_left.saturating_sub(nodes);
        let mut failures: Vec<(Rule, Refuted)> = Vec::new();
        for &rule in rules {
            if self.nodes_left <= last_node {
                return None;
            } else if failures.iter().rev().any(|&(refuted, how)| how.covers(refuted, rule)) {
                continue;
            }
            let allowed = NODES_A_RULE.min(self.nodes_left);
            let mut trial = Trial::new(self, shape, rule, allowed);
            match trial.holds(&node) {
                Ok(_) => return Some(ProvenRule { rule, defence: trial.longest_defence(node) }),
                Err(how) => failures.push((rule, how)),
            }
            let used = allowed - trial.nodes_left;
            self.nodes_left -= used;
        }
        None
    }
}

/// Following up comes first, then the rules with the fewest columns that differ from the rest.
fn rules_by_simplicity(board: &Board) -> Vec<Rule> {
    let layout = &board.layout;
    let columns = board.columns();
    let mut open = 0_u16;
    let mut following_up = 0;
    for &column in &columns {
        let height = (board.node.occupied & layout.column(column.into())).count_ones();
        open |= 1 << column;
        following_up |= u16::from(height.is_multiple_of(2)) << column;
    }
    let mut claims: Vec<u16> = (0..=open).rev().filter(|even| even & !open == 0).collect();
    claims.sort_by_key(|&even| {
        let exceptions = even.count_ones().min((even ^ open).count_ones());
        (even != following_up, exceptions, (even ^ following_up).count_ones())
    });
    let mut rules = Vec::new();
    for even_columns in claims.into_iter().take(MOST_CLAIMS) {
        rules.push(Rule { even_columns, spare: None });
        for &spare in &columns {
            if u32::from(spare) != open.trailing_zeros() {
                rules.push(Rule { even_columns, spare: Some(spare) });
            }
        }
    }
    rules
}

/// One rule against every defence.
struct Trial<'a, S: Shape> {
    planner: &'a mut Planner,
    shape: S,
    claimed: S::Bits,
    spare: S::Bits,
    nodes_left: u64,
}

impl<'a, S: Shape> Trial<'a, S> {
    fn new(planner: &'a mut Planner, shape: S, rule: Rule, nodes_left: u64) -> Trial<'a, S> {
        let layout = shape.layout();
        let mut claimed = S::Bits::NONE;
        for column in 0..layout.width {
            let lowest = u32::from(rule.even_columns >> column & 1);
            for row in (lowest..layout.height).step_by(2) {
                claimed = claimed | S::Bits::ONE << (column * layout.stride + row);
            }
        }
        let spare = rule.spare.map_or(S::Bits::NONE, |column| layout.column(column.into()));
        planner.trials += 1;
        Trial { planner, shape, claimed, spare, nodes_left }
    }

    fn column_of(&self, cell: S::Bits) -> u8 {
        (cell.first_index() / self.shape.layout().stride) as u8
    }

    /// The defender is to move, and cannot win at once. The answer is the most plies that he can last.
    fn holds(&mut self, node: &Node<S::Bits>) -> Result<u8, Refuted> {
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
            let cell = preferring(preferring(moves, killer), self.claimed).first();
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
        let child = node.after(self.shape.layout(), defence);
        if child.empty == 0 {
            return self.drawn();
        }
        let (reply, weighed) = self.reply(&child, node.dangers, defence).ok_or(Refuted::default())?;
        let mut refuted = match self.holds(&child.after(self.shape.layout(), reply)) {
            Ok(plies) => return Ok((plies + 2).min(DRAWN)),
            Err(refuted) => refuted,
        };
        for cell in weighed.each() {
            refuted.columns |= 1 << self.column_of(cell);
        }
        refuted.needs_spare |= weighed.any() && !(reply & self.claimed).any();
        Err(refuted)
    }

    /// The rule's answer to `defence`, and the cells whose claims it went by. `None` if every move loses.
    fn reply(
        &self,
        node: &Node<S::Bits>,
        own_threats: S::Bits,
        defence: S::Bits,
    ) -> Option<(S::Bits, S::Bits)> {
        let safe = node.safe_moves(self.shape.layout());
        let under_two = safe & own_threats >> 1 & own_threats >> 2;
        let calm = preferring(safe, !(own_threats >> 1));
        let claimed = calm & self.claimed;
        let on_top = claimed & defence << 1;
        if !safe.any() {
            None
        } else if under_two.any() {
            Some((under_two.first(), S::Bits::NONE))
        } else if calm == calm.first() {
            Some((calm, S::Bits::NONE))
        } else if on_top.any() {
            Some((on_top, on_top))
        } else if claimed.any() {
            let leftmost = claimed.first();
            Some((leftmost, calm & (leftmost | leftmost.minus(S::Bits::ONE) | defence << 1)))
        } else {
            Some((preferring(calm, self.spare).first(), calm))
        }
    }

    /// For a rule that holds. Of equally long defences, it takes the one nearest the middle.
    fn longest_defence(&mut self, mut node: Node<S::Bits>) -> Vec<u8> {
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
            let child = node.after(&layout, defence);
            let Some((reply, _)) = self.reply(&child, node.dangers, defence) else { break };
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
