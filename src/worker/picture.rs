//! What the picture reader's worker asks of Rust. Its script decodes the picture, and encodes what is shown of it.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::ImageData;

use crate::picture::geometry::point;
use crate::picture::pixels::{Picture, Pyramid};
use crate::picture::reader::{Reader, flattened};

/// Gives the reading and the flattened picture as a pair, or `undefined` if there is no board. `outline` is empty, or has
/// the `x` and `y` of the corners that the player has marked.
pub fn read(width: usize, height: usize, rgba: &[u8], outline: &[f32]) -> Result<JsValue, JsValue> {
    let pyramid = Pyramid::new(Picture::from_rgba(width, height, rgba));
    let reading = match *outline.as_chunks().0 {
        [a, b, c, d] => Reader::new().read_within(&pyramid, [a, b, c, d].map(|[x, y]| point(x, y))),
        _ => Reader::new().read(&pyramid),
    };
    let Some(reading) = reading else { return Ok(JsValue::UNDEFINED) };
    let flat = flattened(&pyramid, &reading).ok_or(JsValue::NULL)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(flat.pixels.as_flattened()), flat.width as u32)?;
    Ok(js_sys::Array::of2(&serde_wasm_bindgen::to_value(&reading)?, &image).into())
}
