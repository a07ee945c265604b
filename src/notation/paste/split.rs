//! Whether a text is one game, or a list with a game in each line.

use super::clean::without_escapes;
use super::list::{self, RUN_TOGETHER};
use super::surroundings::{Paste, unwrapped};
use super::words::{is_mover, words};
use super::{grid, link, read_board, read_one};
use crate::game::Rules;
use crate::notation::error::check_length;

/// Whether a line of a file is more than blank or a `# comment`.
pub(crate) fn holds_game(line: &str) -> bool {
    !matches!(without_escapes(line).split_whitespace().next(), None | Some("#"))
}

/// A spreadsheet quotes a line that has a comma in it, and pads it with separators.
pub(crate) fn trim_cell(line: &str) -> &str {
    line.trim_matches(|edge: char| edge.is_whitespace() || "\",;\u{feff}".contains(edge))
}

/// The games of a text, each with the number of its first line.
pub(crate) fn split_games(text: &str, rules: Rules) -> Vec<(usize, String)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut lines = Vec::new();
    for line in unwrapped(&text) {
        if holds_game(trim_cell(&line.text)) {
            lines.push((line.number, trim_cell(&line.text).to_owned()));
        }
    }
    let is_one_game = match lines.len() {
        _ if check_length(&text).is_err() => false,
        0 => grid::read(&Paste::of(&text), rules).is_some(),
        1 => true,
        _ => !is_list(&text, &lines, rules),
    };
    if is_one_game { vec![(lines.first().map_or(1, |line| line.0), text)] } else { lines }
}

fn is_list(text: &str, lines: &[(usize, String)], rules: Rules) -> bool {
    let pastes = || lines.iter().map(|line| Paste::of(&line.1));
    let is_position = |paste: &Paste| {
        link::read(paste, rules).is_some() || read_board(paste, rules).is_some_and(|found| found.is_ok())
    };
    if pastes().filter(is_position).nth(1).is_some() {
        return true;
    } else if read_board(&Paste::of(text), rules).is_some() {
        return false;
    }
    // A line with one player's moves is no game.
    let mover =
        |line: &str| line.split_once(':').map(|split| split.0.to_owned()).filter(|name| is_mover(name));
    if let [(_, first), (_, second)] = lines
        && mover(first).zip(mover(second)).is_some_and(|(one, other)| one != other)
    {
        return false;
    }
    // The lines of a list that goes on, in brackets or with numbered moves, are no games of their own.
    let is_open = lines[0].1.matches('[').count() > lines[0].1.matches(']').count();
    let is_numbered = words(&Paste::of(text)).1;
    let is_whole = |paste: &Paste| {
        let (words, _) = words(paste);
        let moves = list::longest(&words, &rules);
        let runs_together = moves.iter().any(|word| word.moves() >= RUN_TOGETHER);
        runs_together || moves.len() >= RUN_TOGETHER && !is_open && !is_numbered || is_position(paste)
    };
    match pastes().filter(is_whole).take(2).count() {
        0 => false,
        1 => {
            lines.iter().all(|line| read_one(&line.1, rules).is_ok_and(|found| found.is_plain))
                && !is_numbered
        }
        _ => true,
    }
}
