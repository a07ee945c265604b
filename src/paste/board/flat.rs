//! A board as one list of cells, whose rows only their number tells apart.

use std::collections::BTreeSet;

use super::cells;
use super::leftovers::account_for;
use crate::game::Rules;
use crate::notation::Cause;
use crate::paste::reading::{Direction, Found, Shape};
use crate::paste::row::stretch;
use crate::paste::signs::{cell, filled_cell, has_large_number};
use crate::paste::surroundings::{Line, Paste};

/// Two players and the empty cell. Moves that fill a board name more columns than this.
const MOST_SIGNS: usize = 3;

/// `None` unless the text has a long list of a few signs.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Found> {
    // A bracket ends a list, so it stays as a word that is no cell.
    let spread = paste.text().replace(['[', ']'], " <> ");
    let is_divider = |sign: char| sign.is_whitespace() || ",;=\"".contains(sign);
    let words: Vec<&str> = spread.split(is_divider).filter(|word| !word.is_empty()).collect();
    let (mut cells, mut sides) = stretch(&words, filled_cell);
    let (index, longest) = words.iter().enumerate().max_by_key(|(_, word)| word.chars().count())?;
    if longest.chars().count() > cells.len() {
        let (label, signs) = longest.split_once(':').unwrap_or(("", longest));
        sides = [[&words[..index], &[label]].concat(), words[index + 1..].to_vec()];
        cells = signs.chars().map(|sign| cell(&sign.to_string())).collect::<Option<_>>()?;
    }
    // Fewer could be moves in so few columns.
    let is_long = cells.len() > MOST_SIGNS * usize::from(rules.size().height) + 1;
    let kinds = || BTreeSet::from_iter(&cells[1..cells.len() - 1]).len();
    if !is_long || kinds() > MOST_SIGNS || has_large_number(&cells) {
        return None;
    }
    // The board may be from before such a move, or from after it.
    let is_move = |word: &&&str| word.contains("move:") && word.ends_with(char::is_numeric);
    match sides[1].iter().find(is_move) {
        Some(word) => Some(Err(Line::new(1, word).left_over())),
        None => Some(read_cells(&cells, &sides.join(&"<>").join(" "), paste, rules)),
    }
}

fn read_cells(cells: &[String], rest: &str, paste: &Paste, rules: Rules) -> Found {
    let size = paste.sizes().into_iter().find(|size| size.area() == cells.len()).unwrap_or(rules.size());
    let directions = [Direction::RowsDown, Direction::RowsUp, Direction::ColumnsUp, Direction::ColumnsDown];
    let mut orders = directions.map(|direction| (size, direction));
    // The data set that writes x, o and b goes column by column.
    if cells.iter().any(|cell| cell == "b") {
        orders[..3].rotate_right(1);
    }
    let area = size.area();
    let miscount = Cause::CellCount { found: cells.len(), expected: area };
    let read = |start: usize| cells::read(Shape::FlatList, &cells[start..][..area], &orders, rules, paste);
    let (mut readings, label) = match cells.len().checked_sub(area) {
        Some(0) => (read(0)?, ""),
        // One more is a label, if it is plain at which end.
        Some(1) => match (read(0), read(1)) {
            (Ok(readings), Err(_)) => (readings, cells[area].as_str()),
            (Err(_), Ok(readings)) => (readings, cells[0].as_str()),
            _ => return Err(miscount.into()),
        },
        _ => return Err(miscount.into()),
    };
    readings.asides.add_text(label);
    let signs = cells.iter().cloned().collect();
    for part in rest.split("<>") {
        account_for(&Line::new(1, part), &signs, &mut readings.asides)?;
    }
    Ok(readings)
}
