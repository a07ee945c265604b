//! Messages between the page and its worker or courier, as bytes. The page needs 20 KB less code to read these than
//! to read objects.

use js_sys::Uint8Array;
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::JsValue;

pub(super) fn encode(message: &impl Serialize) -> Option<JsValue> {
    Some(Uint8Array::from(&postcard::to_allocvec(message).ok()?[..]).into())
}

pub(super) fn decode<T: DeserializeOwned>(data: &JsValue) -> Option<T> {
    postcard::from_bytes(&Uint8Array::new(data).to_vec()).ok()
}
