//! One game as one device knows it: who has each seat, and the latest statement of each that has passed every check.

mod accepting;
mod speaking;

pub(crate) use speaking::Unsent;

use super::event::Event;
use super::keys::{PublicKey, Secret};
use super::replay::{Replay, Terms};
use super::statement::{LogEntry, Statement};
use crate::game::Player;

/// A statement, and the signed event that it came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub statement: Statement,
    pub event: Event,
}

/// Why a seat's latest statement was not accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum StatementFault {
    Illegal,
    /// It contradicts what the same seat said before.
    Rewritten,
    /// Its receipt for another seat is for other entries than this device holds.
    Differs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Complaint {
    pub seat: Player,
    pub fault: StatementFault,
    stamp: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct SeatLogs {
    pub terms: Terms,
    pub replay: Replay,
    pub complaints: Vec<Complaint>,
    /// `None` for a watcher.
    own_key: Option<PublicKey>,
    secret: Option<Secret>,
    /// Who has each seat, by the host's word.
    roster: Vec<Option<PublicKey>>,
    /// The seat that this device has asked for, until the host has answered.
    claimed: Option<Player>,
    /// By seat. All the entries that their receipts are for are among them.
    held: Vec<Option<Message>>,
    /// Statements that ask for a seat, rest on entries that have not arrived, or contradict those held. The oldest first.
    waiting: Vec<Message>,
    /// The highest stamp that has been seen under this device's key.
    own_stamp: u64,
}

impl SeatLogs {
    /// `roster` has at least the host's key.
    pub fn new(
        terms: Terms,
        mut roster: Vec<Option<PublicKey>>,
        own_key: Option<PublicKey>,
        secret: Option<Secret>,
    ) -> SeatLogs {
        roster.resize(terms.seat_count(), None);
        SeatLogs {
            replay: Replay::of(&terms, &[]),
            complaints: Vec::new(),
            own_key,
            secret,
            roster,
            claimed: None,
            held: vec![None; terms.seat_count()],
            waiting: Vec::new(),
            own_stamp: 0,
            terms,
        }
    }

    pub fn roster(&self) -> &[Option<PublicKey>] {
        &self.roster
    }

    pub fn is_seated(&self, seat: Player) -> bool {
        self.roster[seat.index()].is_some()
    }

    fn key_of(&self, seat: Player) -> Option<PublicKey> {
        let is_claimed = self.claimed == Some(seat);
        self.roster[seat.index()].or(if is_claimed { self.own_key } else { None })
    }

    fn seat_of(&self, key: PublicKey) -> Option<Player> {
        self.terms.people.iter().copied().find(|&seat| self.key_of(seat) == Some(key))
    }

    pub fn own_seat(&self) -> Option<Player> {
        self.seat_of(self.own_key?)
    }

    pub fn held(&self, seat: Player) -> Option<&Message> {
        self.held[seat.index()].as_ref()
    }

    pub fn own_message(&self) -> Option<&Message> {
        self.held(self.own_seat()?)
    }

    /// What a device stores and passes on, the host's first. The logs can be rebuilt from these and the roster.
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        let host = self.terms.host;
        let guests = self.held.iter().flatten().filter(move |message| message.statement.seat != host);
        self.held(host).into_iter().chain(guests)
    }

    /// The seats of the people at other devices.
    pub fn others(&self) -> impl Iterator<Item = Player> {
        let own = self.own_seat();
        self.terms.people.iter().copied().filter(move |&seat| Some(seat) != own)
    }

    pub(super) fn entries(&self, seat: Player) -> &[LogEntry] {
        self.held(seat).map_or(&[], |message| &message.statement.entries)
    }

    /// How many of the moves all the others have seen. Only a takeback that all agree to can undo those.
    pub fn delivered_moves(&self) -> usize {
        // The seat may yet go to another guest, who has seen none of them.
        if self.claimed.is_some() {
            return 0;
        }
        let mut moves = self.replay.game.moves().len();
        for seat in self.others() {
            let reached = self.held(seat).map(|message| message.statement.reached).unwrap_or_default();
            let is_current = reached.takebacks == self.replay.takebacks;
            moves = moves.min(if is_current { reached.moves as usize } else { self.replay.kept_moves });
        }
        moves
    }

    /// Whether all the others have seen all that this device has done.
    pub fn is_all_delivered(&self) -> bool {
        let Some(own) = self.own_seat() else { return true };
        let count_seen_by =
            |seat| self.held(seat).map_or(0, |held| held.statement.receipts[own.index()].count);
        self.others().all(|seat| count_seen_by(seat) as usize == self.entries(own).len())
    }
}
