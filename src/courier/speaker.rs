//! Of a browser's tabs, only one signs and stores: two that did so at the same moment could contradict each other.

use crate::app::profile::storage::Store;

const KEY: &str = "fourfall.speaker";
/// A tab that has had work for this long takes over, since the other must have gone.
const PATIENCE_MILLIS: f64 = 1500.0;

pub(super) struct Speaker {
    store: Box<dyn Store>,
    name: String,
    waiting_since: Option<f64>,
}

impl Speaker {
    pub fn new(store: Box<dyn Store>, name: String) -> Speaker {
        Speaker { store, name, waiting_since: None }
    }

    /// Where nothing can be stored, no other tab has the games.
    pub fn is_this_tab(&self) -> bool {
        self.store.get(KEY).is_none_or(|name| name == self.name)
    }

    /// The tab that the player uses is the one to speak.
    pub fn take_over(&mut self) {
        self.waiting_since = None;
        if self.store.get(KEY).as_ref() != Some(&self.name) && self.store.set(KEY, &self.name).is_err() {
            self.store.remove(KEY);
        }
    }

    /// Whether this tab may speak now.
    pub fn decide(&mut self, has_work: impl FnOnce() -> bool, now: f64) -> bool {
        if self.is_this_tab() || !has_work() {
            self.waiting_since = None;
        } else if now >= *self.waiting_since.get_or_insert(now) + PATIENCE_MILLIS {
            self.take_over();
        }
        self.is_this_tab()
    }

    pub fn next_tick(&self) -> Option<f64> {
        self.waiting_since.map(|since| since + PATIENCE_MILLIS)
    }
}
