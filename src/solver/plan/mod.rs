//! Finds a rule that a person can follow without looking ahead, and proves it against every defence.
//! `coach::rule::Rule` states the rule. This is the same on bitboards, where only the defender has a choice.

#[cfg(all(feature = "cli", not(target_arch = "wasm32")))]
pub(crate) mod marks;
mod trial;

use self::trial::{Cells, Trial};
use super::Board;
use super::node::Node;
use crate::bits::{Bits, Shape, Standard};

/// Wider boards have too many rules to list.
const WIDEST: u32 = 12;
const MOST_CLAIMS: usize = 160;
/// A rule that takes more nodes than this to prove is given up.
const NODES_A_RULE: u64 = 150_000;
const TABLE_BITS: u32 = 16;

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
            let mut trial = Trial::new(self, shape, Cells::of(rule, shape.layout()), allowed);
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
