//! Habits of play. An opponent with a style likes the moves that fit it, and the arena counts them.

use crate::game::{Cell, Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Style {
    /// On top of its own disc.
    Towers,
    /// Into a column that is as low as any.
    Floor,
    /// On top of the disc that was just played.
    Copying,
    /// Threatening to complete a line with its next disc.
    Threats,
    /// In the middle column, or the middle two.
    Centre,
    /// Diagonally beside its own disc.
    Diagonals,
    /// Into a line in which another player has two discs or more.
    Spoiling,
}

/// The moves that an opponent likes, and by how much it overrates them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Taste {
    pub style: Style,
    pub weight: i32,
}

impl Taste {
    /// What it adds to the worth of `step`.
    pub fn bonus(self, position: &mut Position, step: Move) -> i32 {
        if self.style.fits(position, step) { self.weight } else { 0 }
    }
}

impl Style {
    /// Only a move that puts a disc on top of a column has a style.
    pub fn fits(self, position: &mut Position, step: Move) -> bool {
        let Some(cell) = position.landing(step.column) else { return false };
        if !step.kind.lands_on_top() {
            return false;
        }
        let mover = position.mover();
        let size = position.rules().size();
        let is_own = |right: i8, up: i8| {
            let other = Cell::new(cell.column.wrapping_add_signed(right), cell.row.wrapping_add_signed(up));
            position.disc(other) == Some(mover)
        };
        match self {
            Style::Towers => is_own(0, -1),
            Style::Floor => (0..size.width).all(|column| position.height(column) >= cell.row),
            Style::Copying => position.last_cell().is_some_and(|last| last.column == cell.column),
            Style::Threats => position.after(step, |after| after.has_ready_threat(mover)),
            Style::Centre => size.off_centre(cell.column) <= 1,
            Style::Diagonals => is_own(-1, -1) || is_own(1, -1) || is_own(-1, 1) || is_own(1, 1),
            Style::Spoiling => {
                position.lines().open_through(cell).any(|(holder, discs)| holder != mover && discs >= 2)
            }
        }
    }
}
