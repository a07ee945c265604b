//! The ideas that the coach explains with. Each has a lesson.

use serde::{Deserialize, Serialize};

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
}
