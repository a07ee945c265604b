//! Games as Fourfall writes them: game text, links, studies and the emoji board.

pub(crate) mod colour;
pub(crate) mod emoji;
mod error;
mod fields;
mod grid;
pub(crate) mod link;
pub(crate) mod mend;
pub(crate) mod moves;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tree;

pub use error::Error;
pub(crate) use error::{Cause, Excerpt, Expected, FaultyBoard, MAX_TEXT_BYTES, check_length, printable};
pub(crate) use fields::{Fields, unescape};
pub(crate) use grid::rows;
pub(crate) use moves::{legal_moves, moves_text, read_move};
pub(crate) use text::{game_fields, read_game};

use crate::game::{Game, Rules};

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;

/// The game's canonical text, with all of its moves.
pub fn write(game: &Game) -> String {
    text::never_empty(&game_fields(game))
}

/// Rules from game text. What it does not name is as in Classic, or as is usual in its variant.
///
/// ```
/// let rules: fourfall::game::Rules = "size=9x7&connect=5&players=3".parse()?;
/// assert_eq!((rules.size().width, rules.connect(), rules.players()), (9, 5, 3));
/// assert!("size=100x7".parse::<fourfall::game::Rules>().is_err());
/// # Ok::<(), fourfall::notation::Error>(())
/// ```
impl std::str::FromStr for Rules {
    type Err = Error;

    fn from_str(text: &str) -> Result<Rules, Error> {
        Ok(*read_game(&Fields::parse(text)?)?.rules())
    }
}
