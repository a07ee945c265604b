//! What this device's seat says next. It counts once it has been signed, and received like any other statement.

use super::SeatLogs;
use crate::game::Player;
use crate::online::statement::{Act, LogEntry, Receipt, Statement};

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
        match self.own_seat() {
            None if is_invited => self.free_seat(),
            own => own,
        }
    }

    pub fn free_seat(&self) -> Option<Player> {
        let is_claimed = |seat| self.claims().any(|claim| claim.statement.seat == seat);
        let is_free = |&seat: &Player| self.key_of(seat).is_none() && !is_claimed(seat);
        self.terms.people.iter().copied().find(is_free)
    }

    fn receipts(&self, own: Player) -> Vec<Receipt> {
        let seats = self.terms.start.rules().seats();
        seats.map(|seat| Receipt::of(if seat == own { &[] } else { self.entries(seat) })).collect()
    }

    pub fn unsent(&self) -> Option<Unsent> {
        let seat = self.seat_to_take()?;
        let Some(own) = self.own_message() else { return Some(Unsent::Seating) };
        if seat == self.terms.host && self.claims().next().is_some() {
            return Some(Unsent::Seating);
        }
        // Relays keep the highest stamp, which may be on a statement from a device that was behind.
        let is_covered = own.event.stamp < self.own_stamp;
        (is_covered || own.statement.receipts != self.receipts(seat)).then_some(Unsent::Receipt)
    }

    /// It includes all that is unsent. `None` without a seat.
    pub fn statement(&self) -> Option<Statement> {
        let seat = self.seat_to_take()?;
        let last = self.own_message().map(|message| &message.statement);
        let mut roster = Vec::new();
        if seat == self.terms.host {
            roster = self.roster.clone();
            for claim in self.claims() {
                roster[claim.statement.seat.index()].get_or_insert(claim.event.author);
            }
        }
        Some(Statement {
            seat,
            proof: self.secret.zip(self.own_key).map(|(secret, key)| secret.proof_for(key)),
            roster,
            entries: self.entries(seat).to_vec(),
            receipts: self.receipts(seat),
            reached: last.map(|last| last.reached).unwrap_or_default().max(self.replay.point()),
            presence: last.map(|last| last.presence.clone()).unwrap_or_default(),
        })
    }

    pub fn allows(&self, act: Act) -> bool {
        self.own_seat().is_some_and(|seat| self.replay.allows(&self.terms, seat, act))
    }

    /// `None` if the rules do not allow `act` now.
    pub fn statement_with(&self, act: Act) -> Option<Statement> {
        if !self.allows(act) {
            return None;
        }
        let mut statement = self.statement()?;
        let entry = LogEntry { at: statement.reached, act };
        statement.entries.push(entry);
        statement.reached = entry.end();
        Some(statement)
    }

    /// Of two events of one second a relay may keep the wrong one, so each stamp is higher than the last.
    pub fn next_stamp(&self, seconds: u64) -> u64 {
        seconds.max(self.own_stamp.saturating_add(1))
    }
}
