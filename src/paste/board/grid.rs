//! Finds the board that the rows of a text make, among frames, headings, sentences and earlier boards.

use std::collections::BTreeSet;

use super::cells;
use super::leftovers::{account_for, check_no_column, check_no_stub};
use crate::game::{Rules, RulesError, Size};
use crate::notation::{Cause, Error};
use crate::paste::reading::{Aside, Asides, Direction, Found, Shape};
use crate::paste::row::{self, FEWEST_CELLS, Row};
use crate::paste::signs::{cell, has_large_number, is_disc, is_number, is_usual_blank};
use crate::paste::surroundings::{Line, Paste};

/// What joins the rows of a board that is written in one line.
const JOINTS: [&str; 10] = ["\\n", "]", ")", "\",", "',", "/", ";", "|", " ", "-"];
const COMMENT_MARKS: [&str; 5] = ["#", "*", "%", "/", "-"];

struct Placed {
    line: Line,
    /// Counts the lines above it, but for those that only rule a table.
    place: usize,
    row: Row,
}

/// The lines of a text, by what they are.
#[derive(Default)]
struct Parts {
    rows: Vec<Placed>,
    headings: Vec<Placed>,
    others: Vec<Line>,
    /// How many lines only rule a table, as Markdown's `|---|` does.
    table_rules: usize,
    asides: Asides,
}

fn commonest<T: Copy + Ord>(items: impl Iterator<Item = T>) -> Option<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    Some(items.chunk_by(PartialEq::eq).max_by_key(|alike| alike.len())?[0])
}

fn signs_of<'a>(rows: impl IntoIterator<Item = &'a Placed>) -> BTreeSet<String> {
    rows.into_iter().flat_map(|placed| placed.row.cells.iter().cloned()).collect()
}

/// One line for each row, also where rows are nested lists or share a line.
fn unfold(paste: &Paste, width: usize) -> Vec<Line> {
    let text = paste.text();
    let is_nested = text.contains(',')
        && text.matches('[').count() > 2
        && text.split('[').skip(1).any(|inside| inside.trim().is_empty());
    let whole = [Line::new(1, &text.replace('\n', " "))];
    let mut lines = Vec::new();
    for line in if is_nested { &whole[..] } else { &paste.lines } {
        let fewest = if is_nested { 2 } else { 3 };
        let holds_rows = |joint: &&str| {
            let rows = line.text.split(joint).filter_map(|piece| row::find(piece, width));
            // Many a word could be a short row.
            let rows = rows.filter(|row| *joint != " " || row.cells.len() >= width);
            let is_minus = *joint == "-" && line.text.contains(',');
            !is_minus && line.text.contains(joint) && rows.take(3).count() >= fewest
        };
        match JOINTS.into_iter().find(holds_rows) {
            Some(joint) => lines.extend(line.text.split(joint).map(|text| Line::new(line.number, text))),
            None => lines.push(line.clone()),
        }
    }
    lines
}

fn is_frame(text: &str) -> bool {
    let is_solid =
        text.contains('=') || text.contains("-+") || text.contains("--") && text.contains(['+', '|']);
    is_solid && text.chars().all(|sign| "+-=|:#*/\\ ".contains(sign))
}

impl Parts {
    fn of(paste: &Paste, width: usize) -> Parts {
        let mut parts = Parts::default();
        for (index, line) in unfold(paste, width).into_iter().enumerate() {
            let place = index - parts.table_rules;
            // `|-------|` and `|-|-|-|` may be empty rows.
            let row = row::find(&line.text, width);
            let is_dashed = row.as_ref().is_some_and(|row| row.cells == vec!["-"; width]);
            match row {
                _ if is_frame(&line.text) && !is_dashed => {
                    parts.table_rules += usize::from(line.text.contains('|'));
                    parts.asides.add(Aside::Frame);
                }
                Some(row) if row.is_heading() => parts.headings.push(Placed { line, place, row }),
                Some(row) if !has_large_number(&row.cells) => parts.rows.push(Placed { line, place, row }),
                _ => parts.others.push(line),
            }
        }
        parts
    }

    /// Spreadsheets pad rows with empty cells, and drop those at the end.
    fn even_out(&mut self, expected: usize) {
        let sheet = || self.rows.iter().filter(|placed| placed.row.is_of_sheet);
        let signs = signs_of(sheet());
        let lengths = || sheet().map(|placed| placed.row.cells.len());
        let widest = lengths().max().unwrap_or(0);
        let width = if lengths().min() == Some(widest) { widest } else { widest.max(expected) };
        let shows_blanks = signs.iter().any(|sign| !sign.is_empty() && is_usual_blank(sign));
        for Placed { row, .. } in self.rows.iter_mut().filter(|placed| placed.row.is_of_sheet) {
            if shows_blanks {
                while row.cells.pop_if(|cell| cell.is_empty()).is_some() {}
            } else if signs.contains("") {
                row.cells.resize(width, String::new());
            }
        }
        self.rows.retain(|placed| !placed.row.cells.is_empty());
    }

