//! Holds the picture that the player gave last, and has it read. The app never sees its bytes.

use std::cell::RefCell;

use js_sys::{Float32Array, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Blob;

use super::browser::callback;
use super::mailbox::send;
use crate::app::message::{Msg, PictureProblem};
use crate::picture::geometry::Point;
use crate::picture::{MOST_MEGABYTES, MOST_MEGAPIXELS, WORKING_PIXELS};

// In `www/pictures.js`.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = readPicture)]
    fn read_picture(file: &Blob, outline: Float32Array, most_pixels: u32, working_pixels: u32) -> Promise;
    #[wasm_bindgen(js_name = readClipboard)]
    fn read_clipboard() -> Promise;
    #[wasm_bindgen(js_name = takeShared)]
    fn take_shared(take: js_sys::Function);
}

thread_local! {
    static PICTURE: RefCell<Option<Blob>> = const { RefCell::new(None) };
}

pub(super) fn start() {
    take_shared(callback(offer_any));
}

pub(super) fn offer(picture: Blob) {
    PICTURE.set(Some(picture));
    send(Msg::PictureGiven);
}

fn offer_any(given: JsValue) {
    match given.as_string() {
        Some(text) if text.trim().is_empty() => send(Msg::ClipboardEmpty),
        Some(text) => send(Msg::Pasted(text)),
        None => offer(given.unchecked_into()),
    }
}

pub(super) fn paste() {
    let reading = JsFuture::from(read_clipboard());
    spawn_local(async {
        match reading.await {
            Ok(given) => offer_any(given),
            Err(_) => send(Msg::ClipboardRefused),
        }
    });
}

pub(super) fn read(request: u32, outline: Option<[Point; 4]>) {
    let Some(picture) = PICTURE.with_borrow(Clone::clone) else { return };
    if picture.size() > f64::from(MOST_MEGABYTES) * 1e6 {
        send(Msg::PictureRead(request, Err(PictureProblem::TooLarge)));
        return;
    }
    let outline: Vec<f32> = outline.iter().flatten().flat_map(|corner| [corner.x, corner.y]).collect();
    let reading = read_picture(&picture, outline[..].into(), MOST_MEGAPIXELS * 1_000_000, WORKING_PIXELS);
    spawn_local(async move {
        let value = JsFuture::from(reading).await.ok();
        let answer = value.and_then(|value| serde_wasm_bindgen::from_value(value).ok());
        send(Msg::PictureRead(request, answer.unwrap_or(Err(PictureProblem::Failed))));
    });
}
