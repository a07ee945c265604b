//! Downloads, for the page and for the worker.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> js_sys::Promise;
}

/// The bytes that `promise` gives as an `ArrayBuffer`.
pub(super) async fn bytes_of(promise: js_sys::Promise) -> Option<Vec<u8>> {
    Some(js_sys::Uint8Array::new(&JsFuture::from(promise).await.ok()?).to_vec())
}

pub(super) async fn download(address: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(fetch(address)).await.ok()?.unchecked_into();
    if response.ok() { bytes_of(response.array_buffer().ok()?).await } else { None }
}
