//! Reads what people paste or import.

use super::protocol::{FileLine, PastedGame, Preview};
use crate::game::Rules;
use crate::notation::text::{read_rules, setup_fields};
use crate::notation::{Cause, Error, Fields, colour, game_fields};
use crate::paste;
use crate::paste::reading::{How, Reading};
use crate::words::{Text, reading, say};

/// Among words, fewer numbers than this are more likely an amount than a game.
const FEWEST_MOVES: usize = 4;
/// The page takes a worker that stays silent for broken.
const GAMES_BETWEEN_REPORTS: usize = 1000;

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

/// `report` is told how far it has come, in percent.
pub(crate) fn read_file(text: &str, report: &dyn Fn(u16)) -> Vec<FileLine> {
    let games = paste::split_games(text, Rules::default());
    let mut lines = Vec::new();
    let mut short_ones = Vec::new();
    let mut has_words = false;
    for (index, (number, text)) in games.iter().enumerate() {
        if index > 0 && index % GAMES_BETWEEN_REPORTS == 0 {
            report((100 * index / games.len()) as u16);
        }
        let found = paste::read(text, Rules::default());
        has_words |= found.is_err();
        let game = match found {
            Ok(found) if is_short(&found.usual) && !found.asides.is_empty() => Err(say!("import-doubtful")),
            Ok(found) => {
                if is_short(&found.usual) {
                    short_ones.push(index);
                }
                Ok(game_text(&found.usual, &found.fields))
            }
            Err(error) => Err(reading::error(&error)),
        };
        lines.push(FileLine { number: *number as u32, game });
    }
    // Nobody sees a preview of a file, and any document has numbers in it.
    if has_words {
        for index in short_ones {
            lines[index].game = Err(say!("import-doubtful"));
        }
    }
    lines
}

fn is_short(found: &Reading) -> bool {
    matches!(found.how, How::Numbers { .. }) && found.game.moves().len() < FEWEST_MOVES
}
