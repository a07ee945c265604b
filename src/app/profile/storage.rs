//! Text under keys. What the device refuses waits in memory, is read as if it were stored, and is
//! written when it can be.

use std::collections::HashMap;

use crate::notation::Fields;

/// Other sites may share the origin, so every key starts with this.
pub(crate) const PREFIX: &str = "fourfall.";
/// Each game has a key of its own, so that tabs cannot lose each other's.
pub(crate) const GAMES: &str = "fourfall.game.";
/// Before the keys of what waits, in the tab's own store. There it outlasts a reload.
const WAITING: &str = "fourfall.waiting.";
/// The version of every part.
pub(crate) const VERSION: u32 = 1;
/// When so many texts wait, they come from a file. More of them would only crowd the player's own out of the tab's store.
const MOST_MIRRORED: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StoreError {
    Blocked,
    Full,
}

/// A place for text under keys, such as `localStorage`.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// What the profile holds besides games. A new part is backed up at once, and `merge.rs` must say how it merges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Part {
    Settings,
    Choices,
    /// The results that the first release counted up. Later ones are in the journal.
    Record,
    Progress,
    Draft,
    /// The page itself writes this one, before the app starts.
    Language,
}

impl Part {
    pub fn key(self) -> String {
        format!("{PREFIX}{self}")
    }
}

/// The same for the same text, in every release.
pub(crate) fn digest(text: &str) -> u64 {
    text.bytes().fold(0, |digest, byte| (digest ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

struct Waiting {
    text: String,
    /// The digest of the text that this is to replace.
    replaces: u64,
}

pub(crate) struct Storage {
    pub device: Box<dyn Store>,
    pub tab: Box<dyn Store>,
    waiting: HashMap<String, Waiting>,
    /// The keys that wait, the latest last, and perhaps some that no longer do.
    queue: Vec<String>,
    waiting_bytes: usize,
    /// Whether another tab may have written under a key that waits.
    pub may_be_displaced: bool,
    last_error: StoreError,
}

impl Storage {
    pub fn new(device: Box<dyn Store>, tab: Box<dyn Store>) -> Storage {
        let mut storage = Storage {
            device,
            tab,
            waiting: HashMap::new(),
            queue: Vec::new(),
            waiting_bytes: 0,
            may_be_displaced: true,
            last_error: StoreError::Full,
        };
        for mirror in storage.tab.keys() {
            if let Some(key) = mirror.strip_prefix(WAITING)
                && let Some(value) = storage.tab.get(&mirror)
                && let Some((replaces, text)) = value.split_once(' ')
            {
                let replaces = replaces.parse().unwrap_or(0);
                storage.keep_waiting(key, Waiting { text: text.into(), replaces });
            }
        }
        storage
    }

    fn keep_waiting(&mut self, key: &str, waiting: Waiting) {
        self.waiting_bytes += waiting.text.len();
        if let Some(older) = self.waiting.insert(key.into(), waiting) {
            self.waiting_bytes -= older.text.len();
        }
        if self.queue.last().is_none_or(|last| last != key) {
            self.queue.push(key.into());
        }
    }

    pub fn waiting_bytes(&self) -> usize {
        self.waiting_bytes
    }

    /// Why something is not on the device, for as long as that is so.
    pub fn trouble(&self) -> Option<StoreError> {
        (!self.waiting.is_empty()).then_some(self.last_error)
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.waiting.get(key) {
            Some(waiting) => Some(waiting.text.clone()),
            None => self.device.get(key),
        }
    }

    pub fn waiting_keys(&self) -> impl Iterator<Item = &String> {
        self.waiting.keys()
    }

    /// The keys that start with `prefix`, in order, each with its text.
    pub fn all_under(&self, prefix: &str) -> Vec<(String, String)> {
        let mut keys = self.device.keys();
        keys.extend(self.waiting.keys().cloned());
        keys.retain(|key| key.starts_with(prefix));
        keys.sort_unstable();
        keys.dedup();
        keys.into_iter().filter_map(|key| Some((key.clone(), self.get(&key)?))).collect()
    }

    /// After an error the text waits.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let Err(error) = self.device.set(key, text) else {
            self.stop_waiting(key);
            return Ok(());
        };
        let replaces = self.digest_on_device(key);
        let is_new = !self.waiting.contains_key(key) && replaces == digest("");
        if !is_new || self.waiting.len() < MOST_MIRRORED {
            let _ = self.tab.set(&format!("{WAITING}{key}"), &format!("{replaces} {text}"));
        }
        self.keep_waiting(key, Waiting { text: text.into(), replaces });
        self.last_error = error;
        Err(error)
    }

    pub fn remove(&mut self, key: &str) {
        self.stop_waiting(key);
        self.device.remove(key);
    }

    fn digest_on_device(&self, key: &str) -> u64 {
        digest(&self.device.get(key).unwrap_or_default())
    }

    fn stop_waiting(&mut self, key: &str) {
        if let Some(waiting) = self.waiting.remove(key) {
            self.waiting_bytes -= waiting.text.len();
            self.tab.remove(&format!("{WAITING}{key}"));
        }
    }

    /// Takes out what waits for a key that another tab has written meanwhile. It must be merged instead.
    pub fn take_displaced(&mut self) -> Vec<(String, String)> {
        let mut displaced = Vec::new();
        if !std::mem::take(&mut self.may_be_displaced) {
            return displaced;
        }
        for (key, waiting) in &self.waiting {
            if self.digest_on_device(key) != waiting.replaces {
                displaced.push((key.clone(), waiting.text.clone()));
            }
        }
        for (key, _) in &displaced {
            self.stop_waiting(key);
        }
        displaced
    }

    /// Writes what waits, the latest first, until the device refuses again.
    pub fn retry(&mut self) {
        while let Some(key) = self.queue.last().cloned() {
            if let Some(waiting) = self.waiting.get(&key) {
                if self.digest_on_device(&key) != waiting.replaces {
                    self.may_be_displaced = true;
                    return;
                }
                if let Err(error) = self.device.set(&key, &waiting.text) {
                    self.last_error = error;
                    return;
                }
                self.stop_waiting(&key);
            }
            self.queue.pop();
        }
    }

    /// No fields if the part is missing, damaged or of another version.
    pub fn part(&self, part: Part) -> Fields {
        let fields = Fields::parse(&self.get(&part.key()).unwrap_or_default()).unwrap_or_default();
        if fields.number("version") == Some(VERSION) {
            fields.without(&["version"])
        } else {
            Fields::default()
        }
    }

    /// Leaves what a newer release has stored as it is.
    pub fn set_part(&mut self, part: Part, fields: &Fields) {
        let stored = self.get(&part.key()).unwrap_or_default();
        let version = Fields::parse(&stored).ok().and_then(|stored| stored.number::<u32>("version"));
        let text = format!("version={VERSION}&{fields}");
        if version <= Some(VERSION) && text != stored {
            let _ = self.set(&part.key(), &text);
        }
    }
}
