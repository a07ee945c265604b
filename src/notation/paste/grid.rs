//! Finds the board that the rows of a text make, among frames, headings, sentences and earlier boards.

use std::collections::BTreeSet;

use super::cells::{self, Order, is_disc, is_usual_blank};
use super::reading::{Aside, Asides, Readings, Shape};
use super::row::{self, FEWEST_CELLS, Row};
use super::surroundings::{Line, Paste};
use crate::game::{Rules, RulesError, Size};
use crate::notation::{Cause, Error, Excerpt};

/// What joins the rows of a board that is written in one line.
const JOINTS: [&str; 9] = ["\\n", "]", ")", "\",", "',", "/", ";", "|", "-"];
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
        let holds_rows = |joint: &&str| {
            let rows = line.text.split(joint).filter_map(|piece| row::find(piece, width));
            let is_minus = *joint == "-" && line.text.contains(',');
            !is_minus && line.text.contains(joint) && rows.take(3).count() >= if is_nested { 2 } else { 3 }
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
            let is_dashed_row = row::find(&line.text, width)
                .is_some_and(|row| row.cells.len() == width && row.cells.iter().all(|cell| cell == "-"));
            if is_frame(&line.text) && !is_dashed_row {
                parts.table_rules += usize::from(line.text.contains('|'));
                parts.asides.add(Aside::Frame);
                continue;
            }
            match row::find(&line.text, width) {
                Some(row) if row.is_heading() => parts.headings.push(Placed { line, place, row }),
                Some(row) if !row.has_large_number() => parts.rows.push(Placed { line, place, row }),
                _ => parts.others.push(line),
            }
        }
        parts
    }

    /// Spreadsheets pad rows with empty cells, and drop those at the end.
    fn even_out(&mut self, expected: usize) {
        let is_of_sheet = |placed: &Placed| placed.row.is_of_sheet;
        let signs = signs_of(self.rows.iter().filter(|placed| is_of_sheet(placed)));
        let lengths =
            || self.rows.iter().filter(|placed| is_of_sheet(placed)).map(|placed| placed.row.cells.len());
        let widest = lengths().max().unwrap_or(0);
        let width = if lengths().min() == Some(widest) { widest } else { widest.max(expected) };
        let shows_blanks = signs.iter().any(|sign| !sign.is_empty() && is_usual_blank(sign));
        for Placed { row, .. } in self.rows.iter_mut().filter(|placed| is_of_sheet(placed)) {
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
        let only_sign = |placed: &Placed| {
            let cells = &placed.row.cells;
            cells.iter().all(|cell| *cell == cells[0]).then(|| cells[0].clone())
        };
        let mixed = signs_of(self.rows.iter().filter(|placed| only_sign(placed).is_none()));
        let uniform: Vec<String> = self.rows.iter().filter_map(only_sign).collect();
        let has_usual_blank = mixed.iter().any(|sign| is_usual_blank(sign));
        let blank = if has_usual_blank { None } else { commonest(uniform.iter()) };
        let is_frame = |sign: String| {
            !is_disc(&sign)
                && ![".", ""].contains(&sign.as_str())
                && !mixed.contains(&sign)
                && Some(&sign) != blank
        };
        let count = self.rows.len();
        self.rows.retain(|placed| !only_sign(placed).is_some_and(is_frame));
        if self.rows.len() < count {
            self.asides.add(Aside::Frame);
        }
    }

    /// Rows of another width are words, unless they are made of the board's signs.
    fn keep_width(&mut self, width: usize) -> Result<(), Error> {
        let signs = signs_of(self.rows.iter().filter(|placed| placed.row.cells.len() == width));
        for odd in self.rows.extract_if(.., |placed| placed.row.cells.len() != width) {
            let found = odd.row.cells.len();
            if odd.row.around.trim().is_empty() && odd.row.cells.iter().all(|cell| signs.contains(cell)) {
                return Err(Cause::UnevenGrid { line: odd.line.number, found, expected: width }.into());
            }
            self.others.push(odd.line);
        }
        Ok(())
    }

    /// Boards stand further apart than their rows do.
    fn boards(&self, height: usize) -> Vec<&[Placed]> {
        let mut rows = &self.rows[..];
        // The lid of a frame may be drawn with the sign of the empty cell.
        let has_sides = |placed: &Placed| placed.line.text.contains('|');
        if let [lid, below @ ..] = rows
            && below.len() == height
            && !has_sides(lid)
            && below.iter().all(has_sides)
            && lid.row.cells.iter().all(|cell| is_usual_blank(cell))
        {
            rows = below;
        }
        // A Markdown table must have a heading, if only an empty one.
        if self.table_rules == 1 && rows.len() == height + 1 && rows[0].row.cells.iter().all(String::is_empty)
        {
            rows = &rows[1..];
        }
        let spacing = rows.windows(2).map(|pair| pair[1].place - pair[0].place).min();
        rows.chunk_by(|upper, lower| rows.len() <= height || Some(lower.place - upper.place) == spacing)
            .collect()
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
            let is_only_outside =
                rows.iter().all(|row| row[index] == mark && !row[1..last].contains(&row[index]));
            let is_side = COMMENT_MARKS.contains(&mark) || rows.iter().all(|row| row[last - index] == mark);
            let rises = row::counts_up(&column);
            column.reverse();
            let is_numbers =
                (rises || row::counts_up(&column)) && (rows.len() >= FEWEST_CELLS || last >= expected);
            is_numbers || is_only_outside && is_side && last + 1 != expected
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

/// Whether `text` would be a row but for a few marks, such as those that point out the last move.
fn is_marked_row(text: &str, signs: &BTreeSet<String>) -> bool {
    let mut cells = 0;
    let mut others = 0;
    for letter in text.to_lowercase().chars() {
        let sign = letter.to_string();
        if signs.contains(&sign) || "xo".contains(letter) || !letter.is_alphabetic() && is_disc(&sign) {
            cells += 1;
        } else if !letter.is_whitespace() && !"*_~/|()[]<>".contains(letter) {
            others += 1;
        }
    }
    cells > FEWEST_CELLS && cells >= 2 * others
}

/// Sets `text` aside, unless it looks like more of a board that has these signs.
pub(super) fn account_for(
    text: &str,
    line: usize,
    signs: &BTreeSet<String>,
    asides: &mut Asides,
) -> Result<(), Error> {
    let mut run = 0;
    let mut longest = 0;
    let mut has_words = false;
    for piece in text.split(|sign: char| sign.is_whitespace() || "|,;\"'()[]{}".contains(sign)) {
        let lower = piece.to_lowercase();
        let own = lower.chars().filter(|sign| signs.contains(&sign.to_string())).count();
        let codes: usize = signs
            .iter()
            .filter(|sign| sign.len() > 2 && sign.is_ascii())
            .map(|sign| lower.matches(sign).count())
            .sum();
        let is_word = piece.chars().filter(|sign| sign.is_alphabetic()).count() > own + 1;
        if signs.contains(&lower) && !piece.is_empty() {
            run += 1;
        } else if codes > 1 {
            run += codes;
        } else if own == lower.chars().count() || own >= FEWEST_CELLS && !is_word {
            run += own;
        } else {
            run = 0;
            has_words = true;
        }
        longest = longest.max(run);
    }
    if longest >= FEWEST_CELLS
        || longest > 1 && !has_words && !text.contains("...")
        || is_marked_row(text, signs)
    {
        return Err(Cause::LeftOver { line, text: Excerpt::of(text.trim()) }.into());
    }
    asides.add_text(text);
    Ok(())
}

/// `None` if the text has no grid.
pub(super) fn read(paste: &Paste, rules: Rules) -> Option<Result<Readings, Error>> {
    let expected = rules.size();
    let mut parts = Parts::of(paste, expected.width.into());
    parts.even_out(expected.width.into());
    parts.drop_frames();
    let width = commonest(parts.rows.iter().map(|placed| placed.row.cells.len()))?;
    let alike: Vec<&Placed> = parts.rows.iter().filter(|placed| placed.row.cells.len() == width).collect();
    let is_sign_of_board = |sign: &String| is_usual_blank(sign) || !sign.starts_with(char::is_alphanumeric);
    let is_whole = width >= expected.width.into() && alike.len() >= expected.height.into();
    let signs = signs_of(alike.iter().copied());
    // Letters and numbers without an empty cell among them are moves, and a few long lines are a flat list.
    let is_board = signs.iter().any(is_sign_of_board)
        || is_whole && signs.iter().filter(|sign| is_disc(sign)).count() == 2;
    let is_flat = alike.len() < FEWEST_CELLS && width * alike.len() == expected.area();
    (alike.len() >= 2 && is_board && !is_flat).then(|| read_parts(parts, width, rules, &paste.whole))
}

fn read_parts(mut parts: Parts, width: usize, rules: Rules, text: &str) -> Result<Readings, Error> {
    let Size { width: expected, height } = rules.size();
    parts.keep_width(width)?;
    let boards = parts.boards(height.into());
    let boards: Vec<_> = boards.iter().map(|board| trimmed(board, expected.into())).collect();
    let (rows, earlier) = boards.split_last().ok_or(Cause::NoPosition)?;
    if !earlier.iter().all(|board| follows(board, rows)) {
        return Err(Cause::SeveralBoards.into());
    }
    let (Ok(width), Ok(height)) = (u8::try_from(rows[0].len()), u8::try_from(rows.len())) else {
        return Err(Cause::Rules(RulesError::Size).into());
    };

    let size = Size::new(width, height);
    let is_double =
        size.area() == 2 * rules.size().area() && (width == expected || height == rules.size().height);
    if is_double && !cells::named_size(text).any(|named| named == size) {
        return Err(Cause::SeveralBoards.into());
    }

    let cells = rows.concat();
    let signs: BTreeSet<String> = cells.iter().cloned().collect();
    let mut asides = parts.asides;
    if !earlier.is_empty() {
        asides.add(Aside::EarlierBoards(earlier.len()));
    }
    for Placed { line, row, .. } in &parts.headings {
        let found = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        if found > width.into() && found <= 9 {
            return Err(Cause::LeftOver { line: line.number, text: Excerpt::of(line.text.trim()) }.into());
        }
        asides.add(Aside::Heading);
    }
    for Placed { line, row, .. } in &parts.rows {
        account_for(&row.around, line.number, &signs, &mut asides)?;
    }
    for line in &parts.others {
        account_for(&line.text, line.number, &signs, &mut asides)?;
    }

    let mut orders = [
        Order::RowsDown(width, height),
        Order::RowsUp(width, height),
        Order::ColumnsUp(height, width),
        Order::ColumnsDown(height, width),
    ];
    // Lists of columns are only likely where they give the expected board.
    let is_turned = Size::new(height, width) == rules.size();
    if is_turned && text.contains("[[") {
        orders.rotate_left(2);
    }
    Ok(cells::read(Shape::Grid, &cells, &orders[..if is_turned { 4 } else { 2 }], rules, text)?
        .besides(asides))
}
