//! Fits the evaluation's weights to the results of its own games, and keeps them if they win a match.

use fastrand::Rng;

use super::eval::{EvalWeights, RuleGroup, WEIGHTS, WEIGHTS_FILE};
use super::features::{self, FEATURES, Feature, ONE};
use super::{Budget, RootSearch, SearchTable, Wanted};
use crate::ai::arena::{Tally, opening};
use crate::ai::{Blocking, Level};
use crate::game::{Game, Goal, Player, Position};
use crate::weight_table;

/// Draws each weight a little towards nothing, which settles those that games hardly show.
const RESTRAINT: f64 = 30.0;
const SWEEPS: usize = 60;

/// For the first player: the lead in each feature, and the points from the game.
struct Sample {
    leads: [f32; FEATURES],
    points: f64,
}

pub(crate) struct Tuner {
    starts: Vec<Game>,
    budget: Budget,
    weights: EvalWeights,
    samples: Vec<Sample>,
    table: SearchTable,
    random: Rng,
}

impl Tuner {
    /// `None` unless all of `starts` are unfinished games of two that are judged by the same weights.
    pub fn new(starts: Vec<Game>, nodes: u64, seed: u64) -> Option<Tuner> {
        let group = RuleGroup::of(starts.first()?.rules());
        let fits = |start: &Game| {
            RuleGroup::of(start.rules()) == group && start.rules().players() == 2 && start.turn().is_some()
        };
        if !starts.iter().all(fits) {
            return None;
        }
        Some(Tuner {
            starts,
            budget: Budget { nodes, ..Level::Hard.budget() },
            weights: WEIGHTS[group as usize],
            samples: Vec::new(),
            table: SearchTable::default(),
            random: Rng::with_seed(seed),
        })
    }

    /// Learns from `games` more games, then plays as many with the new weights against the old.
    /// It returns the new weights' results, and whether they are kept.
    pub fn round(&mut self, games: u32, on_game: impl Fn()) -> (Tally, bool) {
        for _ in 0..games {
            let opening = self.opening();
            let game = self.play(opening, [self.weights; 2]);
            self.samples.extend(samples(game));
            on_game();
        }
        let mut fitted = fit(&self.samples, &self.weights);
        let mut tally = Tally::default();
        // Hoarding discs wins more games than keeping them does, but drags them out past anyone's patience.
        if let Goal::KeepDiscs(_) = self.starts[0].rules().about().goal {
            for held in [Feature::Point, Feature::KeptSquared] {
                fitted[held as usize] = self.weights[held as usize];
            }
        }
        for _ in 0..games.div_ceil(2) {
            let opening = self.opening();
            for seat in [Player::First, Player::Second] {
                let mut weights = [self.weights; 2];
                weights[seat.index()] = fitted;
                tally.add(self.play(opening.clone(), weights).outcome(), seat);
                on_game();
            }
        }
        let (lead, margin) = tally.elo();
        if lead > margin {
            self.weights = fitted;
        }
        (tally, lead > margin)
    }

    /// The file of all weights, with this group's as they now stand.
    pub fn file(&self) -> String {
        let mut all = *WEIGHTS;
        all[RuleGroup::of(self.starts[0].rules()) as usize] = self.weights;
        weight_table::rewrite(WEIGHTS_FILE, &all)
    }

    fn opening(&mut self) -> Game {
        let start = &self.starts[self.random.usize(..self.starts.len())];
        opening(start, self.random.usize(2..8), self.random.u64(..))
    }

    fn play(&mut self, mut game: Game, weights: [EvalWeights; 2]) -> Game {
        while let Some(mut root) = RootSearch::new(
            game.position(),
            &mut self.table,
            None,
            self.budget,
            Wanted::BestMove,
            &mut self.random,
        ) {
            root.search.weights = weights[game.position().mover().index()];
            Blocking::run(async |host| root.finish(f64::INFINITY, host).await);
            let (step, _) = root.best();
            if game.play(step).is_err() {
                break;
            }
        }
        game
    }
}

/// The positions of a finished game that a search would stop at: a turn begins, and no win is in the air.
fn samples(mut game: Game) -> Vec<Sample> {
    let mut result = Tally::default();
    result.add(game.outcome(), Player::First);
    let mut samples = Vec::new();
    for cursor in 1..game.moves().len() {
        game.seek(cursor);
        let position = game.position();
        let has_threat = |seat| position.has_ready_threat(seat);
        let is_sharp = game.rules().about().goal == Goal::FirstLine && game.rules().seats().any(has_threat);
        if game.movers()[cursor - 1] != position.mover() && !is_sharp {
            samples.push(Sample { leads: leads(position), points: result.points() });
        }
    }
    samples
}

fn leads(position: &Position) -> [f32; FEATURES] {
    let mut leads = [0.0; FEATURES];
    features::count(position, |seat, feature, amount| {
        leads[feature as usize] += if seat == Player::First { amount } else { -amount } as f32 / ONE as f32;
    });
    leads
}

/// Logistic regression, by Newton's step on one weight at a time. The result spreads values as widely
/// as `old` does, since the levels' noise is measured against them.
fn fit(samples: &[Sample], old: &EvalWeights) -> EvalWeights {
    let mut weights = [0.0; FEATURES];
    let mut odds = vec![0.0_f64; samples.len()];
    for feature in (0..SWEEPS).flat_map(|_| 0..FEATURES) {
        let mut slope = -RESTRAINT * weights[feature];
        let mut curve = RESTRAINT;
        for (sample, odds) in samples.iter().zip(&odds) {
            let lead = f64::from(sample.leads[feature]);
            if lead == 0.0 {
                continue;
            }
            let expected = 1.0 / (1.0 + (-odds).exp());
            slope += lead * (sample.points - expected);
            curve += lead * lead * expected * (1.0 - expected);
        }
        let step = slope / curve;
        weights[feature] += step;
        for (odds, sample) in odds.iter_mut().zip(samples) {
            *odds += step * f64::from(sample.leads[feature]);
        }
    }
    let old_value = |sample: &Sample| {
        sample.leads.iter().zip(old).map(|(&lead, &weight)| f64::from(lead) * f64::from(weight)).sum::<f64>()
    };
    let scale = samples.iter().map(|sample| old_value(sample).abs()).sum::<f64>()
        / odds.iter().map(|odds| odds.abs()).sum::<f64>();
    weights.map(|weight| (weight * scale).round() as i32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_weights_that_decided_the_games() {
        let mut random = Rng::with_seed(1);
        let mut truth = [0; FEATURES];
        truth[..3].copy_from_slice(&[300, -100, 0]);
        let mut sample = || {
            let leads =
                std::array::from_fn(|feature| if feature < 3 { random.i32(-3..=3) as f32 } else { 0.0 });
            let chance = 1.0 / (1.0 + (-0.6 * leads[0] + 0.2 * leads[1]).exp());
            Sample { leads, points: f64::from(random.f32() < chance) }
        };
        let samples: Vec<Sample> = (0..20_000).map(|_| sample()).collect();
        let fitted = fit(&samples, &truth);
        assert!(fitted.iter().zip(truth).all(|(fitted, truth)| fitted.abs_diff(truth) < 12), "{fitted:?}");
    }
}
