//! Game text and links, from here or from another solver.

use super::list;
use super::reading::{How, Reading, Readings};
use crate::game::Rules;
use crate::notation::mend::{find_fields, trim_punctuation};
use crate::notation::{Cause, Error, Fields, read_game};

/// What other sites call their moves.
const FOREIGN_KEYS: [&str; 6] = ["moves", "position", "game", "sequence", "p", "m"];

pub(super) fn read(text: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    if let Some(found) = find_fields(text) {
        return Some(found.and_then(read_fields));
    }
    let text = text.replace("&amp;", "&");
    let address = text.split_whitespace().find(|word| word.contains("://"))?;
    match foreign_moves(trim_punctuation(address)) {
        Some(moves) => Some(list::read(moves, rules)),
        None if text.trim() == address => Some(Err(Cause::NoGameInLink.into())),
        None => None,
    }
}

fn read_fields(fields: Fields) -> Result<Readings, Error> {
    if fields.has("puzzle") {
        return Err(Cause::NoGameInLink.into());
    }
    let usual = Reading { game: read_game(&fields)?, how: How::GameText };
    Ok(Readings { usual, others: Vec::new(), is_plain: true, fields })
}

fn foreign_moves(address: &str) -> Option<&str> {
    let mut fields = address.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    let named = fields.find(|field| FOREIGN_KEYS.contains(&field.0)).map(|field| field.1);
    let last = address.split_once("://")?.1.rsplit_once(['/', '#', '?']).map(|split| split.1);
    named.or(last.filter(|last| !last.is_empty() && last.bytes().all(|digit| digit.is_ascii_digit())))
}
