//! The score and the record that a game is part of.

use crate::ai::{Level, Opponent};
use crate::app::profile::Profile;
use crate::app::profile::journal::{Finish, GameResult};
use crate::app::profile::participants::Controller;
use crate::app::profile::ratings::{History, Step};
use crate::app::profile::record::Record;
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::score::Score;

/// A backup is offered after each so many games.
const GAMES_A_BACKUP: usize = 10;

/// What the profile says about the game in view. It is worked out again whenever that changes.
#[derive(Debug, Default)]
pub(crate) struct Standing {
    revision: Option<u32>,
    pub score: Score,
    /// At the end of a game of one person against one computer.
    pub record: Option<(Opponent, Record)>,
    pub suggestion: Option<Level>,
    /// Whether a win leads on to the map.
    pub is_on_path: bool,
    /// The animal whose hat this game has won.
    pub prize: Option<Level>,
    pub beaten: Vec<Level>,
    /// If this game was rated, and the rating is to be shown.
    pub rating: Option<Step>,
    /// Whether the record has this very ending.
    pub is_counted: bool,
    pub is_backup_due: bool,
}

/// Of `save`'s series, up to and with that game.
pub(super) fn score(save: &Save, profile: &Profile) -> Score {
    let mut score = profile.score_before(save).unwrap_or_default();
    if let Some(outcome) = save.game.outcome()
        && !save.game.is_broken_off()
    {
        score.add(outcome, &save.participants);
    }
    score
}

impl Standing {
    pub fn refresh(&mut self, save: &Save, profile: &Profile) {
        if self.revision == Some(profile.revision) {
            return;
        }
        let records = profile.records();
        *self = Standing {
            revision: Some(profile.revision),
            score: score(save, profile),
            is_on_path: records.is_on_path,
            beaten: records.beaten(),
            ..Standing::default()
        };
        if save.game.outcome().is_none() || !save.participants.has(Controller::Here) {
            return;
        }
        let own_games = profile.own_games();
        let is_own = own_games.iter().any(|(_, ending)| ending.id == save.id);
        self.is_backup_due = is_own && own_games.len().is_multiple_of(GAMES_A_BACKUP);

        if save.origin == Origin::Real {
            return;
        }
        let Some((_, opponent)) = save.participants.duel() else { return };
        self.record = Some((opponent, records.against(opponent)));
        let Some(own) = GameResult::of_save(save) else { return };
        let results = profile.results();
        let Some(index) =
            results.iter().position(|kept| kept.result.game == own.game && kept.result.finish == own.finish)
        else {
            return;
        };
        let kept = &results[index];
        // Another try may have ended as the game itself did.
        self.is_counted = save.retry_of.is_empty() || kept.date == save.date && kept.result.was_helped;
        self.suggestion = records.suggestion(opponent);
        if let Opponent::Level(level) = opponent
            && own.finish == Finish::Won
            && records.against(opponent).wins == 1
        {
            self.prize = Some(level);
        }
        if self.is_counted && kept.rated_against().is_some() && !save.participants.suit_a_beginner() {
            self.rating = History::of_results(&results[..=index]).latest_step();
        }
    }
}
