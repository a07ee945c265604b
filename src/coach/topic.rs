//! The ideas that the coach explains with. Each has a lesson.

use serde::{Deserialize, Serialize};

use super::exercise::Theme;

/// It prints as the key of its lesson.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Topic {
    WinAndBlock,
    DoubleThreats,
    StackedThreats,
    ForcedSequences,
    QuietMoves,
    RunningOut,
    OddAndEven,
    FollowingUp,
}

impl Topic {
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// The puzzles that practise it.
    pub fn theme(self) -> Theme {
        match self {
            Topic::WinAndBlock => Theme::OneMove,
            Topic::DoubleThreats => Theme::DoubleThreat,
            Topic::StackedThreats => Theme::StackedThreats,
            Topic::ForcedSequences => Theme::ForcedSequence,
            Topic::QuietMoves => Theme::QuietMove,
            Topic::RunningOut | Topic::OddAndEven | Topic::FollowingUp => Theme::OddAndEven,
        }
    }
}
