//! Games as text: Fourfall's own form, and the forms that people paste from elsewhere.
//!
//! ```
//! let game = fourfall::notation::read("v=popout&pos=44p4")?;
//! assert_eq!(game.moves().len(), 3);
//! assert_eq!(fourfall::notation::write(&game), "v=popout&pos=44p4");
//! # Ok::<(), fourfall::notation::Error>(())
//! ```

mod decode;
mod fields;
mod grid;
mod moves;
pub(crate) mod paste;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use decode::decode;
pub(crate) use fields::Fields;
pub(crate) use grid::emoji_grid;
pub(crate) use moves::move_text;
pub(crate) use text::{game_fields, opens_analysis, read_game, read_rules, rules_fields, setup_fields};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use {grid::rows, moves::moves_text};

use crate::game::{Game, Illegal, Rules, Setup};

/// The longest text that is read as one game.
pub(crate) const MAX_TEXT_BYTES: usize = 200_000;
/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: usize = 10_000_000;

/// Reads game text, a link, a list of moves or a grid. Where there are several readings, it takes
/// the usual one.
pub fn read(text: &str) -> Result<Game, Error> {
    Ok(paste::read(text, Rules::default())?.usual.game)
}

/// The game's canonical text, with all of its moves.
pub fn write(game: &Game) -> String {
    never_empty(&game_fields(game))
}

/// The canonical text of the game as far as its cursor.
pub(crate) fn write_to_cursor(game: &Game) -> String {
    never_empty(&text::fields_up_to(game, game.cursor()))
}

fn never_empty(fields: &Fields) -> String {
    Some(fields.to_string()).filter(|text| !text.is_empty()).unwrap_or_else(|| "pos=".into())
}

/// Why a text is not a game. It prints the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    /// The board, if it was read but is not a valid position, so that the editor can mend it.
    draft: Option<Box<(Rules, Setup)>>,
}

impl Error {
    pub(crate) fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), draft: None }
    }

    pub(crate) fn unknown_value(key: &str, value: &str, expected: &str) -> Error {
        Error::new(format!("{key} cannot be {}: use {expected}", quote(value)))
    }

    fn illegal(index: usize, cause: Illegal) -> Error {
        Error::new(format!("move {} cannot be played: {cause}", index + 1))
    }

    pub(crate) fn draft(&self) -> Option<&(Rules, Setup)> {
        self.draft.as_deref()
    }
}

/// Someone's text, cut short enough for a message.
pub(crate) fn quote(text: &str) -> String {
    let mut letters = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
    let start: String = letters.by_ref().take(24).collect();
    format!("“{start}{}”", if letters.next().is_some() { "…" } else { "" })
}

fn check_length(text: &str) -> Result<(), Error> {
    let limit = MAX_TEXT_BYTES / 1000;
    if text.len() > MAX_TEXT_BYTES {
        Err(Error::new(format!("the text is longer than {limit} KB")))
    } else {
        Ok(())
    }
}

fn game_from_setup(rules: Rules, setup: Setup) -> Result<Game, Error> {
    Game::from_setup(rules, setup.clone()).map_err(|faults| {
        let name = |player| format!("player {player}");
        let causes: Vec<String> = faults.iter().map(|fault| fault.describe(&name)).collect();
        Error { message: causes.join("; "), draft: Some(Box::new((rules, setup))) }
    })
}
