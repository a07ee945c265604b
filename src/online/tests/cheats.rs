//! Statements that no honest device makes.

use fastrand::Rng;

use super::party::{Device, drop_in, exchange, message, seated, secret};
use crate::game::{Move, Player};
use crate::online::event::{Event, MOST_CONTENT_BYTES};
use crate::online::frame::{self, Reply};
use crate::online::keys::KeyMaker;
use crate::online::logs::{Message, StatementFault};
use crate::online::statement::{Act, LogEntry, Offer, Point, Statement};

fn with_entry(statement: &Statement, at: Point, act: Act) -> Statement {
    let mut statement = statement.clone();
    statement.entries.push(LogEntry { at, act });
    statement.reached = statement.reached.max(LogEntry { at, act }.end());
    statement
}

/// Something that `victim` must not accept as things stand there, from another seat or from a watcher.
pub(super) fn forgery(victim: &Device, random: &mut Rng) -> Option<Message> {
    let logs = &victim.logs;
    let seat = random.choice(logs.others().collect::<Vec<_>>())?;
    let Message { statement: held, event } = logs.held(seat)?;
    let mover = victim.game().turn()?;
    let now = logs.replay.point();
    let step = random.choice(victim.game().position().legal_moves().collect::<Vec<_>>())?;
    let legal = Act::Move { step, tenths: 0 };
    let mut author = event.author;
    let statement = match random.u8(..8) {
        0 => with_entry(held, now, Act::Move { step: Move::drop(random.u8(99..)), tenths: 0 }),
        1 if logs.terms.signer_for(mover) != seat => with_entry(held, now, legal),
        2 => with_entry(held, Point { moves: now.moves + random.u32(1..5), ..now }, legal),
        3 if seat == mover => with_entry(held, now, Act::Claim),
        4 if held.reached > Point::default() => with_entry(held, Point::default(), Act::Resign),
        5 if !held.entries.is_empty() => {
            let mut rewritten = held.clone();
            rewritten.entries[random.usize(..held.entries.len())].act =
                Act::Move { step: Move::drop(0), tenths: 12_345 };
            rewritten
        }
        6 => Statement { receipts: Vec::new(), ..with_entry(held, now, Act::Resign) },
        _ => {
            author = [200; 32];
            with_entry(held, now, if logs.terms.signer_for(mover) == seat { legal } else { Act::Resign })
        }
    };
    Some(message(statement, author, event.stamp + 1))
}

/// Whether a real event gets past the checks, once it has been altered or swollen.
pub(super) fn passes_when_altered(statement: &Statement, random: &mut Rng) -> bool {
    let mut key_maker = KeyMaker::new([random.u8(..); 32]);
    let signer = key_maker.signer();
    let channel = secret().read_key().channel(signer.public_key(), "");
    let mut event = Event::seal(&statement.to_bytes(), 1, &channel, &signer).unwrap();
    let bit = 1 << random.u8(..8);
    match random.u8(..7) {
        0 => event.signature[random.usize(..64)] ^= bit,
        1 => event.signature.truncate(random.usize(..64)),
        2 => event.signature = key_maker.signer().sign(&event.id),
        3 => *event.content.last_mut().unwrap() ^= bit,
        4 => event.stamp += 1,
        5 => event.author = key_maker.signer().public_key(),
        _ => event.content.resize(MOST_CONTENT_BYTES + 1, 0),
    }
    match frame::read(&format!("[\"EVENT\",\"1\",{}]", event.to_json())) {
        Some(Reply::Event { event: read, .. }) => read.open(&channel).is_ok() && read.is_genuine(),
        _ => false,
    }
}

#[test]
fn a_seat_at_fault_is_named_until_it_goes_on_properly() {
    let [mut first, mut second] = seated::<2>(&[4, 4, 4]);
    let honest = second.logs.statement().unwrap();
    let mut rewritten = honest.clone();
    rewritten.entries[0].act = drop_in(1);
    for (statement, fault) in [
        (with_entry(&honest, honest.reached, drop_in(8)), StatementFault::Illegal),
        (rewritten, StatementFault::Rewritten),
    ] {
        let mut victim = first.clone();
        victim.logs.receive(message(statement, second.key.unwrap(), second.logs.next_stamp(0)));
        let complaint = victim.logs.complaints[0];
        assert_eq!(
            (complaint.seat, complaint.fault, victim.text()),
            (Player::Second, fault, "pos=444".into())
        );
        first = victim;
    }
    second.seconds += 100;
    first.logs.receive(second.does(drop_in(2)));
    assert_eq!((first.text(), first.logs.complaints), ("pos=4442".into(), Vec::new()));
}

#[test]
fn a_draw_cannot_be_accepted_after_moving_on() {
    let mut devices = seated::<2>(&[4]);
    devices[0].does(Act::Ask(Offer::Draw));
    exchange(&mut devices);
    let [mut first, mut second] = devices;
    let offered_at = second.logs.replay.point();
    let moved = second.does(drop_in(1));
    first.logs.receive(moved.clone());
    let late = with_entry(&moved.statement, offered_at, Act::Accept(Offer::Draw));
    first.logs.receive(message(late, moved.event.author, moved.event.stamp + 1));
    assert_eq!(first.text(), "pos=41");
}

#[test]
fn a_seat_that_tells_two_others_different_moves_stops_the_game() {
    let [mut cheat, mut second, mut third] = seated::<3>(&[]);
    second.logs.receive(cheat.clone().does(drop_in(1)));
    third.logs.receive(cheat.does(drop_in(7)));
    third.logs.receive(second.does(drop_in(2)));
    assert_eq!(third.text(), "players=3&pos=7");
    assert_eq!(third.logs.complaints[0].fault, StatementFault::Differs);
}

#[test]
fn a_watcher_cannot_take_a_seat_with_the_proof_of_a_guest() {
    let terms = seated::<2>(&[])[0].logs.terms.clone();
    let [mut host, mut guest] = [0, 1].map(|number| Device::new(&terms, Some([number; 32])));
    host.pay_debt();
    let claim = guest.pay_debt().unwrap();
    host.logs.receive(message(claim.statement.clone(), [9; 32], 1));
    assert_eq!(host.logs.unsent(), None);
    host.logs.receive(claim);
    host.pay_debt();
    assert_eq!(host.logs.roster()[1], guest.key);
}
