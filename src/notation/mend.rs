//! Finds game text in a link or a message, perhaps mangled on the way.

use super::error::{Cause, Error};
use super::fields::{Fields, unescape};
use super::moves::is_move_letter;
use super::text::is_game_key;

/// `None` if `text` has no field of a game.
pub(super) fn find_fields(text: &str) -> Option<Result<Fields, Error>> {
    let text = text.replace("&amp;", "&").replace(" &", "&").replace("& ", "&");
    game_text(&gather_text(&text)?)
}

pub(super) fn trim_punctuation(word: &str) -> &str {
    word.trim_start_matches(|letter: char| "([<\"'*_".contains(letter))
        .trim_end_matches(|letter: char| ")]>\"'*_.,;:!?/\\".contains(letter))
}

/// The first word with a game's field in it, and what belongs to it: fields and moves that were
/// typed with spaces, and lines that a mail program has wrapped.
fn gather_text(text: &str) -> Option<String> {
    let is_game = |word: &str| has_game_key(trim_punctuation(&unescape(word)));
    let mut lines = text.lines().skip_while(|line| !line.split_whitespace().any(is_game));
    let mut words = lines.next()?.split_whitespace().skip_while(|word| !is_game(word)).peekable();
    let mut joined = words.next()?.to_owned();
    if !joined.contains("://") {
        while let Some(field) = words.next_if(|word| is_game(word)) {
            joined.truncate(joined.trim_end_matches([',', ';']).len());
            joined.extend(["&", field]);
        }
        let is_moves =
            |word: &str| word.bytes().all(|letter| is_move_letter(letter) || b",-".contains(&letter));
        if joined.rsplit('&').next()?.starts_with("pos=") && words.clone().all(is_moves) {
            words.by_ref().for_each(|moves| joined.extend(["-", moves]));
        }
    }
    let is_wrapped = |line: &&str| {
        !line.contains([' ', ':']) && line.contains(|letter: char| letter.is_ascii_digit() || letter == '=')
    };
    joined.extend(lines.map(str::trim).take_while(is_wrapped).filter(|_| words.peek().is_none()));
    Some(joined)
}

fn game_text(joined: &str) -> Option<Result<Fields, Error>> {
    // Markdown repeats the address: [text](address).
    let link = trim_punctuation(joined.rsplit("](").next()?);
    let mut unwrapped = link.to_owned();
    if !has_game_key(link) {
        // Escaped whole, as inside a redirecting link.
        unwrapped = unescape(link);
    }
    if !has_game_key(&unwrapped) {
        return None;
    } else if unwrapped.ends_with('…') || joined.ends_with("...") {
        return Some(Err(Cause::CutLink.into()));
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
