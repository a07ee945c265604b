//! The five levels: one search, with different budgets and noise.

use super::search::Budget;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    Easy,
    Moderate,
    Medium,
    Hard,
    Unyielding,
}

impl Level {
    pub const ALL: [Level; 5] = [Level::Easy, Level::Moderate, Level::Medium, Level::Hard, Level::Unyielding];

    pub fn key(self) -> &'static str {
        match self {
            Level::Easy => "easy",
            Level::Moderate => "moderate",
            Level::Medium => "medium",
            Level::Hard => "hard",
            Level::Unyielding => "unyielding",
        }
    }

    /// Below Unyielding the budget is in nodes, so a level plays alike on any device.
    pub fn budget(self) -> Budget {
        let (depth, nodes, noise) = match self {
            Level::Easy => (1, 5_000, 400),
            Level::Moderate => (2, 2_000, 90),
            Level::Medium => (4, 6_000, 35),
            Level::Hard => (60, 20_000, 10),
            Level::Unyielding => (60, u64::MAX, 0),
        };
        Budget { depth, nodes, noise, follows_threats: self >= Level::Medium }
    }
}
