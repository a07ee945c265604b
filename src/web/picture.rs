//! Share's diagram as a PNG.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlImageElement;

use super::browser::element;
use super::sprites::{blank_canvas, pen_of};
use crate::app::page::element::Id;

/// In pixels. Phones refuse much larger canvases.
const LONGEST_SIDE: f64 = 4000.0;
const SHARPNESS: f64 = 3.0;

/// As a `data:` address.
pub(super) async fn png() -> Option<String> {
    let image: HtmlImageElement = element(Id::Diagram).unchecked_into();
    JsFuture::from(image.decode()).await.ok()?;
    let longest = f64::from(image.natural_width().max(image.natural_height()));
    let scale = SHARPNESS.min(LONGEST_SIDE / longest);
    let width = f64::from(image.natural_width()) * scale;
    let height = f64::from(image.natural_height()) * scale;
    let canvas = blank_canvas(width as u32, height as u32).ok()?;
    let pen = pen_of(&canvas).ok()?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height).ok()?;
    canvas.to_data_url().ok()
}
