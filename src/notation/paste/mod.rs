//! Positions as people paste them: links, lists of moves, grids and flat lists of cells.

mod cells;
mod clean;
mod grid;
mod link;
mod list;
pub(crate) mod reading;
#[cfg(test)]
mod tests;

use self::reading::Readings;
use super::error::{Error, check_length};
use crate::game::Rules;

/// Forms that do not name their rules are taken to be played by `rules`.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Readings, Error> {
    check_length(text)?;
    let clean = clean::clean(text);
    link::read(&clean, rules)
        .or_else(|| grid::read(&clean, rules))
        .or_else(|| grid::read_flat(&clean, rules))
        .unwrap_or_else(|| list::read(&clean, rules))
}

/// Whether a line of a file is more than blank or a `# comment`.
pub(crate) fn holds_game(line: &str) -> bool {
    !matches!(line.split_whitespace().next(), None | Some("#"))
}

/// A spreadsheet quotes a line that has a comma in it, and pads it with separators.
#[cfg(any(target_arch = "wasm32", test, fuzzing))]
pub(crate) fn trim_cell(line: &str) -> &str {
    line.trim_matches(|edge: char| edge.is_whitespace() || "\",;".contains(edge))
}

/// The games of a file: the whole of it if it is one game over several lines, else each line.
pub(crate) fn split_games(text: &str) -> Vec<&str> {
    let lines: Vec<&str> = text.lines().filter(|line| holds_game(line)).collect();
    if check_length(text).is_err() || lines.len() < 2 {
        return lines;
    }
    let (rules, clean) = (Rules::default(), clean::clean(text));
    // Not a move or two of a list that runs down the page, nor a line of words around a game.
    let is_whole_game = |line: &&&str| {
        !line.contains(". ") && (line.contains('=') || line.chars().filter(char::is_ascii_digit).count() > 2)
    };
    let is_one_game = match grid::read(&clean, rules).or_else(|| grid::read_flat(&clean, rules)) {
        Some(grid) => grid.is_ok() || lines.iter().any(|line| read(line, rules).is_err()),
        None => lines.iter().filter(is_whole_game).count() <= 1 && read(text, rules).is_ok(),
    };
    if is_one_game { vec![text] } else { lines }
}
