//! A rematch needs no new link: everyone, watchers too, can work out its keys from those of the game before.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::online::state::OnlineState;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::online::pass::Access;
use crate::online::statement::Offer;

impl OnlineGame {
    pub fn is_rematch_agreed(&self) -> bool {
        self.logs.replay.is_agreed(&self.logs.terms, Offer::Rematch)
    }

    /// Once only.
    pub fn begin_rematch(&mut self, moment: Moment) -> Option<Save> {
        if !self.is_rematch_agreed() || self.state.has_begun_rematch {
            return None;
        }
        self.state.has_begun_rematch = true;
        let next = self.updated_save(moment).rematch();
        let seats = || next.game.rules().seats();
        let seat_before = |seat: Player| {
            seats().find(|&old| self.save.participants[old].colour == next.participants[seat].colour)
        };
        let access = Access::Read(self.state.access.read_key().of_rematch());
        let host = seats().find(|&seat| seat_before(seat) == Some(self.state.host))?;
        let state = OnlineState {
            roster: seats().map(|seat| self.logs.roster()[seat_before(seat)?.index()]).collect(),
            own_keys: self.state.own_keys,
            ..OnlineState::new(access, host, self.state.host_key, self.state.relays.clone())
        };
        Some(OnlineGame::new(next.clone(), state).ok()?.updated_save(moment))
    }
}
