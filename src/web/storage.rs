//! The app's store, in `localStorage`.

use gloo_storage::{LocalStorage, SessionStorage, Storage as _};
use web_sys::Storage;

use super::window;
use crate::app::storage::{CURRENT, Store, StoreError};

pub(super) struct BrowserStore;

// Where storage is blocked, gloo throws through the wasm, so each of these looks first.
fn local() -> Option<Storage> {
    window().local_storage().ok()?.map(|_| LocalStorage::raw())
}

/// The tab's own storage, which remembers its game even while another tab plays a different one.
fn of_tab(key: &str) -> Option<Storage> {
    window().session_storage().ok()?.filter(|_| key == CURRENT).map(|_| SessionStorage::raw())
}

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        [of_tab(key), local()].into_iter().find_map(|storage| storage?.get_item(key).ok()?)
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        let _ = of_tab(key).map(|storage| storage.set_item(key, text));
        local().ok_or(StoreError::Blocked)?.set_item(key, text).map_err(|_| StoreError::Full)
    }

    fn remove(&mut self, key: &str) {
        let _ = local().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = local().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
        keys.iter().filter_map(|key| key.as_string()).collect()
    }
}
