//! What is said over a relay's socket (NIP-01).

use data_encoding::HEXLOWER;
use serde_json::{Value, json};

use super::event::{Event, EventId, KIND, from_hex};
use super::keys::{Digest, PublicKey};

/// A longer frame is dropped unread.
pub(crate) const MOST_FRAME_BYTES: usize = 70_000;
const MOST_REASON_LETTERS: usize = 80;
/// How many stored events are asked for from keys that may have no seat: in all, and more for each game.
const OPEN_LIMIT: usize = 20;
const OPEN_LIMIT_A_GAME: usize = 4;

/// What is listened for. Both lists are in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Interest {
    pub tags: Vec<Digest>,
    /// The players' keys.
    pub authors: Vec<PublicKey>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// An event that was asked for, stored or new.
    Event { request: u32, event: Event },
    /// All that the relay had stored for the request with this number has come.
    AllSent(u32),
    /// The relay has ended this request.
    Closed { request: u32, reason: String },
    /// The relay says that it has this event.
    Taken(EventId),
    /// The relay does not want this event.
    Refused { id: EventId, reason: String },
}

/// Anyone can write under a game's tag. The players' events have a filter of their own, so that no flood can hide them.
pub(crate) fn request(number: u32, Interest { tags, authors }: &Interest) -> String {
    let limit = OPEN_LIMIT + OPEN_LIMIT_A_GAME * tags.len();
    let tags: Vec<String> = tags.iter().map(|tag| HEXLOWER.encode(tag)).collect();
    let authors: Vec<String> = authors.iter().map(|author| HEXLOWER.encode(author)).collect();
    let of_players = json!({ "kinds": [KIND], "#d": tags, "authors": authors });
    let of_anyone = json!({ "kinds": [KIND], "#d": tags, "limit": limit });
    json!(["REQ", number.to_string(), of_players, of_anyone]).to_string()
}

pub(crate) fn fetch(number: u32, id: EventId) -> String {
    json!(["REQ", number.to_string(), { "ids": [HEXLOWER.encode(&id)] }]).to_string()
}

pub(crate) fn close(number: u32) -> String {
    json!(["CLOSE", number.to_string()]).to_string()
}

pub(crate) fn publish(event: &Event) -> String {
    json!(["EVENT", event.to_json()]).to_string()
}

/// `None` for anything that is of no use.
pub(crate) fn read(text: &str) -> Option<Reply> {
    if text.len() > MOST_FRAME_BYTES {
        return None;
    }
    let frame: Value = serde_json::from_str(text).ok()?;
    let number = || frame[1].as_str()?.parse().ok();
    let reason_at = |index: usize| -> String {
        frame[index].as_str().unwrap_or_default().chars().take(MOST_REASON_LETTERS).collect()
    };
    match frame[0].as_str()? {
        "EVENT" => Some(Reply::Event { request: number()?, event: Event::from_json(&frame[2])? }),
        "EOSE" => number().map(Reply::AllSent),
        "CLOSED" => Some(Reply::Closed { request: number()?, reason: reason_at(2) }),
        "OK" => {
            let id = from_hex(&frame[1])?;
            let reason = reason_at(3);
            Some(if frame[2] == true || reason.starts_with("duplicate") {
                Reply::Taken(id)
            } else {
                Reply::Refused { id, reason }
            })
        }
        _ => None,
    }
}
