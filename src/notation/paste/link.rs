//! Game text and links, from here or from another solver.

use super::moves;
use super::reading::{How, Reading, Readings};
use super::surroundings::Paste;
use crate::game::Rules;
use crate::notation::fields::unescape;
use crate::notation::mend::{find_game_text, trim_punctuation};
use crate::notation::text::read_rules;
use crate::notation::{Cause, Error, Fields, read_game};

/// What other sites call their moves.
const FOREIGN_KEYS: [&str; 6] = ["moves", "position", "game", "sequence", "p", "m"];

/// `None` if the text has neither.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Result<Readings, Error>> {
    let mut paste = paste.uncommented();
    let text = paste.text().replace("&amp;", "&");
    let (readings, rest) = match find_game_text(&text) {
        Some((fields, rest)) => (fields.and_then(read_fields), rest),
        None => {
            let is_address =
                |word: &&str| word.contains("://") || word.starts_with('?') && word.contains('=');
            let address = text.split_whitespace().find(is_address)?;
            match foreign_moves(trim_punctuation(address)) {
                Some(moves) => (moves::read(&Paste::of(&moves), rules), text.replacen(address, "", 1)),
                None if text.trim() == address => return Some(Err(Cause::NoGameInLink.into())),
                None => return None,
            }
        }
    };
    if find_game_text(&rest)
        .is_some_and(|(other, _)| Some(other) != find_game_text(&text).map(|first| first.0))
    {
        return Some(Err(Cause::SeveralGames(2).into()));
    }
    rest.lines().for_each(|line| paste.asides.add_text(line));
    Some(readings.map(|readings| readings.besides(paste.asides)))
}

fn read_fields(fields: Fields) -> Result<Readings, Error> {
    if fields.has("puzzle") {
        return Err(Cause::NoGameInLink.into());
    }
    // In game text `moves` counts the moves of `pos`. Without that, it is another site's list.
    let is_own = ["pos", "board", "ff", "save"].iter().any(|key| fields.has(key));
    if let Some(moves) = fields.text("moves")?.filter(|moves| !is_own && moves != "0") {
        return moves::read(&Paste::of(&moves), read_rules(&fields)?);
    }
    let usual = Reading::new(read_game(&fields)?, How::GameText);
    Ok(Readings { fields, ..Readings::plain(usual) })
}

fn foreign_moves(address: &str) -> Option<String> {
    let mut fields = address.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    let named = fields.find(|field| FOREIGN_KEYS.contains(&field.0)).map(|field| field.1);
    let path = address.split_once("://").and_then(|(_, path)| path.rsplit_once(['/', '#', '?']));
    let last = path
        .map(|(_, last)| last)
        .filter(|last| !last.is_empty() && last.bytes().all(|digit| digit.is_ascii_digit()));
    named.or(last).map(unescape)
}
