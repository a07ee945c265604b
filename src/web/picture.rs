//! Share's diagram as a PNG.

use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlImageElement;

use super::browser::element;
use super::sprites::scratch;
use crate::app::element::Id;

/// In pixels. Phones refuse much larger canvases.
const LONGEST_SIDE: f64 = 4000.0;
const SHARPNESS: f64 = 3.0;

/// As a `data:` address.
pub(super) async fn png() -> Option<String> {
    let image: HtmlImageElement = element(Id::Diagram).unchecked_into();
    JsFuture::from(image.decode()).await.ok()?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(f64::from);
    let scale = SHARPNESS.min(LONGEST_SIDE / width.max(height));
    let (canvas, pen) = scratch((width * scale) as u32, (height * scale) as u32).ok()?;
    pen.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width * scale, height * scale)
        .ok()?;
    canvas.to_data_url().ok()
}
