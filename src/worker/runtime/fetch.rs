//! The worker's downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen]
extern "C" {
    /// In `www/worker-loader.js`. It gives an array buffer.
    #[wasm_bindgen(js_name = downloadAndKeep)]
    fn download_and_keep(path: &str) -> js_sys::Promise;
}

/// A file of this build, whole or not at all. It is kept for use offline.
pub(super) async fn download(path: &str) -> Option<Vec<u8>> {
    let buffer = JsFuture::from(download_and_keep(path)).await.ok()?;
    Some(js_sys::Uint8Array::new(&buffer).to_vec())
}
