//! Decides which of the statements that arrive are held.

use super::{Complaint, Message, SeatLogs, StatementFault};
use crate::online::replay::Replay;
use crate::online::statement::{LogEntry, Point};

/// So many statements may wait from one key, from all the guests without a seat, and from all who ask for a taken one.
const MOST_OF_A_KEY: usize = 3;
const MOST_OF_GUESTS: usize = 12;
const MOST_REQUESTS: usize = 24;

/// How a statement stands to the one that is held of its seat.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Relation {
    Later,
    Earlier,
    Contradicts,
}

/// A new statement that cannot be held.
struct Refusal<'a> {
    message: &'a Message,
    /// `None` if it only rests on entries that have not arrived.
    fault: Option<StatementFault>,
}

fn relation(message: &Message, held: Option<&Message>) -> Relation {
    let Some(held) = held else { return Relation::Later };
    let new = &message.statement;
    let old = &held.statement;
    if old.entries.starts_with(&new.entries) {
        let is_later = new.entries.len() == old.entries.len()
            && new.reached >= old.reached
            && message.rank() > held.rank();
        if is_later { Relation::Later } else { Relation::Earlier }
    } else if new.entries.starts_with(&old.entries) && new.is_in_order(old.entries.len(), old.reached) {
        Relation::Later
    } else {
        Relation::Contradicts
    }
}

impl SeatLogs {
    /// Whether `message` could change anything. Its signature need not have been checked yet.
    pub fn wants(&self, message: &Message) -> bool {
        let Message { statement, event } = message;
        if Some(event.author) == self.own_key && self.stamp_to_outdo(message) > self.own_stamp {
            return true;
        }
        let is_news = match self.seat_of(event.author) {
            Some(seat) => {
                let has_moved = self.latest_later_key(seat).is_some();
                relation(message, self.held(seat)) != Relation::Earlier
                    || has_moved && self.is_latest_of_its_key(message)
            }
            None if statement.key_number > 0 => true,
            None => self.secret.is_none_or(|secret| statement.proof == Some(secret.proof_for(event.author))),
        };
        is_news && !self.waiting.contains(message)
    }

    /// Takes a message whose signature is good.
    pub fn receive(&mut self, message: Message) {
        if !self.wants(&message) || !self.is_well_formed(&message) {
            return;
        }
        let author = message.event.author;
        let seat = message.statement.seat;
        if Some(author) == self.own_key {
            self.own_stamp = self.own_stamp.max(self.stamp_to_outdo(&message));
            self.keep_latest(&message);
            if message.statement.key_number == 0 && self.seat_of(author).is_none() && !self.is_seated(seat) {
                self.claimed = Some(seat);
            }
        }
        let place = self.waiting.partition_point(|other| other.event.stamp <= message.event.stamp);
        self.waiting.insert(place, message);
        self.learn_keys();
        self.settle();
    }

    /// The stamp that this device's next event must exceed, after a message under its own key. Another tab may have signed
    /// that in the same second as a move here, and relays may keep it and drop the move. Such a message counts as a second
    /// later, so that the move is signed again.
    fn stamp_to_outdo(&self, Message { statement, event }: &Message) -> u64 {
        let hides_entries = self.own_message().is_some_and(|own| {
            own.event.stamp == event.stamp && own.statement.entries.len() > statement.entries.len()
        });
        event.stamp.saturating_add(hides_entries.into())
    }

    fn is_well_formed(&self, Message { statement, .. }: &Message) -> bool {
        self.terms.people.contains(&statement.seat)
            && statement.receipts.len() == self.terms.seat_count()
            && statement.is_in_order(0, Point::default())
    }

