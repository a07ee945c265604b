//! What follows a game: the score and the record that it is part of, and the next game.

use crate::ai::{Level, Opponent};
use crate::app::context::Context;
use crate::app::participants::Controller;
use crate::app::profile::Profile;
use crate::app::profile::choices::Choices;
use crate::app::profile::record::{Record, Score, duel};
use crate::app::profile::save::{Origin, Save, id_from};
use crate::app::profile::storage::Part;
use crate::game::Player;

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
                self.record = Some((opponent, records.against(opponent)));
                self.suggestion = if self.is_counted { records.suggestion(opponent) } else { None };
            }
        }
    }
}

/// The same game from its start, in the same series.
pub(super) fn restart(save: &Save) -> Save {
    Save {
        timer: save.timer,
        after: save.after.clone(),
        ..Save::new(save.game.restarted(), save.participants.clone(), Origin::Here)
    }
}

/// The same players again, and the next of them starts.
pub(super) fn rematch(save: &Save) -> Save {
    let mut next = Save { after: save.id.clone(), ..restart(save) };
    if save.game.setup().is_none() {
        next.participants.start_with(Player::Second);
    }
    if save.participants.has(Controller::Away) {
        // Friends who both ask for a rematch then have one game.
        next.id = id_from(&save.id);
    }
    next
}

/// A first game against `opponent`, whom New game offers from now on.
pub(super) fn against(save: &Save, opponent: Opponent, cx: &mut Context) -> Save {
    let mut choices = Choices::read(&cx.profile.storage.part(Part::Choices));
    choices.play_against(opponent);
    cx.profile.storage.set_part(Part::Choices, &choices.fields());
    let mut next = Save { after: String::new(), ..restart(save) };
    for participant in next.participants.iter_mut() {
        if participant.controller.opponent().is_some() {
            participant.controller = Controller::Computer(opponent);
        }
    }
    if let Some(you) = next.participants.you() {
        next.participants.start_with(you);
    }
    next
}
