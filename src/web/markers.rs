//! Draws the marks that lie on top of the board.

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Pen;

use super::sprites::{HOLE, INK, circle, fill, stroke};
use crate::app::board::layout::SMALL_CELL;
use crate::app::board::scene::{Marker, Scene};
use crate::game::Cell;

const COACH: &str = "#5df2d6";

pub(super) fn mark(pen: &Pen, scene: &Scene, at: Cell, marker: Marker) -> Result<(), JsValue> {
    let (x, y) = scene.layout.middle(at.column, at.row.into());
    let cell = scene.layout.cell;
    let ring = |radius: f64, colour: &str| {
        circle(pen, x, y, (cell * radius).max(6.0));
        stroke(pen, INK, (cell * 0.1).max(4.0));
        stroke(pen, colour, (cell * 0.06).max(2.0));
    };
    let text = |text: &str| {
        pen.set_font(&format!("700 {}px system-ui, sans-serif", (cell * 0.36) as u32));
        pen.set_text_align("center");
        pen.set_text_baseline("middle");
        pen.set_fill_style_str(INK);
        pen.fill_text(text, x, y + cell * 0.02)
    };
    let spot = |x: f64, radius: f64, colour: &str| {
        circle(pen, x, y, cell * radius);
        fill(pen, colour);
        stroke(pen, INK, cell * 0.02);
    };
    // At the cell's shoulder, so that a number in it stays clear.
    let badge = |colour: &str, sign: &[(f64, f64)], side: f64| {
        let x = x + side * cell * 0.3;
        let y = y - cell * 0.3;
        let radius = (cell * 0.19).max(6.0);
        circle(pen, x, y, radius);
        fill(pen, colour);
        stroke(pen, "#fff", radius * 0.16);
        pen.begin_path();
        for &(across, down) in sign {
            pen.line_to(x + across * radius, y + down * radius);
        }
        stroke(pen, "#fff", radius * 0.26);
    };
    match marker {
        Marker::Mistake => {
            badge("#c4241b", &[(-0.4, -0.4), (0.4, 0.4), (0.0, 0.0), (0.4, -0.4), (-0.4, 0.4)], 1.0)
        }
        Marker::Better => badge("#12823f", &[(-0.45, 0.0), (-0.1, 0.35), (0.45, -0.35)], -1.0),
        Marker::Decisive => {
            ring(HOLE + 0.02, COACH);
            pen.begin_path();
            for point in 0..10 {
                let radius = cell * if point % 2 == 0 { 0.3 } else { 0.13 };
                pen.arc(x, y, radius, star_angle(point), star_angle(point))?;
            }
            fill(pen, COACH);
        }
        Marker::Partner => {
            circle(pen, x, y, cell * (HOLE + 0.02));
            stroke(pen, COACH, (cell * 0.035).max(1.5));
        }
        Marker::Claim(player) => spot(x, 0.1, &scene.participants[player].colour.css()),
        Marker::LastMove if cell < SMALL_CELL || scene.layout.overview().is_some() => ring(HOLE, "#fff"),
        Marker::LastMove => {
            circle(pen, x, y, cell * (HOLE + 0.01));
            stroke(pen, "#fff", (cell * 0.05).max(2.0));
        }
        Marker::Notable => ring(HOLE - 0.03, COACH),
        Marker::Cursor => ring(HOLE + 0.02, COACH),
        Marker::Fault => {
            spot(x, 0.24, "#fff");
            text("!")?;
        }
        Marker::Threat(player) => {
            let is_shared = scene.markers.iter().take(400).any(|&(place, other)| {
                place == at && matches!(other, Marker::Threat(owner) if owner != player)
            });
            let shift = if is_shared { [-0.15, 0.15, -0.05, 0.05][player.index()] } else { 0.0 };
            spot(x + cell * shift, 0.14, &scene.participants[player].colour.css());
        }
        Marker::Step(player, number) => {
            spot(x, 0.27, &scene.participants[player].colour.css());
            text(&number.to_string())?;
        }
    }
    Ok(())
}

fn star_angle(point: u8) -> f64 {
    (f64::from(point) / 10.0 - 0.25) * std::f64::consts::TAU
}