    /// A seat that has been given stays given.
    pub(super) fn adopt_roster(&mut self, message: &Message) {
        for &seat in &self.terms.people {
            if let Some(&key) = message.statement.roster.get(seat.index())
                && self.roster[seat.index()].is_none()
                && !self.roster.contains(&key)
            {
                self.roster[seat.index()] = key;
            }
        }
        if let Some(seat) = self.claimed
            && self.is_seated(seat)
        {
            self.claimed = None;
            if self.own_seat() != Some(seat) {
                self.held[seat.index()] = None;
                self.consents.retain(|&(giver, _)| giver != seat);
                self.replay = Replay::of(&self.terms, &self.all_entries());
            }
        }
    }

    fn all_entries(&self) -> Vec<&[LogEntry]> {
        self.terms.start.rules().seats().map(|seat| self.entries(seat)).collect()
    }

    /// Holds the latest statements that make a legal game together.
    fn settle(&mut self) {
        let mut complaints = Vec::new();
        let mut illegal = Vec::new();
        let mut candidates: Vec<Vec<&Message>> = vec![Vec::new(); self.terms.seat_count()];
        for message in &self.waiting {
            let seat = message.statement.seat;
            if self.seat_of(message.event.author) != Some(seat) {
                continue;
            }
            match relation(message, self.held(seat)) {
                Relation::Later => candidates[seat.index()].push(message),
                _ if self.outranks_held(message) => candidates[seat.index()].push(message),
                // A device that has lost its seat may have played on before it heard of that.
                Relation::Contradicts if self.present_key(seat) == Some(message.event.author) => {
                    complaints.push(complaint(message, StatementFault::Rewritten));
                }
                Relation::Contradicts | Relation::Earlier => {}
            }
        }
        for of_seat in &mut candidates {
            of_seat.sort_by_key(|message| message.statement.entries.len());
        }
        let replay = loop {
            let newest: Vec<Option<&Message>> =
                candidates.iter().map(|of_seat| of_seat.last().copied()).collect();
            let Refusal { message, fault } = match self.try_together(&newest) {
                Ok(replay) => break replay,
                Err(refusal) => refusal,
            };
            complaints.extend(fault.map(|fault| complaint(message, fault)));
            if fault == Some(StatementFault::Illegal) {
                illegal.push(message.clone());
            }
            candidates[message.statement.seat.index()].pop();
        };
        for (held, of_seat) in self.held.iter_mut().zip(candidates) {
            if let Some(&accepted) = of_seat.last() {
                *held = Some(accepted.clone());
            }
        }
        if let Some(replay) = replay {
            self.replay = replay;
        }
        self.waiting.retain(|message| !illegal.contains(message));
        self.thin_out();
        self.renew_complaints(complaints);
    }

    /// A complaint about an illegal statement stays after the statement is dropped. Every complaint ends when its seat
    /// goes on properly, since the seat may only have had two devices.
    fn renew_complaints(&mut self, mut complaints: Vec<Complaint>) {
        for &old in &self.complaints {
            if old.fault == StatementFault::Illegal && complaints.iter().all(|new| new.seat != old.seat) {
                complaints.push(old);
            }
        }
        complaints.retain(|one| self.held(one.seat).is_none_or(|held| one.stamp >= held.event.stamp));
        self.complaints = complaints;
    }

