//! A rematch needs no new link: everyone, watchers too, can work out its keys from those of the game before.

use super::Room;
use crate::app::moment::Moment;
use crate::app::play::series;
use crate::app::profile::save::Save;
use crate::courier::ticket::Ticket;
use crate::game::Player;
use crate::online::pass::Access;
use crate::online::statement::Offer;

impl Room {
    pub fn is_rematch_agreed(&self) -> bool {
        self.table.story.is_agreed(&self.table.terms, Offer::Rematch)
    }

    /// Once only.
    pub fn begin_rematch(&mut self, moment: Moment) -> Option<Save> {
        if !self.is_rematch_agreed() || std::mem::replace(&mut self.ticket.has_begun_rematch, true) {
            return None;
        }
        let next = series::rematch(&self.updated_save(moment));
        let seats = || next.game.rules().seats();
        let seat_before = |seat: Player| {
            seats().find(|&old| self.save.participants[old].colour == next.participants[seat].colour)
        };
        let access = Access::Read(self.ticket.access.read_key().of_rematch());
        let host = seats().find(|&seat| seat_before(seat) == Some(self.ticket.host))?;
        let ticket = Ticket {
            roster: seats().map(|seat| self.table.roster()[seat_before(seat)?.index()]).collect(),
            own_keys: self.ticket.own_keys,
            ..Ticket::new(access, host, self.ticket.host_key, self.ticket.relays.clone())
        };
        Some(Room::new(next.clone(), ticket).ok()?.updated_save(moment))
    }
}
