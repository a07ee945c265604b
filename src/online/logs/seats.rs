//! Whose keys may speak for a seat. The host's roster names the first. A later one is added by the consent of that seat,
//! or of all the others, and then the seat is its.

use super::{Message, SeatLogs};
use crate::game::Player;
use crate::online::keys::PublicKey;
use crate::online::statement::{Offer, SeatKey, Statement};

/// So often a seat can move in one game.
const MOST_LATER_KEYS: u16 = 20;
const MOST_REFUSALS: usize = 16;

impl SeatLogs {
    pub fn roster(&self) -> &[Option<PublicKey>] {
        &self.roster
    }

    pub fn later_keys(&self) -> &[SeatKey] {
        &self.later_keys
    }

    /// All that have ever had a seat.
    pub fn keys(&self) -> impl Iterator<Item = PublicKey> {
        self.roster.iter().flatten().copied().chain(self.later_keys.iter().map(|later| later.key))
    }

    pub fn is_seated(&self, seat: Player) -> bool {
        self.roster[seat.index()].is_some()
    }

    pub(super) fn first_key(&self, seat: Player) -> Option<PublicKey> {
        let is_claimed = self.claimed == Some(seat);
        self.roster[seat.index()].or(if is_claimed { self.own_key } else { None })
    }

    pub(super) fn latest_later_key(&self, seat: Player) -> Option<SeatKey> {
        self.later_keys.iter().filter(|later| later.seat == seat).max().copied()
    }

    /// The key of the device that has the seat now.
    pub fn present_key(&self, seat: Player) -> Option<PublicKey> {
        self.latest_later_key(seat).map(|later| later.key).or(self.first_key(seat))
    }

    /// The seat that `key` has, or had.
    pub(super) fn seat_of(&self, key: PublicKey) -> Option<Player> {
        let first = self.terms.people.iter().copied().find(|&seat| self.first_key(seat) == Some(key));
        first.or_else(|| Some(self.later_keys.iter().find(|later| later.key == key)?.seat))
    }

    pub fn own_seat(&self) -> Option<Player> {
        self.seat_of(self.own_key?).filter(|&seat| self.present_key(seat) == self.own_key)
    }

    /// Whether this device had a seat that another has now.
    pub fn has_seat_moved(&self) -> bool {
        self.own_seat().is_none() && self.own_key.is_some_and(|key| self.seat_of(key).is_some())
    }

    pub(super) fn own_key_number(&self) -> u16 {
        self.later_keys.iter().find(|later| Some(later.key) == self.own_key).map_or(0, |later| later.number)
    }

    pub(super) fn next_key_number(&self, seat: Player) -> u16 {
        self.latest_later_key(seat).map_or(0, |later| later.number).saturating_add(1)
    }

    /// Takes in the roster and the consents of every seated key's message. A key that is added may bring more.
    pub(super) fn learn_keys(&mut self) {
        loop {
            let known = self.keys().count();
            let waiting = std::mem::take(&mut self.waiting);
            for message in &waiting {
                if self.seat_of(message.event.author) == Some(message.statement.seat) {
                    self.learn_from(message);
                }
            }
            self.waiting = waiting;
            for (_, key) in self.consents.clone() {
                if self.is_granted(key) {
                    self.later_keys.push(key);
                }
            }
            if self.keys().count() == known {
                return;
            }
        }
    }

    fn learn_from(&mut self, message: &Message) {
        let seat = message.statement.seat;
        if seat == self.terms.host {
            self.adopt_roster(message);
        }
        let most_consents = usize::from(MOST_LATER_KEYS) * self.terms.people.len();
        for &key in &message.statement.consents {
            if !self.consents.contains(&(seat, key)) && self.consents_of(seat).count() < most_consents {
                self.consents.push((seat, key));
            }
        }
        self.keep_latest(message);
    }

