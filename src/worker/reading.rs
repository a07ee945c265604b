//! Reads what people paste or import.

use super::protocol::{FileLine, Preview};
use crate::game::Rules;
use crate::notation::text::{read_rules, setup_fields};
use crate::notation::{Cause, Error, Fields, colour, game_fields};
use crate::paste;
use crate::paste::reading::{How, Reading};
use crate::words::{Text, reading, say};
use crate::worker::protocol::PastedGame;

/// Among words, fewer numbers than this are more likely an amount than a game.
const FEWEST_MOVES: usize = 4;

fn with_colours(mut fields: Fields, symbols: &[String], rules: &Rules) -> String {
    fields.add_all("colours", colour::of_symbols(symbols, rules.players()));
    fields.to_string()
}

/// `fields` are those of the whole text, if it was game text.
fn game_text(found: &Reading, fields: &Fields) -> String {
    match &found.how {
        How::GameText => fields.to_string(),
        _ if found.symbols.is_empty() => crate::notation::write(&found.game),
        _ => with_colours(game_fields(&found.game), &found.symbols, found.game.rules()),
    }
}

/// Forms that do not name their rules are read by `rules`, or failing that as Classic.
pub(super) fn preview(text: &str, rules: &str) -> Preview {
    let rules = Fields::parse(rules).and_then(|fields| read_rules(&fields)).unwrap_or_default();
    let found = match paste::read(text, rules) {
        Err(error) if rules != Rules::default() => paste::read(text, Rules::default()).map_err(|_| error),
        found => found,
    };
    match found {
        Ok(found) => {
            let how = Text::sentences([reading::how(&found.usual.how), reading::asides(&found.asides)]);
            let mut readings = vec![PastedGame { text: game_text(&found.usual, &found.fields), how }];
            for other in &found.others {
                readings.push(PastedGame {
                    text: game_text(other, &found.fields),
                    how: reading::how(&other.how),
                });
            }
            Preview { readings, refusal: Text::Nothing }
        }
        Err(error) => {
            Preview { readings: draft_in(&error).into_iter().collect(), refusal: reading::error(&error) }
        }
    }
}

fn draft_in(error: &Error) -> Option<PastedGame> {
    let Cause::Faulty(board) = &*error.0 else { return None };
    let text = with_colours(setup_fields(&board.rules, &board.setup), &board.symbols, &board.rules);
    Some(PastedGame { text, how: Text::Nothing })
}

pub(crate) fn read_file(text: &str) -> Vec<FileLine> {
    let games = paste::split_games(text, Rules::default());
    let has_words =
        games.len() > 1 && games.iter().any(|(_, text)| paste::read(text, Rules::default()).is_err());
    games
        .iter()
        .map(|(number, text)| FileLine { number: *number as u32, game: read_game(text, has_words) })
        .collect()
}

/// Nobody sees a preview of a file, and any document has numbers in it.
fn read_game(text: &str, has_words: bool) -> Result<String, Text> {
    let found = paste::read(text, Rules::default()).map_err(|error| reading::error(&error))?;
    let is_short =
        matches!(found.usual.how, How::Numbers { .. }) && found.usual.game.moves().len() < FEWEST_MOVES;
    if is_short && (has_words || !found.asides.is_empty()) {
        return Err(say!("import-doubtful"));
    }
    Ok(game_text(&found.usual, &found.fields))
}
