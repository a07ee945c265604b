//! Downloads, for the page and for the worker.

use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::when_settled;

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> js_sys::Promise;
}

/// Calls `done` with the bytes that `promise` gives as an `ArrayBuffer`.
pub(super) fn when_read(promise: &js_sys::Promise, done: Rc<dyn Fn(Option<Vec<u8>>)>) {
    when_settled(promise, move |buffer| {
        done(buffer.ok().map(|buffer| js_sys::Uint8Array::new(&buffer).to_vec()))
    });
}

pub(super) fn download(address: &str, done: Rc<dyn Fn(Option<Vec<u8>>)>) {
    when_settled(&fetch(address), move |response| {
        let response = response.ok().map(web_sys::Response::unchecked_from_js).filter(web_sys::Response::ok);
        match response.and_then(|response| response.array_buffer().ok()) {
            Some(body) => when_read(&body, done.clone()),
            None => done(None),
        }
    });
}
