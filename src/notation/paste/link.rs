//! Game text and links, from here or from another solver, perhaps mangled on the way.

use super::{Reading, Readings, list};
use crate::game::Rules;
use crate::notation::text::is_game_key;
use crate::notation::{Error, Fields, read_game};

/// What other sites call their moves.
const FOREIGN_KEYS: [&str; 6] = ["moves", "position", "game", "sequence", "p", "m"];

pub(super) fn read(text: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    let mut text = text.replace("&amp;", "&");
    for (spaced, tight) in [(" &", "&"), ("& ", "&")] {
        text = text.replace(spaced, tight);
    }
    let words: Vec<&str> = text.split([' ', '\t']).collect();
    if let Some(found) = words.iter().find_map(|word| game_text(word)) {
        return Some(found.and_then(|fields| {
            let usual = Reading { game: read_game(&fields)?, how: "game text".into() };
            Ok(Readings { usual, others: Vec::new(), is_plain: true, fields })
        }));
    }
    let address = text.split_whitespace().find(|word| word.contains("://"))?;
    let moves = foreign_moves(trim_punctuation(address));
    let is_alone = text.trim() == address;
    moves
        .map(|moves| list::read(moves, rules))
        .or_else(|| is_alone.then(|| Err(Error::new("this link holds no game"))))
}

fn trim_punctuation(word: &str) -> &str {
    word.trim_start_matches(|letter: char| "([<\"'*_".contains(letter))
        .trim_end_matches(|letter: char| ")]>\"'*_.,;:!?/\\".contains(letter))
}

/// The fields in `word`, which has no spaces but may run over several lines.
fn game_text(word: &str) -> Option<Result<Fields, Error>> {
    let mut lines = word.lines().skip_while(|line| !line.contains(['=', '%']));
    let first = lines.next()?;
    // A mail program may have wrapped the link, but a line of words after it is no part of it.
    let is_more = |line: &&str| {
        line.contains(|letter: char| letter.is_ascii_digit() || letter == '=') && !line.contains(':')
    };
    let joined: String = std::iter::once(first).chain(lines.take_while(is_more)).collect();
    // Markdown repeats the address: [text](address).
    let link = trim_punctuation(joined.rsplit("](").next()?);
    let mut unwrapped = link.to_owned();
    if !has_game_key(link) {
        // Escaped whole, as inside a redirecting link.
        unwrapped = percent_encoding::percent_decode_str(link).decode_utf8_lossy().into_owned();
    }
    if !has_game_key(&unwrapped) {
        return None;
    } else if unwrapped.ends_with('…') || joined.ends_with("...") {
        return Some(Err(Error::new("the link was cut short: ask for the whole of it")));
    }
    let unwrapped =
        unwrapped.replacen("%23", "#", usize::from(!unwrapped.contains('#') && unwrapped.contains("/%23")));
    let (address, fragment) = unwrapped.split_once('#').unwrap_or((&unwrapped, ""));
    let part = if has_game_key(fragment) { fragment } else { address };
    Some(Fields::parse(
        part.split_once('?').filter(|split| has_game_key(split.1)).map_or(part, |split| split.1),
    ))
}

fn has_game_key(text: &str) -> bool {
    let key = |field: &str| Some(field.split_once('=')?.0.rsplit("%23").next()?.to_ascii_lowercase());
    text.split(['&', '?', '#']).filter_map(key).any(|key| is_game_key(&key))
}

fn foreign_moves(address: &str) -> Option<&str> {
    let mut fields = address.split(['?', '&', '#']).filter_map(|field| field.split_once('='));
    let named = fields.find(|field| FOREIGN_KEYS.contains(&field.0)).map(|field| field.1);
    let last = address.split_once("://")?.1.rsplit_once(['/', '#', '?']).map(|split| split.1);
    named.or(last.filter(|last| !last.is_empty() && last.bytes().all(|digit| digit.is_ascii_digit())))
}
