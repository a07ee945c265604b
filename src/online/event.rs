//! A statement as relays hold it: an encrypted and signed Nostr event (NIP-01).

use data_encoding::{BASE64, HEXLOWER};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest as _, Sha256};

use super::keys::{Channel, Digest, PublicKey, Signer, is_signed_by};
use super::packed::Unreadable;
use super::statement::Statement;

/// Of this kind, a relay keeps the latest event for each key and tag.
pub(crate) const KIND: u32 = 34747;
/// Relays take 64 KB of JSON, in which the content is a third longer.
pub(crate) const MOST_CONTENT_BYTES: usize = 47_000;
/// Relays may delete an event after this long (NIP-40).
pub(crate) const LIFETIME_SECONDS: u64 = 90 * 86_400;

pub(crate) type EventId = [u8; 32];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub id: EventId,
    pub author: PublicKey,
    /// Its `created_at`. It only orders the events of one author, since clocks differ.
    pub stamp: u64,
    pub tag: Digest,
    pub content: Vec<u8>,
    pub signature: Vec<u8>,
}

pub(super) fn from_hex<T: TryFrom<Vec<u8>>>(value: &Value) -> Option<T> {
    HEXLOWER.decode(value.as_str()?.as_bytes()).ok()?.try_into().ok()
}

impl Event {
    /// `None` if it would be too large for a relay.
    pub fn seal(text: &[u8], stamp: u64, channel: &Channel, signer: &Signer) -> Option<Event> {
        let author = signer.public_key();
        let content = channel.encrypt(author, text);
        if content.len() > MOST_CONTENT_BYTES {
            return None;
        }
        let mut event = Event { author, stamp, tag: channel.tag, content, ..Event::default() };
        event.id = event.true_id();
        event.signature = signer.sign(&event.id);
        Some(event)
    }

    /// This does not check the signature, which takes far longer.
    pub fn open(&self, channel: &Channel) -> Result<Statement, Unreadable> {
        Statement::from_bytes(&channel.decrypt(self.author, &self.content).ok_or(Unreadable::Damaged)?)
    }

    pub fn is_genuine(&self) -> bool {
        self.id == self.true_id() && is_signed_by(self.author, &self.id, &self.signature)
    }

    fn tags(&self) -> Value {
        let expiry = self.stamp.saturating_add(LIFETIME_SECONDS);
        json!([["d", HEXLOWER.encode(&self.tag)], ["expiration", expiry.to_string()]])
    }

    fn true_id(&self) -> EventId {
        let author = HEXLOWER.encode(&self.author);
        let content = BASE64.encode(&self.content);
        let signed = json!([0, author, self.stamp, KIND, self.tags(), content]);
        Sha256::digest(signed.to_string()).into()
    }

    pub fn to_json(&self) -> Value {
        json!({
            "id": HEXLOWER.encode(&self.id),
            "pubkey": HEXLOWER.encode(&self.author),
            "created_at": self.stamp,
            "kind": KIND,
            "tags": self.tags(),
            "content": BASE64.encode(&self.content),
            "sig": HEXLOWER.encode(&self.signature),
        })
    }

    /// One of another kind, or with other tags, will not be found genuine.
    pub fn from_json(json: &Value) -> Option<Event> {
        let content = BASE64.decode(json["content"].as_str()?.as_bytes()).ok()?;
        if content.len() > MOST_CONTENT_BYTES {
            return None;
        }
        Some(Event {
            id: from_hex(&json["id"])?,
            author: from_hex(&json["pubkey"])?,
            stamp: json["created_at"].as_u64()?,
            tag: from_hex(&json["tags"][0][1])?,
            content,
            signature: from_hex(&json["sig"])?,
        })
    }
}