    /// Checks the new statements, which are by seat, with those held for the other seats. Gives a replay if they bring
    /// new entries.
    fn try_together<'a>(&self, new: &[Option<&'a Message>]) -> Result<Option<Replay>, Refusal<'a>> {
        let newcomers: Vec<&Message> = new.iter().flatten().copied().collect();
        let mut logs = self.all_entries();
        for message in &newcomers {
            logs[message.statement.seat.index()] = &message.statement.entries;
        }
        for &message in &newcomers {
            for &seat in &self.terms.people {
                match message.statement.receipts[seat.index()].matches(logs[seat.index()]) {
                    Some(true) => {}
                    Some(false) if self.is_seated(seat) => {
                        return Err(Refusal { message, fault: Some(StatementFault::Differs) });
                    }
                    _ => return Err(Refusal { message, fault: None }),
                }
            }
        }
        if newcomers.iter().all(|message| message.statement.entries == self.entries(message.statement.seat)) {
            return Ok(None);
        }
        let replay = Replay::of(&self.terms, &logs);
        match newcomers.iter().find(|message| replay.offenders.contains(&message.statement.seat)) {
            Some(message) => Err(Refusal { message, fault: Some(StatementFault::Illegal) }),
            None => Ok(Some(replay)),
        }
    }

    /// Where two devices have played one seat differently, each takes the play that the others have seen. So does anyone
    /// else, if the devices had different keys.
    fn outranks_held(&self, rival: &Message) -> bool {
        let seat = rival.statement.seat;
        let Some(held) = self.held(seat) else { return false };
        let is_own = self.own_seat() == Some(seat);
        let receipt_in = |message: &Message| message.statement.receipts[seat.index()];
        let fits_rival = |message| receipt_in(message).matches(&rival.statement.entries) == Some(true);
        if !is_own && held.event.author == rival.event.author || !self.held_messages().all(fits_rival) {
            return false;
        }
        let seen = |Message { statement, .. }: &Message| {
            let seated = self.waiting.iter().filter(|other| self.keys().any(|key| key == other.event.author));
            let receipts = self.held_messages().chain(seated).map(receipt_in);
            let matching = receipts.filter(|receipt| receipt.matches(&statement.entries) == Some(true));
            matching.map(|receipt| receipt.count).max()
        };
        let progress =
            |message: &Message| (message.statement.reached, message.statement.entries.len(), message.rank());
        seen(rival) > seen(held) || is_own && seen(rival) == seen(held) && progress(rival) > progress(held)
    }

    /// Forgets what can no longer matter, and the oldest of too many.
    fn thin_out(&mut self) {
        let mut kept: Vec<Message> = Vec::new();
        for message in std::mem::take(&mut self.waiting).into_iter().rev() {
            let author = message.event.author;
            let is_request = |message: &Message| message.statement.key_number > 0;
            let is_kept = match self.seat_of(author) {
                Some(seat) => {
                    seat == message.statement.seat && relation(&message, self.held(seat)) != Relation::Earlier
                }
                None => {
                    // A watcher can make requests, and must not crowd the guests out with them.
                    let strangers = kept.iter().filter(|other| self.seat_of(other.event.author).is_none());
                    let alike = strangers.filter(|other| is_request(other) == is_request(&message));
                    alike.count() < if is_request(&message) { MOST_REQUESTS } else { MOST_OF_GUESTS }
                }
            };
            if is_kept && kept.iter().filter(|other| other.event.author == author).count() < MOST_OF_A_KEY {
                kept.push(message);
            }
        }
        kept.reverse();
        self.waiting = kept;
    }

    /// The latest word of each guest without a seat about one that is still free, the oldest first.
    fn guests(&self) -> impl Iterator<Item = &Message> {
        self.waiting.iter().filter(|message| {
            let author = message.event.author;
            let is_later = |other: &Message| {
                let is_alike = other.event.author == author && other.statement.seat == message.statement.seat;
                is_alike && other.rank() > message.rank()
            };
            let is_stranger = self.seat_of(author).is_none() && Some(author) != self.own_key;
            let is_for_free_seat =
                message.statement.key_number == 0 && !self.is_seated(message.statement.seat);
            is_stranger && is_for_free_seat && !self.waiting.iter().any(is_later)
        })
    }

    /// Those who have taken a seat that the host has yet to give.
    pub fn claims(&self) -> impl Iterator<Item = &Message> {
        self.guests().filter(|guest| !guest.statement.has_left)
    }

    /// The latest who has turned the invitation down.
    pub fn decliner(&self) -> Option<&Message> {
        self.guests().filter(|guest| guest.statement.has_left).last()
    }
}

fn complaint(message: &Message, fault: StatementFault) -> Complaint {
    Complaint { seat: message.statement.seat, fault, stamp: message.event.stamp }
}
