//! Finds the cells of a board in a text: a grid, with or without a frame and headings, or a flat list.

use super::cells::{self, Order, Row};
use super::clean::is_letter;
use super::reading::{Readings, Shape};
use crate::game::{Rules, RulesError};
use crate::notation::{Cause, Error};

const MOST_CHECKED: usize = 1000;

/// A line of the text that could be a row of a board.
struct Candidate {
    line: usize,
    cells: Row,
}

fn symbol(text: &str) -> String {
    let text = text.trim_matches([' ', '"', '\'']).to_ascii_lowercase();
    // Programs print 1.0, or 1., for a disc.
    let whole =
        text.strip_suffix(".0").or(text.strip_suffix('.')).filter(|number| number.parse::<i8>().is_ok());
    whole.map_or(text.clone(), |number| number.replace("-0", "0"))
}

/// The cells of one line. Blank cells count where something divides them.
fn split(line: &str) -> Row {
    let line = line.trim_matches(' ');
    let framed = line.split_once('|').and_then(|(_, rest)| Some(rest.rsplit_once('|')?.0));
    let is_label = |text: &str| text.trim().bytes().all(|digit| digit.is_ascii_digit() && digit != b'0');
    let margins_are_labels =
        line.split('|').next().is_some_and(is_label) && line.rsplit('|').next().is_some_and(is_label);
    let has_outer_frame = line.starts_with('|') || line.ends_with('|');
    let line = framed.filter(|_| has_outer_frame && margins_are_labels).unwrap_or(line);
    if line.matches("][").count() + line.matches("] [").count() >= 3 && !line.contains(',') {
        return line
            .split('[')
            .skip(1)
            .map(|cell| symbol(cell.split(']').next().unwrap_or_default()))
            .collect();
    }
    let listed = line
        .rsplit(['[', '{', '('])
        .next()
        .and_then(|rest| rest.split([']', '}', ')']).next())
        .unwrap_or(line);
    let is_quoted_row = listed.trim_end_matches(',').matches('"').count() == 2;
    let listed = if is_quoted_row { listed.split('"').nth(1).unwrap_or(listed) } else { listed };
    if let Some(divider) =
        ['|', '\t', ',', ';'].into_iter().find(|&divider| listed.matches(divider).count() >= 3)
    {
        return listed.split(divider).map(symbol).collect();
    }
    let words: Vec<&str> = listed.split([' ', '\t', '|']).filter(|word| !word.is_empty()).collect();
    if words.len() >= 4 {
        return words.into_iter().map(symbol).collect();
    }
    words.concat().chars().map(|letter| symbol(&letter.to_string())).collect()
}

/// Column numbers or letters.
fn is_heading(cells: &[String]) -> bool {
    let cells: Vec<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
    let number =
        |cell: &str| cell.parse().ok().or(cell.bytes().next().filter(|_| cell.len() == 1).map(u32::from));
    let follows =
        |pair: &[&String]| number(pair[0]).is_some_and(|first| number(pair[1]) == first.checked_add(1));
    cells.len() >= 4 && cells.windows(2).take(8).all(follows)
}

fn is_rule(line: &str, dashes_are_cells: bool) -> bool {
    let is_solid = line.contains("--") && !dashes_are_cells || line.contains(['+', '=', '‾', '^']);
    line.trim().is_empty() || is_solid && line.chars().all(|letter| "+-=|: ‾^".contains(letter))
}

/// One line for each row, also where rows are nested lists or are joined by slashes.
fn lines(text: &str) -> Vec<String> {
    let is_one_line = !text.trim().contains('\n');
    let is_joined_by =
        |joint: char| is_one_line && text.split(joint).filter(|row| row.len() >= 4).count() >= 4;
    let text = match ['/', ';', '-', '|'].into_iter().find(|&joint| is_joined_by(joint)) {
        _ if text.contains(',') && text.matches('[').count() > 4 => {
            text.replace('\n', " ").replace(']', "]\n")
        }
        Some(joint) => text.replace(joint, "\n"),
        None if is_one_line && text.matches('"').count() >= 8 && !text.contains("\"\"") => {
            let rows: Vec<&str> = text.split('"').skip(1).step_by(2).filter(|row| row.len() >= 4).collect();
            rows.join("\n")
        }
        None => text.to_owned(),
    };
    text.lines().map(str::to_owned).collect()
}

/// "3. 4 5", as against a row of numbers that each end in a point.
fn is_numbered_move(line: &str) -> bool {
    line.trim()
        .split_once(". ")
        .is_some_and(|(number, rest)| number.parse::<u8>().is_ok() && !rest.contains('.'))
}

/// Where an empty cell has a symbol, the blanks at the end of a line are a spreadsheet's padding.
fn drop_padding(rows: &mut Vec<Candidate>) {
    if rows.iter().flat_map(|row| &row.cells).any(|cell| cell == "0" || cell == ".") {
        rows.iter_mut().for_each(|row| while row.cells.pop_if(|cell| cell.is_empty()).is_some() {});
        rows.retain(|row| row.cells.len() > 1);
    }
}

/// Drops a first or last row of dashes or underscores, if no other row has them.
fn drop_spaced_rules(rows: &mut Vec<Candidate>) {
    for mark in ["-", "_"] {
        let is_inner = |index: usize| index > 0 && index + 1 < rows.len();
        let is_rule = |row: &Candidate| row.cells.iter().all(|cell| cell == mark);
        let is_cell = rows.iter().enumerate().any(|(index, row)| {
            row.cells.iter().any(|cell| cell == mark) && (is_inner(index) || !is_rule(row))
        });
        rows.retain(|row| is_cell || !is_rule(row));
    }
}

