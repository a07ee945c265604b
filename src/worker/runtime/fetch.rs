//! The worker's downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> js_sys::Promise;
    /// In `worker-loader.js`.
    #[wasm_bindgen(js_name = keepOffline)]
    pub(super) fn keep_offline(path: &str);
}

pub(super) async fn download(address: &str) -> Option<Vec<u8>> {
    let response: Response = JsFuture::from(fetch(address)).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
