//! The ideas that the coach explains with. Each has a lesson.

use serde::{Deserialize, Serialize};

use super::exercise::Theme;
use super::plan::FinishKind;
use super::{Explanation, Point, Reason};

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

impl Explanation {
    /// The main one first.
    pub fn topics(&self) -> &'static [Topic] {
        match &self.point {
            Some(Point::Tactic(Reason::WinsNow)) => &[Topic::WinAndBlock],
            Some(Point::Tactic(Reason::Double(_))) => &[Topic::DoubleThreats],
            Some(Point::Tactic(Reason::Stacked(_))) => &[Topic::StackedThreats],
            Some(Point::Tactic(Reason::Forced(_))) => &[Topic::ForcedSequences],
            Some(Point::Tactic(Reason::Prepares(_))) => &[Topic::QuietMoves],
            Some(Point::Plan(plan)) => match plan.finish.as_ref().map(|finish| finish.kind) {
                Some(FinishKind::Squeeze) if plan.is_following_up => &[Topic::RunningOut, Topic::FollowingUp],
                Some(FinishKind::Squeeze) => &[Topic::RunningOut, Topic::OddAndEven],
                Some(FinishKind::Stacked) => &[Topic::StackedThreats, Topic::OddAndEven],
                Some(FinishKind::Double) => &[Topic::DoubleThreats, Topic::OddAndEven],
                None => &[Topic::FollowingUp, Topic::OddAndEven],
            },
            Some(Point::Tactic(_)) | None => &[],
        }
    }
}
