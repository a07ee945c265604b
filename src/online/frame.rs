//! What is said over a relay's socket (NIP-01).

use data_encoding::HEXLOWER;
use serde_json::{Value, json};

use super::event::{Event, EventId, KIND, from_hex};
use super::keys::Digest;

/// A longer frame is dropped unread.
pub(crate) const MOST_FRAME_BYTES: usize = 70_000;
const MOST_REASON_LETTERS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Heard {
    Event(Event),
    /// All that the relay had stored for the request with this number has come.
    AllSent(u32),
    /// The relay has ended the request with this number.
    Closed(u32, String),
    Taken(EventId),
    TooFast(EventId),
    Refused(EventId, String),
}

pub(crate) fn request(number: u32, tags: &[Digest]) -> String {
    let tags: Vec<String> = tags.iter().map(|tag| HEXLOWER.encode(tag)).collect();
    json!(["REQ", number.to_string(), { "kinds": [KIND], "#d": tags }]).to_string()
}

pub(crate) fn close(number: u32) -> String {
    json!(["CLOSE", number.to_string()]).to_string()
}

pub(crate) fn publish(event: &Event) -> String {
    json!(["EVENT", event.to_json()]).to_string()
}

/// `None` for anything that is of no use.
pub(crate) fn read(text: &str) -> Option<Heard> {
    if text.len() > MOST_FRAME_BYTES {
        return None;
    }
    let frame: Value = serde_json::from_str(text).ok()?;
    let number = || frame[1].as_str()?.parse().ok();
    let reason_at = |index: usize| -> String {
        frame[index].as_str().unwrap_or_default().chars().take(MOST_REASON_LETTERS).collect()
    };
    match frame[0].as_str()? {
        "EVENT" => Event::from_json(&frame[2]).map(Heard::Event),
        "EOSE" => number().map(Heard::AllSent),
        "CLOSED" => Some(Heard::Closed(number()?, reason_at(2))),
        "OK" => {
            let id = from_hex(&frame[1])?;
            let reason = reason_at(3);
            Some(if frame[2] == true || reason.starts_with("duplicate") {
                Heard::Taken(id)
            } else if reason.starts_with("rate-limited") {
                Heard::TooFast(id)
            } else {
                Heard::Refused(id, reason)
            })
        }
        _ => None,
    }
}
