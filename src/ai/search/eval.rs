//! What a position looks worth without a search: a weighted sum of its features.

use std::sync::LazyLock;

use super::features::{self, FEATURES, ONE};
use crate::game::{Goal, Kind, MAX_PLAYERS, Player, Position, Rules};
use crate::weight_table;

/// No guess is worth more than this.
pub(super) const MOST: i32 = 15_000;

/// For each feature, in tenths of a value.
pub(crate) type EvalWeights = [i32; FEATURES];
pub(super) const WEIGHTS_FILE: &str = include_str!("weights.txt");
/// For each `RuleGroup`.
pub(super) static WEIGHTS: LazyLock<[EvalWeights; GROUPS]> =
    LazyLock::new(|| weight_table::read(WEIGHTS_FILE));
const GROUPS: usize = RuleGroup::KeepDiscs as usize + 1;

/// Rules of one group are judged alike. The first three race for the first line.
#[derive(Clone, Copy, PartialEq, Eq, strum::VariantNames)]
pub(super) enum RuleGroup {
    OnlyDrops,
    WithPops,
    SpecialDiscs,
    MostLines,
    KeepDiscs,
}

impl RuleGroup {
    pub fn of(rules: &Rules) -> RuleGroup {
        let about = rules.about();
        match about.goal {
            Goal::FirstLine if about.has_only_drops() => RuleGroup::OnlyDrops,
            Goal::FirstLine if about.kinds.iter().any(Kind::is_special) => RuleGroup::SpecialDiscs,
            Goal::FirstLine => RuleGroup::WithPops,
            Goal::MostLines => RuleGroup::MostLines,
            Goal::KeepDiscs(_) => RuleGroup::KeepDiscs,
        }
    }
}

/// A value as chances from -99 to 99.
pub(super) fn chances(rules: &Rules, value: i32) -> i8 {
    let half = if rules.about().goal == Goal::FirstLine { 150 } else { 350 };
    (value * 100 / (value.abs() + half)) as i8
}

/// The value for `player`, against the mean of the others and whoever of them stands best.
pub(super) fn evaluate(position: &Position, player: Player, weights: &EvalWeights) -> i32 {
    let rules = position.rules();
    let mut worth = [0; MAX_PLAYERS];
    features::count(position, |seat, feature, amount| {
        worth[seat.index()] += weights[feature as usize] * amount
    });
    let mut best = i32::MIN;
    let mut sum = 0;
    for seat in rules.seats().filter(|&seat| seat != player) {
        best = best.max(worth[seat.index()]);
        sum += worth[seat.index()];
    }
    let rivals = i32::from(rules.players()) - 1;
    ((worth[player.index()] - (best + sum / rivals) / 2) / (10 * ONE)).clamp(-MOST, MOST)
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;

    use super::*;

    #[test]
    fn the_file_names_each_weight_as_the_code_does() {
        weight_table::tests::check::<FEATURES, GROUPS>(
            WEIGHTS_FILE,
            features::Feature::VARIANTS,
            RuleGroup::VARIANTS,
        );
    }
}
