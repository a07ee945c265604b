//! One online game: its save, its logs, and how it is getting through.

mod company;
mod offers;
mod rematch;
mod speaking;
mod storing;

pub(super) use offers::OFFERS;

use self::company::Company;
use crate::app::message::Moment;
use crate::app::online::network::{Reach, Route};
use crate::app::online::state::OnlineState;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::online::event::{Event, EventId};
use crate::online::keys::{Channel, Signer};
use crate::online::logs::{Message, SeatLogs};
use crate::online::packed::Unreadable;
use crate::online::relay::OutgoingEvent;
use crate::words::Text;

/// A break that is shorter than this is not worth a word.
const CUT_OFF_MILLIS: f64 = 3000.0;
/// Another seat's event is passed on only if it has not reached a relay by itself in this time.
const PASSING_ON_MILLIS: f64 = 3000.0;

pub(super) struct OnlineGame {
    /// Where it is stored, and the text there.
    pub key: String,
    pub stored: String,
    pub save: Save,
    pub state: OnlineState,
    pub logs: SeatLogs,
    pub company: Company,
    /// Those of the invitation, and the player's own.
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

    /// How many of this device's entries a relay has been seen to have.
    posted_entries: Option<usize>,
    down_since: Option<f64>,
    claim: Option<offers::Claim>,
    /// The events that have only just come, and when they may be passed on.
    fresh: Vec<(EventId, f64)>,
}

impl OnlineGame {
    pub fn new(save: Save, state: OnlineState) -> Result<OnlineGame, Unreadable> {
        let terms = state.terms(&save).ok_or(Unreadable::Damaged)?;
        let mut roster = state.roster.clone();
        roster.resize(terms.seat_count(), None);
        roster[state.host.index()] = Some(state.host_key);
        let own_key = state.own_keys.map(|(_, public)| public);
        let mut online = OnlineGame {
            key: String::new(),
            stored: String::new(),
            logs: SeatLogs::new(terms, roster, own_key, state.access.secret()),
            company: Company::default(),
            relays: state.relays.clone(),
            reach: Reach::default(),
            is_cut_off: false,
            has_newer_friend: false,
            is_too_long: false,
            name: save.participants.you().map(|you| save.participants[you].name.clone()).unwrap_or_default(),
            channel: state.channel(&save),
            signer: None,
            voice: speaking::Voice::default(),

            posted_entries: None,
            down_since: None,
            claim: None,
            fresh: Vec::new(),
            save,
            state,
        };
        online.read_state();
        for message in online.logs.messages() {
            online.company.hear(message, None, false, 0.0);
        }
        Ok(online)
    }

    /// The signatures of stored events were checked when they came.
    fn read_state(&mut self) {
        for event in std::mem::take(&mut self.state.events) {
            if let Ok(statement) = event.open(&self.channel) {
                self.logs.receive(Message { statement, event });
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
                    self.logs.roster().contains(&Some(event.author)) && event.is_genuine();
                return;
            }
        };
        let seat = message.statement.seat;
        if self.logs.wants(&message) && event.is_genuine() {
            self.logs.receive(message);
            self.fresh.push((event.id, now + PASSING_ON_MILLIS));
        }
        if self.logs.others().any(|other| other == seat)
            && let Some(held) = self.logs.held(seat).filter(|held| held.event == *event)
        {
            self.company.hear(held, self.logs.own_seat(), is_live, now);
        }
    }

    pub fn is_own_turn(&self) -> bool {
        self.save.game.turn().is_some_and(|mover| Some(mover) == self.logs.own_seat())
    }

    pub fn empty_seats(&self) -> usize {
        self.logs.others().filter(|&seat| !self.logs.is_seated(seat)).count()
    }

    /// Whether all that this device has done has left it.
    pub fn is_posted(&self) -> bool {
        let entries = self.logs.own_message().map(|own| own.statement.entries.len());
        self.posted_entries >= entries || self.logs.is_all_delivered()
    }

    /// Takes note of the time, and of what the relays are doing.
    pub fn age(&mut self, reach: Reach, now: f64) {
        if reach.has_own_event {
            self.posted_entries = self.logs.own_message().map(|own| own.statement.entries.len());
        }
        self.down_since = if reach.working_since.is_some() { None } else { self.down_since.or(Some(now)) };
        self.is_cut_off = self.down_since.is_some_and(|since| now >= since + CUT_OFF_MILLIS);
        self.reach = reach;
        self.company.age(now);
        let is_here = self.is_present() || self.logs.own_seat().is_none();
        self.state.have_met |= is_here && self.logs.others().all(|seat| self.company.is_present(seat));
        self.fresh.retain(|&(_, due)| now < due);
    }

    pub fn route(&self, is_watched: bool) -> Route<'_> {
        let mut outgoing = Vec::new();
        for Message { statement, event } in self.logs.messages() {
            let is_own = Some(statement.seat) == self.logs.own_seat();
            if is_own || self.fresh.iter().all(|(id, _)| *id != event.id) {
                outgoing.push(OutgoingEvent { event, is_own });
            }
        }
        let is_urgent = self.down_since.is_some() && (is_watched || !self.is_posted());
        let fresh_after = self.claim.map(|claim| claim.since);
        let is_clock_running =
            self.logs.terms.is_timed && self.state.have_met && self.save.game.turn().is_some();
        let is_waiting = self.logs.own_seat().is_some() && !self.is_own_turn() && !self.can_claim();
        let awaits_timed_move = is_watched && is_clock_running && is_waiting;
        Route {
            relays: &self.relays,
            tag: self.channel.tag,
            outgoing,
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
            self.fresh.first().map(|&(_, due)| due),
            self.claim_time(moment),
        ];
        due.into_iter().flatten().filter(|&due| due > moment.now).reduce(f64::min)
    }
}
