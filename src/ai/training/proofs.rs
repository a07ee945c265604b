//! The searches that the solver's order learns from. Positions are drawn from where a search spends its time, and each
//! move is tried alone, to see which settles the question in the fewest nodes.

use std::sync::Arc;

use fastrand::Rng;

use crate::bits::Bits;
use crate::net::training::{Sample, Teacher};
use crate::net::{Family, Net, Stage};
use crate::solver::order::NETWORK_HORIZON;
use crate::solver::random_boards::{quiet_position, some_board};
use crate::solver::{Board, OutOfMemory, Score, Solver, horizon};

/// The search is looked at after each slice of this many nodes, and left after this many slices.
const SLICE_NODES: u64 = 1200;
const MOST_SLICES: usize = 120;
/// It learns from a little nearer to the horizon than it is asked, where examples are cheap.
const LEAST_HORIZON: i32 = NETWORK_HORIZON - 6;
/// A move is given up at this many times what the whole question took.
const PATIENCE: u64 = 3;
/// A move that takes twice the nodes is wanted two to this power less.
const SHARPNESS: i32 = 3;

struct Attempt {
    /// Whether the position reaches the goal. `None` if finding out took too long.
    reaches: Option<bool>,
    nodes: u64,
}

pub(super) struct Prober {
    searcher: Solver,
    judge: Solver,
    /// The most nodes that the usual question may take. A few take many more.
    nodes: u64,
}

impl Prober {
    pub fn new(nodes: u64) -> Result<Prober, OutOfMemory> {
        Ok(Prober { searcher: Solver::new(1 << 21)?, judge: Solver::new(1 << 15)?, nodes })
    }

    fn ask(&mut self, board: &Board, goal: Score, most_nodes: u64) -> Attempt {
        let before = self.judge.nodes();
        self.judge.clear();
        self.judge.allow(most_nodes);
        let reaches = self.judge.reaches(board, goal).ok();
        Attempt { reaches, nodes: self.judge.nodes() - before + 1 }
    }

    /// For a question that took `nodes` as a whole. `None` if no move alone reaches `goal` in time.
    fn sample(&mut self, board: Board, goal: Score, nodes: u64) -> Option<Sample> {
        let Board { layout, node } = board;
        let cells: Vec<u128> = node.safe_moves(&layout).each().collect();
        let mut replies = Vec::new();
        for &cell in &cells {
            let child = Board { layout, node: node.after(&layout, cell) };
            replies.push(self.ask(&child, 1 - goal, PATIENCE * nodes));
        }
        let fails = |reply: &Attempt| reply.reaches == Some(false);
        let least = replies.iter().filter(|reply| fails(reply)).map(|reply| reply.nodes).min()?;
        let merit = |reply: &Attempt| {
            // After a move that does not work, another is needed, which may not be the best.
            let cost = if fails(reply) { reply.nodes } else { reply.nodes + least * 3 / 2 };
            (least as f32 / cost as f32).powi(SHARPNESS)
        };
        let total: f32 = replies.iter().map(merit).sum();
        let mut moves = Vec::new();
        for (cell, reply) in cells.iter().zip(&replies) {
            moves.push((cell.first_index(), merit(reply) / total));
        }
        let stage = Stage::of_proof(node.empty, horizon(node.empty, goal));
        Some(Sample { layout, discs: node.discs(), has_pops: false, stage, moves, value: 0.0 })
    }
}

impl Teacher for Prober {
    /// Searches one random position for a while.
    fn samples(&mut self, family: Family, net: &Arc<Net>, random: &mut Rng) -> Vec<Sample> {
        self.searcher.set_net(net);
        self.judge.set_net(net);
        let start = some_board(family, random);
        let plies = (start.empty_cells() - random.i32(26..42)).max(random.i32(2..8));
        let board = quiet_position(start, plies as usize, random);
        let mut samples = Vec::new();
        let mut seen = Vec::new();
        for _ in 0..MOST_SLICES {
            if self.searcher.solve_within(&board, SLICE_NODES).is_ok() {
                break;
            }
            let nodes = self.nodes << random.u32(..).trailing_zeros().min(7);
            for (board, goal) in self.searcher.paused_path(&board) {
                if seen.contains(&(board, goal)) {
                    break;
                } else if horizon(board.empty_cells(), goal) < LEAST_HORIZON {
                    continue;
                }
                let whole = self.ask(&board, goal, nodes);
                let Some(reaches) = whole.reaches else { break };
                // Where every move falls short, no order is better than another.
                if reaches {
                    let Some(sample) = self.sample(board, goal, whole.nodes) else { break };
                    samples.push(sample);
                }
                seen.push((board, goal));
            }
        }
        samples
    }
}
