//! Game text and links, from here or from another solver.

use super::reading::{Asides, Found, How, Reading, Readings};
use super::surroundings::Paste;
use super::{board, moves};
use crate::game::Rules;
use crate::notation::mend::{find_game_text, trim_punctuation};
use crate::notation::text::read_rules;
use crate::notation::{Cause, Fields, read_game, unescape};

/// What other sites call their moves.
const FOREIGN_KEYS: [&str; 4] = ["moves", "position", "game", "sequence"];
/// Any site has numbers in its paths. After a part with one of these in it, they are moves.
const GAME_PATHS: [&str; 6] = ["connect", "four", "c4", "position", "solve", "play"];

fn has_position(fields: &Fields) -> bool {
    ["pos", "board", "moves", "ff"].iter().any(|key| fields.has(key))
}

fn address_in(text: &str) -> Option<&str> {
    text.split_whitespace().find(|word| word.contains("://") || word.starts_with('?') && word.contains('='))
}

/// Whether `line` says itself that it is a game: it has a position in a link or in game text, or is only rules.
pub(super) fn is_in(line: &str) -> bool {
    match find_game_text(line) {
        Some((Ok(fields), rest)) => has_position(&fields) || rest.is_empty() && !line.contains("://"),
        Some((Err(_), _)) => true,
        None => address_in(line).and_then(foreign_moves).is_some(),
    }
}

/// The position that stands beside a link, if there is one.
fn read_beside(rest: &str, rules: Rules) -> Option<Found> {
    let paste = Paste::of(rest);
    let is_game = |found: &Readings| found.usual.game.moves().len() >= 3;
    board::read(&paste, rules).or_else(|| moves::read(&paste, rules).ok().filter(is_game).map(Ok))
}

/// `None` if the text has neither.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Found> {
    let text = paste.text().replace("&amp;", "&");
    let (found, rest) = match find_game_text(&text) {
        // Fields without a position give the rules for one beside them.
        Some((Ok(fields), rest))
            if !has_position(&fields)
                && let Some(beside) = read_beside(&rest, read_rules(&fields).unwrap_or(rules)) =>
        {
            (beside, fields.to_string())
        }
        Some((fields, rest)) if find_game_text(&rest).is_some_and(|(other, _)| other != fields) => {
            (Err(Cause::SeveralGames(2).into()), rest)
        }
        Some((fields, rest)) => (fields.and_then(read_fields), rest),
        None => {
            let address = address_in(&text)?;
            let rest = text.replacen(address, "", 1);
            match foreign_moves(address) {
                Some(_) if read_beside(&rest, rules).is_some() => (Err(Cause::SeveralGames(2).into()), rest),
                Some(moves) => (moves::read(&Paste::of(&moves), rules), rest),
                None if text.trim() == address => (Err(Cause::NoGameInLink.into()), rest),
                None => return None,
            }
        }
    };
    Some(found.map(|readings| readings.besides(Asides::of(rest.lines()))))
}

fn read_fields(fields: Fields) -> Found {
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
    let address = trim_punctuation(address);
    let (path, last) = address.rsplit_once(['/', '#', '?'])?;
    let place = path.trim_end_matches('/').rsplit('/').next()?;
    let is_of_game = place == "pos" || GAME_PATHS.iter().any(|word| place.contains(word));
    let mut fields = address.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    let is_short_key = |key: &str| ["p", "m"].contains(&key) && (is_of_game || !place.contains(".php"));
    let named = fields.find(|(key, _)| FOREIGN_KEYS.contains(key) || is_short_key(key));
    let is_bare = !last.is_empty() && last.bytes().all(|digit| digit.is_ascii_digit());
    let is_moves = is_bare && (is_of_game || !address[path.len()..].starts_with('/'));
    named.map(|field| field.1).or(is_moves.then_some(last)).map(unescape)
}