    /// A row of one sign that is neither a disc nor the empty cell.
    fn drop_frames(&mut self) {
        let is_uniform = |placed: &Placed| signs_of([placed]).len() == 1;
        let mut known = signs_of(self.rows.iter().filter(|placed| !is_uniform(placed)));
        let uniform = self.rows.iter().filter(|placed| is_uniform(placed)).map(|placed| &placed.row.cells[0]);
        let has_usual_blank = known.iter().any(|sign| is_usual_blank(sign));
        let blank = if has_usual_blank { None } else { commonest(uniform).cloned() };
        known.extend([".".into(), String::new()].into_iter().chain(blank));
        let is_cell = |sign: &String| is_disc(sign) || known.contains(sign);
        for _ in self.rows.extract_if(.., |placed| is_uniform(placed) && !is_cell(&placed.row.cells[0])) {
            self.asides.add(Aside::Frame);
        }
    }

    /// Rows of another width are words, unless they are made of the board's signs.
    fn keep_width(&mut self, width: usize) -> Result<(), Error> {
        let fits = |placed: &Placed| placed.row.cells.len() == width;
        // Beside discs that are no numbers, a row of numbers is moves or scores.
        let is_figures = |placed: &Placed| placed.row.cells.iter().all(|cell| is_number(cell));
        let signs = signs_of(self.rows.iter().filter(|placed| fits(placed) && !is_figures(placed)));
        if signs.iter().any(|sign| is_disc(sign)) && !signs.iter().any(|sign| is_number(sign)) {
            self.others.extend(self.rows.extract_if(.., |placed| is_figures(placed)).map(|odd| odd.line));
        }
        let signs = signs_of(self.rows.iter().filter(|placed| fits(placed)));
        for odd in self.rows.extract_if(.., |placed| !fits(placed)) {
            let found = odd.row.cells.len();
            let own = odd.row.cells.iter().filter(|cell| signs.contains(*cell)).count();
            if own >= width || own == found && odd.row.around.trim().is_empty() {
                return Err(Cause::UnevenGrid { line: odd.line.number, found, expected: width }.into());
            }
            self.others.push(odd.line);
        }
        Ok(())
    }

    /// Boards stand further apart than their rows do.
    fn boards(&self, height: usize) -> Vec<&[Placed]> {
        // A frame's lid may be drawn with the sign of the empty cell, and a Markdown table must have a heading.
        let has_sides = |placed: &Placed| placed.line.text.contains('|');
        let mut rows = &self.rows[..];
        if rows.len() == height + 1
            && rows[0].row.cells.iter().all(|cell| is_usual_blank(cell))
            && rows[1..].iter().all(has_sides)
            && (self.table_rules == 1 || !has_sides(&rows[0]))
        {
            rows = &rows[1..];
        }
        let spacing = rows.windows(2).map(|pair| pair[1].place - pair[0].place).min();
        rows.chunk_by(|upper, lower| rows.len() <= height || Some(lower.place - upper.place) == spacing)
            .collect()
    }

    /// All but the rows, if none of it could be more of a board of this width and these signs.
    fn set_aside(mut self, width: usize, signs: &BTreeSet<String>) -> Result<Asides, Error> {
        for Placed { line, row, .. } in &self.headings {
            if (width + 1..=9).contains(&row.filled()) {
                return Err(line.left_over());
            }
            self.asides.add(Aside::Heading);
        }
        let mut rests: Vec<Line> =
            self.rows.iter().map(|placed| Line::new(placed.line.number, &placed.row.around)).collect();
        for line in rests.iter().chain(&self.others) {
            account_for(line, signs, &mut self.asides)?;
        }
        // A narrow screen breaks each row before its end.
        rests.extend(self.others.into_iter().filter(|line| cell(&line.text).is_some()));
        check_no_column(&rests, self.rows.len(), signs)?;
        Ok(self.asides)
    }
}

