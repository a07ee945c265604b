//! What this device's seat says next. It counts once it has been signed, and received like any other statement.

use super::SeatLogs;
use crate::game::Player;
use crate::online::statement::{Act, LogEntry, Point, Presence, Receipt, Statement};

/// What the others are still to be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unsent {
    /// A seat has been taken or given.
    Seating,
    /// It may wait a moment for a move to go with.
    Receipt,
}

impl SeatLogs {
    /// The seat that this device has, or else one that it could ask for.
    pub fn seat_to_take(&self) -> Option<Player> {
        let is_invited = self.own_key.is_some() && self.secret.is_some();
        let is_new = !self.has_seat_moved() && self.own_request().is_none();
        match self.own_seat() {
            None if is_invited && is_new => self.free_seat(),
            own => own,
        }
    }

    fn free_seat(&self) -> Option<Player> {
        let is_claimed = |seat| self.claims().any(|claim| claim.statement.seat == seat);
        let is_free = |&seat: &Player| self.first_key(seat).is_none() && !is_claimed(seat);
        self.terms.people.iter().copied().find(is_free)
    }

    fn receipts(&self, own: Player) -> Vec<Receipt> {
        let seats = self.terms.start.rules().seats();
        seats.map(|seat| Receipt::of(if seat == own { &[] } else { self.entries(seat) })).collect()
    }

    pub fn unsent(&self) -> Option<Unsent> {
        let seat = self.seat_to_take()?;
        let Some(own) = self.own_message() else { return Some(Unsent::Seating) };
        let has_guests_to_seat = seat == self.terms.host && self.claims().next().is_some();
        if has_guests_to_seat || Some(own.event.author) != self.own_key {
            return Some(Unsent::Seating);
        }
        (self.is_covered() || own.statement.receipts != self.receipts(seat)).then_some(Unsent::Receipt)
    }

    /// Relays keep the highest stamp, which may be on a statement from a device that was behind.
    pub fn is_covered(&self) -> bool {
        self.own_message().is_some_and(|own| own.event.stamp < self.own_stamp)
    }

    /// This device's next statement for `seat`, with nothing in it yet.
    pub(super) fn blank_statement(&self, seat: Player) -> Statement {
        let own_messages = self.latest.iter().filter(|latest| Some(latest.event.author) == self.own_key);
        let serial = own_messages.map(|own| own.statement.serial).max().unwrap_or(0);
        Statement {
            seat,
            proof: self.secret.zip(self.own_key).map(|(secret, key)| secret.proof_for(key)),
            roster: Vec::new(),
            entries: Vec::new(),
            receipts: vec![Receipt::of(&[]); self.terms.seat_count()],
            reached: Point::default(),
            presence: Presence::default(),
            serial: serial.saturating_add(1),
            key_number: self.own_key_number(),
            consents: Vec::new(),
            refusals: Vec::new(),
            has_left: false,
            turn_tenths: None,
            relays_heard: 0,
        }
    }

    /// It includes all that is unsent. `None` without a seat.
    pub fn statement(&self) -> Option<Statement> {
        let seat = self.seat_to_take()?;
        let mut statement = self.blank_statement(seat);
        statement.receipts = self.receipts(seat);
        statement.reached = self.replay.point();
        statement.consents = self.consents_of(seat).collect();
        if let Some(last) = self.own_message().map(|message| &message.statement) {
            statement.entries = last.entries.clone();
            statement.reached = statement.reached.max(last.reached);
            statement.presence = last.presence.clone();
            statement.refusals = last.refusals.clone();
        }
        if seat == self.terms.host {
            statement.roster = self.roster.clone();
            for claim in self.claims() {
                statement.roster[claim.statement.seat.index()].get_or_insert(claim.event.author);
            }
        }
        Some(statement)
    }

    /// This device's last statement, to be signed anew.
    pub fn statement_again(&self) -> Option<Statement> {
        let last = &self.own_latest()?.statement;
        Some(Statement { serial: self.blank_statement(last.seat).serial, ..last.clone() })
    }

    pub fn allows(&self, act: Act) -> bool {
        self.own_seat().is_some_and(|seat| self.replay.allows(&self.terms, seat, act))
    }

    /// `None` if the rules do not allow `act` now. A move that is late is never signed, so a timed one says that it is in time.
    pub fn statement_with(&self, act: Act) -> Option<Statement> {
        if !self.allows(act) {
            return None;
        }
        let mut statement = self.statement()?;
        if matches!(act, Act::Move { .. }) && self.allows(Act::InTime) {
            statement.entries.push(LogEntry { at: statement.reached, act: Act::InTime });
        }
        let entry = LogEntry { at: statement.reached, act };
        statement.entries.push(entry);
        statement.reached = entry.end();
        Some(statement)
    }

    /// Of two events of one second a relay may keep the wrong one, so each stamp is higher than the last.
    pub fn next_stamp(&self, seconds: u64) -> u64 {
        seconds.max(self.own_stamp.saturating_add(1))
    }

    /// After relays have refused the stamps of a wrong clock.
    pub fn forget_stamps_above(&mut self, stamp: u64) {
        self.own_stamp = stamp;
    }
}
