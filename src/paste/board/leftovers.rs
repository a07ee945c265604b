//! Makes sure that what is set aside around a board is no piece of it.

use std::collections::BTreeSet;

use crate::notation::Error;
use crate::paste::reading::Asides;
use crate::paste::row::FEWEST_CELLS;
use crate::paste::signs::is_disc;
use crate::paste::surroundings::{Line, Paste};

/// The pieces of `text` between spaces and marks, each with how many cells it could be. A word is none.
fn pieces(text: &str, signs: &BTreeSet<String>) -> Vec<(String, usize)> {
    let usual_discs = if signs.contains("0") { "xo12" } else { "xo" };
    let is_cell = |sign: char| {
        let is_any_disc = usual_discs.contains(sign) || !sign.is_alphanumeric() && is_disc(&sign.to_string());
        is_any_disc || signs.contains(&sign.to_string())
    };
    let is_mark = |sign: char| sign.is_ascii() && !sign.is_alphanumeric() && sign != '_' && !is_cell(sign);
    let mut pieces = Vec::new();
    for piece in text.to_lowercase().split(is_mark).filter(|piece| !piece.is_empty()) {
        let is_name = signs.iter().any(|sign| sign.trim_matches(':') == piece);
        let cells = piece.chars().filter(|&sign| is_cell(sign)).count();
        let others = piece.chars().count() - cells;
        // A row may have a slip in it, but "sorry" is a word.
        let is_row = others == 0 || cells > others && !piece.chars().all(char::is_alphabetic);
        pieces.push((piece.into(), if is_row { cells } else { usize::from(is_name) }));
    }
    pieces
}

/// Sets `line` aside, unless it looks like more of a board that has these signs.
pub(super) fn account_for(line: &Line, signs: &BTreeSet<String>, asides: &mut Asides) -> Result<(), Error> {
    let pieces = pieces(&line.text, signs);
    let has_words = line.text.contains("...") || pieces.iter().any(|(_, cells)| *cells == 0);
    let cells: usize = pieces.iter().map(|(_, cells)| cells).sum();
    if cells >= FEWEST_CELLS || cells > 1 && !has_words {
        return Err(line.left_over());
    }
    asides.add_text(&line.text);
    Ok(())
}

/// Refuses a board of `rows` rows if a cell is left beside most of them: those are a column that it has lost.
pub(super) fn check_no_column(rests: &[Line], rows: usize, signs: &BTreeSet<String>) -> Result<(), Error> {
    let first_cell = |rest: &Line| pieces(&rest.text, signs).into_iter().find(|(_, cells)| *cells > 0);
    let lost: Vec<_> = rests.iter().filter_map(first_cell).collect();
    // The numbers of rows all differ.
    let is_column = 2 * lost.len() > rows && BTreeSet::from_iter(&lost).len() < lost.len();
    if is_column && let Some(rest) = rests.iter().find(|rest| first_cell(rest).is_some()) {
        return Err(rest.left_over());
    }
    Ok(())
}

/// For a board with too few rows: one cell alone under its `last_line` is the start of a row that was cut off.
pub(super) fn check_no_stub(paste: &Paste, last_line: usize, signs: &BTreeSet<String>) -> Result<(), Error> {
    let next = Line::new(last_line + 1, paste.whole.lines().nth(last_line).unwrap_or_default());
    if matches!(pieces(&next.text, signs)[..], [(_, 1)]) { Err(next.left_over()) } else { Ok(()) }
}
