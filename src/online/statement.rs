//! What a seat says: all that it has done in a game, and what it has seen of the others. Each statement stands alone,
//! so one that is lost, doubled or late does no harm.
//!
//! These types are a stored and sent format. A change to them, or to the order of their cases, needs a new `VERSION`.

use serde::{Deserialize, Serialize};

use super::keys::{Digest, PublicKey, digest};
use super::packed::{self, Unreadable};
use crate::game::{Move, Player};

const VERSION: u8 = 2;
/// The first version ended after `presence`. Each of the fields that follow is one zero byte when it says nothing.
const FIRST_VERSION: u8 = 1;
const FIELDS_SINCE_FIRST: usize = 7;

/// A moment of the game. The earlier is the lesser.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Point {
    pub takebacks: u16,
    pub moves: u32,
}

/// What happens only if all the people agree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Offer {
    Draw,
    Takeback,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Act {
    Move {
        step: Move,
        /// The time that it took, in tenths of a second.
        tenths: u32,
    },
    Resign,
    /// The seat's own time has run out.
    OutOfTime,
    /// The player to move has been silent past their time.
    Claim,
    Ask(Offer),
    Accept(Offer),
    Decline(Offer),
    /// By the mover's own clock, their time has not run out. It comes with each timed move, or alone to answer a claim.
    InTime,
}

/// A key that takes a seat over. Of a seat's keys, the greatest has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SeatKey {
    pub seat: Player,
    /// The key in the roster is number 0.
    pub number: u16,
    pub key: PublicKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LogEntry {
    pub at: Point,
    pub act: Act,
}

/// How many entries of a seat have been seen, and which.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Receipt {
    pub count: u32,
    digest: Digest,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Reaction {
    Hello,
    Nice,
    Wow,
    Oops,
    Thanks,
}

/// The part of a statement that has no bearing on the game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Presence {
    pub name: String,
    /// The seats that it believes to be looking at the game, its own among them.
    pub present: Vec<Player>,
    /// The latest reaction, and how many there have been.
    pub reaction: Option<(Reaction, u32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Statement {
    pub seat: Player,
    /// Shows that a guest has the invitation.
    pub proof: Option<Digest>,
    /// Who has each seat. Only the host's counts.
    pub roster: Vec<Option<PublicKey>>,
    pub entries: Vec<LogEntry>,
    /// One for each seat.
    pub receipts: Vec<Receipt>,
    /// How far it has seen the game go. It can add no entry before this.
    pub reached: Point,
    pub presence: Presence,
    /// Counts the statements of one key. Their stamps cannot order them, since a clock may be put back.
    pub serial: u32,
    /// Its key's number in the seat. With a number above 0, a key that has no seat asks for this one.
    pub key_number: u16,
    /// The requests for seats that this seat has said yes to, and the latest keys that it has refused.
    pub consents: Vec<SeatKey>,
    pub refusals: Vec<PublicKey>,
    /// The player has deleted the game, or turned its invitation down.
    pub has_left: bool,
    /// The tenths of a second that the turn at `reached` has taken, if this device has seen them pass.
    pub turn_tenths: Option<u32>,
    /// A bit for each of the invitation's relays that this device hears.
    pub relays_heard: u8,
}

impl Act {
    pub fn offer(self) -> Option<Offer> {
        match self {
            Act::Ask(offer) | Act::Accept(offer) | Act::Decline(offer) => Some(offer),
            Act::Move { .. } | Act::Resign | Act::OutOfTime | Act::Claim | Act::InTime => None,
        }
    }
}

impl LogEntry {
    /// The earliest point of the same seat's next entry.
    pub fn end(self) -> Point {
        let is_move = matches!(self.act, Act::Move { .. });
        Point { moves: self.at.moves.saturating_add(is_move.into()), ..self.at }
    }
}

impl Receipt {
    pub fn of(entries: &[LogEntry]) -> Receipt {
        let bytes = postcard::to_allocvec(entries).unwrap_or_default();
        // The word is hashed, and so is part of the format.
        Receipt { count: entries.len() as u32, digest: digest("deeds", &[&bytes]) }
    }

    /// Whether `entries` begin with those that it was given for. `None` if there are too few to tell.
    pub fn matches(self, entries: &[LogEntry]) -> Option<bool> {
        Some(self == Receipt::of(entries.get(..self.count as usize)?))
    }
}

impl Statement {
    pub fn to_bytes(&self) -> Vec<u8> {
        packed::write(VERSION, self)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Statement, Unreadable> {
        if bytes.first() == Some(&FIRST_VERSION) {
            return packed::read(FIRST_VERSION, &[bytes, &[0; FIELDS_SINCE_FIRST]].concat());
        }
        packed::read(VERSION, bytes)
    }

    /// Whether its own player is looking at the game.
    pub fn is_present(&self) -> bool {
        self.presence.present.contains(&self.seat)
    }

    /// Whether its entries after the first `known` come in order, from `floor` up to where it has reached.
    pub fn is_in_order(&self, known: usize, mut floor: Point) -> bool {
        for entry in &self.entries[known..] {
            if entry.at < floor {
                return false;
            }
            floor = entry.end();
        }
        floor <= self.reached
    }
}
