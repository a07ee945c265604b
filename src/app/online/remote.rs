//! What online play tells the game on the board.

use super::OnlinePlay;
use crate::app::profile::save::Save;

/// What the game on the board cannot see for itself.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Remote {
    /// How long this turn has taken, if its time is running.
    pub turn_millis: Option<f64>,
    pub doubt: Option<Doubt>,
}

/// Why a result is not yet safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doubt {
    Unsent,
    Claimed,
}

impl OnlinePlay {
    /// For the game that is stored under `key`, as `save` has it.
    pub fn remote(&self, key: &str, save: &Save, now: f64) -> Remote {
        let Some(online) = self.games.iter().find(|online| online.key == key) else {
            return Remote::default();
        };
        let game = &save.game;
        let is_own_ending = game.forfeit().is_none()
            && game.outcome().is_some()
            && game.movers().last().is_some_and(|&last| save.participants.is_here(last));
        let is_sent = online.logs.replay.game.is_same_line(game) && online.is_posted();
        let doubt = if is_own_ending && !is_sent {
            Some(Doubt::Unsent)
        } else {
            online.is_claim_open().then_some(Doubt::Claimed)
        };
        Remote { turn_millis: online.turn_millis(save, now), doubt }
    }
}
