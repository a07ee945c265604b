//! Finds game text in a link or a message, perhaps mangled on the way.

use super::error::{Cause, Error, MAX_TEXT_BYTES};
use super::fields::{Fields, unescape};
use super::moves::is_move_letter;
use super::text::is_game_key;

/// Mail programs break no shorter line.
const SHORTEST_WRAPPED: usize = 60;

/// The lines of `text` with their numbers from 1. A link that a mail program has broken is made whole.
pub(crate) fn unwrapped(text: &str) -> Vec<(usize, String)> {
    let mut lines: Vec<(usize, String)> = Vec::new();
    let mut was_long = false;
    for (number, text) in (1..).zip(text.lines()) {
        match lines.last_mut() {
            Some((_, last)) if continues_link(last, text.trim(), was_long) => *last += text.trim(),
            _ => lines.push((number, text.into())),
        }
        was_long = text.len() >= SHORTEST_WRAPPED;
    }
    lines
}

fn continues_link(line: &str, next: &str, was_long: bool) -> bool {
    if line.len() > MAX_TEXT_BYTES {
        return false;
    }
    let link = line.rsplit(' ').next().unwrap_or_default();
    let is_piece =
        !next.contains([' ', ':']) && next.contains(|sign: char| sign.is_ascii_digit() || sign == '=');
    if !is_piece || !link.contains('=') || link.contains("&ok=1") || next.starts_with("ff=") {
        return false;
    }
    let is_open = link.contains("ff=1&") || link.ends_with('&') || next.starts_with('&');
    is_open || was_long && link.contains("://")
}

/// The fields of the first game in `text`, and the rest of the text. `None` if it has no field of a game.
pub(crate) fn find_game_text(text: &str) -> Option<(Result<Fields, Error>, String)> {
    let text = text.replace("&amp;", "&").replace(" &", "&").replace("& ", "&");
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let line = lines.iter_mut().find(|line| line.split_whitespace().any(is_game))?;
    let mut words: Vec<&str> = line.split_whitespace().collect();
    let fields = game_text(&take_game(&mut words)?)?;
    *line = words.join(" ");
    Some((fields, lines.join("\n")))
}

pub(crate) fn trim_punctuation(word: &str) -> &str {
    word.trim_start_matches(|letter: char| "([<\"'*_".contains(letter))
        .trim_end_matches(|letter: char| ")]>\"'*_.,;:!?/\\".contains(letter))
}

fn is_game(word: &str) -> bool {
    has_game_key(trim_punctuation(&unescape(word)))
}

/// Takes out the first word with a game's field in it, and the fields and moves that were typed after it with spaces.
fn take_game(words: &mut Vec<&str>) -> Option<String> {
    let start = words.iter().position(|word| is_game(word))?;
    let mut joined = words[start].to_owned();
    let mut end = start + 1;
    if !joined.contains("://") {
        while let Some(field) = words.get(end).filter(|word| is_game(word)) {
            joined.truncate(joined.trim_end_matches([',', ';']).len());
            joined.extend(["&", field]);
            end += 1;
        }
        let is_moves = |word: &&&str| {
            word.contains(|sign: char| sign.is_ascii_digit())
                && word.bytes().all(|letter| is_move_letter(letter) || b",-".contains(&letter))
        };
        let count = words[end..].iter().take_while(is_moves).count();
        // After moves that run together, a number that starts a sentence is no move.
        let first_moves = joined.rsplit('&').next()?.strip_prefix("pos=");
        if first_moves.is_some_and(|moves| moves.len() <= 2 || end + count == words.len()) {
            for moves in &words[end..end + count] {
                joined.extend(["-", moves]);
            }
            end += count;
        }
    }
    words.drain(start..end);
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
    if !unwrapped.contains('#') && unwrapped.contains("/%23") {
        unwrapped = unwrapped.replacen("%23", "#", 1);
    }
    let (address, fragment) = unwrapped.split_once('#').unwrap_or((&unwrapped, ""));
    let part = if has_game_key(fragment) { fragment } else { address };
    match part.split_once('?') {
        Some((_, query)) if has_game_key(query) => Some(Fields::parse(query)),
        _ => Some(Fields::parse(part)),
    }
}

fn has_game_key(text: &str) -> bool {
    let key = |field: &str| Some(field.split_once('=')?.0.rsplit("%23").next()?.to_ascii_lowercase());
    text.split(['&', '?', '#']).filter_map(key).any(|key| is_game_key(&key))
}
