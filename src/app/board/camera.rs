//! Zoom and pan, for boards that are too big to tap.

use super::layout::{Layout, Rect, SMALL_CELL};
use crate::app::message::{Phase, Pointer};
use crate::game::{Cell, Size};

const LARGEST_CELL: f64 = 72.0;
/// The size of a cell after tapping into a small one.
const TAPPABLE_CELL: f64 = 40.0;
/// A pointer that moves this far is dragging, and its click plays nothing.
const DRAG: f64 = 8.0;

#[derive(Clone, Debug)]
pub(crate) struct Camera {
    fitted: Layout,
    has_pops: bool,
    pub layout: Layout,
    /// The pointers that are down, where they were last.
    pointers: Vec<Pointer>,
    travelled: f64,
    /// Whether the last gesture moved the view, so that its click is not a move.
    pub swallows_click: bool,
}

impl Camera {
    pub fn new() -> Camera {
        let fitted =
            Layout::fitted(Size::STANDARD, Rect { x: 0.0, y: 0.0, width: 600.0, height: 600.0 }, 1.0, false);
        Camera {
            fitted,
            has_pops: false,
            layout: fitted,
            pointers: Vec::new(),
            travelled: 0.0,
            swallows_click: false,
        }
    }

    pub fn resize(&mut self, width: f64, height: f64, ratio: f64) {
        let (old, was_zoomed) = (self.layout, self.is_zoomed());
        self.fitted =
            Layout::fitted(old.size, Rect { x: 0.0, y: 0.0, width, height }, ratio.max(0.25), self.has_pops);
        self.look(if was_zoomed { old.cell } else { 0.0 }, old.centre());
    }

    /// Shows the whole board, if it is another one than before.
    pub fn frame(&mut self, size: Size, has_pops: bool) {
        if (size, has_pops) != (self.fitted.size, self.has_pops) {
            self.fitted = Layout::fitted(size, self.fitted.stage, self.fitted.ratio, has_pops);
            (self.layout, self.has_pops) = (self.fitted, has_pops);
        }
    }

    pub fn can_zoom(&self) -> bool {
        self.fitted.cell < 1.4 * SMALL_CELL && self.fitted.size.width.max(self.fitted.size.height) > 9
    }

    pub fn is_zoomed(&self) -> bool {
        self.layout.cell > self.fitted.cell
    }

    fn look(&mut self, cell: f64, centre: (f64, f64)) {
        self.layout =
            if self.can_zoom() { self.fitted.zoomed(cell.min(LARGEST_CELL), centre) } else { self.fitted };
    }

    /// Zooms by `factor`, and by at least a pixel, keeping the cell under a point of the stage in place.
    pub fn zoom_at(&mut self, factor: f64, x: f64, y: f64) {
        let (old, anchor) = (self.layout, self.layout.to_cells(x, y));
        let least = 1.0 / old.ratio;
        let wanted = if factor > 1.0 {
            (old.cell * factor).max(old.cell + least)
        } else {
            (old.cell * factor).min(old.cell - least)
        };
        self.look(wanted, anchor);
        let moved = self.layout.to_cells(x, y);
        self.shift(anchor.0 - moved.0, anchor.1 - moved.1);
    }

    /// Zooms by `factor` about `cell`.
    pub fn zoom(&mut self, factor: f64, cell: Cell) {
        let (x, y) = self.layout.middle(cell.column, cell.row.into());
        self.zoom_at(factor, x, y);
        self.follow(cell);
    }

    /// Pans by a number of cells.
    pub fn shift(&mut self, right: f64, down: f64) {
        let (x, y) = self.layout.centre();
        self.look(self.layout.cell, (x + right, y + down));
    }

    /// Brings `cell` into view, if it is not.
    pub fn follow(&mut self, cell: Cell) {
        let Layout { window, cell: size, .. } = self.layout;
        let (x, y) = self.layout.middle(cell.column, cell.row.into());
        let beyond = |at: f64, start: f64, length: f64| {
            let margin = (3.5 * size).min(length / 3.0);
            let is_inside = (start + margin..=start + length - margin).contains(&at);
            if is_inside { 0.0 } else { (at - start - length / 2.0) / size }
        };
        self.shift(beyond(x, window.x, window.width), beyond(y, window.y, window.height));
    }

    /// Pinches, and drags if `may_drag`. Says whether the pointer is down and free for other use.
    pub fn point(&mut self, pointer: Pointer, may_drag: bool) -> bool {
        let index = self.pointers.iter().position(|held| held.id == pointer.id);
        match (pointer.phase, index) {
            (Phase::Down, _) => {
                self.pointers.retain(|held| held.id != pointer.id && held.is_touch && pointer.is_touch);
                if self.pointers.is_empty() {
                    (self.travelled, self.swallows_click) = (0.0, false);
                }
                self.pointers.push(pointer);
                self.jump_by_overview(pointer);
            }
            (Phase::Move, Some(index)) => self.drag(index, pointer, may_drag),
            (Phase::Up | Phase::Leave, Some(index)) => {
                self.pointers.remove(index);
                if pointer.phase == Phase::Up && self.is_too_small_for(pointer) && !self.swallows_click {
                    self.zoom_at(TAPPABLE_CELL / self.layout.cell, pointer.x, pointer.y);
                    self.swallows_click = true;
                }
            }
            (_, None) => {}
        }
        matches!(self.pointers[..], [held] if held.id == pointer.id)
            && !self.swallows_click
            && !self.is_too_small_for(pointer)
    }

    fn is_too_small_for(&self, pointer: Pointer) -> bool {
        pointer.is_touch && self.can_zoom() && self.layout.cell < SMALL_CELL
    }

    fn jump_by_overview(&mut self, pointer: Pointer) -> bool {
        let Some(map) = self.layout.overview().filter(|map| map.contains(pointer.x, pointer.y)) else {
            return false;
        };
        let Size { width, height } = self.layout.size;
        self.look(
            self.layout.cell,
            (
                (pointer.x - map.x) / map.width * f64::from(width),
                (pointer.y - map.y) / map.height * f64::from(height),
            ),
        );
        self.swallows_click = true;
        true
    }

    fn drag(&mut self, index: usize, pointer: Pointer, may_drag: bool) {
        let before = std::mem::replace(&mut self.pointers[index], pointer);
        let (right, down) = (before.x - pointer.x, before.y - pointer.y);
        self.travelled += right.abs() + down.abs();
        if let Some(&other) =
            self.pointers.iter().find(|other| other.id != pointer.id).filter(|_| self.can_zoom())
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
        } else if !(self.swallows_click && self.jump_by_overview(pointer))
            && may_drag
            && self.is_zoomed()
            && self.travelled > DRAG
        {
            self.shift(right / self.layout.cell, down / self.layout.cell);
            self.swallows_click = true;
        }
    }
}
