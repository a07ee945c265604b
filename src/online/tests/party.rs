//! The devices of one game, without encryption. Tests decide what reaches whom.

use crate::game::tests::game;
use crate::game::{Game, Move, Player};
use crate::online::event::Event;
use crate::online::keys::{KeyMaker, PublicKey, Secret};
use crate::online::logs::{Message, SeatLogs};
use crate::online::replay::Terms;
use crate::online::statement::{Act, Statement};

pub(super) const HOST_KEY: PublicKey = [0; 32];

pub(super) fn secret() -> Secret {
    KeyMaker::new([1; 32]).secret()
}

#[derive(Clone)]
pub(super) struct Device {
    pub logs: SeatLogs,
    /// `None` for a watcher.
    pub key: Option<PublicKey>,
    pub seconds: u64,
}

pub(super) fn message(statement: Statement, author: PublicKey, stamp: u64) -> Message {
    Message { statement, event: Event { author, stamp, ..Event::default() } }
}

impl Device {
    pub fn new(terms: &Terms, key: Option<PublicKey>) -> Device {
        let mut roster = vec![None; terms.seat_count()];
        roster[terms.host.index()] = Some(HOST_KEY);
        let secret = key.is_some().then(secret);
        Device { logs: SeatLogs::new(terms.clone(), roster, Vec::new(), key, secret), key, seconds: 10_000 }
    }

    /// Only what is stored is left.
    pub fn restart(&mut self) {
        let roster = self.logs.roster().to_vec();
        let later_keys = self.logs.later_keys().to_vec();
        let mut logs = SeatLogs::new(
            self.logs.terms.clone(),
            roster,
            later_keys,
            self.key,
            self.key.is_some().then(secret),
        );
        for message in self.logs.messages() {
            logs.receive(message.clone());
        }
        self.logs = logs;
    }

    #[track_caller]
    pub fn sign(&mut self, statement: Statement) -> Message {
        let signed = message(statement, self.key.unwrap(), self.logs.next_stamp(self.seconds));
        self.logs.receive(signed.clone());
        assert_eq!(self.logs.own_latest(), Some(&signed));
        signed
    }

    pub fn pay_debt(&mut self) -> Option<Message> {
        self.logs.unsent()?;
        Some(self.sign(self.logs.statement().unwrap()))
    }

    #[track_caller]
    pub fn does(&mut self, act: Act) -> Message {
        self.sign(self.logs.statement_with(act).unwrap())
    }

    pub fn game(&self) -> &Game {
        &self.logs.replay.game
    }

    pub fn text(&self) -> String {
        crate::notation::write(self.game())
    }
}

/// Everyone hears everything, until nobody has more to say.
pub(super) fn exchange(devices: &mut [Device]) {
    for _ in 0..20 {
        let owed = devices.iter_mut().filter_map(Device::pay_debt).count();
        let all: Vec<Message> = devices.iter().flat_map(|device| device.logs.messages().cloned()).collect();
        for device in devices.iter_mut() {
            for message in &all {
                device.logs.receive(message.clone());
            }
        }
        if owed == 0 && devices.iter().all(|device| device.logs.unsent().is_none()) {
            return;
        }
    }
    panic!("they never fall silent");
}

pub(super) fn drop_in(column: u8) -> Act {
    Act::Move { step: Move::drop(column - 1), tenths: 0 }
}

/// A timed game of `N` people, in turn order, who have played `columns` and seen it all.
pub(super) fn seated<const N: usize>(columns: &[u8]) -> [Device; N] {
    let people = Player::ALL[..N].to_vec();
    let terms = Terms { start: game(&format!("players={N}")), host: Player::First, people, is_timed: true };
    let mut devices: Vec<Device> = Vec::new();
    for number in 0..N {
        devices.push(Device::new(&terms, Some([number as u8; 32])));
        let (newcomer, earlier) = devices.split_last_mut().unwrap();
        for message in earlier.iter().flat_map(|device| device.logs.messages()) {
            newcomer.logs.receive(message.clone());
        }
        exchange(&mut devices);
    }
    for (index, &column) in columns.iter().enumerate() {
        devices[index % N].does(drop_in(column));
        exchange(&mut devices);
    }
    devices.try_into().ok().unwrap()
}
