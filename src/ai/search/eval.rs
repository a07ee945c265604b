//! What a position looks worth without a search: a weighted sum of its features.

use super::features::{self, FEATURES, ONE};
use crate::game::{Goal, Kind, MAX_PLAYERS, Player, Position, Rules};

/// No guess is worth more than this.
pub(super) const MOST: i32 = 15_000;

/// For each feature, in tenths of a value.
pub(crate) type EvalWeights = [i32; FEATURES];
/// What `fourfall tune-eval` prints: a row for each `family`.
pub(super) const WEIGHTS: [EvalWeights; 5] = include!("weights.txt");

/// Rules of one family are judged alike.
pub(super) fn family(rules: &Rules) -> usize {
    let about = rules.about();
    match about.goal {
        Goal::FirstLine if about.has_only_drops() => 0,
        Goal::FirstLine if about.kinds.iter().any(Kind::is_special) => 2,
        Goal::FirstLine => 1,
        Goal::MostLines => 3,
        Goal::KeepDiscs(_) => 4,
    }
}

/// A value as chances from -99 to 99.
pub(super) fn chances(rules: &Rules, value: i32) -> i8 {
    let half = if rules.about().goal == Goal::FirstLine { 150 } else { 350 };
    (value * 100 / (value.abs() + half)) as i8
}

/// The value for `player`, against the mean of the others and whoever of them stands best.
pub(super) fn evaluate(position: &Position, player: Player, weights: &EvalWeights) -> i32 {
    let (rules, mut worth) = (position.rules(), [0; MAX_PLAYERS]);
    features::count(position, |seat, feature, amount| {
        worth[seat.index()] += weights[feature as usize] * amount
    });
    let others = rules.seats().filter(|&seat| seat != player).map(|seat| worth[seat.index()]);
    let (best, sum) = others.fold((i32::MIN, 0), |(best, sum), worth| (best.max(worth), sum + worth));
    let rivals = i32::from(rules.players()) - 1;
    ((worth[player.index()] - (best + sum / rivals) / 2) / (10 * ONE)).clamp(-MOST, MOST)
}
