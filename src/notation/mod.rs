//! Games as text: Fourfall's own form, and the forms that people paste from elsewhere.
//!
//! ```
//! let game = fourfall::notation::read("v=popout&pos=44p4")?;
//! assert_eq!(game.moves().len(), 3);
//! assert_eq!(fourfall::notation::write(&game), "v=popout&pos=44p4");
//! # Ok::<(), fourfall::notation::Error>(())
//! ```

pub(crate) mod colour;
mod error;
mod fields;
mod grid;
pub(crate) mod link;
mod mend;
mod moves;
pub(crate) mod paste;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod tree;

pub use error::Error;
pub(crate) use error::{Cause, Excerpt, Expected, FaultyBoard, MAX_TEXT_BYTES};
pub(crate) use fields::Fields;
pub(crate) use grid::rows;
pub(crate) use moves::{move_text, moves_text, read_move};
pub(crate) use text::{game_fields, read_game};

use crate::game::{Game, Rules};

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;

/// Reads game text, a link, a list of moves or a grid. Where there are several readings, it takes
/// the usual one.
pub fn read(text: &str) -> Result<Game, Error> {
    Ok(paste::read(text, Rules::default())?.usual.game)
}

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
