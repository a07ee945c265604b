//! Draws a scene: the frame, the discs behind it, and the marks on top.

use strum::VariantArray;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d as Pen, HtmlCanvasElement, ImageData, Path2d};

use super::browser::document;
use super::frame;
use super::markers::{mark, marked_line, number_rows, shade_rows};
use super::material::Material;
use super::sprites::{
    HOLE, INK, Sprites, blank_canvas, circle, fill, outline, pen_of, redraw_when_restored, stroke,
};
use crate::app::board::animation::Sprite;
use crate::app::board::layout::{Layout, Rect, SMALL_CELL};
use crate::app::board::scene::Scene;
use crate::game::{Cell, Kind, Line, Size};
use crate::notation::colour::Colour;

pub(super) struct Canvas {
    canvas: HtmlCanvasElement,
    sprites: Option<Sprites>,
    /// The board at one pixel a cell.
    map: Option<HtmlCanvasElement>,
}

impl Canvas {
    pub fn new(canvas: HtmlCanvasElement) -> Canvas {
        redraw_when_restored(&canvas);
        Canvas { canvas, sprites: None, map: None }
    }

    /// A browser that is out of memory for canvases leaves the board blank until the next frame.
    pub fn draw(&mut self, scene: &Scene) {
        let _ = self.try_draw(scene);
    }

    fn try_draw(&mut self, scene: &Scene) -> Result<(), JsValue> {
        let Layout { stage, window, board, ratio, cell, rim, head, foot, .. } = scene.layout;
        let pixels = |length: f64| (length * ratio).round() as u32;
        if (self.canvas.width(), self.canvas.height()) != (pixels(stage.width), pixels(stage.height)) {
            self.canvas.set_width(pixels(stage.width));
            self.canvas.set_height(pixels(stage.height));
        }
        let pen = pen_of(&self.canvas)?;
        let needs_map = cell < SMALL_CELL || scene.layout.overview().is_some();
        let map = if needs_map { Some(self.map(scene)?) } else { None };
        let material = Material::current();
        let sprites = Sprites::refresh(&mut self.sprites, pixels(cell), scene, &material)?;
        pen.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0)?;
        pen.clear_rect(0.0, 0.0, stage.width + 1.0, stage.height + 1.0);
        frame::draw(&pen, &scene.layout, sprites, &material, scene.has_base)?;
        if let Some(first) = scene.rows.and_then(|rows| rows.first_shaded) {
            shade_rows(&pen, &scene.layout, first)?;
        }
        pen.set_global_composite_operation("destination-over")?;
        let with_bands =
            Rect { y: window.y - rim - head, height: window.height + 2.0 * rim + head + foot, ..window };
        clipped(&pen, with_bands, &|| {
            scene.sprites.iter().try_for_each(|sprite| moving_disc(&pen, &scene.layout, sprites, sprite))
        })?;
        clipped(&pen, window, &|| match &map {
            Some(map) if cell < SMALL_CELL => stretch(&pen, map, board),
            _ => still_discs(&pen, scene, sprites),
        })?;
        pen.set_global_composite_operation("source-over")?;
        clipped(&pen, window, &|| {
            lines(&pen, scene);
            scene.marked_lines.iter().try_for_each(|line| marked_line(&pen, scene, line))?;
            scene.markers.iter().try_for_each(|&(cell, marker)| mark(&pen, scene, cell, marker))
        })?;
        if let Some(rows) = scene.rows {
            number_rows(&pen, &scene.layout, rows)?;
        }
        confetti(&pen, scene)?;
        if let (Some(map), Some(place)) = (map, scene.layout.overview()) {
            overview(&pen, scene, &map, place)?;
        }
        Ok(())
    }

    /// Drawing thousands of small discs one by one would take several frames. Stretching this does not.
    fn map(&mut self, scene: &Scene) -> Result<HtmlCanvasElement, JsValue> {
        let Size { width, height } = scene.layout.size;
        let map = match self.map.take() {
            Some(kept) if kept.width() == u32::from(width) && kept.height() == u32::from(height) => kept,
            _ => blank_canvas(width.into(), height.into())?,
        };
        let mut pixels = vec![[0; 4]; scene.layout.size.area()];
        for (cell, _) in scene.board.discs() {
            let Some(owner) = scene.disc(cell) else { continue };
            let [red, green, blue] = scene.participants[owner].colour.rgb();
            let index = usize::from(height - 1 - cell.row) * usize::from(width) + usize::from(cell.column);
            pixels[index] = [red, green, blue, 255];
        }
        let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width.into())?;
        pen_of(&map)?.put_image_data(&image, 0.0, 0.0)?;
        Ok(self.map.insert(map).clone())
    }
}

fn clipped(pen: &Pen, area: Rect, draw: &dyn Fn() -> Result<(), JsValue>) -> Result<(), JsValue> {
    pen.save();
    outline(pen, area);
    pen.clip();
    let drawn = draw();
    pen.restore();
    drawn
}

fn stamp(pen: &Pen, picture: &HtmlCanvasElement, Rect { x, y, width, height }: Rect) -> Result<(), JsValue> {
    pen.draw_image_with_html_canvas_element_and_dw_and_dh(picture, x, y, width, height)
}

fn stretch(pen: &Pen, map: &HtmlCanvasElement, area: Rect) -> Result<(), JsValue> {
    pen.set_image_smoothing_enabled(false);
    stamp(pen, map, area)
}

fn square(layout: &Layout, column: u8, row: f64, squash: f64) -> Rect {
    let (x, y) = layout.middle(column, row);
    let width = layout.cell * squash.max(1.0);
    let height = layout.cell * squash;
    Rect { x: x - width / 2.0, y: y - height / 2.0, width, height }
}

