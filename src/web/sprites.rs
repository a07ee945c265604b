//! The pictures that the board is stamped from: a tile of the frame, and a disc of each player.

use std::cell::Cell;
use std::f64::consts::TAU;

use wasm_bindgen::prelude::*;
use web_sys::{CanvasPattern, CanvasRenderingContext2d as Pen, HtmlCanvasElement, Path2d};

use super::browser::{document, listen};
use super::mailbox::send;
use super::material::Material;
use crate::app::board::layout::Rect;
use crate::app::board::scene::Scene;
use crate::app::message::Msg;
use crate::game::{MAX_PLAYERS, Player};
use crate::notation::colour::Colour;

/// A hole's radius, in cells.
pub(super) const HOLE: f64 = 0.41;
pub(super) const INK: &str = "#10162e";
/// Each player's embossed mark, on a disc of 100 units: a ring, a cross, a triangle and a square.
const MARKS: [&str; 4] = [
    "M35 50a15 15 0 1 0 30 0a15 15 0 1 0-30 0",
    "M38 38L62 62M62 38L38 62",
    "M50 34L65 60H35Z",
    "M38 38H62V62H38Z",
];

thread_local! {
    /// Whether the browser has blanked a canvas since the sprites were drawn.
    static ARE_LOST: Cell<bool> = const { Cell::new(false) };
}

/// After a graphics reset each canvas comes back blank, in its own time. Then all is drawn again.
pub(super) fn redraw_when_restored(canvas: &HtmlCanvasElement) {
    listen(canvas, "contextrestored", |_| {
        ARE_LOST.set(true);
        send(Msg::Tick);
    });
}

pub(super) fn pen_of(canvas: &HtmlCanvasElement) -> Result<Pen, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// A canvas that is not in the page.
pub(super) fn blank_canvas(width: u32, height: u32) -> Result<HtmlCanvasElement, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width);
    canvas.set_height(height);
    redraw_when_restored(&canvas);
    Ok(canvas)
}

pub(super) fn circle(pen: &Pen, x: f64, y: f64, radius: f64) {
    pen.begin_path();
    let _ = pen.arc(x, y, radius, 0.0, TAU);
}

pub(super) fn outline(pen: &Pen, Rect { x, y, width, height }: Rect) {
    pen.begin_path();
    pen.rect(x, y, width, height);
}

pub(super) fn fill(pen: &Pen, colour: &str) {
    pen.set_fill_style_str(colour);
    pen.fill();
}

pub(super) fn stroke(pen: &Pen, colour: &str, width: f64) {
    pen.set_stroke_style_str(colour);
    pen.set_line_width(width);
    pen.stroke();
}

/// All that the sprites depend on.
#[derive(PartialEq)]
struct Design {
    /// In device pixels.
    cell: u32,
    colours: [Colour; MAX_PLAYERS],
    has_marks: bool,
    material: Material,
}

pub(super) struct Disc {
    pub marked: HtmlCanvasElement,
    pub plain: HtmlCanvasElement,
}

pub(super) struct Sprites {
    design: Design,
    pub tile: CanvasPattern,
    /// By player.
    pub discs: Vec<Disc>,
}

impl Sprites {
    /// Draws them anew unless `kept` already has them.
    pub fn refresh<'a>(
        kept: &'a mut Option<Sprites>,
        cell: u32,
        scene: &Scene,
        material: &Material,
    ) -> Result<&'a Sprites, JsValue> {
        let Scene { participants, has_marks, .. } = *scene;
        let colours = Player::ALL.map(|player| participants[player].colour);
        let design = Design { cell, colours, has_marks, material: material.clone() };
        let are_lost = ARE_LOST.take();
        if let Some(sprites) = kept.take()
            && sprites.design == design
            && !are_lost
        {
            return Ok(kept.insert(sprites));
        }
        let mut discs = Vec::new();
        for (player, colour) in Player::ALL.into_iter().zip(colours) {
            let mark = if has_marks { MARKS[participants.mark(player)] } else { "" };
            discs.push(Disc { marked: disc(cell, colour, mark)?, plain: disc(cell, colour, "")? });
        }
        Ok(kept.insert(Sprites { design, tile: tile(cell, material)?, discs }))
    }
}

/// A canvas of one cell, with a pen that counts it as 100 units.
fn one_cell(cell: u32) -> Result<(HtmlCanvasElement, Pen), JsValue> {
    let canvas = blank_canvas(cell, cell)?;
    let pen = pen_of(&canvas)?;
    pen.scale(f64::from(cell) / 100.0, f64::from(cell) / 100.0)?;
    Ok((canvas, pen))
}

/// Makes the pen's fill and stroke run from `top` to `bottom`.
fn shade(pen: &Pen, top: &str, bottom: &str) -> Result<(), JsValue> {
    let gradient = pen.create_linear_gradient(35.0, 8.0, 65.0, 92.0);
    gradient.add_color_stop(0.0, top)?;
    gradient.add_color_stop(1.0, bottom)?;
    pen.set_fill_style_canvas_gradient(&gradient);
    pen.set_stroke_style_canvas_gradient(&gradient);
    Ok(())
}

fn tile(cell: u32, material: &Material) -> Result<CanvasPattern, JsValue> {
    let (canvas, pen) = one_cell(cell)?;
    pen.set_fill_style_str(&material.face);
    pen.fill_rect(0.0, 0.0, 100.0, 100.0);
    shade(&pen, &material.shade, &material.shine)?;
    circle(&pen, 50.0, 50.0, HOLE * 100.0 + 3.5);
    pen.fill();
    pen.set_global_composite_operation("destination-out")?;
    circle(&pen, 50.0, 50.0, HOLE * 100.0);
    fill(&pen, "#000");
    pen.set_global_composite_operation("destination-over")?;
    // The shadow that the frame casts into the hole.
    for (width, colour) in [(7.0, "#00103a38"), (13.0, "#00103a18")] {
        circle(&pen, 51.0, 54.0, HOLE * 100.0 + 6.0);
        stroke(&pen, colour, width);
    }
    pen.create_pattern_with_html_canvas_element(&canvas, "repeat")?.ok_or(JsValue::NULL)
}

fn disc(cell: u32, colour: Colour, mark: &str) -> Result<HtmlCanvasElement, JsValue> {
    let (canvas, pen) = one_cell(cell)?;
    circle(&pen, 50.0, 50.0, 44.0);
    fill(&pen, &colour.css());
    // In two steps, since a gradient from white to black is grey in the middle.
    for (top, bottom) in [("#ffffff30", "#ffffff00"), ("#b0300000", "#b0300028")] {
        shade(&pen, top, bottom)?;
        pen.fill();
    }
    // The dished middle, inside a raised lip.
    circle(&pen, 50.0, 50.0, 30.0);
    shade(&pen, "#b0300028", "#b0300000")?;
    pen.fill();
    shade(&pen, "#80200070", "#fff8d0b0")?;
    pen.set_line_width(2.5);
    pen.stroke();
    let mark = Path2d::new_with_path_string(mark)?;
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.set_line_width(6.0);
    for (offset, colour) in [(1.2, "#ffffff40"), (-1.2, "#50100070")] {
        pen.translate(0.0, offset)?;
        pen.set_stroke_style_str(colour);
        pen.stroke_with_path(&mark);
    }
    Ok(canvas)
}
