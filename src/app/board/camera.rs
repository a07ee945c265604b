//! Zoom and pan, for boards that are too big to tap.

use super::layout::{Bands, Layout, Rect, SMALL_CELL};
use crate::app::message::{Phase, Pointer};
use crate::game::{Cell, Size};

const LARGEST_CELL: f64 = 72.0;
/// The size of a cell after tapping into a small one.
const TAPPABLE_CELL: f64 = 40.0;
/// A pointer that moves this far is dragging, and its click plays nothing.
const DRAG: f64 = 8.0;
/// The wheel zooms by a step for each so many pixels. A mouse's notch is about 100.
const WHEEL_PIXELS: f64 = 40.0;
/// One notch of a mouse is more than this, and a touchpad gets there in several small turns.
const WHEEL_PIXELS_A_MOVE: f64 = 50.0;
const WHEEL_STEP: f64 = 1.08;

/// What the player has chosen to look at. It outlasts a change of the stage's size.
#[derive(Clone, Copy, Debug, Default)]
struct Viewpoint {
    /// In pixels; 0 for the whole board.
    cell: f64,
    /// In cells from the top left.
    centre: (f64, f64),
}

#[derive(Clone, Debug)]
pub(crate) struct Camera {
    fitted: Layout,
    bands: Bands,
    viewpoint: Viewpoint,
    last_move: Option<Cell>,
    pub layout: Layout,
    /// The pointers that are down, where they were last.
    pointers: Vec<Pointer>,
    travelled: f64,
    /// What the wheel has turned since its last step.
    wheeled: f64,
    /// Whether the last gesture moved the view, so that its click is not a move.
    pub swallows_click: bool,
}

impl Camera {
    pub fn new() -> Camera {
        let stage = Rect { x: 0.0, y: 0.0, width: 600.0, height: 600.0 };
        let fitted = Layout::fitted(Size::STANDARD, stage, 1.0, Bands::default());
        Camera {
            fitted,
            bands: Bands::default(),
            viewpoint: Viewpoint::default(),
            last_move: None,
            layout: fitted,
            pointers: Vec::new(),
            travelled: 0.0,
            wheeled: 0.0,
            swallows_click: false,
        }
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) {
        let stage = Rect { x: 0.0, y: 0.0, width, height };
        let (columns, rows) = self.layout.visible();
        self.fitted = Layout::fitted(self.fitted.size, stage, ratio.max(0.25), self.bands);
        self.lay_out();
        // Words may have taken room from the board.
        if let Some(cell) = self.last_move
            && columns.contains(&cell.column)
            && rows.contains(&cell.row)
            && !self.layout.visible().1.contains(&cell.row)
        {
            self.follow(cell);
        }
    }

    /// Shows the whole board, if it is another one than before.
    pub fn frame(&mut self, size: Size, bands: Bands, last_move: Option<Cell>) {
        if size != self.fitted.size || bands.has_pops != self.bands.has_pops {
            self.viewpoint = Viewpoint::default();
        }
        self.fitted = Layout::fitted(size, self.fitted.stage, self.fitted.ratio, bands);
        self.bands = bands;
        self.last_move = last_move;
        self.lay_out();
    }

    pub fn can_zoom(&self) -> bool {
        self.fitted.cell < 1.4 * SMALL_CELL && self.fitted.size.width.max(self.fitted.size.height) > 9
    }

    pub fn is_zoomed(&self) -> bool {
        self.layout.cell > self.fitted.cell
    }

    fn lay_out(&mut self) {
        let Viewpoint { cell, centre } = self.viewpoint;
        let layout =
            if self.can_zoom() { self.fitted.zoomed(cell.min(LARGEST_CELL), centre) } else { self.fitted };
        // Under a finger that is dragging on it, the map stays where it is.
        self.layout = if self.pointers.is_empty() {
            layout.sparing(self.last_move)
        } else {
            Layout { has_map_on_right: self.layout.has_map_on_right, ..layout }
        };
    }

    fn look_at(&mut self, cell: f64, centre: (f64, f64)) {
        self.viewpoint = Viewpoint { cell, centre };
        self.lay_out();
        self.viewpoint = if self.is_zoomed() {
            Viewpoint { cell: self.layout.cell, centre: self.layout.centre() }
        } else {
            Viewpoint::default()
        };
    }

    /// Zooms by `factor`, and by at least a pixel, keeping the cell under a point of the stage in place.
    fn zoom_at(&mut self, factor: f64, x: f64, y: f64) {
        let old = self.layout;
        let (across, down) = old.to_cells(x, y);
        let least = 1.0 / old.ratio;
        let wanted = if factor > 1.0 {
            (old.cell * factor).max(old.cell + least)
        } else {
            (old.cell * factor).min(old.cell - least)
        };
        self.look_at(wanted, (across, down));
        let (new_across, new_down) = self.layout.to_cells(x, y);
        self.shift(across - new_across, down - new_down);
    }

    pub fn wheel(&mut self, pixels: f64, x: f64, y: f64) {
        self.wheeled += pixels.clamp(-200.0, 200.0);
        while self.wheeled.abs() >= WHEEL_PIXELS {
            self.zoom_at(if self.wheeled < 0.0 { WHEEL_STEP } else { 1.0 / WHEEL_STEP }, x, y);
            self.wheeled -= WHEEL_PIXELS.copysign(self.wheeled);
        }
    }

    /// For a wheel that goes through a game: 1 for a move on, -1 for one back, and 0 until it has turned far enough.
    pub fn wheel_step(&mut self, pixels: f64) -> i8 {
        self.wheeled += pixels;
        if self.wheeled.abs() < WHEEL_PIXELS_A_MOVE {
            return 0;
        }
        let way = if self.wheeled > 0.0 { 1 } else { -1 };
        self.wheeled = 0.0;
        way
    }

