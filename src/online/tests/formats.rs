//! Lists of relays as people write them, and events as relays send them.

use super::party::{drop_in, seated, secret};
use crate::online::address::{BadList, read_list, shortened};
use crate::online::event::Event;
use crate::online::frame::{self, Reply};
use crate::online::keys::KeyMaker;
use crate::online::packed::Unreadable;

#[test]
fn a_list_of_relays_reads_the_same_however_it_is_typed() {
    for typed in [
        "wss://a.example\nws://127.0.0.1:7/x",
        "\u{feff}wss://a.example/\r\n\r\nws://127.0.0.1:7/x\r\n",
        "# Ours\rA.Example, http://127.0.0.1:7/x/ # at home",
        "\"https://a.example\";\u{a0}WS://127.0.0.1:7/x\twss://a.example",
    ] {
        assert_eq!(read_list(typed).unwrap(), ["wss://a.example", "ws://127.0.0.1:7/x"], "{typed}");
    }
    for address in ["wss://a.example", "wss://localhost", "ws://a.example"] {
        assert_eq!(read_list(shortened(address)).unwrap(), [address]);
    }
}

#[test]
fn what_is_no_relay_is_named() {
    for word in
        ["relay", "wss://", "ftp://a.example", "wss:/a.example", "wss://me@a.example", "javascript:a.b()"]
    {
        assert_eq!(read_list(&format!("a.example {word}")), Err(BadList::NoAddress(word.into())));
    }
    assert_eq!(read_list("a.1 a.2 a.3 a.4 a.5 a.6 a.7 a.8 a.9"), Err(BadList::TooMany));
}

#[test]
fn an_event_opens_only_in_its_own_channel() {
    let statement = seated::<2>(&[4, 4])[0].logs.statement_with(drop_in(1)).unwrap();
    let signer = KeyMaker::new([2; 32]).signer();
    let channel = |terms| secret().read_key().channel(signer.public_key(), terms);
    let event = Event::seal(&statement.to_bytes(), 7, &channel("a"), &signer).unwrap();
    assert_eq!(
        frame::read(&format!("[\"EVENT\",\"1\",{}]", event.to_json())),
        Some(Reply::Event { request: 1, event: event.clone() })
    );
    assert!(event.is_genuine());
    assert_eq!(event.open(&channel("a")), Ok(statement));
    assert_eq!(event.open(&channel("b")), Err(Unreadable::Damaged));
    let newer = Event::seal(&[3, 0, 0], 7, &channel("a"), &signer).unwrap();
    assert_eq!(newer.open(&channel("a")), Err(Unreadable::Newer));
}
