//! The page's end of the line to the worker.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::browser::{asset, callback};
use super::mailbox::send;
use super::wire;
use crate::app::message::Msg;
use crate::worker::protocol::{Failure, FromWorker, ToWorker};

thread_local!(static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) });

fn fail(failure: Failure) {
    send(Msg::Worker(FromWorker::Failed(failure)));
}

pub(super) fn start() {
    if let Some(old) = WORKER.take() {
        old.set_onmessage(None);
        old.set_onerror(None);
        old.terminate();
    }
    let Ok(worker) = Worker::new(&asset("thinker.js")) else {
        return fail(Failure::Unsupported);
    };
    worker.set_onmessage(Some(&callback(|event| {
        match wire::decode(&event.unchecked_into::<MessageEvent>().data()) {
            Some(message) => send(Msg::Worker(message)),
            None => fail(Failure::Broken),
        }
    })));
    worker.set_onerror(Some(&callback(|event| {
        event.unchecked_into::<web_sys::Event>().prevent_default();
        fail(Failure::NotLoaded);
    })));
    WORKER.set(Some(worker));
}

pub(super) fn post(message: &ToWorker) {
    let sent = WORKER.with_borrow(|worker| worker.as_ref()?.post_message(&wire::encode(message)?).ok());
    if sent.is_none() {
        fail(Failure::Broken);
    }
}
