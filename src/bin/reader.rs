//! The program that reads a board from a picture, for `www/reader-worker.js`.

use wasm_bindgen::prelude::*;

/// See `fourfall::worker::picture::read`.
#[wasm_bindgen(js_name = readPixels)]
pub fn read_pixels(width: usize, height: usize, rgba: &[u8], outline: &[f32]) -> Result<JsValue, JsValue> {
    fourfall::worker::picture::read(width, height, rgba, outline)
}

fn main() {}
