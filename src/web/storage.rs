//! The browser's two stores, what other tabs do to them, and whether they will last.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, StorageEvent};

use super::browser::{Alarm, has, listen, window};
use super::mailbox::send;
use crate::app::message::Msg;
use crate::app::profile::memory::Memory;
use crate::app::profile::storage::{PREFIX, Storage, Store, StoreError};

/// Another tab's import writes thousands of keys. They are gathered for this long, and passed on as one.
const GATHERING_MILLIS: f64 = 50.0;

thread_local! {
    static CHANGED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static GATHERING: Alarm = Alarm::default();
}

/// `None` where the browser does not let the page have it.
struct BrowserStore(Option<web_sys::Storage>);

impl Store for BrowserStore {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.0.as_ref().ok_or(StoreError::Blocked)?.set_item(key, text).or(Err(StoreError::Full))
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }
}

pub(super) fn open() -> Storage {
    let device = BrowserStore(window().local_storage().ok().flatten());
    let tab = BrowserStore(window().session_storage().ok().flatten());
    Storage::new(Box::new(device), Box::new(tab))
}

pub(super) fn forgetful() -> Storage {
    Storage::new(Box::new(Memory::default()), Box::new(Memory::default()))
}

pub(super) fn start() {
    listen(&window(), "storage", gather);
    // A page that comes back from the browser's cache has heard of no changes meanwhile.
    listen(&window(), "pageshow", |event| {
        if has(event, "persisted") {
            send(Msg::StorageChanged(None));
        }
    });
    ask(web_sys::StorageManager::persisted, false);
}

fn gather(event: &Event) {
    match event.unchecked_ref::<StorageEvent>().key() {
        None => send(Msg::StorageChanged(None)),
        Some(key) if key.starts_with(PREFIX) => {
            if CHANGED.with_borrow(Vec::is_empty) {
                let pass_on = || send(Msg::StorageChanged(Some(CHANGED.take())));
                GATHERING.with(|alarm| alarm.set(GATHERING_MILLIS, pass_on));
            }
            CHANGED.with_borrow_mut(|keys| keys.push(key));
        }
        Some(_) => {}
    }
}

pub(super) fn ask_to_last(is_told: bool) {
    ask(web_sys::StorageManager::persist, is_told);
}

fn ask(question: fn(&web_sys::StorageManager) -> Result<js_sys::Promise, JsValue>, is_told: bool) {
    let navigator = window().navigator();
    // Pages that are not served securely cannot ask.
    let answer = if has(&navigator, "storage") { question(&navigator.storage()).ok() } else { None };
    spawn_local(async move {
        let is_lasting = match answer {
            Some(answer) => JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy()),
            None => false,
        };
        send(Msg::Lasting { is_lasting, is_told });
    });
}
