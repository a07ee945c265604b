//! Teaches a network in rounds, from samples that are made with the network as it then stands.

use std::sync::Arc;

use fastrand::Rng;

pub(crate) use super::learner::Sample;
use super::learner::{Learner, Losses};
use super::{Family, Net};

/// It learns from this many of the latest positions, and from each about this often.
const KEPT: usize = 1_000_000;
const REUSE: usize = 5;
const BATCH: usize = 512;

pub(crate) trait Teacher {
    /// The samples of one game or search, in which `net` takes part.
    fn samples(&mut self, family: Family, net: &Arc<Net>, random: &mut Rng) -> Vec<Sample>;
}

pub(crate) struct Trainer {
    family: Family,
    learner: Learner,
    teacher: Box<dyn Teacher>,
    samples: Vec<Sample>,
    pub positions: usize,
    random: Rng,
}

impl Trainer {
    /// It goes on from `net`, or starts from random weights.
    pub fn new(family: Family, net: Option<&Net>, teacher: Box<dyn Teacher>, seed: u64) -> Trainer {
        let mut random = Rng::with_seed(seed);
        let learner = match net {
            Some(net) => Learner::of(net),
            None => Learner::random(&mut random),
        };
        Trainer { family, learner, teacher, samples: Vec::new(), positions: 0, random }
    }

    /// Plays `games` games and learns at `rate`.
    pub fn round(&mut self, games: u32, rate: f32) -> Losses {
        let net = Arc::new(Net::from_bytes(self.family, &self.file()).expect("it writes what it reads"));
        let before = self.positions;
        for _ in 0..games {
            for sample in self.teacher.samples(self.family, &net, &mut self.random) {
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
                self.learner.study(&self.samples[self.random.usize(..self.samples.len())], &mut losses);
            }
            self.learner.step(rate);
        }
        losses
    }

    pub fn file(&self) -> Vec<u8> {
        self.learner.to_bytes(self.family)
    }
}