    pub(super) fn consents_of(&self, seat: Player) -> impl Iterator<Item = SeatKey> {
        self.consents.iter().filter(move |(giver, _)| *giver == seat).map(|&(_, key)| key)
    }

    /// Whether `new` is yet to be added, and has the consent for that.
    fn is_granted(&self, new: SeatKey) -> bool {
        let people = &self.terms.people;
        let has_consented = |seat: Player| self.is_seated(seat) && self.consents.contains(&(seat, new));
        let mut others = people.iter().copied().filter(|&seat| seat != new.seat).peekable();
        people.contains(&new.seat)
            && self.is_seated(new.seat)
            && self.seat_of(new.key).is_none()
            && (1..=MOST_LATER_KEYS).contains(&new.number)
            && (has_consented(new.seat) || others.peek().is_some() && others.all(has_consented))
    }

    pub(super) fn is_latest_of_its_key(&self, message: &Message) -> bool {
        let is_as_late =
            |old: &Message| old.event.author == message.event.author && old.rank() >= message.rank();
        !self.latest.iter().any(is_as_late)
    }

    pub(super) fn keep_latest(&mut self, message: &Message) {
        if self.is_latest_of_its_key(message) {
            self.latest.retain(|old| old.event.author != message.event.author);
            self.latest.push(message.clone());
        }
    }

    /// The last that this device's key has signed.
    pub fn own_latest(&self) -> Option<&Message> {
        let is_own = |message: &&Message| Some(message.event.author) == self.own_key;
        self.messages().find(is_own)
    }

    /// The key that this device has asked to be given a seat, until it is.
    pub fn own_request(&self) -> Option<SeatKey> {
        let mut requests = self.latest.iter().filter_map(|message| self.request_in(message));
        requests.find(|request| Some(request.key) == self.own_key)
    }

    fn request_in(&self, Message { statement, event }: &Message) -> Option<SeatKey> {
        let is_request = statement.key_number > 0 && self.seat_of(event.author).is_none();
        is_request.then_some(SeatKey {
            seat: statement.seat,
            number: statement.key_number,
            key: event.author,
        })
    }

    /// The oldest request for a seat that this device has yet to answer.
    pub fn open_request(&self) -> Option<SeatKey> {
        let own = self.own_seat()?;
        let refusals = &self.own_message()?.statement.refusals;
        let is_open = |request: &SeatKey| {
            self.is_seated(request.seat)
                && request.number == self.next_key_number(request.seat)
                && request.number <= MOST_LATER_KEYS
                && !self.consents.contains(&(own, *request))
                && !refusals.contains(&request.key)
                // A rematch is played with the keys that have agreed to it.
                && !self.replay.has_spoken(request.seat, Offer::Rematch)
        };
        self.waiting.iter().filter_map(|message| self.request_in(message)).find(is_open)
    }

    /// The first seat that has said no to this device's request.
    pub fn refuser(&self) -> Option<Player> {
        let key = self.own_request()?.key;
        let refusal = self.held_messages().find(|held| held.statement.refusals.contains(&key))?;
        Some(refusal.statement.seat)
    }

    /// The seat that this device has asked for, if it has since heard that the seat had moved before.
    pub fn outdated_request(&self) -> Option<Player> {
        self.own_request().filter(|own| own.number < self.next_key_number(own.seat)).map(|own| own.seat)
    }

    /// The statement with which this device asks for a seat that is taken.
    pub fn request_for(&self, seat: Player) -> Statement {
        Statement { key_number: self.next_key_number(seat), ..self.blank_statement(seat) }
    }

    /// The statement that answers `open_request`.
    pub fn answer_to_request(&self, is_yes: bool) -> Option<Statement> {
        let request = self.open_request()?;
        let mut statement = self.statement()?;
        if is_yes {
            statement.consents.push(request);
        } else {
            statement.refusals.insert(0, request.key);
            statement.refusals.truncate(MOST_REFUSALS);
        }
        Some(statement)
    }
}
