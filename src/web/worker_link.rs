//! The page's end of the line to the worker.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

use super::runtime::send;
use super::{asset, callback};
use crate::ai::protocol::{FromWorker, ToWorker};
use crate::app::message::Msg;

thread_local!(static WORKER: RefCell<Option<Worker>> = const { RefCell::new(None) });

fn fail(cause: &str) {
    send(Msg::Worker(FromWorker::Failed(cause.into())));
}

pub(super) fn start() {
    if let Some(old) = WORKER.take() {
        old.set_onmessage(None);
        old.set_onerror(None);
        old.terminate();
    }
    let Ok(worker) = Worker::new(&asset("thinker.js")) else {
        return fail("this browser would not start it");
    };
    worker.set_onmessage(Some(&callback(|event| {
        match serde_wasm_bindgen::from_value(event.unchecked_into::<MessageEvent>().data()) {
            Ok(message) => send(Msg::Worker(message)),
            Err(_) => fail("its answer made no sense"),
        }
    })));
    worker.set_onerror(Some(&callback(|event| {
        event.unchecked_into::<web_sys::Event>().prevent_default();
        fail("it could not be loaded");
    })));
    WORKER.set(Some(worker));
}

pub(super) fn post(message: &ToWorker) {
    let sent = WORKER.with_borrow(|worker| {
        worker.as_ref()?.post_message(&serde_wasm_bindgen::to_value(message).ok()?).ok()
    });
    if sent.is_none() {
        fail("it could not be reached");
    }
}
