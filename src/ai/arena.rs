//! Seeded games between opponents, and what their results say of their strength.

use fastrand::Rng;
use strum::VariantArray;

use super::elo::{SCALE as ELO_SCALE, expected_score};
use super::house::House;
use super::style::Style;
use super::{Blocking, Engine, Opponent};
use crate::game::{Game, Move, Outcome, Player, Position};

/// How many moves a seat made, and how many of them fitted each style.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Habits {
    pub moves: u32,
    fitting: [u32; Style::VARIANTS.len()],
}

impl Habits {
    pub fn note(&mut self, position: &mut Position, step: Move) {
        self.moves += 1;
        for &style in Style::VARIANTS {
            self.fitting[style as usize] += u32::from(style.fits(position, step));
        }
    }

    pub fn add(&mut self, more: &Habits) {
        self.moves += more.moves;
        for (count, more) in self.fitting.iter_mut().zip(more.fitting) {
            *count += more;
        }
    }

    pub fn share(&self, style: Style) -> f64 {
        f64::from(self.fitting[style as usize]) / f64::from(self.moves.max(1))
    }
}

/// The moves and the time that one seat took.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Effort {
    pub habits: Habits,
    pub millis: f64,
}

impl Effort {
    pub fn note(&mut self, before: &Position, step: Move, millis: f64) {
        self.habits.note(&mut before.clone(), step);
        self.millis += millis;
    }
}

/// `start` after `plies` seeded moves that neither miss a win nor give one away. They spend no special
/// disc: whoever throws the anvil away has mostly lost by force before the match begins.
pub(crate) fn opening(start: &Game, plies: usize, seed: u64) -> Game {
    let mut game = start.clone();
    let mut random = Rng::with_seed(seed);
    for _ in 0..plies {
        let mut position = game.position().clone();
        for _ in 0..100 {
            let (step, _) = House::Careful.choose(&mut position, &mut random, &|| false);
            if let Some(step) = step
                && !step.kind.is_special()
            {
                game.play(step).expect("it chooses legal moves");
                break;
            }
        }
    }
    game
}

/// Unyielding has `millis` for it.
pub(crate) fn computer_move(
    engine: &mut Engine,
    game: &Game,
    opponent: Opponent,
    random: &mut Rng,
    millis: f64,
) -> Option<Move> {
    let seed = random.u64(..);
    let choice =
        Blocking::run(async |host| engine.choose(game.position(), opponent, seed, millis, host).await)?;
    Some(choice.step)
}

/// Plays `game` to its end.
pub(crate) fn play_out(engine: &mut Engine, game: &mut Game, seats: &[Opponent], seed: u64, millis: f64) {
    let mut random = Rng::with_seed(seed);
    engine.forget();
    while let Some(seat) = game.turn()
        && let Some(step) = computer_move(engine, game, seats[seat.index()], &mut random, millis)
    {
        game.play(step).expect("it chooses legal moves");
    }
}

/// One opponent's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Tally {
    pub fn add(&mut self, outcome: Option<Outcome>, seat: Player) {
        match outcome.and_then(Outcome::winner) {
            Some(winner) if winner == seat => self.wins += 1,
            Some(_) => self.losses += 1,
            None => self.draws += 1,
        }
    }

    pub fn games(self) -> f64 {
        (self.wins + self.draws + self.losses).into()
    }

    pub fn points(self) -> f64 {
        f64::from(self.wins) + f64::from(self.draws) / 2.0
    }

    pub fn score(self) -> f64 {
        self.points() / self.games()
    }

    /// The lead in Elo and its 95% margin. One more draw is counted, so that a clean sweep has one.
    pub fn elo(self) -> (f64, f64) {
        let padded = Tally { draws: self.draws + 1, ..self };
        let score = padded.score();
        let games = padded.games();
        let variance = (f64::from(padded.wins) + f64::from(padded.draws) / 4.0) / games - score * score;
        let slope = ELO_SCALE / (score * (1.0 - score));
        (ELO_SCALE * (score / (1.0 - score)).ln(), 1.96 * (variance / games).sqrt() * slope)
    }
}

/// The ratings that best explain `matches` (first player, second player, the first's tally), with
/// player 0 at 0, each with its 95% margin against the field.
pub(crate) fn ratings(players: usize, matches: &[(usize, usize, Tally)]) -> Vec<(f64, f64)> {
    let mut strength = vec![0.0_f64; players];
    let mut information = vec![0.0; players];
    for _ in 0..5000 {
        let mut surplus = vec![0.0; players];
        information.fill(0.0);
        for &(first, second, tally) in matches {
            let games = tally.games() + 1.0;
            let expected = 1.0 / (1.0 + (strength[second] - strength[first]).exp());
            for (player, sign) in [(first, 1.0), (second, -1.0)] {
                surplus[player] += sign * (tally.points() + 0.5 - games * expected);
                information[player] += games * expected * (1.0 - expected);
            }
        }
        for player in 0..players {
            strength[player] += (surplus[player] / information[player].max(1.0) / 2.0).clamp(-0.5, 0.5);
        }
    }
    let rated = |player: usize| {
        let rating = (strength[player] - strength[0]) * ELO_SCALE;
        (rating, 1.96 * ELO_SCALE / information[player].sqrt())
    };
    (0..players).map(rated).collect()
}

/// The likeliest rating of someone with these results against opponents of known ratings, and its 95% margin.
pub(crate) fn rating_against(results: &[(f64, Tally)]) -> (f64, f64) {
    // One draw against the closest match gives a clean sweep a rating too.
    let gap = |(_, tally): &&(f64, Tally)| (tally.score() - 0.5).abs();
    let mut padded = results.to_vec();
    if let Some(&(closest, _)) = results.iter().min_by(|one, other| gap(one).total_cmp(&gap(other))) {
        padded.push((closest, Tally { draws: 1, ..Tally::default() }));
    }
    let is_high_enough = |&rating: &i32| {
        let mut surplus = 0.0;
        for &(against, tally) in &padded {
            surplus += tally.points() - tally.games() * expected_score(f64::from(rating) - against);
        }
        surplus <= 0.0
    };
    let rating = f64::from((-2000..4000).find(is_high_enough).unwrap_or(4000));
    let mut information = 0.0;
    for &(against, tally) in &padded {
        let expected = expected_score(rating - against);
        information += tally.games() * expected * (1.0 - expected);
    }
    (rating, 1.96 * ELO_SCALE / information.sqrt())
}
