//! Where the board's cells lie on the stage, in CSS pixels that fall on the device's own.

use crate::game::{Cell, Size};

/// Cells smaller than this are hard to tap, and too small for detail.
pub(crate) const SMALL_CELL: f64 = 20.0;
/// The frame's border around the cells, and the bands above and below it, in cells.
const RIM: f64 = 0.14;
const HEAD: f64 = 0.62;
const HEAD_WITH_VERDICTS: f64 = 0.86;
const FOOT: f64 = 0.36;
const FOOT_WITH_POPS: f64 = 0.62;

/// What the bands above and below the board must have room for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bands {
    pub has_verdicts: bool,
    pub has_pops: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    pub fn contains(&self, x: f64, y: f64) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    pub size: Size,
    pub stage: Rect,
    /// Device pixels for each CSS pixel.
    pub ratio: f64,
    pub cell: f64,
    /// All of the cells, of which only those within `window` are in view.
    pub board: Rect,
    pub window: Rect,
    pub rim: f64,
    /// The heights of the band of arrows, and of the band of numbers or pop buttons.
    pub head: f64,
    pub foot: f64,
    /// Whether the small map lies on the right, since on the left it would hide the last move.
    pub has_map_on_right: bool,
}

/// The stage without the frame and the bands. On a tiny stage its sides may be negative.
fn room_for_cells(stage: Rect, rim: f64, head: f64, foot: f64) -> Rect {
    let width = stage.width - 2.0 * rim;
    let height = stage.height - 2.0 * rim - head - foot;
    Rect { x: rim, y: head + rim, width, height }
}

impl Layout {
    /// The stage's width for each unit of height at which a board of `size` fills it.
    pub fn aspect(size: Size, bands: Bands) -> f64 {
        let head = if bands.has_verdicts { HEAD_WITH_VERDICTS } else { HEAD };
        let foot = if bands.has_pops { FOOT_WITH_POPS } else { FOOT };
        (f64::from(size.width) + 2.0 * RIM) / (f64::from(size.height) + 2.0 * RIM + head + foot)
    }

    /// The whole board, as large as fits.
    pub fn fitted(size: Size, stage: Rect, ratio: f64, bands: Bands) -> Layout {
        let snap = |length: f64| (length * ratio).floor() / ratio;
        let columns = f64::from(size.width);
        let rows = f64::from(size.height);
        let rough = stage.width.min(stage.height * Layout::aspect(size, bands)) / (columns + 2.0 * RIM);
        let rim = snap((rough * RIM).clamp(3.0, 16.0));
        let head = snap(if bands.has_verdicts {
            (rough * HEAD_WITH_VERDICTS).clamp(34.0, 72.0)
        } else {
            (rough * HEAD).clamp(24.0, 64.0)
        });
        let foot = snap(if bands.has_pops {
            (rough * FOOT_WITH_POPS).clamp(34.0, 56.0)
        } else {
            (rough * FOOT).clamp(18.0, 30.0)
        });
        let room = room_for_cells(stage, rim, head, foot);
        let cell = snap((room.width / columns).min(room.height / rows)).max(1.0 / ratio);
        Layout {
            size,
            stage,
            ratio,
            cell,
            board: room,
            window: room,
            rim,
            head,
            foot,
            has_map_on_right: false,
        }
        .zoomed(cell, (0.0, 0.0))
    }

    /// With cells of `cell` pixels, centred as near as the edges allow to a point, which is in cells from the top left.
    pub fn zoomed(self, cell: f64, (across, down): (f64, f64)) -> Layout {
        let snap = |length: f64| (length * self.ratio).round() / self.ratio;
        let cell = snap(cell).max(self.cell);
        let room = room_for_cells(self.stage, self.rim, self.head, self.foot);
        let full_width = cell * f64::from(self.size.width);
        let full_height = cell * f64::from(self.size.height);
        let width = full_width.min(room.width.max(1.0));
        let height = full_height.min(room.height.max(1.0));
        let x = snap(room.x + (room.width.max(1.0) - width) / 2.0);
        let y = snap(room.y + (room.height.max(1.0) - height) / 2.0);
        // Not `clamp`, which panics if a bound is not a number.
        let left = x - snap((across * cell - width / 2.0).min(full_width - width).max(0.0));
        let top = y - snap((down * cell - height / 2.0).min(full_height - height).max(0.0));
        let board = Rect { x: left, y: top, width: full_width, height: full_height };
        Layout { cell, board, window: Rect { x, y, width, height }, ..self }
    }

    /// A point of the stage, in cells from the board's top left.
    pub fn to_cells(self, x: f64, y: f64) -> (f64, f64) {
        ((x - self.board.x) / self.cell, (y - self.board.y) / self.cell)
    }

    pub fn centre(&self) -> (f64, f64) {
        self.to_cells(self.window.x + self.window.width / 2.0, self.window.y + self.window.height / 2.0)
    }

    /// The middle of a cell, whose row need not be whole.
    pub fn middle(&self, column: u8, row: f64) -> (f64, f64) {
        let x = self.board.x + (f64::from(column) + 0.5) * self.cell;
        let y = self.board.y + self.board.height - (row + 0.5) * self.cell;
        (x, y)
    }

    pub fn column_at(&self, x: f64) -> Option<u8> {
        self.cell_at(x, self.window.y).map(|cell| cell.column)
    }

    pub fn cell_at(&self, x: f64, y: f64) -> Option<Cell> {
        let (across, down) = self.to_cells(x, y);
        let row = (self.size.height - 1).checked_sub(down as u8)?;
        let cell = Cell::new(across as u8, row);
        (self.window.contains(x, y) && self.size.contains(cell)).then_some(cell)
    }

    /// The columns and the rows that are at least partly in view.
    pub fn visible(&self) -> (std::ops::Range<u8>, std::ops::Range<u8>) {
        let (left, top) = self.to_cells(self.window.x, self.window.y);
        let (right, bottom) =
            self.to_cells(self.window.x + self.window.width, self.window.y + self.window.height);
        let Size { width, height } = self.size;
        let columns = left as u8..(right.ceil() as u8).min(width);
        let rows = height.saturating_sub(bottom.ceil() as u8)..height.saturating_sub(top as u8);
        (columns, rows)
    }

    /// With the small map out of the way of `cell`.
    pub fn sparing(mut self, cell: Option<Cell>) -> Layout {
        self.has_map_on_right = false;
        if let (Some(map), Some(cell)) = (self.overview(), cell) {
            let (x, y) = self.middle(cell.column, cell.row.into());
            self.has_map_on_right = x - self.cell < map.x + map.width && y - self.cell < map.y + map.height;
        }
        self
    }

    /// Where the small map of the whole board goes, when only a part is in view.
    pub fn overview(&self) -> Option<Rect> {
        let scale = (self.stage.width.min(self.stage.height) / 4.0) / self.board.width.max(self.board.height);
        let width = self.board.width * scale;
        let overview = Rect {
            x: self.window.x + if self.has_map_on_right { self.window.width - width - 6.0 } else { 6.0 },
            y: self.window.y + 6.0,
            width,
            height: self.board.height * scale,
        };
        (self.board != self.window).then_some(overview)
    }
}
