//! Teaches a network from its own games, or from the solver's own searches.

mod games;
mod proofs;
mod weights;

use std::sync::Arc;

use fastrand::Rng;

use self::games::Player;
pub(in crate::solver) use self::games::some_board;
use self::proofs::Prober;
use self::weights::{Losses, Weights};
use super::{Family, Net, Stage};
use crate::solver::{Board, OutOfMemory};

/// It learns from this many of the latest positions, and from each about this often.
const KEPT: usize = 1_000_000;
const REUSE: usize = 5;
const BATCH: usize = 512;

struct Sample {
    board: Board,
    has_pops: bool,
    stage: Stage,
    /// The index of each safe move's mark, and the share of the choices that it should get.
    moves: Vec<(u32, f32)>,
    /// The mover's prospects, from -1 to 1.
    value: f32,
}

enum Source {
    Games(Box<Player>),
    Proofs(Box<Prober>),
}

pub(crate) struct Trainer {
    family: Family,
    weights: Weights,
    source: Source,
    samples: Vec<Sample>,
    pub positions: usize,
    random: Rng,
}

impl Trainer {
    /// It goes on from `net`, or starts from random weights.
    pub fn new(family: Family, net: Option<&Net>, nodes: u64, seed: u64) -> Result<Trainer, OutOfMemory> {
        let mut random = Rng::with_seed(seed);
        let weights = net.map_or_else(|| Weights::random(&mut random), Weights::of);
        let source = match family {
            Family::Four | Family::Five | Family::Popout => Source::Games(Player::new(nodes)?.into()),
            Family::OrderFour | Family::OrderFive => Source::Proofs(Prober::new(nodes)?.into()),
        };
        Ok(Trainer { family, weights, source, samples: Vec::new(), positions: 0, random })
    }

    /// Plays `games` games and learns at `rate`. It returns the mean errors of the value and of the choice of move.
    pub fn round(&mut self, games: u32, rate: f32) -> [f32; 2] {
        let net = Arc::new(Net::from_bytes(self.family, &self.file()).expect("it writes what it reads"));
        let before = self.positions;
        for _ in 0..games {
            let samples = match &mut self.source {
                Source::Games(player) => player.game(self.family, &net, &mut self.random),
                Source::Proofs(prober) => prober.search(self.family, &net, &mut self.random),
            };
            for sample in samples {
                match self.samples.get_mut(self.positions % KEPT) {
                    Some(oldest) => *oldest = sample,
                    None => self.samples.push(sample),
                }
                self.positions += 1;
            }
        }
        let mut losses = Losses::default();
        for _ in 0..(self.positions - before) * REUSE / BATCH {
            for _ in 0..BATCH {
                self.weights.study(&self.samples[self.random.usize(..self.samples.len())], &mut losses);
            }
            self.weights.step(rate);
        }
        losses.means()
    }

    pub fn file(&self) -> Vec<u8> {
        self.weights.to_bytes(self.family)
    }
}
