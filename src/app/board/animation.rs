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
        let landing = changes
            .iter()
            .find_map(|change| if let Change::Placed(cell, _) = change { Some(cell.row) } else { None });
        Animation {
            start,
            kind,
            changes,
            fall: landing.map_or(0.0, |row| f64::from(position.rules().size().height - row)),
        }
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
        let (falling, settling) =
            (elapsed / self.landing_millis().max(1.0), (elapsed - self.landing_millis()) / SETTLE_MILLIS);
        let bounce = if self.kind == Kind::Anvil { 0.0 } else { self.fall.min(6.0) * 0.035 };
        let above = if falling < 1.0 {
            self.fall * (1.0 - falling * falling)
        } else {
            bounce * 4.0 * settling * (1.0 - settling)
        };
        let (mut sprites, mut hidden) = (Vec::new(), None);
        for &change in &self.changes {
            match change {
                Change::Placed(cell, player) => {
                    sprites.push(Sprite {
                        row: f64::from(cell.row) + above,
                        ..Sprite::at(cell, player, self.kind)
                    });
                    hidden = Some(cell);
                }
                Change::Crushed(cell, player) => {
                    let squash = (above - f64::from(cell.row)).clamp(0.0, 1.0);
                    sprites.push(Sprite {
                        row: f64::from(cell.row) - (1.0 - squash) / 2.0,
                        squash,
                        ..Sprite::at(cell, player, Kind::Drop)
                    });
                }
                Change::Popped(column, player) => {
                    let progress = (elapsed / SLIDE_MILLIS).min(1.0);
                    let (slid, bottom) = (progress * progress, Cell::new(column, 0));
                    let is_kept = self.changes.contains(&Change::Kept(player));
                    let squash = if is_kept { 1.0 + progress / 3.0 } else { 1.0 };
                    sprites.push(Sprite {
                        row: -progress * 1.2,
                        opacity: 1.0 - slid,
                        squash,
                        ..Sprite::at(bottom, player, Kind::Drop)
                    });
                    let rest = (0..position.height(column)).map(|row| Cell::new(column, row));
                    sprites.extend(rest.filter_map(|cell| {
                        Some(Sprite {
                            row: f64::from(cell.row) + 1.0 - slid,
                            ..Sprite::at(cell, position.disc(cell)?, Kind::Drop)
                        })
                    }));
                    hidden = Some(bottom);
                }
                Change::Kept(_) | Change::Scored(..) => {}
            }
        }
        (sprites, hidden)
    }
}
