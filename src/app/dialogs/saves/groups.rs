//! The games that can be deleted at one go.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::app::input::control::values_by_key;
use crate::app::profile::Profile;
use crate::app::profile::summary::Summary;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Group {
    Finished,
    /// From links and files.
    Elsewhere,
    /// Those with a name too.
    All,
}

values_by_key!(Group);

impl Group {
    /// An online game that is going on is in no group, since a friend waits for it.
    pub fn has(self, game: &Summary, now: u64) -> bool {
        let is_live = game.until > now && game.ending.is_none();
        match self {
            _ if is_live => false,
            Group::Finished => game.ending.is_some() && !game.is_named,
            Group::Elsewhere => game.is_from_elsewhere && !game.is_named,
            Group::All => true,
        }
    }

    /// Each that has games, and how many.
    pub fn count_all(profile: &Profile, now: u64) -> Vec<(Group, usize)> {
        let mut counts = Vec::new();
        for &group in Group::VARIANTS {
            let count = profile.summaries().values().filter(|game| group.has(game, now)).count();
            if count > 0 {
                counts.push((group, count));
            }
        }
        counts
    }
}
