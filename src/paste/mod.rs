//! Positions as people paste them: links, lists of moves, grids and flat lists of cells.
//!
//! A reading accounts for every character. Each is part of the position, or is set aside as a known kind of
//! surrounding. If what is left over could be part of a position, the text is refused.

mod board;
mod clean;
mod link;
mod moves;
pub(crate) mod reading;
mod row;
mod signs;
mod single;
mod split;
mod surroundings;
#[cfg(test)]
mod tests;

pub(crate) use self::clean::{holds_game, trim_cell};
use self::reading::Readings;
pub(crate) use self::split::split_games;
use crate::game::{Game, Rules};
use crate::notation::{Cause, Error, check_length};

/// Reads one game. Forms that do not name their rules are taken to be played by `rules`.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Readings, Error> {
    check_length(text)?;
    match split_games(text, rules).len() {
        0 | 1 => single::read(text, rules),
        count => Err(Cause::SeveralGames(count).into()),
    }
}

/// Reads game text, a link, a list of moves or a grid. Where there are several readings, it takes the usual one.
pub fn read_usual(text: &str) -> Result<Game, Error> {
    Ok(read(text, Rules::default())?.usual.game)
}
