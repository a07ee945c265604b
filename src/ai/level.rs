//! The ladder: twelve opponents in order of strength. Five of them have names as keys.

use super::search::Budget;
use super::style::{Style, Taste};
use crate::game::Rules;

/// The longest that a move is thought about, which leaves the page time to show it within 2 s.
pub(crate) const THINKING_MILLIS: f64 = 1500.0;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::VariantArray,
    serde::Serialize,
    serde::Deserialize,
)]
pub(crate) enum Level {
    Rung1,
    Rung2,
    Rung3,
    Easy,
    Rung5,
    Moderate,
    Rung7,
    Medium,
    Rung9,
    Hard,
    Rung11,
    Unyielding,
}

impl Level {
    pub const ALL: &[Level] = <Level as strum::VariantArray>::VARIANTS;
    pub const NAMED: [Level; 5] =
        [Level::Easy, Level::Moderate, Level::Medium, Level::Hard, Level::Unyielding];

    /// From 1, the gentlest.
    pub fn rung(self) -> u8 {
        self as u8 + 1
    }

    pub fn of_rung(rung: u8) -> Option<Level> {
        Level::ALL.get(usize::from(rung.checked_sub(1)?)).copied()
    }

    /// `None` above the top.
    pub fn next(self) -> Option<Level> {
        Level::of_rung(self.rung() + 1)
    }

    pub fn rung_key(self) -> String {
        format!("rung{}", self.rung())
    }

    pub fn key(self) -> String {
        match self {
            Level::Easy => "easy".into(),
            Level::Moderate => "moderate".into(),
            Level::Medium => "medium".into(),
            Level::Hard => "hard".into(),
            Level::Unyielding => "unyielding".into(),
            _ => self.rung_key(),
        }
    }

    /// Elo on 7x6, with Random at 0. `docs/figures.md` has the command that measures it.
    pub fn rating(self) -> u16 {
        [200, 256, 491, 552, 616, 833, 1021, 1139, 1250, 1361, 1455, 1591][self as usize]
    }

    /// For those who do not search: their chance in percent to see the plainest threat.
    pub fn attention(self, rules: &Rules) -> Option<u32> {
        // Pops, special discs and points leave less attention for the lines.
        let chances = if rules.is_plain() { [25, 80, 100] } else { [4, 22, 62] };
        chances.get(self as usize).copied()
    }

    pub fn taste(self) -> Option<Taste> {
        match self {
            Level::Rung1 => Some(Taste { style: Style::Towers, weight: 45 }),
            Level::Rung2 => Some(Taste { style: Style::Floor, weight: 45 }),
            Level::Rung3 => Some(Taste { style: Style::Copying, weight: 45 }),
            Level::Rung5 => Some(Taste { style: Style::Threats, weight: 400 }),
            Level::Rung7 => Some(Taste { style: Style::Centre, weight: 50 }),
            Level::Rung9 => Some(Taste { style: Style::Diagonals, weight: 40 }),
            Level::Rung11 => Some(Taste { style: Style::Spoiling, weight: 32 }),
            Level::Easy | Level::Moderate | Level::Medium | Level::Hard | Level::Unyielding => None,
        }
    }

    /// Below Unyielding the budget is in nodes, so a level plays alike on any device.
    pub fn budget(self) -> Budget {
        let (depth, nodes, noise) = match self {
            Level::Rung1 | Level::Rung2 | Level::Rung3 | Level::Easy => (1, 5_000, 400),
            Level::Rung5 => (2, 2_000, 260),
            Level::Moderate => (2, 2_000, 90),
            Level::Rung7 => (3, 4_000, 70),
            Level::Medium => (4, 6_000, 35),
            Level::Rung9 => (8, 12_000, 20),
            Level::Hard => (60, 20_000, 10),
            Level::Rung11 => (60, 200_000, 4),
            Level::Unyielding => (60, u64::MAX, 0),
        };
        Budget {
            depth,
            nodes,
            noise,
            taste: self.taste(),
            follows_threats: self >= Level::Medium,
            is_guided: self == Level::Unyielding,
        }
    }
}
