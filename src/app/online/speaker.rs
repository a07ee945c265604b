//! Of a browser's tabs, only one signs and stores: two that did so at the same moment could contradict each other.

use crate::app::profile::storage::Store;

const KEY: &str = "fourfall.speaker";
/// A tab that has had work for this long takes over, since the other must have gone.
const PATIENCE_MILLIS: f64 = 1500.0;

pub(super) struct Speaker {
    name: String,
    waiting_since: Option<f64>,
}

impl Speaker {
    pub fn new(name: String) -> Speaker {
        Speaker { name, waiting_since: None }
    }

    /// Where nothing can be stored, no other tab has the games.
    pub fn is_this_tab(&self, store: &dyn Store) -> bool {
        store.get(KEY).is_none_or(|name| name == self.name)
    }

    /// The tab that the player uses is the one to speak.
    pub fn take_over(&mut self, store: &mut dyn Store) {
        self.waiting_since = None;
        if store.get(KEY).as_ref() != Some(&self.name) && store.set(KEY, &self.name).is_err() {
            store.remove(KEY);
        }
    }

    /// Whether this tab may speak now.
    pub fn decide(&mut self, has_work: impl FnOnce() -> bool, now: f64, store: &mut dyn Store) -> bool {
        if self.is_this_tab(store) || !has_work() {
            self.waiting_since = None;
        } else if now >= *self.waiting_since.get_or_insert(now) + PATIENCE_MILLIS {
            self.take_over(store);
        }
        self.is_this_tab(store)
    }

    pub fn next_tick(&self) -> Option<f64> {
        self.waiting_since.map(|since| since + PATIENCE_MILLIS)
    }
}
