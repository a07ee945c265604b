//! Log entries that cross on the way, and seats that two want.

use super::party::{Device, drop_in, exchange, seated};
use crate::game::Player;
use crate::online::statement::{Act, Offer};

/// The game once the first player's entries and the second's have crossed, after `pos=4455`.
fn after_crossing(first: &[Act], second: &[Act]) -> String {
    let mut devices = seated::<2>(&[4, 4, 5, 5]);
    for (device, acts) in devices.iter_mut().zip([first, second]) {
        for &act in acts {
            device.does(act);
        }
    }
    exchange(&mut devices);
    assert_eq!(devices[0].text(), devices[1].text());
    devices[0].text()
}

#[test]
fn entries_that_cross_have_one_result() {
    let [ask_draw, ask_back] = [Offer::Draw, Offer::Takeback].map(Act::Ask);
    assert_eq!(after_crossing(&[drop_in(1)], &[Act::Resign]), "pos=4455&end=resign2");
    assert_eq!(after_crossing(&[drop_in(1)], &[Act::Claim]), "pos=44551");
    assert_eq!(after_crossing(&[Act::InTime], &[Act::Claim]), "pos=4455");
    assert_eq!(after_crossing(&[], &[Act::Claim]), "pos=4455&end=silence");
    assert_eq!(after_crossing(&[Act::OutOfTime], &[Act::Claim]), "pos=4455&end=time");
    assert_eq!(after_crossing(&[drop_in(1)], &[ask_draw]), "pos=44551");
    assert_eq!(after_crossing(&[ask_draw, drop_in(1)], &[ask_draw]), "pos=4455&end=draw");
    assert_eq!(after_crossing(&[ask_draw, Act::Resign], &[ask_draw]), "pos=4455&end=draw");
    assert_eq!(after_crossing(&[ask_back], &[ask_back]), "pos=44");
    assert_eq!(after_crossing(&[ask_back], &[ask_draw]), "pos=4455");
}

#[test]
fn a_takeback_goes_back_to_the_turn_of_whoever_asked() {
    for (asker, left) in [(0, "pos=44"), (1, "pos=445")] {
        let mut devices = seated::<2>(&[4, 4, 5, 5]);
        devices[asker].does(Act::Ask(Offer::Takeback));
        exchange(&mut devices);
        devices[1 - asker].does(Act::Accept(Offer::Takeback));
        exchange(&mut devices);
        assert_eq!(devices.each_ref().map(Device::text), [left, left]);
    }
}

#[test]
fn a_draw_takes_everyone() {
    let mut devices = seated::<3>(&[1, 2, 3]);
    devices[0].does(Act::Ask(Offer::Draw));
    devices[1].does(Act::Accept(Offer::Draw));
    exchange(&mut devices);
    assert_eq!(devices[0].game().outcome(), None);
    devices[2].does(Act::Accept(Offer::Draw));
    exchange(&mut devices);
    assert_eq!(devices[0].text(), "players=3&pos=123&end=draw");
}

#[test]
fn of_two_guests_the_host_seats_one_and_the_other_loses_the_move_made_meanwhile() {
    let terms = seated::<2>(&[])[0].logs.terms.clone();
    let mut devices = [0, 1, 2].map(|number| Device::new(&terms, Some([number; 32])));
    let opening = devices[0].does(drop_in(4));
    for (guest, column) in [(1, 1), (2, 7)] {
        devices[guest].logs.receive(opening.clone());
        devices[guest].seconds += guest as u64;
        devices[guest].pay_debt();
        devices[guest].does(drop_in(column));
        assert_eq!(devices[guest].logs.delivered_moves(), 0);
    }
    exchange(&mut devices);
    assert_eq!(devices.each_ref().map(Device::text), ["pos=41"; 3]);
    assert_eq!(
        devices.each_ref().map(|one| one.logs.own_seat()),
        [Some(Player::First), Some(Player::Second), None]
    );
}

#[test]
fn a_second_device_that_was_behind_takes_the_move_that_the_friend_has_seen() {
    let mut devices = seated::<2>(&[4, 4]);
    let mut behind = devices[0].clone();
    devices[0].does(drop_in(1));
    exchange(&mut devices);
    behind.seconds += 100;
    behind.does(drop_in(7));
    let [first, second] = devices;
    let mut devices = [first, second, behind];
    exchange(&mut devices);
    assert_eq!(devices.each_ref().map(Device::text), ["pos=441"; 3]);
    assert_eq!(devices[1].logs.complaints, []);
}
