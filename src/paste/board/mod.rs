//! Boards that are drawn, or written as a list of cells.

mod cells;
mod flat;
mod grid;
mod leftovers;
mod turn;

use super::reading::Found;
use super::surroundings::Paste;
use crate::game::Rules;

/// `None` if the text has no board.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Found> {
    grid::read(paste, rules).or_else(|| flat::read(paste, rules))
}
