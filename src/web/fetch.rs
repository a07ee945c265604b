//! The page's downloads.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileReader, Response};

#[wasm_bindgen]
extern "C" {
    fn fetch(address: &str) -> js_sys::Promise;

}

async fn response(address: &str) -> Option<Response> {
    Some(JsFuture::from(fetch(address)).await.ok()?.unchecked_into::<Response>()).filter(Response::ok)
}

pub(super) async fn download_text(address: &str) -> Option<String> {
    text_of(JsFuture::from(response(address).await?.blob().ok()?).await.ok()?.unchecked_ref()).await
}

/// Unlike `Blob.text`, a reader heeds a byte-order mark.
pub(super) async fn text_of(file: &Blob) -> Option<String> {
    let reader = FileReader::new().ok()?;
    reader.read_as_text(file).ok()?;
    JsFuture::from(js_sys::Promise::new(&mut |done, _failed| reader.set_onloadend(Some(&done))))
        .await
        .ok()?;
    reader.result().ok()?.as_string()
}