/// Drops a first or last column that numbers the rows.
fn drop_row_numbers(rows: &mut [Candidate]) {
    for end in [|_| 0, |length: usize| length - 1] {
        let mut labels: Row =
            rows.iter().filter_map(|row| row.cells.get(end(row.cells.len().max(1))).cloned()).collect();
        let is_rising = is_heading(&labels);
        labels.reverse();
        if labels.len() == rows.len() && (is_rising || is_heading(&labels)) {
            rows.iter_mut().for_each(|row| drop(row.cells.remove(end(row.cells.len()))));
        }
    }
}

/// `None` if the text has no grid.
pub(super) fn read(text: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    let lines = lines(text);
    let mixes_dashes =
        |line: &String| line.contains("--") && line.contains(is_letter) && !line.trim().contains(' ');
    let dashes_are_cells = lines.iter().any(mixes_dashes);
    let mut blocks = vec![Vec::<Candidate>::new()];
    for (index, line) in
        lines.iter().enumerate().filter(|(_, line)| line.contains('\t') || !is_rule(line, dashes_are_cells))
    {
        let cells = split(line);
        // A line that is too long for any board need only begin like a row to be refused as one.
        let strangers = cells.iter().take(MOST_CHECKED).filter(|cell| !cells::is_symbol(cell)).count();
        if cells.len() >= 4
            && strangers <= 2
            && strangers * 3 < cells.len()
            && !is_heading(&cells)
            && !is_numbered_move(line)
        {
            blocks.last_mut()?.push(Candidate { line: index + 1, cells });
        } else {
            blocks.push(Vec::new());
        }
    }
    let mut rows = blocks.into_iter().rev().max_by_key(Vec::len).filter(|rows| rows.len() >= 2)?;
    drop_padding(&mut rows);
    drop_spaced_rules(&mut rows);
    // Digits without an empty cell among them are moves.
    if rows.len() < 2
        || rows
            .iter()
            .flat_map(|row| &row.cells)
            .all(|cell| cell.parse::<u8>().is_ok_and(|number| number > 0))
            && rows.len() < 4
    {
        return None;
    }
    drop_row_numbers(&mut rows);
    let width = rows
        .iter()
        .map(|row| row.cells.len())
        .max_by_key(|&width| rows.iter().take(100).filter(|row| row.cells.len() == width).count())?;
    // Spreadsheets and editors drop the blank cells at the end of a line.
    let has_blanks = rows.iter().any(|row| row.cells.iter().any(String::is_empty));
    let width = if has_blanks { rows.iter().map(|row| row.cells.len()).max()? } else { width };
    if let Some(odd) = rows.iter().find(|row| row.cells.len() != width && !has_blanks) {
        let cause = Cause::UnevenGrid { line: odd.line, found: odd.cells.len(), expected: width };
        return Some(Err(cause.into()));
    } else if !(1..=99).contains(&width) || rows.len() > 99 {
        return Some(Err(Cause::Rules(RulesError::Size).into()));
    }
    rows.iter_mut().for_each(|row| row.cells.resize(width, String::new()));
    let flat: Row = rows.iter().flat_map(|row| row.cells.clone()).collect();
    let (width, height) = (width as u8, rows.len() as u8);
    let orders = [
        Order::RowsDown(width, height),
        Order::RowsUp(width, height),
        Order::ColumnsUp(height, width),
        Order::ColumnsDown(height, width),
    ];
    // Lists of columns are only likely where they give the expected board.
    let is_turned = (height, width) == (rules.size().width, rules.size().height);
    Some(cells::read(Shape::Grid, &flat, &orders[..if is_turned { 4 } else { 2 }], rules, text))
}

/// `None` unless the text is one symbol for each cell of the board, perhaps with a label.
pub(super) fn read_flat(text: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    let size = rules.size();
    let text = text.rsplit_once('[').map_or(text, |split| split.1);
    let text = text.split_once(']').map_or(text, |split| split.0);
    let words = text
        .split(|letter: char| letter.is_whitespace() || ",;(){}".contains(letter))
        .filter(|word| !word.is_empty());
    let mut cells: Row = words.map(symbol).collect();
    if let Some(word) = cells.iter().find(|word| word.chars().count() == size.area()) {
        cells = word.chars().map(String::from).collect();
    }
    let mut cells = &cells[cells.iter().position(|cell| cells::is_symbol(cell))?..];
    cells = &cells[..cells.iter().take_while(|cell| cells::is_symbol(cell)).count()];
    let cells = cells.get(..size.area()).filter(|_| cells.len() <= size.area() + 1)?;
    let distinct = cells.iter().enumerate().filter(|(index, cell)| !cells[..*index].contains(cell)).take(4);
    let (width, height) = (size.width, size.height);
    let orders = [
        Order::RowsDown(width, height),
        Order::ColumnsUp(width, height),
        Order::RowsUp(width, height),
        Order::ColumnsDown(width, height),
    ];
    // A list of moves that fills the board names every column.
    (distinct.count() <= 3).then(|| cells::read(Shape::FlatList, cells, &orders, rules, ""))
}
