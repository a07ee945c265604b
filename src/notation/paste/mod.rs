//! Positions as people paste them: links, lists of moves, grids and flat lists of cells.
//!
//! A reading accounts for every character. Each is part of the position, or is set aside as a known kind of
//! surrounding. If what is left over could be part of a position, the text is refused.

mod cells;
mod clean;
mod evenness;
mod flat;
mod grid;
mod link;
mod list;
mod moves;
pub(crate) mod reading;
mod row;
mod split;
mod surroundings;
#[cfg(test)]
mod tests;
mod turn;
mod words;

use self::reading::{How, Readings};
pub(crate) use self::split::{holds_game, split_games, trim_cell};
use self::surroundings::Paste;
use super::error::{Cause, Error, check_length};
use crate::game::Rules;

/// Reads one game. Forms that do not name their rules are taken to be played by `rules`.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Readings, Error> {
    check_length(text)?;
    match split_games(text, rules).len() {
        0 | 1 => read_one(text, rules),
        count => Err(Cause::SeveralGames(count).into()),
    }
}

fn read_one(text: &str, rules: Rules) -> Result<Readings, Error> {
    let paste = Paste::of(text);
    let found = link::read(&paste, rules).or_else(|| read_board(&paste, rules));
    let readings = found.unwrap_or_else(|| moves::read(&paste.uncommented(), rules))?;
    if readings.usual.how == How::NoMoves && !paste.asides.is_empty() {
        return Err(Cause::NoPosition.into());
    }
    Ok(readings.besides(paste.asides))
}

fn read_board(paste: &Paste, rules: Rules) -> Option<Result<Readings, Error>> {
    grid::read(paste, rules).or_else(|| flat::read(paste, rules))
}
