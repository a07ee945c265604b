//! One online game: its save, its logs, and how it is getting through.

mod absence;
mod claims;
mod clock;
mod company;
mod offers;
mod posting;
mod rematch;
mod seats;
mod speaking;
mod storing;

pub(super) use offers::OFFERS;
pub(super) use seats::code_of;

use self::company::Company;
use crate::app::message::Moment;
use crate::app::online::network::{Network, Reach};
use crate::app::online::state::OnlineState;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::online::event::Event;
use crate::online::keys::{Channel, Signer};
use crate::online::logs::{Message, SeatLogs};
use crate::online::packed::Unreadable;
use crate::online::relay::earliest_after;
use crate::words::Text;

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
    pub has_newer_friend: bool,
    pub is_too_long: bool,
    /// The name that this device's seat goes by.
    pub name: String,
    pub channel: Channel,
    /// Making it takes a few milliseconds, so that waits until it is needed.
    signer: Option<Signer>,
    voice: speaking::Voice,
    posting: posting::Posting,
    attendance: absence::Attendance,
    clock: clock::TurnClock,
    claim: Option<claims::Claim>,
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
            logs: SeatLogs::new(terms, roster, state.later_keys.clone(), own_key, state.access.secret()),
            company: Company::default(),
            relays: state.relays.clone(),
            reach: Reach::default(),
            has_newer_friend: false,
            is_too_long: false,
            name: save.participants.you().map(|you| save.participants[you].name.clone()).unwrap_or_default(),
            channel: state.channel(&save),
            signer: None,
            voice: speaking::Voice::default(),
            posting: posting::Posting::default(),
            attendance: absence::Attendance::default(),
            clock: clock::TurnClock::default(),
            claim: None,
            save,
            state,
        };
        online.read_state();
        for message in online.logs.held_messages() {
            online.company.hear(message, None, false, 0.0);
        }
        if online.logs.own_request().is_some() {
            online.keep_quiet();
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
                    self.logs.keys().any(|key| key == event.author) && event.is_genuine();
                return;
            }
        };
        let seat = message.statement.seat;
        if self.state.own_keys.is_some_and(|(_, key)| key == event.author) {
            self.note_own_event(event);
        }
        if self.logs.wants(&message) && event.is_genuine() {
            let request = self.logs.open_request();
            self.receive_timed(message, is_live, now);
            // Whoever asks for a seat is to see its clock run.
            self.company.is_greeting_owed |= self.clock.turn.is_some() && self.logs.open_request() > request;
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

    /// Whether the player waits for guests.
    pub fn is_inviting(&self) -> bool {
        self.logs.own_seat().is_some() && self.empty_seats() > 0 && self.save.game.outcome().is_none()
    }

    /// The seat of the only other person, once they have taken it.
    pub fn only_friend(&self) -> Option<Player> {
        let own = self.logs.own_seat()?;
        match self.logs.terms.people[..] {
            [first, second] if self.empty_seats() == 0 => Some(if first == own { second } else { first }),
            _ => None,
        }
    }

    /// Takes note of the time, and of what the relays are doing. `is_visible` is about the page.
    pub fn observe(&mut self, network: &Network, is_visible: bool, moment: Moment) {
        self.follow_relays(network, moment.now);
        self.company.age(moment.now);
        let is_here = self.is_present() || self.logs.own_seat().is_none();
        self.state.have_met |= is_here && self.logs.others().all(|seat| self.company.is_present(seat));
        self.advance_clock(is_visible, moment);
        self.advance_claim(moment);
    }

    pub fn name_of(&self, seat: Player) -> Text {
        self.save.participants.name(seat)
    }

    pub fn next_tick(&self, now: f64) -> Option<f64> {
        let due =
            [self.company.next_tick(), self.voice.next_tick, self.posting.next_tick(), self.claim_time()];
        earliest_after(now, due)
    }
}
