//! Game text and links, from here or from another solver.

use super::reading::{How, Reading, Readings};
use super::surroundings::Paste;
use super::{moves, read_board};
use crate::game::Rules;
use crate::notation::fields::unescape;
use crate::notation::mend::{find_game_text, trim_punctuation};
use crate::notation::text::read_rules;
use crate::notation::{Cause, Error, Fields, read_game};

/// What other sites call their moves.
const FOREIGN_KEYS: [&str; 4] = ["moves", "position", "game", "sequence"];
/// Any site has numbers in its paths. After a part with one of these in it, they are moves.
const GAME_PATHS: [&str; 6] = ["connect", "four", "c4", "pos", "solve", "play"];

/// The position that stands beside a link, if there is one.
fn read_beside(rest: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    let paste = Paste::of(rest);
    let is_game = |found: &Readings| found.usual.game.moves().len() >= 3;
    read_board(&paste, rules).or_else(|| moves::read(&paste, rules).ok().filter(is_game).map(Ok))
}

/// `None` if the text has neither.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Result<Readings, Error>> {
    let mut paste = paste.uncommented();
    let text = paste.text().replace("&amp;", "&");
    let (readings, rest) = match find_game_text(&text) {
        // Fields without a position give the rules for one beside them.
        Some((Ok(fields), rest))
            if !["pos", "board", "moves", "ff"].iter().any(|key| fields.has(key))
                && let Some(beside) = read_beside(&rest, read_rules(&fields).unwrap_or(rules)) =>
        {
            paste.asides.add_text(&fields.to_string());
            return Some(beside.map(|readings| readings.besides(paste.asides)));
        }
        Some((fields, rest)) => (fields.and_then(read_fields), rest),
        None => {
            let is_address =
                |word: &&str| word.contains("://") || word.starts_with('?') && word.contains('=');
            let address = text.split_whitespace().find(is_address)?;
            let rest = text.replacen(address, "", 1);
            match foreign_moves(trim_punctuation(address)) {
                Some(_) if read_beside(&rest, rules).is_some() => {
                    return Some(Err(Cause::SeveralGames(2).into()));
                }
                Some(moves) => (moves::read(&Paste::of(&moves), rules), rest),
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
    let (path, last) = address.rsplit_once(['/', '#', '?'])?;
    let place = path.trim_end_matches('/').rsplit('/').next()?;
    let is_of_game = GAME_PATHS.iter().any(|word| place.contains(word));
    let mut fields = address.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    let named = fields.find(|field| {
        FOREIGN_KEYS.contains(&field.0)
            || ["p", "m"].contains(&field.0) && (is_of_game || !place.contains(".php"))
    });
    let is_bare = !last.is_empty() && last.bytes().all(|digit| digit.is_ascii_digit());
    let is_moves = is_bare && (is_of_game || !address[path.len()..].starts_with('/'));
    named.map(|field| field.1).or(is_moves.then_some(last)).map(unescape)
}
