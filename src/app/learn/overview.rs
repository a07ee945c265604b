//! What the profile says of the player's learning, worked out once for all of the Learn page.

use strum::VariantArray;

use super::schedule::Schedule;
use crate::app::profile::Profile;
use crate::app::profile::journal::Event;
use crate::app::profile::ratings::History;
use crate::coach::topic::Topic;

/// Only so many of the latest losses say what the player should work on.
const LATEST_LOSSES: usize = 50;

#[derive(Debug, Default)]
pub(crate) struct Overview {
    pub schedule: Schedule,
    pub ladder: History,
    pub puzzles: History,
    /// Of each reviewed game, with its date.
    pub accuracies: Vec<(u64, u8)>,
    /// How many games each has cost, the most first.
    pub causes: Vec<(Topic, usize)>,
}

impl Overview {
    pub fn of(profile: &Profile, now: u64) -> Overview {
        let mut accuracies = Vec::new();
        let mut losses = Vec::new();
        let mut seen = std::collections::HashSet::new();
        for entry in profile.journal() {
            // Two devices may have reviewed one game.
            if let Event::Reviewed { game, summary } = &entry.event
                && seen.insert(*game)
            {
                accuracies.push((entry.at, summary.accuracy));
                losses.extend(summary.cause);
            }
        }
        let latest = &losses[losses.len().saturating_sub(LATEST_LOSSES)..];
        let mut causes = Vec::new();
        for &topic in Topic::VARIANTS {
            let count = latest.iter().filter(|&&cause| cause == topic).count();
            if count > 0 {
                causes.push((topic, count));
            }
        }
        causes.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
        Overview {
            schedule: Schedule::of(profile, now),
            ladder: profile.ladder_rating(),
            puzzles: profile.puzzle_rating(),
            accuracies,
            causes,
        }
    }
}
