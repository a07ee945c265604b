//! The last move in motion. The move has already been made; this only says where its discs appear.

use crate::game::{Cell, Change, Kind, Player, Position};

const SETTLE_MILLIS: f64 = 170.0;
const SLIDE_MILLIS: f64 = 380.0;

/// A disc that is not at rest in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Sprite {
    pub column: u8,
    pub row: f64,
    pub player: Player,
    pub kind: Kind,
    pub opacity: f64,
    /// Its height, where 1 is round.
    pub squash: f64,
}

impl Sprite {
    pub fn at(cell: Cell, player: Player, kind: Kind) -> Sprite {
        Sprite { column: cell.column, row: cell.row.into(), player, kind, opacity: 1.0, squash: 1.0 }
    }

    pub fn raised(self, rows: f64) -> Sprite {
        Sprite { row: self.row + rows, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Animation {
    start: f64,
    kind: Kind,
    changes: Vec<Change>,
    /// How far a placed disc falls, in cells.
    fall: f64,
}

impl Animation {
    pub fn new(position: &Position, kind: Kind, start: f64) -> Animation {
        let changes = position.last_changes().to_vec();
        let fall = match changes.iter().find(|change| matches!(change, Change::Placed(..))) {
            Some(Change::Placed(cell, _)) => f64::from(position.rules().size().height - cell.row),
            _ => 0.0,
        };
        Animation { start, kind, changes, fall }
    }

    pub fn landing_millis(&self) -> f64 {
        let millis = (self.fall.sqrt() * 125.0).min(380.0);
        if self.kind == Kind::Anvil { millis * 1.6 } else { millis }
    }

    pub fn end(&self) -> f64 {
        self.start + if self.kind == Kind::Pop { SLIDE_MILLIS } else { self.landing_millis() + SETTLE_MILLIS }
    }

    /// The discs in motion at `now`, and the cell from which up the column's own discs are not drawn.
    pub fn frame(&self, position: &Position, now: f64) -> (Vec<Sprite>, Option<Cell>) {
        let elapsed = (now - self.start).max(0.0);
        let falling = elapsed / self.landing_millis().max(1.0);
        let settling = (elapsed - self.landing_millis()) / SETTLE_MILLIS;
        let bounce = if self.kind == Kind::Anvil { 0.0 } else { self.fall.min(6.0) * 0.035 };
        let above = if falling < 1.0 {
            self.fall * (1.0 - falling * falling)
        } else {
            bounce * 4.0 * settling * (1.0 - settling)
        };
        let mut sprites = Vec::new();
        let mut hidden = None;
        for &change in &self.changes {
            match change {
                Change::Placed(cell, player) => {
                    sprites.push(Sprite::at(cell, player, self.kind).raised(above));
                    hidden = Some(cell);
                }
                Change::Crushed(cell, player) => {
                    let squash = (above - f64::from(cell.row)).clamp(0.0, 1.0);
                    let sprite = Sprite::at(cell, player, Kind::Drop).raised(-(1.0 - squash) / 2.0);
                    sprites.push(Sprite { squash, ..sprite });
                }
                Change::Popped { column, owner } => {
                    let progress = (elapsed / SLIDE_MILLIS).min(1.0);
                    let slid = progress * progress;
                    let bottom = Cell::new(column, 0);
                    let is_kept = self.changes.contains(&Change::Kept(owner));
                    let squash = if is_kept { 1.0 + progress / 3.0 } else { 1.0 };
                    let popped = Sprite::at(bottom, owner, Kind::Drop).raised(-progress * 1.2);
                    sprites.push(Sprite { opacity: 1.0 - slid, squash, ..popped });
                    for (row, &player) in (0..).zip(position.board().column(column).iter().flatten()) {
                        sprites
                            .push(Sprite::at(Cell::new(column, row), player, Kind::Drop).raised(1.0 - slid));
                    }
                    hidden = Some(bottom);
                }
                Change::Kept(_) | Change::Scored(..) => {}
            }
        }
        (sprites, hidden)
    }
}
