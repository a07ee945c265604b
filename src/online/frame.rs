//! What is said over a relay's socket (NIP-01).

use data_encoding::HEXLOWER;
use serde_json::{Value, json};

use super::event::{Event, EventId, KIND, from_hex};
use super::keys::Digest;

/// A longer frame is dropped unread.
pub(crate) const MOST_FRAME_BYTES: usize = 70_000;
const MOST_REASON_LETTERS: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    /// An event that was asked for, stored or new.
    Event(Event),
    /// All that the relay had stored for the request with this number has come.
    AllSent(u32),
    /// The relay has ended this request.
    Closed { request: u32, reason: String },
    /// The relay now has this event.
    Taken(EventId),
    /// This event may be sent again after a pause.
    TooFast(EventId),
    /// The relay does not want this event.
    Refused { id: EventId, reason: String },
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
        "EVENT" => Event::from_json(&frame[2]).map(Reply::Event),
        "EOSE" => number().map(Reply::AllSent),
        "CLOSED" => Some(Reply::Closed { request: number()?, reason: reason_at(2) }),
        "OK" => {
            let id = from_hex(&frame[1])?;
            let reason = reason_at(3);
            Some(if frame[2] == true || reason.starts_with("duplicate") {
                Reply::Taken(id)
            } else if reason.starts_with("rate-limited") {
                Reply::TooFast(id)
            } else {
                Reply::Refused { id, reason }
            })
        }
        _ => None,
    }
}