fn still_discs(pen: &Pen, scene: &Scene, sprites: &Sprites) -> Result<(), JsValue> {
    let (columns, rows) = scene.layout.visible();
    for cell in columns.flat_map(|column| rows.clone().map(move |row| Cell::new(column, row))) {
        let Some(owner) = scene.disc(cell) else { continue };
        let is_lit_through = |&(line, is_lit): &(Line, bool)| is_lit && line.cells().any(|own| own == cell);
        let stands_back = scene.is_won && !scene.lines.iter().any(is_lit_through);
        pen.set_global_alpha(if stands_back { 1.0 - 0.14 * scene.lit } else { 1.0 });
        let area = square(&scene.layout, cell.column, cell.row.into(), 1.0);
        stamp(pen, &sprites.discs[owner.index()].marked, area)?;
    }
    Ok(())
}

/// A special disc wears the page's icon for it.
fn icon_path(kind: Kind) -> Option<String> {
    document().query_selector(&format!("#{} path", kind.key())).ok()??.get_attribute("d")
}

fn moving_disc(pen: &Pen, layout: &Layout, sprites: &Sprites, sprite: &Sprite) -> Result<(), JsValue> {
    let area = square(layout, sprite.column, sprite.row, sprite.squash);
    let icon = if sprite.kind.is_special() { icon_path(sprite.kind) } else { None };
    pen.save();
    pen.set_global_alpha(sprite.opacity);
    // What is drawn first lies in front here.
    if let Some(icon) = &icon {
        let scale = area.width / 48.0;
        pen.save();
        pen.transform(scale, 0.0, 0.0, scale, area.x + area.width / 4.0, area.y + area.width / 4.0)?;
        pen.set_fill_style_str(INK);
        pen.fill_with_path_2d(&Path2d::new_with_path_string(icon)?);
        pen.restore();
    }
    let disc = &sprites.discs[sprite.player.index()];
    stamp(pen, if icon.is_some() { &disc.plain } else { &disc.marked }, area)?;
    pen.restore();
    Ok(())
}

fn confetti(pen: &Pen, scene: &Scene) -> Result<(), JsValue> {
    let cell = scene.layout.cell.max(SMALL_CELL);
    for (spark, colour) in scene.sparks.iter().zip(Colour::VARIANTS[..7].iter().cycle()) {
        let (left, y) = scene.layout.middle(0, spark.up);
        pen.save();
        pen.translate(left + spark.across * scene.layout.cell, y)?;
        pen.rotate(spark.angle)?;
        pen.set_global_alpha(spark.opacity);
        let piece = Rect { x: -cell * 0.1, y: -cell * 0.05, width: cell * 0.2, height: cell * 0.1 };
        outline(pen, piece);
        fill(pen, &colour.css());
        pen.restore();
    }
    Ok(())
}

fn lines(pen: &Pen, scene: &Scene) {
    let layout = &scene.layout;
    let (columns, rows) = layout.visible();
    let middle = |cell: Cell| layout.middle(cell.column, cell.row.into());
    let trace = |line: Line| {
        let (start, end) = line.ends();
        pen.begin_path();
        // On an empty path, the first point is only moved to.
        for (x, y) in [start, end].map(middle) {
            pen.line_to(x, y);
        }
    };
    let lit =
        |wanted: bool| scene.lines.iter().filter(move |(_, is_lit)| *is_lit == wanted).map(|&(line, _)| line);
    pen.set_line_cap("round");
    if layout.cell >= SMALL_CELL {
        // There can be hundreds of these in view, so the pen is set once.
        pen.set_stroke_style_str("#ffffffa0");
        pen.set_line_width(layout.cell * 0.045);
        let is_in_view = |cell: Cell| columns.contains(&cell.column) && rows.contains(&cell.row);
        for line in lit(false).filter(|line| line.cells().any(is_in_view)) {
            trace(line);
            pen.stroke();
        }
    }
    for line in lit(true) {
        let count = line.cells().count() as f64;
        for (index, (x, y)) in line.cells().map(middle).enumerate() {
            // One after the other, each ring swells and settles.
            let age = (scene.lit * (count + 1.0) - index as f64).min(2.0) / 2.0;
            if age > 0.0 {
                circle(pen, x, y, layout.cell * (HOLE + 0.02 + 0.3 * age * (1.0 - age)));
                stroke(pen, "#ffe98a60", layout.cell * 0.17);
                stroke(pen, "#fff", (layout.cell * 0.075).max(1.5));
            }
        }
        if !scene.is_won {
            trace(line);
            stroke(pen, "#10162e80", layout.cell * 0.14);
            stroke(pen, "#fff", layout.cell * 0.1);
        }
    }
}

fn overview(pen: &Pen, scene: &Scene, map: &HtmlCanvasElement, place: Rect) -> Result<(), JsValue> {
    outline(pen, place);
    fill(pen, "#0f3290");
    stroke(pen, INK, 6.0);
    clipped(pen, place, &|| stretch(pen, map, place))?;
    let Layout { window, board, .. } = scene.layout;
    let scale = place.width / board.width;
    let on_map = |(x, y): (f64, f64)| (place.x + (x - board.x) * scale, place.y + (y - board.y) * scale);
    let (x, y) = on_map((window.x, window.y));
    outline(pen, Rect { x, y, width: window.width * scale, height: window.height * scale });
    stroke(pen, "#fff", 2.0);
    if let Some(cell) = scene.last_move {
        let (x, y) = on_map(scene.layout.middle(cell.column, cell.row.into()));
        circle(pen, x, y, 5.0);
        stroke(pen, INK, 4.0);
        stroke(pen, "#fff", 2.0);
    }
    Ok(())
}
