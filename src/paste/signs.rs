//! What a sign or a word can stand for: a cell, a disc, or a player.

use crate::notation::colour::Colour;

/// These frame or divide cells, and are never one.
const MARKS: &str = "|,;:=!&\"'()[]{}<>";
/// Programs spell cells out.
const NAMES: &str = "none null nil empty blank red yellow black white green blue";
/// No one uses these for a disc. Any other sign is the empty cell if it lies as one.
pub(super) const BLANKS: [&str; 11] = ["", ".", "-", "_", "·", "?", "none", "null", "nil", "empty", "blank"];
/// Where the numbers of discs do not tell who began, the one that is earlier here did.
const USUAL_ORDER: &str =
    "0 1 x red a # @ ● ❌ 2 -1 o yellow ⭕ ○ ◯ b black ⚫ w white 3 green 4 orange blue purple brown pink";
/// These say who makes a move.
const MOVERS: &str = "red yellow blue green black white r y x o player1 player2 player3 player4";

/// Whether `word` is one of the words of `list`.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

/// An emoji as chat programs spell it, `:red_circle:`, at the start of `text`.
pub(super) fn short_code(text: &str) -> Option<&str> {
    let name = text.strip_prefix(':')?.split_once(':')?.0;
    let is_name = !name.is_empty() && name.bytes().all(|sign| sign.is_ascii_lowercase() || sign == b'_');
    is_name.then(|| &text[..name.len() + 2])
}

/// `text` as one cell, in lower case, if it can be one. A cell that holds only spaces is empty.
pub(super) fn cell(text: &str) -> Option<String> {
    let text = text.trim_matches(|sign| " \t\n\"'()[]{}|".contains(sign)).to_lowercase();
    // Programs print 1.0, or 1., for a disc.
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(&text);
    if let Ok(number @ -1..=99) = whole.parse::<i8>()
        && !whole.starts_with("00")
    {
        return Some(number.to_string());
    }
    let is_mark = text.contains(|sign: char| MARKS.contains(sign) || sign.is_control());
    let is_one_sign = text.chars().count() <= 1 && !is_mark;
    (is_one_sign || short_code(&text) == Some(&text) || is_among(&text, NAMES)).then_some(text)
}

/// A sentence after a row may start with "I".
pub(super) fn filled_cell(text: &str) -> Option<String> {
    cell(text).filter(|cell| !cell.is_empty() && text != "I")
}

pub(super) fn is_number(sign: &str) -> bool {
    sign.parse::<i8>().is_ok()
}

/// Whether one of `cells` is a number that stands for no player. Those at the ends may be labels.
pub(super) fn has_large_number(cells: &[String]) -> bool {
    cells[1..cells.len() - 1].iter().any(|cell| cell.parse::<u8>().is_ok_and(|number| number > 4))
}

pub(super) fn is_usual_blank(sign: &str) -> bool {
    BLANKS.contains(&sign) || sign == "0"
}

pub(super) fn name_of(sign: &str) -> &str {
    Colour::of_symbol(sign).map_or(sign, |colour| colour.into())
}

pub(super) fn rank(sign: &str) -> Option<usize> {
    USUAL_ORDER.split(' ').position(|known| known == name_of(sign))
}

/// Whether it is a sign that people use for discs.
pub(super) fn is_disc(sign: &str) -> bool {
    rank(sign).is_some() && sign != "0" && sign != "#"
}

pub(super) fn is_mover(text: &str) -> bool {
    is_among(&text.to_lowercase().replace(' ', ""), MOVERS)
}
