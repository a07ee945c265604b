//! Reads a text as one game, in the first form that it has.

use super::reading::{Asides, Direction, Found, How, Reading, Readings, Shape};
use super::surroundings::Paste;
use super::{board, link, moves};
use crate::game::Rules;
use crate::notation::{Cause, emoji};

pub(super) fn read(text: &str, rules: Rules) -> Found {
    let paste = Paste::of(text);
    // Only a board may stand in comments.
    let plain = paste.uncommented();
    let readings = if let Some(received) = emoji::read(&paste.text()) {
        let emoji::Received { game, symbols, around } = received?;
        let size = game.rules().size();
        let first = symbols.first().cloned();
        let how = How::Cells { shape: Shape::Grid, size, direction: Direction::RowsDown, first };
        Readings::plain(Reading { game, how, symbols }).besides(Asides::of(around))
    } else if let Some(found) = link::read(&plain, rules) {
        found?.besides(plain.asides)
    } else {
        board::read(&paste, rules).unwrap_or_else(|| moves::read(&plain, rules))?
    };
    if readings.usual.how == How::NoMoves && !paste.asides.is_empty() {
        return Err(Cause::NoPosition.into());
    }
    Ok(readings.besides(paste.asides))
}
