//! The page's downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader};

#[wasm_bindgen]
extern "C" {
    /// In `www/files.js`. It gives a blob.
    #[wasm_bindgen(js_name = downloadFile)]
    fn download_file(address: &str) -> js_sys::Promise;
}

pub(super) async fn download_text(address: &str) -> Option<String> {
    let file = JsFuture::from(download_file(address)).await.ok()?;
    text_of(file.unchecked_ref()).await
}

/// Unlike `Blob.text`, a reader heeds a byte-order mark.
pub(super) async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    let loading = js_sys::Promise::new(&mut |done, _failed| reader.set_onloadend(Some(&done)));
    JsFuture::from(loading).await.ok()?;
    reader.result().ok()?.as_string()
}
