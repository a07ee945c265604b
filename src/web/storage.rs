//! The browser's two stores, what other tabs do to them, and whether they will last.

use std::cell::RefCell;
use std::marker::PhantomData;

use gloo_storage::{LocalStorage, SessionStorage, Storage as GlooStorage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Event, StorageEvent};

use super::browser::{Alarm, has, listen, window};
use super::mailbox::send;
use crate::app::message::Msg;
use crate::app::profile::memory::Memory;
use crate::app::profile::storage::{PREFIX, Storage, Store, StoreError};
use crate::app::session::{self, Session, SessionStore, Sessions};

/// Another tab's import writes thousands of keys. They are gathered for this long, and passed on as one.
const GATHERING_MILLIS: f64 = 50.0;

thread_local! {
    static CHANGED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
    static GATHERING: Alarm = Alarm::default();
}

/// One of the browser's stores. gloo-storage throws where the browser does not let the page have it.
struct BrowserStore<S> {
    is_allowed: bool,
    store: PhantomData<S>,
}

impl<S: GlooStorage> BrowserStore<S> {
    fn new(probe: Result<Option<web_sys::Storage>, JsValue>) -> Box<BrowserStore<S>> {
        Box::new(BrowserStore { is_allowed: matches!(probe, Ok(Some(_))), store: PhantomData })
    }

    /// The released keys hold plain text, and not JSON.
    fn raw(&self) -> Option<web_sys::Storage> {
        self.is_allowed.then(S::raw)
    }
}

impl<S: GlooStorage> Store for BrowserStore<S> {
    fn get(&self, key: &str) -> Option<String> {
        self.raw()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), StoreError> {
        self.raw().ok_or(StoreError::Blocked)?.set_item(key, text).or(Err(StoreError::Full))
    }

    fn remove(&mut self, key: &str) {
        if self.is_allowed {
            S::delete(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.raw() else { return Vec::new() };
        js_sys::Object::keys(&storage).iter().filter_map(|key| key.as_string()).collect()
    }
}

impl<S: GlooStorage> SessionStore for BrowserStore<S> {
    fn read(&self) -> Option<Session> {
        if self.is_allowed { S::get(session::KEY).ok() } else { None }
    }

    fn write(&mut self, session: &Session) {
        if self.is_allowed {
            let _ = S::set(session::KEY, session);
        }
    }
}

pub(super) fn open() -> (Storage, Sessions) {
    let device = || BrowserStore::<LocalStorage>::new(window().local_storage());
    let tab = || BrowserStore::<SessionStorage>::new(window().session_storage());
    (Storage::new(device(), tab()), Sessions { device: device(), tab: tab() })
}

pub(super) fn forgetful() -> (Storage, Sessions) {
    let memory = Box::<Memory>::default;
    (Storage::new(memory(), memory()), Sessions { device: memory(), tab: memory() })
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
        // Another tab's session is no news here.
        Some(key) if key.starts_with(PREFIX) && key != session::KEY => {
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
