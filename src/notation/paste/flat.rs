//! A board as one list of cells, whose rows only their number tells apart.

use std::collections::BTreeSet;

use super::cells::{self, Order, named_size};
use super::grid::account_for;
use super::reading::{Asides, Readings, Shape};
use super::row::{cell, longest_run};
use super::surroundings::Paste;
use crate::game::{Rules, Size};
use crate::notation::{Cause, Error};

/// Two players and the empty cell. Moves that fill a board name more columns than this.
const MOST_SIGNS: usize = 3;

fn kinds(cells: &[String]) -> BTreeSet<String> {
    cells.iter().cloned().collect()
}

/// `None` unless the text has a long list of a few signs.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Result<Readings, Error>> {
    let text = paste.text();
    // A bracket ends a list, so it stays as a word that is no cell.
    let spread = text.replace(['[', ']'], " <> ");
    let is_divider = |sign: char| sign.is_whitespace() || ",;=\"".contains(sign);
    let words: Vec<&str> = spread.split(is_divider).filter(|word| !word.is_empty()).collect();
    let read: Vec<Option<String>> =
        words.iter().map(|word| cell(word).filter(|cell| !cell.is_empty())).collect();
    let mut run = longest_run(&read);
    let mut cells: Vec<String> = read[run.clone()].iter().flatten().cloned().collect();
    let (index, longest) = words.iter().enumerate().max_by_key(|(_, word)| word.chars().count())?;
    if longest.chars().count() > cells.len() {
        run = index..index + 1;
        cells = longest.chars().map(|sign| cell(&sign.to_string())).collect::<Option<_>>()?;
    }
    // Fewer could be moves in so few columns.
    let is_long = cells.len() > MOST_SIGNS * usize::from(rules.size().height) + 1;
    if !is_long
        || kinds(&cells[1..cells.len() - 1]).len() > MOST_SIGNS
        || kinds(&cells).iter().any(|sign| sign.parse::<u8>().is_ok_and(|number| number > 4))
            && cells.len() != rules.size().area() + 1
    {
        return None;
    }
    let rest = [&words[..run.start], &["<>"], &words[run.end..]].concat().join(" ");
    Some(read_cells(&cells, &rest, &paste.whole, rules))
}

fn read_cells(cells: &[String], rest: &str, text: &str, rules: Rules) -> Result<Readings, Error> {
    let size = named_size(text).find(|size| size.area() == cells.len()).unwrap_or(rules.size());
    let Size { width, height } = size;
    let mut orders = [
        Order::RowsDown(width, height),
        Order::ColumnsUp(width, height),
        Order::RowsUp(width, height),
        Order::ColumnsDown(width, height),
    ];
    // The data set that writes x, o and b goes column by column.
    if cells.iter().any(|cell| cell == "b") {
        orders.swap(0, 1);
    }
    let mut asides = Asides::default();
    let read = |cells: &[String]| cells::read(Shape::FlatList, cells, &orders, rules, text);
    let readings = if cells.len() == size.area() {
        read(cells)?
    } else {
        // One more is a label, if it is plain at which end.
        let miscount = || Cause::CellCount { found: cells.len(), expected: size.area() }.into();
        let without = |start: usize| cells.get(start..start + size.area()).and_then(|cells| read(cells).ok());
        let (label, readings) = match (without(0), without(1)) {
            _ if cells.len() != size.area() + 1 => return Err(miscount()),
            (Some(readings), None) => (&cells[size.area()], readings),
            (None, Some(readings)) => (&cells[0], readings),
            _ => return Err(miscount()),
        };
        asides.add_text(label);
        readings
    };
    for part in rest.split("<>") {
        account_for(part, 1, &kinds(cells), &mut asides)?;
    }
    Ok(readings.besides(asides))
}
