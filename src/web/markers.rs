//! Draws the marks that lie on top of the board.

use std::f64::consts::{FRAC_PI_2, TAU};

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Pen;

use super::sprites::{HOLE, INK, circle, fill, stroke};
use crate::app::board::layout::{Layout, SMALL_CELL};
use crate::app::board::scene::{Marker, Rows, Scene};
use crate::coach::marked::MarkedLine;
use crate::game::Cell;

const COACH: &str = "#5df2d6";
const GOOD: &str = "#12823f";
const BAD: &str = "#c4241b";
/// Each as points of a square from -1 to 1.
const TICK: &[(f64, f64)] = &[(-0.45, 0.0), (-0.1, 0.35), (0.45, -0.35)];
const CROSS: &[(f64, f64)] = &[(-0.4, -0.4), (0.4, 0.4), (0.0, 0.0), (0.4, -0.4), (-0.4, 0.4)];

fn write(pen: &Pen, text: &str, (x, y): (f64, f64), size: f64, colour: &str) -> Result<(), JsValue> {
    pen.set_font(&format!("700 {}px system-ui, sans-serif", size as u32));
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    pen.set_fill_style_str(colour);
    pen.fill_text(text, x, y + size * 0.05)
}

pub(super) fn mark(pen: &Pen, scene: &Scene, at: Cell, marker: Marker) -> Result<(), JsValue> {
    let (x, y) = scene.layout.middle(at.column, at.row.into());
    let cell = scene.layout.cell;
    let ring = |radius: f64, colour: &str| {
        circle(pen, x, y, (cell * radius).max(6.0));
        stroke(pen, INK, (cell * 0.1).max(4.0));
        stroke(pen, colour, (cell * 0.06).max(2.0));
    };
    let spot = |x: f64, radius: f64, colour: &str| {
        circle(pen, x, y, cell * radius);
        fill(pen, colour);
        stroke(pen, INK, cell * 0.02);
    };
    // A square, so that it is never taken for a disc.
    let sign = |colour: &str, points: &[(f64, f64)]| {
        let half = (cell * 0.21).max(6.0);
        pen.begin_path();
        pen.round_rect_with_f64(x - half, y - half, 2.0 * half, 2.0 * half, half * 0.4)?;
        fill(pen, colour);
        stroke(pen, "#fff", half * 0.16);
        pen.begin_path();
        for &(across, down) in points {
            pen.line_to(x + across * half * 1.15, y + down * half * 1.15);
        }
        stroke(pen, "#fff", half * 0.28);
        Ok::<(), JsValue>(())
    };
    match marker {
        Marker::Mistake => sign(BAD, CROSS)?,
        Marker::Better => sign(GOOD, TICK)?,
        Marker::Decisive => {
            pen.begin_path();
            for point in 0..10 {
                let radius = cell * if point % 2 == 0 { 0.3 } else { 0.13 };
                pen.arc(x, y, radius, star_angle(point), star_angle(point))?;
            }
            fill(pen, "#fff");
        }
        Marker::Barred => {
            circle(pen, x, y, cell * 0.17);
            pen.line_to(x - cell * 0.17, y);
            stroke(pen, "#fff", cell * 0.06);
        }
        Marker::Claim(player) => spot(x, 0.1, &scene.participants[player].colour.css()),
        Marker::LastMove if cell < SMALL_CELL || scene.layout.overview().is_some() => ring(HOLE, "#fff"),
        Marker::LastMove => {
            circle(pen, x, y, cell * (HOLE + 0.01));
            stroke(pen, "#fff", (cell * 0.05).max(2.0));
        }
        Marker::Cursor => ring(HOLE + 0.02, COACH),
        Marker::Fault => {
            spot(x, 0.24, "#fff");
            write(pen, "!", (x, y), cell * 0.36, INK)?;
        }
        Marker::Doubt => {
            ring(HOLE, "#fff");
            spot(x, 0.17, "#fff");
            write(pen, "?", (x, y), cell * 0.28, INK)?;
        }
        Marker::Threat(player) => {
            let is_shared = scene.markers.iter().take(400).any(|&(place, other)| {
                place == at && matches!(other, Marker::Threat(owner) if owner != player)
            });
            let shift = if is_shared { [-0.15, 0.15, -0.05, 0.05][player.index()] } else { 0.0 };
            spot(x + cell * shift, 0.14, &scene.participants[player].colour.css());
        }
        Marker::Step(player, number) => {
            circle(pen, x, y, cell * (HOLE - 0.09));
            stroke(pen, &scene.participants[player].colour.css(), cell * 0.08);
            write(pen, &number.to_string(), (x, y), cell * 0.32, "#fff")?;
        }
    }
    Ok(())
}

fn star_angle(point: u8) -> f64 {
    (f64::from(point) / 10.0 - 0.25) * TAU
}

/// A loop around its cells, in its owner's colour. It covers no disc.
pub(super) fn marked_line(pen: &Pen, scene: &Scene, line: &MarkedLine) -> Result<(), JsValue> {
    let [first, .., last] = line.cells[..] else { return Ok(()) };
    let layout = &scene.layout;
    let (first_x, first_y) = layout.middle(first.column, first.row.into());
    let (last_x, last_y) = layout.middle(last.column, last.row.into());
    let angle = (last_y - first_y).atan2(last_x - first_x);
    let radius = layout.cell * 0.455;
    pen.begin_path();
    pen.arc(first_x, first_y, radius, angle + FRAC_PI_2, angle - FRAC_PI_2)?;
    pen.arc(last_x, last_y, radius, angle - FRAC_PI_2, angle + FRAC_PI_2)?;
    pen.close_path();
    stroke(pen, "#fff", (layout.cell * 0.09).max(3.0));
    stroke(pen, &scene.participants[line.owner].colour.css(), (layout.cell * 0.055).max(2.0));
    Ok(())
}

/// On the frame alone, before the discs are drawn.
pub(super) fn shade_rows(pen: &Pen, layout: &Layout, first: u8) -> Result<(), JsValue> {
    let Layout { window, rim, cell, .. } = *layout;
    pen.set_global_composite_operation("source-atop")?;
    pen.set_fill_style_str("#ffffff47");
    for row in layout.visible().1.filter(|row| row % 2 == first) {
        let (_, y) = layout.middle(0, row.into());
        pen.fill_rect(window.x - rim, y - cell / 2.0, window.width + 2.0 * rim, cell);
    }
    Ok(())
}

/// On the frame's left edge, with the row that is spoken of standing out.
pub(super) fn number_rows(pen: &Pen, layout: &Layout, rows: Rows) -> Result<(), JsValue> {
    let Layout { window, rim, cell, .. } = *layout;
    let radius = (cell * 0.15).clamp(8.0, 13.0);
    let x = (window.x - rim / 2.0).max(radius);
    for row in layout.visible().1.filter(|&row| cell >= SMALL_CELL || Some(row) == rows.spoken) {
        let (_, y) = layout.middle(0, row.into());
        let is_spoken = Some(row) == rows.spoken;
        circle(pen, x, y, radius);
        fill(pen, if is_spoken { "#fff" } else { INK });
        write(pen, &(row + 1).to_string(), (x, y), radius * 1.4, if is_spoken { INK } else { "#fff" })?;
    }
    Ok(())
}
