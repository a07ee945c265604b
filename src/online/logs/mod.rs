//! One game as one device knows it: who has each seat, and the latest statement of each that has passed every check.

mod accepting;
mod seats;
mod speaking;

pub(crate) use speaking::Unsent;

use super::event::Event;
use super::keys::{PublicKey, Secret};
use super::replay::{Replay, Terms};
use super::statement::{LogEntry, SeatKey, Statement};
use crate::game::Player;

/// A statement, and the signed event that it came in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    pub statement: Statement,
    pub event: Event,
}

impl Message {
    /// Of two with the same entries, the later has the higher.
    fn rank(&self) -> (u16, u32, u64) {
        (self.statement.key_number, self.statement.serial, self.event.stamp)
    }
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
    later_keys: Vec<SeatKey>,
    /// Which seat has agreed to which later key.
    consents: Vec<(Player, SeatKey)>,
    /// The last message of each key that has had a seat, and this device's request for one.
    latest: Vec<Message>,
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
        mut later_keys: Vec<SeatKey>,
        own_key: Option<PublicKey>,
        secret: Option<Secret>,
    ) -> SeatLogs {
        roster.resize(terms.seat_count(), None);
        // They come from a save, which may be damaged.
        later_keys.retain(|later| terms.people.contains(&later.seat));
        SeatLogs {
            replay: Replay::of(&terms, &[]),
            complaints: Vec::new(),
            own_key,
            secret,
            roster,
            later_keys,
            consents: Vec::new(),
            latest: Vec::new(),
            claimed: None,
            held: vec![None; terms.seat_count()],
            waiting: Vec::new(),
            own_stamp: 0,
            terms,
        }
    }

    pub fn held(&self, seat: Player) -> Option<&Message> {
        self.held[seat.index()].as_ref()
    }

    pub fn own_message(&self) -> Option<&Message> {
        self.held(self.own_seat()?)
    }

    /// The host's first.
    pub fn held_messages(&self) -> impl Iterator<Item = &Message> {
        let host = self.terms.host;
        let guests = self.held.iter().flatten().filter(move |message| message.statement.seat != host);
        self.held(host).into_iter().chain(guests)
    }

    /// What a device stores and passes on. The logs can be rebuilt from these and the keys. Where a seat has moved, the
    /// last words of its other keys show a newcomer that it has.
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        let is_needed = |message: &&Message| {
            let seat = message.statement.seat;
            let has_other_keys = self.latest_later_key(seat).is_some() || message.statement.key_number > 0;
            has_other_keys && self.held(seat).is_none_or(|held| held.event.author != message.event.author)
        };
        self.held_messages().chain(self.latest.iter().filter(is_needed))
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

    /// Whether `reader` has seen all that `writer` has done.
    pub fn has_seen_all_of(&self, reader: Player, writer: Player) -> bool {
        let count = self.held(reader).map(|held| held.statement.receipts[writer.index()].count as usize);
        count == Some(self.entries(writer).len())
    }

    /// Whether everyone else has seen all that `writer` has done.
    pub fn is_seen_by_all(&self, writer: Player) -> bool {
        let mut readers = self.terms.people.iter().filter(|&&seat| seat != writer);
        self.is_seated(writer) && readers.all(|&reader| self.has_seen_all_of(reader, writer))
    }

    /// Whether all the others have seen all that this device has done.
    pub fn is_all_delivered(&self) -> bool {
        self.own_seat().is_none_or(|own| self.is_seen_by_all(own))
    }
}

#[test]
fn a_stored_key_for_a_seat_that_the_game_lacks_is_left_out() {
    let start = crate::game::Game::new(crate::game::Rules::default());
    let people = vec![Player::First, Player::Second];
    let terms = Terms { start, host: Player::First, people, is_timed: false };
    let stray = SeatKey { seat: Player::ALL[3], number: 1, key: [2; 32] };
    let logs = SeatLogs::new(terms, vec![Some([1; 32])], vec![stray], Some(stray.key), None);
    assert_eq!(logs.own_message(), None);
    assert_eq!(logs.own_seat(), None);
}