/// The cells of one board, without row numbers, comment marks and a frame's sides.
fn trimmed(board: &[Placed], expected: usize) -> Vec<Vec<String>> {
    let mut rows: Vec<Vec<String>> = board.iter().map(|placed| placed.row.cells.clone()).collect();
    while rows[0].len() > FEWEST_CELLS && rows.len() > 1 {
        let last = rows[0].len() - 1;
        let is_margin = |index: usize| {
            let mut column: Vec<&str> = rows.iter().map(|row| row[index].as_str()).collect();
            let mark = column[0];
            let is_rim = rows.iter().all(|row| row[index] == mark && !row[1..last].contains(&row[index]));
            let is_side = COMMENT_MARKS.contains(&mark) || rows.iter().all(|row| row[last - index] == mark);
            let rises = row::counts_up(&column);
            column.reverse();
            let is_counted = rises || row::counts_up(&column);
            is_counted && (rows.len() >= FEWEST_CELLS || last >= expected)
                || is_rim && is_side && last + 1 != expected
        };
        let [left, right] = [0, last].map(is_margin);
        if !left && !right {
            break;
        }
        for row in &mut rows {
            row.truncate(last + usize::from(!right));
            row.drain(..usize::from(left));
        }
    }
    rows
}

/// Whether `later` could have come from `earlier` by more moves.
fn follows(earlier: &[Vec<String>], later: &[Vec<String>]) -> bool {
    let blank = commonest(earlier[0].iter());
    let is_kept = |(old, new): (&String, &String)| old == new || Some(old) == blank;
    earlier.len() == later.len()
        && earlier.len() >= FEWEST_CELLS
        && earlier[0].len() == later[0].len()
        && earlier.iter().flatten().zip(later.iter().flatten()).all(is_kept)
}

/// `None` if the text has no grid.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Found> {
    let expected = rules.size();
    let mut parts = Parts::of(paste, expected.width.into());
    parts.even_out(expected.width.into());
    parts.drop_frames();
    let width = commonest(parts.rows.iter().map(|placed| placed.row.cells.len()))?;
    let alike: Vec<&Placed> = parts.rows.iter().filter(|placed| placed.row.cells.len() == width).collect();
    let signs = signs_of(alike.iter().copied());
    // Letters and numbers without an empty cell among them are moves, and `@ann` is a name.
    let has_blank = signs.iter().any(|sign| is_usual_blank(sign) || !sign.starts_with(char::is_alphanumeric));
    let is_narrow = width < expected.width.into();
    let is_named = is_narrow && alike.iter().all(|placed| placed.row.cells[0] == "@");
    let has_two_discs = signs.iter().filter(|sign| is_disc(sign)).count() == 2;
    let is_full = has_two_discs && !is_narrow && alike.len() >= expected.height.into();
    let is_board = has_blank && !is_named || is_full;
    let is_flat = alike.len() < FEWEST_CELLS && width * alike.len() == expected.area();
    (alike.len() >= 2 && is_board && !is_flat).then(|| read_parts(parts, width, rules, paste))
}

fn read_parts(mut parts: Parts, width: usize, rules: Rules, paste: &Paste) -> Found {
    let expected = rules.size();
    parts.keep_width(width)?;
    let boards = parts.boards(expected.height.into());
    let boards: Vec<_> = boards.iter().map(|board| trimmed(board, expected.width.into())).collect();
    let (rows, earlier) = boards.split_last().ok_or(Cause::NoPosition)?;
    let side = |length| u8::try_from(length).map_err(|_| Cause::Rules(RulesError::Size));
    let size = Size::new(side(rows[0].len())?, side(rows.len())?);
    let shares_side = size.width == expected.width || size.height == expected.height;
    let is_double = shares_side && size.area() == 2 * expected.area() && !paste.sizes().contains(&size);
    if is_double || !earlier.iter().all(|board| follows(board, rows)) {
        return Err(Cause::SeveralBoards.into());
    }
    if !earlier.is_empty() {
        parts.asides.add(Aside::EarlierBoards(earlier.len()));
    }
    let cells = rows.concat();
    let signs = cells.iter().cloned().collect();
    if size.height < expected.height
        && let Some(last) = parts.rows.last()
    {
        check_no_stub(paste, last.line.number, &signs)?;
    }
    let asides = parts.set_aside(size.width.into(), &signs)?;
    let mut orders = vec![(size, Direction::RowsDown), (size, Direction::RowsUp)];
    // Lists of columns are only likely where they give the expected board.
    if Size::new(size.height, size.width) == expected {
        orders.extend([(expected, Direction::ColumnsUp), (expected, Direction::ColumnsDown)]);
        if paste.whole.contains("[[") {
            orders.rotate_left(2);
        }
    }
    Ok(cells::read(Shape::Grid, &cells, &orders, rules, paste)?.besides(asides))
}
