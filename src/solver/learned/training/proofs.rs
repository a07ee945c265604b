//! The searches that the solver's order learns from. Positions are drawn from where a search spends its time, and each
//! move is tried alone, to see which settles the question in the fewest nodes.

use std::sync::Arc;

use fastrand::Rng;

use super::Sample;
use super::games::some_board;
use crate::solver::learned::{Family, Net, Stage};
use crate::solver::order::NETWORK_HORIZON;
use crate::solver::search::horizon;
use crate::solver::shape::Bits;
use crate::solver::tuning::quiet_position;
use crate::solver::{Board, OutOfMemory, Score, Solver};

/// The search is looked at after each slice of this many nodes, and left after this many slices.
const SLICE_NODES: u64 = 1200;
const MOST_SLICES: usize = 120;
/// It learns from a little nearer to the horizon than it is asked, where examples are cheap.
const LEAST_HORIZON: i32 = NETWORK_HORIZON - 3;
/// A move is given up at this many times what the whole question took.
const PATIENCE: u64 = 3;
/// A move that takes twice the nodes is wanted two to this power less.
const SHARPNESS: i32 = 3;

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

    /// Searches one random position for a while.
    pub fn search(&mut self, family: Family, net: &Arc<Net>, random: &mut Rng) -> Vec<Sample> {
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
            for question in self.searcher.paused_path(&board) {
                if seen.contains(&question) {
                    break;
                } else if horizon(question.0.empty_cells(), question.1) < LEAST_HORIZON {
                    continue;
                }
                let Some(sample) = self.sample(question, nodes) else { break };
                seen.push(question);
                samples.extend(sample);
            }
        }
        samples
    }

    /// Whether `board` reaches `goal`, unless that takes more than about `nodes`; and how many it took.
    fn ask(&mut self, board: &Board, goal: Score, nodes: u64) -> (Option<bool>, u64) {
        let before = self.judge.nodes();
        self.judge.clear();
        self.judge.allow(nodes);
        (self.judge.reaches(board, goal).ok(), self.judge.nodes() - before + 1)
    }

    /// `None` if the question takes too long, and no sample if every move falls short, so that no order is better.
    fn sample(&mut self, (board, goal): (Board, Score), nodes: u64) -> Option<Option<Sample>> {
        let (is_reached, whole) = self.ask(&board, goal, nodes);
        if !is_reached? {
            return Some(None);
        }
        let Board { layout, node } = board;
        let mut tries = Vec::new();
        for cell in node.safe_moves(&layout).each() {
            let child = Board { layout, node: node.after(&layout, cell) };
            let (is_answered, cost) = self.ask(&child, 1 - goal, PATIENCE * whole);
            tries.push((cell.first_index(), is_answered == Some(false), cost));
        }
        let least = tries.iter().filter(|entry| entry.1).map(|entry| entry.2).min()?;
        // After a move that fails, another is needed, which may not be the best.
        let wish = |&(_, works, cost): &(u32, bool, u64)| {
            (least as f32 / if works { cost } else { cost + least * 3 / 2 } as f32).powi(SHARPNESS)
        };
        let total: f32 = tries.iter().map(wish).sum();
        let moves = tries.iter().map(|entry| (entry.0, wish(entry) / total)).collect();
        let stage = Stage::of_proof(node.empty, horizon(node.empty, goal));
        Some(Some(Sample { board, has_pops: false, stage, moves, value: 0.0 }))
    }
}
