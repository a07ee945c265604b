//! Draws the board's frame, with holes through which the page is seen.

use wasm_bindgen::JsValue;
use web_sys::{CanvasRenderingContext2d as Pen, CanvasWindingRule};

use super::material::Material;
use super::sprites::{Sprites, fill, outline, stroke};
use crate::app::board::layout::Layout;

const GRAIN_LINES: u32 = 46;

/// On an empty canvas, since the light falls on whatever is there.
pub(super) fn draw(
    pen: &Pen,
    layout: &Layout,
    sprites: &Sprites,
    material: &Material,
    has_base: bool,
) -> Result<(), JsValue> {
    let Layout { window, board, rim, ratio, cell, foot, .. } = *layout;
    let left = window.x - rim;
    let top = window.y - rim;
    let width = window.width + 2.0 * rim;
    let height = window.height + 2.0 * rim;
    let base = if has_base { foot } else { 0.0 };
    for (length, colour) in [(height + base, &material.shade), (height - rim * 0.2, &material.face)] {
        outline(pen, window);
        pen.round_rect_with_f64(left, top, width, length, rim * 2.2)?;
        pen.set_fill_style_str(colour);
        pen.fill_with_canvas_winding_rule(CanvasWindingRule::Evenodd);
    }
    pen.save();
    outline(pen, window);
    // Smaller holes would be only a haze.
    if cell * ratio >= 6.0 {
        pen.set_transform(1.0, 0.0, 0.0, 1.0, (board.x * ratio).round(), (board.y * ratio).round())?;
        pen.set_fill_style_canvas_pattern(&sprites.tile);
        pen.fill();
    } else {
        fill(pen, "#8882");
    }
    pen.restore();

    pen.set_global_composite_operation("source-atop")?;
    if !material.grain.is_empty() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..GRAIN_LINES {
            let y = top + height * random.f64();
            let mut sway = || y + height * 0.05 * (random.f64() - 0.5);
            pen.begin_path();
            pen.move_to(left, y);
            pen.bezier_curve_to(left + width / 3.0, sway(), left + width / 1.5, sway(), left + width, sway());
            stroke(pen, &material.grain, 0.5 + 2.5 * random.f64());
        }
    }
    let light = pen.create_linear_gradient(left, top, left + width / 3.0, top + height);
    for (place, colour) in [(0.0, "#ffffff30"), (0.45, "#ffffff00"), (0.46, "#00000000"), (1.0, "#00000024")]
    {
        light.add_color_stop(place, colour)?;
    }
    pen.set_fill_style_canvas_gradient(&light);
    pen.fill_rect(left, top, width, height);
    pen.set_global_composite_operation("source-over")
}
