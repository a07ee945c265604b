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
        Errand::ReadFile { text, is_whole } => Done::File(read_file(text, *is_whole)),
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
        How::Cells { symbols, .. } => with_colours(game_fields(&found.game), symbols, found.game.rules()),
        _ => crate::notation::write(&found.game),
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
            let readings = all.map(|one| (game_text(one, &found.fields), reading::how(&one.how))).collect();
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

fn read_file(text: &str, is_whole: bool) -> Vec<FileLine> {
    if is_whole && let [game] = paste::split_games(text)[..] {
        return vec![FileLine { number: 1, game: read_line(game, Company::None) }];
    }
    let company = if has_words(text) { Company::Words } else { Company::Games };
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        let line = paste::trim_cell(line);
        if paste::holds_game(line) {
            lines.push(FileLine { number, game: read_line(line, company) });
        }
    }
    lines
}

/// What else is in the file that a line comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Company {
    None,
    Games,
    Words,
}

/// Nobody sees a preview of a file, and any document has numbers in it. So guesses are few.
fn read_line(text: &str, company: Company) -> Result<String, Text> {
    let found = paste::read(text, Rules::default()).map_err(|error| reading::error(&error))?;
    let has_run = text.split(|sign: char| !sign.is_ascii_digit()).any(|run| run.len() >= FEWEST_MOVES);
    let is_sure = match found.usual.how {
        How::Numbers { .. } if has_words(text) && !has_run => false,
        How::Numbers { .. } if company == Company::Words && found.usual.game.moves().len() < FEWEST_MOVES => {
            false
        }
        _ => found.is_plain || company == Company::None,
    };
    if is_sure { Ok(game_text(&found.usual, &found.fields)) } else { Err(say!("import-doubtful")) }
}

/// Comments and the letters of moves aside.
fn has_words(text: &str) -> bool {
    let lines = text.lines().filter(|line| paste::holds_game(line) && !line.contains('='));
    lines.flat_map(|line| line.split(|sign: char| !sign.is_alphabetic())).any(|word| word.len() > 2)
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
