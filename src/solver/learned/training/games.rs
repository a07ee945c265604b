//! The games that a network learns from: each position's value from what the search found there and later, or from
//! the solver near the end; and the move that the search chose.

use std::sync::Arc;

use fastrand::Rng;

use super::Sample;
use crate::solver::learned::lookahead::{VALUE_SCALE, safe_marks};
use crate::solver::learned::{DECIDED, Family, Lookahead, Net, Setting, Stage, WIN};
use crate::solver::node::Node;
use crate::solver::shape::{Bits, Fives, Shape};
use crate::solver::{Board, Discs, DoubleLine, OutOfMemory, Solver};

/// The share of a value that comes from later in the game, and not from the search of its own position.
const HINDSIGHT: f32 = 0.6;
/// A win counts for this much less with each move, so that a near one is worth more.
const PATIENCE: f32 = 0.997;
/// One move in this many is made at random.
const WHIM: u32 = 16;
/// The solver values the positions with up to this many empty cells.
const SOLVED_CELLS: u32 = 18;
const MOST_PLIES: usize = 130;

/// An empty board for a game of `family`. The sizes that people choose come up most.
pub(in crate::solver) fn some_board(family: Family, random: &mut Rng) -> Board {
    let (usual, lengths): (&[(u8, u8)], &[u8]) = match family {
        Family::Four => (&[(7, 6), (7, 6), (8, 7), (8, 7), (9, 7), (10, 10), (8, 8), (9, 6)], &[4]),
        Family::OrderFour => {
            (&[(7, 6), (7, 6), (7, 6), (7, 6), (8, 7), (8, 7), (8, 7), (8, 5), (10, 4), (9, 7)], &[4])
        }
        Family::Five | Family::OrderFive => (&[(9, 6)], &[5, 5, 5, 6]),
        Family::Popout => (&[(7, 6), (7, 6), (7, 6), (7, 6), (8, 7)], &[4, 4, 4, 4, 5]),
    };
    let (width, height) = usual[random.usize(..usual.len())];
    let mut board = Board::with_lines(width, height, lengths[0]).filter(|_usual| random.u8(..4) > 0);
    loop {
        if let Some(board) = board {
            let is_five = board.layout.narrowed() == Some(*Fives.layout());
            return if is_five && random.bool() { with_filled_edges(board) } else { board };
        }
        let (width, height) = if random.u8(..8) > 0 { (4..=11, 4..=10) } else { (4..=20, 4..=16) };
        board =
            Board::with_lines(random.u8(width), random.u8(height), lengths[random.usize(..lengths.len())]);
    }
}

/// Five in a Row's board with its outer columns filled.
fn with_filled_edges(mut board: Board) -> Board {
    for row in 0..board.layout.height {
        board = board.with_disc(0, row % 2 == 0).with_disc(board.layout.width as u8 - 1, row % 2 == 1);
    }
    board
}

pub(super) struct Player {
    solver: Solver,
    nodes: u64,
}

impl Player {
    pub fn new(nodes: u64) -> Result<Player, OutOfMemory> {
        Ok(Player { solver: Solver::new(1 << 16)?, nodes })
    }

    /// Plays one game, and returns the positions in which there was a choice.
    pub fn game(&mut self, family: Family, net: &Arc<Net>, random: &mut Rng) -> Vec<Sample> {
        let start = some_board(family, random);
        let layout = start.layout;
        let double_line = if random.u8(..4) == 0 { DoubleLine::Wins } else { DoubleLine::Loses };
        let pops = (family == Family::Popout).then_some(double_line);
        let setting = Setting::new(&start, pops, Vec::new());
        let mut ahead = Lookahead::new(setting.clone(), Arc::clone(net), 1 << 20);
        let random_plies = if random.u8(..3) == 0 {
            random.usize(..=start.empty_cells() as usize / 2)
        } else {
            random.usize(..6)
        };

        // Each ply's sample, and whether the game went on as the search wanted.
        let mut plies: Vec<(Option<Sample>, bool)> = Vec::new();
        let mut discs = Discs::of(&start);
        while plies.len() < MOST_PLIES {
            let safe = safe_marks(&layout, pops, discs);
            let Some(mut mark) = random.choice(safe.each().collect::<Vec<_>>()) else { break };
            let mut sample = None;
            let mut is_earnest = true;
            if plies.len() >= random_plies && safe.count() > 1 {
                let board = Board { layout, node: Node::new(&layout, discs.mover, discs.occupied()) };
                ahead.start(setting.clone(), discs, self.nodes);
                let (value, best) = self.judge(&mut ahead, &board, pops.is_some());
                let stage = Stage::of_play(board.empty_cells() as u32);
                let moves = safe
                    .only_if(best.any())
                    .each()
                    .map(|mark| (mark.first_index(), f32::from(mark == best)))
                    .collect();
                sample = Some(Sample { board, has_pops: pops.is_some(), stage, moves, value });
                if best.any() && random.u32(..WHIM) > 0 {
                    mark = best;
                }
                is_earnest = mark == best;
            }
            plies.push((sample, is_earnest));
            discs = discs.after(&layout, mark);
        }
        with_hindsight(plies)
    }

    /// The mover's prospects and best mark.
    fn judge(&mut self, ahead: &mut Lookahead, board: &Board, has_pops: bool) -> (f32, u128) {
        let discs = Discs::of(board);
        let (mut value, mut best) = (0, 0);
        for depth in 1..60 {
            let Ok(found) =
                ahead.value(discs, 0, depth, (-WIN, WIN), &|nodes| depth > 1 && nodes > 3 * self.nodes)
            else {
                break;
            };
            (value, best) = (found, ahead.favourite_mark(discs, 0).unwrap_or_default());
            if value.abs() > DECIDED || ahead.nodes * 3 > self.nodes * 2 {
                break;
            }
        }
        if value.abs() > DECIDED {
            return (value.signum() as f32 * PATIENCE.powi(2 * (WIN - value.abs())), best);
        } else if !has_pops && board.empty_cells() as u32 <= SOLVED_CELLS {
            let score = self.solver.solve(board);
            return (score.signum() as f32 * PATIENCE.powi(board.empty_cells() - 2 * score.abs() + 2), best);
        }
        ((value as f32 / VALUE_SCALE / 2.0).tanh(), best)
    }
}

/// Mixes into each value those that followed it, as far as the play was in earnest.
fn with_hindsight(plies: Vec<(Option<Sample>, bool)>) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut later: Option<f32> = None;
    for (sample, is_earnest) in plies.into_iter().rev() {
        later = later.filter(|_later| is_earnest).map(|value| -value * PATIENCE);
        if let Some(mut sample) = sample {
            sample.value += later.map_or(0.0, |later| HINDSIGHT * (later - sample.value));
            later = Some(sample.value);
            samples.push(sample);
        }
    }
    samples
}
