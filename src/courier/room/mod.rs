//! One online game: its save, its table, and how it is getting through.

mod company;
mod offers;
mod rematch;
mod speaking;
mod storing;

pub(super) use offers::OFFERS;

use self::company::Company;
use super::network::{Reach, Route};
use super::ticket::Ticket;
use crate::app::moment::Moment;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::online::event::{Event, EventId};
use crate::online::keys::{Channel, Signer};
use crate::online::packed::Unreadable;
use crate::online::relay::Parcel;
use crate::online::table::{Message, Table};
use crate::words::Text;

/// A break that is shorter than this is not worth a word.
const CUT_OFF_MILLIS: f64 = 3000.0;
/// Another seat's event is passed on only if it has not reached a relay by itself in this time.
const PASSING_ON_MILLIS: f64 = 3000.0;

pub(super) struct Room {
    /// Where it is stored, and the text there.
    pub key: String,
    pub stored: String,
    pub save: Save,
    pub ticket: Ticket,
    pub table: Table,
    pub company: Company,
    /// The ticket's, and the player's own.
    pub relays: Vec<String>,
    pub reach: Reach,
    pub is_cut_off: bool,
    pub has_newer_friend: bool,
    pub is_too_long: bool,
    /// The name that this device's seat goes by.
    pub name: String,
    pub channel: Channel,
    /// Making it takes a few milliseconds, so that waits until it is needed.
    signer: Option<Signer>,
    voice: speaking::Voice,
    /// The last text that the app was given to store, until the stored one changes.
    offered: Option<String>,
    /// How many of this device's deeds a relay has been seen to have.
    posted_deeds: Option<usize>,
    down_since: Option<f64>,
    claim: Option<offers::Claim>,
    /// The events that have only just come, and when they may be passed on.
    fresh: Vec<(EventId, f64)>,
}

impl Room {
    pub fn new(save: Save, ticket: Ticket) -> Result<Room, Unreadable> {
        let terms = ticket.terms(&save).ok_or(Unreadable::Damaged)?;
        let mut roster = ticket.roster.clone();
        roster.resize(terms.seat_count(), None);
        roster[ticket.host.index()] = Some(ticket.host_key);
        let own_key = ticket.own_keys.map(|(_, public)| public);
        let mut room = Room {
            key: String::new(),
            stored: String::new(),
            table: Table::new(terms, roster, own_key, ticket.access.secret()),
            company: Company::default(),
            relays: ticket.relays.clone(),
            reach: Reach::default(),
            is_cut_off: false,
            has_newer_friend: false,
            is_too_long: false,
            name: save.participants.you().map(|you| save.participants[you].name.clone()).unwrap_or_default(),
            channel: ticket.channel(&save),
            signer: None,
            voice: speaking::Voice::default(),
            offered: None,
            posted_deeds: None,
            down_since: None,
            claim: None,
            fresh: Vec::new(),
            save,
            ticket,
        };
        room.read_ticket();
        for message in room.table.messages() {
            room.company.hear(message, None, false, 0.0);
        }
        Ok(room)
    }

    /// The signatures of stored events were checked when they came.
    fn read_ticket(&mut self) {
        for event in std::mem::take(&mut self.ticket.events) {
            if let Ok(statement) = event.open(&self.channel) {
                self.table.receive(Message { statement, event });
            }
        }
    }

    /// Takes an event from a relay, whatever it holds.
    pub fn receive(&mut self, event: &Event, is_live: bool, now: f64) {
        let message = match event.open(&self.channel) {
            Ok(statement) => Message { statement, event: event.clone() },
            Err(Unreadable::Damaged) => return,
            Err(Unreadable::Newer) => {
                self.has_newer_friend |=
                    self.table.roster().contains(&Some(event.author)) && event.is_genuine();
                return;
            }
        };
        let seat = message.statement.seat;
        if self.table.wants(&message) && event.is_genuine() {
            self.table.receive(message);
            self.fresh.push((event.id, now + PASSING_ON_MILLIS));
        }
        if self.table.others().any(|other| other == seat)
            && let Some(held) = self.table.held(seat).filter(|held| held.event == *event)
        {
            self.company.hear(held, self.table.own_seat(), is_live, now);
        }
    }

    pub fn is_own_turn(&self) -> bool {
        self.save.game.turn().is_some_and(|mover| Some(mover) == self.table.own_seat())
    }

    pub fn empty_seats(&self) -> usize {
        self.table.others().filter(|&seat| !self.table.is_seated(seat)).count()
    }

    /// Whether all that this device has done has left it.
    pub fn is_posted(&self) -> bool {
        let deeds = self.table.own_message().map(|own| own.statement.deeds.len());
        self.posted_deeds >= deeds || self.table.is_all_delivered()
    }

    /// Takes note of the time, and of what the relays are doing.
    pub fn age(&mut self, reach: Reach, now: f64) {
        if reach.has_own_event {
            self.posted_deeds = self.table.own_message().map(|own| own.statement.deeds.len());
        }
        self.down_since = if reach.working_since.is_some() { None } else { self.down_since.or(Some(now)) };
        self.is_cut_off = self.down_since.is_some_and(|since| now >= since + CUT_OFF_MILLIS);
        self.reach = reach;
        self.company.age(now);
        let is_here = self.is_present() || self.table.own_seat().is_none();
        self.ticket.have_met |= is_here && self.table.others().all(|seat| self.company.is_present(seat));
        self.fresh.retain(|fresh| now < fresh.1);
    }

    pub fn route(&self, is_watched: bool) -> Route<'_> {
        let mut parcels = Vec::new();
        for Message { statement, event } in self.table.messages() {
            let is_own = Some(statement.seat) == self.table.own_seat();
            if is_own || self.fresh.iter().all(|fresh| fresh.0 != event.id) {
                parcels.push(Parcel { event, is_own });
            }
        }
        let is_urgent = self.down_since.is_some() && (is_watched || !self.is_posted());
        let fresh_after = self.claim.map(|claim| claim.since);
        let is_clock_running =
            self.table.terms.is_timed && self.ticket.have_met && self.save.game.turn().is_some();
        let is_waiting = self.table.own_seat().is_some() && !self.is_own_turn() && !self.can_claim();
        let awaits_timed_move = is_watched && is_clock_running && is_waiting;
        Route {
            relays: &self.relays,
            tag: self.channel.tag,
            parcels,
            is_urgent,
            awaits_timed_move,
            fresh_after,
        }
    }

    pub fn name_of(&self, seat: Player) -> Text {
        self.save.participants.name(seat)
    }

    pub fn next_tick(&self, moment: Moment) -> Option<f64> {
        let due = [
            self.company.next_tick(),
            self.voice.next_tick,
            self.down_since.map(|since| since + CUT_OFF_MILLIS),
            self.fresh.first().map(|fresh| fresh.1),
            self.claim_time(moment),
        ];
        due.into_iter().flatten().filter(|&due| due > moment.now).reduce(f64::min)
    }
}
