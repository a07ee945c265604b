//! The score and the record that a game is part of.

use crate::ai::{Level, Opponent};
use crate::app::profile::Profile;
use crate::app::profile::participants::Controller;
use crate::app::profile::ratings::Step;
use crate::app::profile::record::{Record, Score, duel};
use crate::app::profile::save::Save;

/// A backup is offered after each so many games.
const GAMES_A_BACKUP: usize = 10;

/// What the stored games say about the one in view. It is worked out again whenever they change.
#[derive(Debug, Default)]
pub(crate) struct Standing {
    revision: Option<u32>,
    pub score: Score,
    /// At the end of a game of one person against one computer.
    pub record: Option<(Opponent, Record)>,
    pub suggestion: Option<Level>,
    /// If this game was rated.
    pub rating: Option<Step>,
    pub is_counted: bool,
    pub is_backup_due: bool,
}

impl Standing {
    pub fn refresh(&mut self, save: &Save, key: Option<&str>, profile: &Profile) {
        if self.revision == Some(profile.revision) {
            return;
        }
        *self =
            Standing { revision: Some(profile.revision), score: profile.score(save), ..Standing::default() };
        if save.game.outcome().is_some() && save.participants.has(Controller::Here) {
            self.is_counted = key.is_some_and(|key| profile.counts(key));
            self.is_backup_due = self.is_counted && profile.own_game_count().is_multiple_of(GAMES_A_BACKUP);
            if let Some((_, opponent)) = duel(&save.participants) {
                let records = profile.records();
                self.rating =
                    key.and_then(|key| profile.ladder_rating(Some(key))).map(|history| history.latest_step());
                self.record = Some((opponent, records.against(opponent)));
                self.suggestion = if self.is_counted { records.suggestion(opponent) } else { None };
            }
        }
    }
}
