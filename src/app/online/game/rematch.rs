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

    /// The seat here of whoever has `seat` in the rematch.
    fn seat_before(&self, rematch: &Save, seat: Player) -> Option<Player> {
        let colour = rematch.participants[seat].colour;
        self.save.game.rules().seats().find(|&old| self.save.participants[old].colour == colour)
    }

    /// Those who were at the game `before` need no greeting.
    pub fn keep_company(&mut self, before: &OnlineGame) {
        for seat in self.logs.others() {
            if let Some(old) = before.seat_before(&self.save, seat) {
                self.company.take_over(seat, &before.company, old);
            }
        }
    }

    /// Once only.
    pub fn begin_rematch(&mut self, moment: Moment) -> Option<OnlineGame> {
        if !self.is_rematch_agreed() || self.state.has_begun_rematch {
            return None;
        }
        self.state.has_begun_rematch = true;
        let next = self.updated_save(moment).rematch();
        let seats = || next.game.rules().seats();
        let seat_before = |seat| self.seat_before(&next, seat);
        let access = Access::Read(self.state.access.read_key().of_rematch());
        let host = seats().find(|&seat| seat_before(seat) == Some(self.state.host))?;
        let host_key = self.logs.present_key(self.state.host)?;
        let state = OnlineState {
            roster: seats().map(|seat| self.logs.present_key(seat_before(seat)?)).collect(),
            own_keys: self.state.own_keys,
            ..OnlineState::new(access, host, host_key, self.state.relays.clone())
        };
        let mut rematch = OnlineGame::new(next.clone(), state).ok()?;
        if let Some(request) = self.logs.own_request() {
            rematch.ask_for_seat(seats().find(|&seat| seat_before(seat) == Some(request.seat))?, moment);
        }
        Some(rematch)
    }
}
