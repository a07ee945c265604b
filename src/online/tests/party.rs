//! The devices of one game, without encryption. Tests decide what reaches whom.

use crate::game::tests::game;
use crate::game::{Game, Move, Player};
use crate::online::event::Event;
use crate::online::keys::{Locksmith, PublicKey, Secret};
use crate::online::statement::{Act, Statement};
use crate::online::story::Terms;
use crate::online::table::{Message, Table};

pub(super) const HOST_KEY: PublicKey = [0; 32];

pub(super) fn secret() -> Secret {
    Locksmith::new([1; 32]).secret()
}

#[derive(Clone)]
pub(super) struct Device {
    pub table: Table,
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
        Device {
            table: Table::new(terms.clone(), roster, key, key.map(|_key| secret())),
            key,
            seconds: 10_000,
        }
    }

    /// Only what is stored is left.
    pub fn restart(&mut self) {
        let roster = self.table.roster().to_vec();
        let mut table = Table::new(self.table.terms.clone(), roster, self.key, self.key.map(|_key| secret()));
        for message in self.table.messages() {
            table.receive(message.clone());
        }
        self.table = table;
    }

    #[track_caller]
    pub fn sign(&mut self, statement: Statement) -> Message {
        let signed = message(statement, self.key.unwrap(), self.table.next_stamp(self.seconds));
        self.table.receive(signed.clone());
        assert_eq!(self.table.own_message(), Some(&signed));
        signed
    }

    pub fn pay_debt(&mut self) -> Option<Message> {
        self.table.debt()?;
        Some(self.sign(self.table.statement().unwrap()))
    }

    #[track_caller]
    pub fn does(&mut self, act: Act) -> Message {
        self.sign(self.table.statement_with(act).unwrap())
    }

    pub fn game(&self) -> &Game {
        &self.table.story.game
    }

    pub fn text(&self) -> String {
        crate::notation::write(self.game())
    }
}

/// Everyone hears everything, until nobody has more to say.
pub(super) fn exchange(devices: &mut [Device]) {
    for _ in 0..20 {
        let owed = devices.iter_mut().filter_map(Device::pay_debt).count();
        let all: Vec<Message> = devices.iter().flat_map(|device| device.table.messages().cloned()).collect();
        for device in devices.iter_mut() {
            for message in &all {
                device.table.receive(message.clone());
            }
        }
        if owed == 0 && devices.iter().all(|device| device.table.debt().is_none()) {
            return;
        }
    }
    panic!("they never fall silent");
}

pub(super) fn drop_in(column: u8) -> Act {
    Act::Move(Move::drop(column - 1), 0)
}

/// A timed game of `N` people, in turn order, who have played `columns` and seen it all.
pub(super) fn seated<const N: usize>(columns: &[u8]) -> [Device; N] {
    let people = Player::ALL[..N].to_vec();
    let terms = Terms { start: game(&format!("players={N}")), host: Player::First, people, is_timed: true };
    let mut devices: Vec<Device> = Vec::new();
    for number in 0..N {
        devices.push(Device::new(&terms, Some([number as u8; 32])));
        let (newcomer, earlier) = devices.split_last_mut().unwrap();
        for message in earlier.iter().flat_map(|device| device.table.messages()) {
            newcomer.table.receive(message.clone());
        }
        exchange(&mut devices);
    }
    for (index, &column) in columns.iter().enumerate() {
        devices[index % N].does(drop_in(column));
        exchange(&mut devices);
    }
    devices.try_into().ok().unwrap()
}
