//! Finds what could be a row of a board in a line of text.

use std::collections::BTreeSet;

use super::signs::{cell, filled_cell, short_code};

/// No board is narrower.
pub(super) const FEWEST_CELLS: usize = 4;
/// One of these may be all that parts the first or the last cell from other words.
const EDGES: [char; 14] = [' ', '=', ':', ';', ',', '|', '"', '\\', '[', ']', '(', ')', '<', '>'];
/// Three of these side by side are more likely cells than a word.
const CELL_LETTERS: &str = "xorybwge";

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    pub cells: Vec<String>,
    /// The rest of the line.
    pub around: String,
    /// Spreadsheets add and drop empty cells at the end of such a row.
    pub is_of_sheet: bool,
}

impl Row {
    fn new(cells: Vec<String>, around: String) -> Option<Row> {
        (cells.len() >= FEWEST_CELLS).then_some(Row { cells, around, is_of_sheet: false })
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Column numbers or letters.
    pub fn is_heading(&self) -> bool {
        let labels = self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty());
        self.filled() >= FEWEST_CELLS && counts_up(&labels.take(9).collect::<Vec<_>>())
    }
}

pub(super) fn counts_up(labels: &[&str]) -> bool {
    let place = |label: &str| match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(u16::from(*letter)),
        _ => label.parse::<u8>().ok().map(u16::from),
    };
    labels.windows(2).all(|pair| place(pair[0]).is_some_and(|first| place(pair[1]) == Some(first + 1)))
}

/// Cells, and the pieces before and after them.
type Stretch<'a> = (Vec<String>, [Vec<&'a str>; 2]);

/// The longest stretch of `pieces` that `read` takes for cells.
pub(super) fn stretch<'a>(pieces: &[&'a str], read: fn(&str) -> Option<String>) -> Stretch<'a> {
    let mut run = 0..0;
    let mut start = 0;
    for (index, piece) in pieces.iter().enumerate() {
        if read(piece).is_none() {
            start = index + 1;
        } else if index + 1 - start > run.len() {
            run = start..index + 1;
        }
    }
    let mut cells: Vec<String> = pieces[run.clone()].iter().filter_map(|piece| read(piece)).collect();
    let mut before = pieces[..run.start].to_vec();
    let mut after = pieces[run.end..].to_vec();
    if let Some(piece) = before.last_mut()
        && let Some((words, end)) = piece.trim_end().rsplit_once(EDGES)
        && let Some(first) = filled_cell(end)
    {
        cells.insert(0, first);
        *piece = words;
    }
    if let Some(piece) = after.first_mut()
        && let Some((start, words)) = piece.trim_start().split_once(EDGES)
        && let Some(last) = filled_cell(start)
    {
        cells.push(last);
        *piece = words;
    }
    (cells, [before, after])
}

/// `width` is that of the expected board. It settles only what the line itself leaves open.
pub(super) fn find(line: &str, width: usize) -> Option<Row> {
    if let Some(row) = in_places(line, width) {
        return Some(row);
    }
    let divided = barred(line, width).or_else(|| "\t,;&".chars().find_map(|mark| listed(line, mark)));
    [compact(line), spaced(line), divided].into_iter().flatten().max_by_key(Row::filled)
}

/// `|X O   O      |`, where only its place tells a disc's column.
fn in_places(line: &str, width: usize) -> Option<Row> {
    let [before, inside, after] = line.split('|').collect::<Vec<_>>()[..] else { return None };
    let signs: Vec<char> = inside.chars().collect();
    if width < FEWEST_CELLS || signs.len() > 3 * width || inside.contains(['.', '_', '-']) {
        return None;
    }
    // Each cell takes one to three places, and there may be a space inside the frame.
    let step = (signs.len() + 1) / width;
    let first = (0..step.min(2)).find(|&first| {
        let has_all = signs.len().saturating_sub(first).div_ceil(step) == width;
        has_all && (0..signs.len()).all(|index| signs[index] == ' ' || index % step == first)
    })?;
    let cells = signs.iter().skip(first).step_by(step).map(|sign| cell(&sign.to_string()));
    Row::new(cells.collect::<Option<_>>()?, format!("{before} {after}"))
}

/// `|X| |O| |` or `[X][ ][O][ ]`.
fn barred(line: &str, width: usize) -> Option<Row> {
    let bars: &[char] = if line.contains("][") || line.contains("] [") { &['[', ']'] } else { &['|'] };
    let line = line.replace("] [", "]").replace("][", "]");
    let pieces: Vec<&str> = line.split(bars).collect();
    let (mut cells, [before, after]) = stretch(&pieces, cell);
    let is_framed = pieces.len() != width || line.starts_with(bars);
    if is_framed && after.is_empty() {
        cells.pop_if(|cell| cell.is_empty());
    }
    if is_framed && before.is_empty() && cells.first().is_some_and(String::is_empty) {
        cells.remove(0);
    }
    Row::new(cells, [before, after].concat().join(" "))
}

/// `1,0,2,0`, perhaps in brackets.
fn listed(line: &str, divider: char) -> Option<Row> {
    let is_listed = |start: &usize| line[*start..].matches(divider).count() >= FEWEST_CELLS - 1;
    let start = line.rfind(['[', '(', '{']).filter(is_listed).unwrap_or(0);
    let end = line[start..].find([']', ')', '}']).map_or(line.len(), |end| start + end);
    let pieces: Vec<&str> = line[start..end].split(divider).collect();
    let (cells, sides) = stretch(&pieces, cell);
    let around = format!("{} {} {}", &line[..start], sides.concat().join(" "), &line[end..]);
    Some(Row { is_of_sheet: true, ..Row::new(cells, around)? })
}

/// `X . O .`.
fn spaced(line: &str) -> Option<Row> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let (cells, [before, after]) = stretch(&words, filled_cell);
    Row::new(cells, [before, after].concat().join(" "))
}

/// `X.O.`.
fn compact(line: &str) -> Option<Row> {
    let mut pieces: Vec<&str> = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let letters = &rest[..rest.find(|sign: char| !sign.is_alphabetic()).unwrap_or(rest.len())];
        let sign = short_code(rest).unwrap_or(&rest[..first.len_utf8()]);
        if letters.is_empty() {
            pieces.push(sign);
        } else if is_word(letters) {
            pieces.push(letters);
        } else {
            pieces.extend(letters.split_inclusive(|_letter: char| true));
        }
        rest = &rest[letters.len().max(sign.len())..];
    }
    // Here a word is no cell, though it may be the name of one.
    let read = |sign: &str| filled_cell(sign).filter(|_| sign.chars().count() == 1 || sign.starts_with(':'));
    let (cells, [before, after]) = stretch(&pieces, read);
    Row::new(cells, format!("{} {}", before.concat(), after.concat()))
}

fn is_word(letters: &str) -> bool {
    let kinds: BTreeSet<char> = letters.to_lowercase().chars().collect();
    let is_capitalised = letters.starts_with(char::is_uppercase) && letters.ends_with(char::is_lowercase);
    let are_usual = kinds.iter().all(|&kind| CELL_LETTERS.contains(kind));
    let most = if are_usual { 3 } else { 2 - usize::from(is_capitalised) };
    let is_heading = letters.len() >= FEWEST_CELLS && "abcdefghi".starts_with(&letters.to_lowercase());
    !is_heading && (kinds.len() > most || kinds.len() > 1 && !letters.is_ascii())
}
