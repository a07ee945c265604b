//! Asking for a seat, answering that, and giving one's own up.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::online::network::Network;
use crate::game::{Game, Player};
use crate::online::keys::digest;
use crate::online::statement::{Act, SeatKey};

/// Four digits that both devices show, so that a player says yes to their friend and not to a stranger.
pub(in crate::app::online) fn code_of(request: SeatKey) -> String {
    let [high, low, ..] = digest("code", &[&request.key]);
    format!("{:04}", u16::from_be_bytes([high, low]) % 10_000)
}

impl OnlineGame {
    /// The name that the holder of `seat` has given, whether or not the host has seated them yet.
    pub fn name_given_for(&self, seat: Player) -> Option<&str> {
        let claim = || self.logs.claims().find(|claim| claim.statement.seat == seat);
        Some(&self.logs.held(seat).or_else(claim)?.statement.presence.name)
    }

    pub fn ask_for_seat(&mut self, seat: Player, moment: Moment) {
        self.name = self.name_given_for(seat).unwrap_or(&self.save.participants[seat].name).into();
        self.sign(self.logs.request_for(seat), moment);
    }

    /// `code` is that of the request which the player was shown.
    pub fn answer_request(&mut self, code: &str, is_yes: bool, moment: Moment) {
        if self.logs.open_request().is_some_and(|request| code_of(request) == code)
            && let Some(statement) = self.logs.answer_to_request(is_yes)
        {
            self.sign(statement, moment);
        }
    }

    pub fn has_left(&self, seat: Player) -> bool {
        self.logs.held(seat).is_some_and(|held| held.statement.has_left)
    }

    /// For a game that is no longer in the list: tells the others, and says whether that is done.
    pub fn leave(&mut self, network: &Network, moment: Moment) -> bool {
        self.observe(network, false, moment);
        if self.state.has_begun_rematch {
            return true;
        }
        if self.reach.working_since.is_none() || self.reach.all_tried_at.is_none() {
            return false;
        }
        if self.logs.own_latest().is_some_and(|own| own.statement.has_left) {
            return self.reach.has_own_event;
        }
        if self.reach.is_busy && self.save.game.outcome().is_some() && self.is_posted() {
            return false;
        }
        let own = self.logs.own_seat();
        let own_moves = |game: &Game| game.movers().iter().filter(|&&mover| Some(mover) == own).count();
        // The game goes on at another device, to which a backup has taken it.
        if own_moves(&self.logs.replay.game) > own_moves(&self.save.game) {
            return true;
        }
        while let Some(act) = self.unsigned_act()
            && self.act(act, moment)
        {}
        let Some(mut statement) = self.logs.statement_with(Act::Resign).or(self.logs.statement()) else {
            return true;
        };
        statement.has_left = true;
        !self.sign(statement, moment)
    }
}
