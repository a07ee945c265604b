//! The page's end of the line to each worker.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions};

use super::browser::{asset, callback, window};
use super::mailbox::send;
use crate::app::message::Msg;
use crate::worker::protocol::{Failure, FromWorker, ToWorker, WorkerKind};

thread_local! {
    /// By kind.
    static WORKERS: RefCell<[Option<Worker>; 2]> = const { RefCell::new([None, None]) };
}

fn pass_on(kind: WorkerKind, message: FromWorker) {
    // `boot.js` holds back the download of the offline copy until this.
    if matches!(message, FromWorker::Ready | FromWorker::Failed(_))
        && let Ok(event) = Event::new("worker-started")
    {
        let _ = window().dispatch_event(&event);
    }
    send(Msg::Worker(kind, message));
}

pub(super) fn stop(kind: WorkerKind) {
    if let Some(worker) = WORKERS.with_borrow_mut(|workers| workers[kind as usize].take()) {
        worker.set_onmessage(None);
        worker.set_onerror(None);
        worker.terminate();
    }
}

pub(super) fn start(kind: WorkerKind) {
    let mut script = asset("worker-loader.js");
    if WORKERS.with_borrow(|workers| workers[kind as usize].is_some()) {
        stop(kind);
        // It may have failed for a bad copy of the script in the browser's cache.
        script += &format!("?{}", js_sys::Date::now() as u64);
    }
    let options = WorkerOptions::new();
    options.set_name(kind.into());
    let Ok(worker) = Worker::new_with_options(&script, &options) else {
        pass_on(kind, FromWorker::Failed(Failure::Unsupported));
        return;
    };
    worker.set_onmessage(Some(&callback(move |event| {
        let message = serde_wasm_bindgen::from_value(event.unchecked_into::<MessageEvent>().data());
        pass_on(kind, message.unwrap_or(FromWorker::Failed(Failure::Broken)));
    })));
    worker.set_onerror(Some(&callback(move |event| {
        event.unchecked_into::<Event>().prevent_default();
        pass_on(kind, FromWorker::Failed(Failure::NotLoaded));
    })));
    WORKERS.with_borrow_mut(|workers| workers[kind as usize] = Some(worker));
}

pub(super) fn post(kind: WorkerKind, message: &ToWorker) {
    let worker = WORKERS.with_borrow(|workers| workers[kind as usize].clone());
    let data = serde_wasm_bindgen::to_value(message).unwrap_or_default();
    if worker.is_none_or(|worker| worker.post_message(&data).is_err()) {
        pass_on(kind, FromWorker::Failed(Failure::Broken));
    }
}
