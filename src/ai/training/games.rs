//! The games that a network learns from: each position's value from what the search found there and later, or from
//! the solver near the end; and the move that the search chose.

use std::sync::Arc;

use fastrand::Rng;

use crate::ai::guided::search::{GuidedSearch, Setting, VALUE_SCALE, safe_marks};
use crate::ai::search::value::{DECIDED, WIN, Window};
use crate::bits::{Bits, DoubleLine};
use crate::net::training::{Sample, Teacher};
use crate::net::{Family, Net, Stage};
use crate::solver::random_boards::some_board;
use crate::solver::{Board, Node, OutOfMemory, Solver};

/// The share of a value that comes from later in the game, and not from the search of its own position.
const HINDSIGHT: f32 = 0.6;
/// A win counts for this much less with each move, so that a near one is worth more.
const DISCOUNT: f32 = 0.997;
/// One move in this many is made at random.
const RANDOM_MOVE_ODDS: u32 = 16;
/// The solver values the positions with up to this many empty cells.
const SOLVED_CELLS: u32 = 18;
const MOST_PLIES: usize = 130;

struct Ply {
    /// `None` where there was no choice.
    sample: Option<Sample>,
    /// Whether the game went on as the search wanted.
    is_earnest: bool,
}

pub(super) struct SelfPlay {
    solver: Solver,
    nodes: u64,
}

impl SelfPlay {
    pub fn new(nodes: u64) -> Result<SelfPlay, OutOfMemory> {
        Ok(SelfPlay { solver: Solver::new(1 << 16)?, nodes })
    }

    /// The mover's prospects and best mark.
    fn judge(&mut self, search: &mut GuidedSearch, board: &Board, has_pops: bool) -> (f32, u128) {
        let discs = board.discs();
        let window = Window { alpha: -WIN, beta: WIN };
        let mut value = 0;
        let mut best = 0;
        for depth in 1..60 {
            let should_stop = |nodes| depth > 1 && nodes > 3 * self.nodes;
            let Ok(found) = search.value(discs, 0, depth, window, &should_stop) else { break };
            value = found;
            best = search.favourite_mark(discs, 0).unwrap_or_default();
            if value.abs() > DECIDED || search.nodes * 3 > self.nodes * 2 {
                break;
            }
        }
        if value.abs() > DECIDED {
            return (value.signum() as f32 * DISCOUNT.powi(2 * (WIN - value.abs())), best);
        } else if !has_pops && board.empty_cells() as u32 <= SOLVED_CELLS {
            let score = self.solver.solve(board);
            return (score.signum() as f32 * DISCOUNT.powi(board.empty_cells() - 2 * score.abs() + 2), best);
        }
        ((value as f32 / VALUE_SCALE / 2.0).tanh(), best)
    }
}

impl Teacher for SelfPlay {
    fn samples(&mut self, family: Family, net: &Arc<Net>, random: &mut Rng) -> Vec<Sample> {
        let start = some_board(family, random);
        let layout = start.layout;
        let double_line = if random.u8(..4) == 0 { DoubleLine::Wins } else { DoubleLine::Loses };
        let pops = (family == Family::Popout).then_some(double_line);
        let setting = Setting::new(&start, pops, Vec::new());
        let mut search = GuidedSearch::new(setting.clone(), Arc::clone(net), 1 << 20);
        let random_plies = if random.u8(..3) == 0 {
            random.usize(..=start.empty_cells() as usize / 2)
        } else {
            random.usize(..6)
        };

        let mut plies = Vec::new();
        let mut discs = start.discs();
        while plies.len() < MOST_PLIES {
            let safe = safe_marks(&layout, pops, discs);
            let Some(mut mark) = random.choice(safe.each().collect::<Vec<_>>()) else { break };
            let mut sample = None;
            let mut is_earnest = true;
            if plies.len() >= random_plies && safe.count() > 1 {
                let board = Board { layout, node: Node::new(&layout, discs.mover, discs.occupied()) };
                search.start(setting.clone(), discs, self.nodes);
                let (value, best) = self.judge(&mut search, &board, pops.is_some());
                let stage = Stage::of_play(board.empty_cells() as u32);
                let mut moves = Vec::new();
                if best.any() {
                    for mark in safe.each() {
                        moves.push((mark.first_index(), f32::from(mark == best)));
                    }
                }
                sample = Some(Sample { layout, discs, has_pops: pops.is_some(), stage, moves, value });
                if best.any() && random.u32(..RANDOM_MOVE_ODDS) > 0 {
                    mark = best;
                }
                is_earnest = mark == best;
            }
            plies.push(Ply { sample, is_earnest });
            discs = discs.after(&layout, mark);
        }
        with_hindsight(plies)
    }
}

/// Mixes into each value those that followed it, as far as the play was in earnest.
fn with_hindsight(plies: Vec<Ply>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for Ply { sample, is_earnest } in plies.into_iter().rev() {
        later = if is_earnest { later.map(|value| -value * DISCOUNT) } else { None };
        if let Some(mut sample) = sample {
            if let Some(later) = later {
                sample.value += HINDSIGHT * (later - sample.value);
            }
            later = Some(sample.value);
            samples.push(sample);
        }
    }
    samples
}