    /// Zooms by `factor` about `cell`.
    pub fn zoom(&mut self, factor: f64, cell: Cell) {
        let (x, y) = self.layout.middle(cell.column, cell.row.into());
        self.zoom_at(factor, x, y);
        self.follow(cell);
    }

    /// Pans by a number of cells.
    fn shift(&mut self, right: f64, down: f64) {
        let (x, y) = self.layout.centre();
        self.look_at(self.layout.cell, (x + right, y + down));
    }

    /// How far to pan, to the right and down, so that `cell` is well in view.
    fn way_to(&self, cell: Cell) -> (f64, f64) {
        let Layout { window, cell: size, .. } = self.layout;
        let (x, y) = self.layout.middle(cell.column, cell.row.into());
        let beyond = |at: f64, start: f64, length: f64| {
            let margin = (3.5 * size).min(length / 3.0);
            let is_inside = (start + margin..=start + length - margin).contains(&at);
            if is_inside { 0.0 } else { (at - start - length / 2.0) / size }
        };
        (beyond(x, window.x, window.width), beyond(y, window.y, window.height))
    }

    pub fn follow(&mut self, cell: Cell) {
        let (right, down) = self.way_to(cell);
        self.shift(right, down);
    }

    /// Only up or down, so that the column stays under the finger.
    pub fn follow_row(&mut self, cell: Cell) {
        let (_, down) = self.way_to(cell);
        self.shift(0.0, down);
    }

    /// Pinches, and drags if `may_drag`. Says whether the pointer is down and free for other use.
    pub fn point(&mut self, pointer: Pointer, may_drag: bool) -> bool {
        let index = self.pointers.iter().position(|held| held.id == pointer.id);
        match (pointer.phase, index) {
            (Phase::Down, _) => {
                self.pointers.retain(|held| held.id != pointer.id && held.is_touch && pointer.is_touch);
                if self.pointers.is_empty() {
                    self.travelled = 0.0;
                    self.swallows_click = false;
                }
                self.pointers.push(pointer);
                self.jump_by_overview(pointer);
            }
            (Phase::Move, Some(index)) => self.drag(index, pointer, may_drag),
            (Phase::Up | Phase::Leave, Some(index)) => {
                self.pointers.remove(index);
                if pointer.phase == Phase::Up && self.is_too_small_for(pointer) && !self.swallows_click {
                    self.zoom_to_tap(pointer);
                }
            }
            (_, None) => {}
        }
        let is_alone = matches!(self.pointers[..], [held] if held.id == pointer.id);
        is_alone && !self.swallows_click && !self.is_too_small_for(pointer)
    }

    fn zoom_to_tap(&mut self, tap: Pointer) {
        let column = self.layout.column_at(tap.x);
        self.zoom_at(TAPPABLE_CELL / self.layout.cell, tap.x, tap.y);
        // With its middle under the finger, a second tap that is a little off still hits the column.
        if let Some(column) = column {
            let (middle, _) = self.layout.middle(column, 0.0);
            self.shift((middle - tap.x) / self.layout.cell, 0.0);
        }
        self.swallows_click = true;
    }

    fn is_too_small_for(&self, pointer: Pointer) -> bool {
        pointer.is_touch && self.can_zoom() && self.layout.cell < SMALL_CELL
    }

    /// Says whether the pointer is on the small map.
    fn jump_by_overview(&mut self, pointer: Pointer) -> bool {
        let Some(map) = self.layout.overview().filter(|map| map.contains(pointer.x, pointer.y)) else {
            return false;
        };
        let across = (pointer.x - map.x) / map.width * f64::from(self.layout.size.width);
        let down = (pointer.y - map.y) / map.height * f64::from(self.layout.size.height);
        self.look_at(self.layout.cell, (across, down));
        self.swallows_click = true;
        true
    }

    fn drag(&mut self, index: usize, pointer: Pointer, may_drag: bool) {
        let before = std::mem::replace(&mut self.pointers[index], pointer);
        let right = before.x - pointer.x;
        let down = before.y - pointer.y;
        self.travelled += right.abs() + down.abs();
        if let Some(&other) = self.pointers.iter().find(|other| other.id != pointer.id)
            && self.can_zoom()
        {
            let apart =
                |from: Pointer| ((from.x - other.x).powi(2) + (from.y - other.y).powi(2)).sqrt().max(1.0);
            let factor = apart(pointer) / apart(before);
            // Cells are whole pixels, so a pinch is taken in steps of at least one.
            if ((factor - 1.0) * self.layout.cell * self.layout.ratio).abs() < 1.0 {
                self.pointers[index] = before;
            } else {
                self.zoom_at(factor, other.x, other.y);
            }
            self.swallows_click = true;
            return;
        }
        let has_jumped = self.swallows_click && self.jump_by_overview(pointer);
        if !has_jumped && may_drag && self.is_zoomed() && self.travelled > DRAG {
            self.shift(right / self.layout.cell, down / self.layout.cell);
            self.swallows_click = true;
        }
    }

    /// As bits, so that a reload brings back exactly this view.
    pub fn viewpoint_bits(&self) -> [u64; 3] {
        let Viewpoint { cell, centre: (across, down) } = self.viewpoint;
        [cell, across, down].map(f64::to_bits)
    }

    pub fn restore(&mut self, kept: [u64; 3]) {
        let [cell, across, down] = kept.map(f64::from_bits);
        if cell.is_finite() && across.is_finite() && down.is_finite() {
            self.viewpoint = Viewpoint { cell, centre: (across, down) };
            self.lay_out();
        }
    }
}
