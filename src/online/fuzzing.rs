//! What the fuzzer holds the protocol to. It cannot sign or encrypt, so it is also let in behind those checks.

use super::address;
use super::event::Event;
use super::frame::{self, Interest, Reply};
use super::keys::KeyMaker;
use super::logs::{Message, SeatLogs};
use super::pass::Pass;
use super::relay::{Relay, Signal};
use super::replay::{Replay, Terms};
use super::statement::{Act, LogEntry, Point, Receipt, Statement};
use crate::game::{Move, Player};
use crate::notation;

const RULES: [&str; 4] =
    ["size=4x4", "v=popout&size=4x4", "v=power&discs=all", "size=4x4&connect=3&players=3"];

/// Frames from a relay, one a line. Nothing that the fuzzer can write is genuine.
pub(crate) fn check_frames(text: &str) {
    let channel = KeyMaker::new([1; 32]).secret().read_key().channel([0; 32], "");
    let mut relay = Relay::new();
    let interest = Interest { tags: vec![channel.tag], authors: Vec::new() };
    relay.advance(&interest, 0.0);
    relay.hear(Signal::Opened, 0.0);
    for frame in text.lines() {
        relay.advance(&interest, 0.0);
        if let Some(event) = relay.hear(Signal::Text(frame.into()), 0.0) {
            assert!(!event.is_genuine() && event.open(&channel).is_err());
            let again = frame::read(&format!("[\"EVENT\",\"0\",{}]", event.to_json()));
            assert_eq!(again, Some(Reply::Event { request: 0, event }));
        }
    }
    if let Ok(pass) = Pass::from_text(text) {
        assert_eq!(Pass::from_text(&pass.to_text()), Ok(pass));
    }
    if let Ok(relays) = address::read_list(text) {
        assert_eq!(address::read_list(&relays.join("\n")), Ok(relays));
    }
}

/// A seat's next statement in all but its one new entry, which is as wrong as the fuzzer makes it.
fn with_entry(logs: &SeatLogs, seat: Player, act: Act, lag: u8) -> Statement {
    let now = logs.replay.point();
    let entry = LogEntry { at: Point { moves: now.moves.saturating_sub(lag.into()), ..now }, act };
    Statement {
        entries: [logs.entries(seat), &[entry]].concat(),
        receipts: logs.terms.start.rules().seats().map(|seat| Receipt::of(logs.entries(seat))).collect(),
        reached: entry.end(),
        key_number: 0,
        ..logs.request_for(seat)
    }
}

/// Statements that the seats have signed. Whatever a watcher holds of them is a legal game, and survives a restart.
pub(crate) fn check_statements(bytes: &[u8]) {
    let Some((&choice, mut rest)) = bytes.split_first() else { return };
    let start = notation::read(RULES[usize::from(choice) % RULES.len()]).expect("these are rules");
    let people: Vec<Player> = start.rules().seats().collect();
    let roster = people.iter().map(|seat| Some([seat.index() as u8; 32])).collect();
    let terms = Terms { start, host: Player::First, people: people.clone(), is_timed: true };
    let fresh = SeatLogs::new(terms, roster, Vec::new(), None, None);
    let mut logs = fresh.clone();
    while let [how, after @ ..] = rest {
        let seat = people[usize::from(how % 4) % people.len()];
        let lag = how / 4 % 2;
        let plain_move = Act::Move { step: Move::drop(how / 4 % 8), tenths: 0 };
        let read = match how / 64 {
            0 => postcard::take_from_bytes(after).ok(),
            1 => postcard::take_from_bytes(after)
                .ok()
                .map(|(act, rest)| (with_entry(&logs, seat, act, lag), rest)),
            _ => Some((with_entry(&logs, seat, plain_move, 0), after)),
        };
        let Some((statement, unread)) = read else { break };
        rest = unread;
        let stamp = (bytes.len() - rest.len()) as u64;
        let event = Event { author: [seat.index() as u8; 32], stamp, ..Event::default() };
        logs.receive(Message { statement, event });
    }
    crate::fuzzing::round_trips(&logs.replay.game);
    let entries: Vec<&[LogEntry]> = people.iter().map(|&seat| logs.entries(seat)).collect();
    assert_eq!(Replay::of(&logs.terms, &entries).game, logs.replay.game);
    let mut restarted = fresh;
    for message in logs.messages() {
        restarted.receive(message.clone());
    }
    assert_eq!(restarted.replay.game, logs.replay.game);
}
