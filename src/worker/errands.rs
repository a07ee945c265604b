//! Short jobs that need much code: reading what people paste or import, and making QR codes.

use qrcodegen::{QrCode, QrCodeEcc};

use super::protocol::{Code, Done, Errand, FileLine, Preview};
use crate::game::Rules;
use crate::notation::paste::reading::{How, Reading};
use crate::notation::text::{read_rules, setup_fields};
use crate::notation::{Cause, Error, Fields, colour, game_fields, paste};
use crate::words::{Text, reading, say};

/// Among words, fewer numbers than this are more likely an amount than a game.
const FEWEST_MOVES: usize = 4;

pub(crate) fn run(errand: &Errand) -> Done {
    match errand {
        Errand::ReadPaste { text, rules } => {
            let rules = Fields::parse(rules).and_then(|fields| read_rules(&fields));
            Done::Paste(preview(text, rules.unwrap_or_default()))
        }
        Errand::ReadFile { text } => Done::File(read_file(text)),
        Errand::MakeCode { link } => Done::Code(code(link)),
    }
}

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
fn preview(text: &str, rules: Rules) -> Preview {
    let found = match paste::read(text, rules) {
        Err(error) if rules != Rules::default() => paste::read(text, Rules::default()).map_err(|_| error),
        found => found,
    };
    match found {
        Ok(found) => {
            let all = std::iter::once(&found.usual).chain(&found.others);
            let mut readings: Vec<_> =
                all.map(|one| (game_text(one, &found.fields), reading::how(&one.how))).collect();
            readings[0].1 = Text::sentences([readings[0].1.clone(), reading::asides(&found.asides)]);
            Preview { readings, refusal: Text::Nothing }
        }
        Err(error) => {
            Preview { readings: draft_in(&error).into_iter().collect(), refusal: reading::error(&error) }
        }
    }
}

fn draft_in(error: &Error) -> Option<(String, Text)> {
    let Cause::Faulty(board) = &*error.0 else { return None };
    Some((
        with_colours(setup_fields(&board.rules, &board.setup), &board.symbols, &board.rules),
        Text::Nothing,
    ))
}

fn read_file(text: &str) -> Vec<FileLine> {
    let games = paste::split_games(text, Rules::default());
    let has_words =
        games.len() > 1 && games.iter().any(|game| paste::read(&game.1, Rules::default()).is_err());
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

pub(crate) fn code(link: &str) -> Code {
    let Ok(code) = QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low) else { return Code::default() };
    let mut path = String::new();
    for y in 0..code.size() {
        for x in 0..code.size() {
            if code.get_module(x, y) {
                path += &format!("M{x} {y}h1v1h-1z");
            }
        }
    }
    Code { side: code.size(), path }
}
