//! What a seat says: all that it has done in a game, and what it has seen of the others. Each statement stands alone,
//! so one that is lost, doubled or late does no harm.
//!
//! These types are a stored and sent format. A change to them, or to the order of their cases, needs a new `VERSION`.

use serde::{Deserialize, Serialize};

use super::keys::{Digest, PublicKey, digest};
use super::packed::{self, Unreadable};
use crate::game::{Move, Player};

const VERSION: u8 = 1;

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
}

impl Act {
    pub fn offer(self) -> Option<Offer> {
        match self {
            Act::Ask(offer) | Act::Accept(offer) | Act::Decline(offer) => Some(offer),
            Act::Move { .. } | Act::Resign | Act::OutOfTime | Act::Claim => None,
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
        packed::read(VERSION, bytes)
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
