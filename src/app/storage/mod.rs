//! What is kept on the device. Each game has a key of its own, so that tabs cannot lose each other's.

#[cfg(any(fuzzing, test))]
pub(crate) mod memory;
mod progress;
mod record;
mod save;
mod settings;
mod shelf;
mod transfer;

pub(crate) use progress::Progress;
pub(crate) use record::Record;
pub(crate) use save::{Save, Unreadable};
pub(crate) use settings::{SPEEDS, Settings};
pub(crate) use shelf::{Entry, Kept, Slot};
pub(crate) use transfer::export;

use crate::notation::Fields;

/// Other sites may share the origin, so every key starts with this.
const PREFIX: &str = "fourfall.";
/// The key of the game in view. A store may keep one for each tab.
pub(crate) const CURRENT: &str = "fourfall.current";
/// The version of everything stored but games.
const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("This browser does not let the page store anything. You can play on; use Share to keep a game.")]
    Blocked,
    #[error(
        "This device’s storage for the page is full, so the game is not being saved. You can play on; export or delete some saved games."
    )]
    Full,
}

/// A place for text under keys, such as `localStorage`.
pub(crate) trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError>;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
}

pub(crate) struct Storage {
    store: Box<dyn Store>,
    /// The last failure, and whether the player has been told of it.
    trouble: Option<(StoreError, bool)>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Storage {
        Storage { store, trouble: None }
    }

    /// A failure that the player has not yet been told of. Each kind is told once.
    pub fn take_news(&mut self) -> Option<StoreError> {
        let (error, is_told) = self.trouble.as_mut()?;
        (!std::mem::replace(is_told, true)).then_some(*error)
    }

    fn note(&mut self, result: Result<(), StoreError>) -> bool {
        if let Err(error) = result
            && self.trouble.is_none_or(|trouble| trouble.0 != error)
        {
            self.trouble = Some((error, false));
        }
        result.is_ok()
    }

    /// Writes something other than a game. A lack of room is told only when it costs a game.
    fn set_minor(&mut self, key: &str, text: &str) {
        if let blocked @ Err(StoreError::Blocked) = self.store.set(key, text) {
            self.note(blocked);
        }
    }

    /// The fields stored under `name`; none if they are missing, damaged or of another version.
    pub fn fields(&self, name: &str) -> Fields {
        let fields = self.store.get(&format!("{PREFIX}{name}")).and_then(|text| Fields::parse(&text).ok());
        fields
            .filter(|fields| fields.text("version").is_ok_and(|version| version.as_deref() == Some(VERSION)))
            .unwrap_or_default()
    }

    /// Leaves what a newer release has stored under `name` as it is.
    pub fn set_fields(&mut self, name: &str, fields: &Fields) {
        let key = format!("{PREFIX}{name}");
        let version = |text: String| Fields::parse(&text).ok()?.number::<u32>("version");
        if self.store.get(&key).and_then(version) <= VERSION.parse().ok() {
            self.set_minor(&key, &format!("version={VERSION}&{fields}"));
        }
    }
}
