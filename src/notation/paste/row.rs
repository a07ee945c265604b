//! Finds what could be a row of a board in a line of text.

/// No board is narrower.
pub(super) const FEWEST_CELLS: usize = 4;
/// These frame or divide cells, and are never one.
const MARKS: &str = "|,;:=!\"'()[]{}<>\u{fffc}";
/// Programs spell cells out.
const NAMES: &str = "none null nil empty blank red yellow black white green blue";
/// Three of these side by side are more likely cells than a word.
const CELL_LETTERS: &str = "xorybwge";

#[derive(Clone, Debug, Default)]
pub(super) struct Row {
    /// In lower case. A cell that holds only spaces is empty.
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

    /// Column numbers or letters.
    pub fn is_heading(&self) -> bool {
        let cells: Vec<&str> =
            self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty()).collect();
        cells.len() >= FEWEST_CELLS && counts_up(&cells[..cells.len().min(9)])
    }

    /// Whether it has a number that stands for no player. Those at its ends may number the row.
    pub fn has_large_number(&self) -> bool {
        self.cells[1..self.cells.len() - 1]
            .iter()
            .any(|cell| cell.parse::<u8>().is_ok_and(|number| number > 4))
    }
}

pub(super) fn counts_up(labels: &[&str]) -> bool {
    let place = |label: &str| match label.as_bytes() {
        [letter @ b'a'..=b'z'] => Some(u16::from(*letter)),
        _ => label.parse::<u8>().ok().map(u16::from),
    };
    labels.windows(2).all(|pair| place(pair[0]).is_some_and(|first| place(pair[1]) == Some(first + 1)))
}

/// An emoji as chat programs spell it, `:red_circle:`, at the start of `text`.
fn short_code(text: &str) -> Option<&str> {
    let name = text.strip_prefix(':')?.split_once(':')?.0;
    let is_name =
        !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'_');
    is_name.then(|| &text[..name.len() + 2])
}

/// `text` as one cell, if it can be one.
pub(super) fn cell(text: &str) -> Option<String> {
    let text =
        text.trim_matches(|sign: char| sign.is_whitespace() || "\"'()[]{}|".contains(sign)).to_lowercase();
    // Programs print 1.0, or 1., for a disc.
    let whole = text.strip_suffix(".0").or(text.strip_suffix('.')).unwrap_or(&text);
    if let Ok(number @ -1..=99) = whole.parse::<i8>()
        && !whole.starts_with("00")
    {
        return Some(number.to_string());
    }
    let is_one_sign = text.chars().count() <= 1 && !text.contains(|sign| MARKS.contains(sign));
    (is_one_sign || short_code(&text) == Some(&text) || NAMES.split(' ').any(|name| name == text))
        .then_some(text)
}

/// The first longest stretch of `items` in which each is something.
pub(super) fn longest_run<T>(items: &[Option<T>]) -> std::ops::Range<usize> {
    let mut longest = 0..0;
    let mut start = 0;
    for (index, item) in items.iter().enumerate() {
        if item.is_none() {
            start = index + 1;
        } else if index + 1 - start > longest.len() {
            longest = start..index + 1;
        }
    }
    longest
}

/// `width` is that of the expected board. It settles only what the line itself leaves open.
pub(super) fn find(line: &str, width: usize) -> Option<Row> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    boxed(line).or_else(|| in_places(line, width)).or_else(|| {
        let divided = ['|', '\t', ',', ';'].into_iter().find_map(|divider| divided(line, divider, width));
        [compact(line), spaced(line), divided].into_iter().flatten().max_by_key(filled)
    })
}

/// `[X][ ][O][ ]`.
fn boxed(line: &str) -> Option<Row> {
    let (before, rest) = line.split_once('[')?;
    let (inside, after) = rest.rsplit_once(']')?;
    let cells = inside.replace("] [", "][").split("][").map(cell).collect::<Option<_>>()?;
    Row::new(cells, format!("{before} {after}"))
}

/// `|X O   O      |`, where only its place tells a disc's column.
fn in_places(line: &str, width: usize) -> Option<Row> {
    let [before, inside, after] = line.split('|').collect::<Vec<_>>()[..] else { return None };
    let signs: Vec<char> = inside.chars().collect();
    if width < FEWEST_CELLS || inside.contains(['.', '_', '-']) {
        return None;
    }
    // The length of the line, and the first place and the step between cells.
    let layouts = [
        (width, 0, 1),
        (2 * width - 1, 0, 2),
        (2 * width, 0, 2),
        (2 * width, 1, 2),
        (2 * width + 1, 1, 2),
        (3 * width, 1, 3),
    ];
    let (_, first, step) = layouts.into_iter().find(|&(length, first, step)| {
        length == signs.len()
            && signs.iter().enumerate().all(|(index, &sign)| sign == ' ' || index % step == first)
    })?;
    let cells =
        signs.iter().skip(first).step_by(step).map(|sign| cell(&sign.to_string())).collect::<Option<_>>()?;
    Row::new(cells, format!("{before} {after}"))
}

/// `|X| |O| |`, `1,0,2,0` or the same with tabs.
fn divided(line: &str, divider: char, width: usize) -> Option<Row> {
    let is_listed = |start: &usize| line[*start..].matches(divider).count() >= FEWEST_CELLS - 1;
    let (start, end) = if divider == '|' {
        (0, line.len())
    } else {
        let start = line.rfind(['[', '(', '{']).filter(is_listed).unwrap_or(0);
        (start, line[start..].find([']', ')', '}']).map_or(line.len(), |end| start + end))
    };
    let pieces: Vec<&str> = line[start..end].split(divider).collect();
    let read: Vec<Option<String>> = pieces.iter().map(|piece| cell(piece)).collect();
    let run = longest_run(&read);
    let mut cells: Vec<String> = read[run.clone()].iter().flatten().cloned().collect();
    let mut before = format!("{} {}", &line[..start], pieces[..run.start].join(" "));
    let mut after = format!("{} {}", pieces[run.end..].join(" "), &line[end..]);
    if divider == '|' {
        let is_unframed = pieces.len() == width && !line.starts_with('|');
        if !is_unframed && run.end == pieces.len() {
            cells.pop_if(|cell| cell.is_empty());
        }
        if !is_unframed && run.start == 0 && cells.first().is_some_and(String::is_empty) {
            cells.remove(0);
        }
    } else {
        // Words may touch the first and the last cell.
        if run.start > 0
            && let Some((words, last)) = before.trim_end().rsplit_once(' ')
            && let Some(first) = cell(last)
        {
            cells.insert(0, first);
            before = words.into();
        }
        if run.end < pieces.len()
            && let Some((first, words)) = after.trim_start().split_once(' ')
            && let Some(last) = cell(first)
        {
            cells.push(last);
            after = words.into();
        }
    }
    Some(Row { is_of_sheet: divider != '|', ..Row::new(cells, format!("{before} {after}"))? })
}

/// `X . O .`.
fn spaced(line: &str) -> Option<Row> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let read: Vec<Option<String>> =
        words.iter().map(|word| cell(word).filter(|cell| !cell.is_empty())).collect();
    let mut run = longest_run(&read);
    // A sentence after the row may start with a word of one letter.
    if run.end < words.len() && matches!(words[run.clone()].last(), Some(&("I" | "a" | "A"))) && run.len() > 1
    {
        run.end -= 1;
    }
    let around = [&words[..run.start], &words[run.end..]].concat().join(" ");
    Row::new(read[run].iter().flatten().cloned().collect(), around)
}

/// `X.O.`.
fn compact(line: &str) -> Option<Row> {
    let mut pieces: Vec<&str> = Vec::new();
    let mut read: Vec<Option<String>> = Vec::new();
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let letters = &rest[..rest.find(|sign: char| !sign.is_alphabetic()).unwrap_or(rest.len())];
        if is_word(letters) {
            pieces.push(letters);
            read.push(None);
            rest = &rest[letters.len()..];
            continue;
        }
        let signs = match short_code(rest) {
            Some(code) => vec![code],
            None if letters.is_empty() => vec![&rest[..first.len_utf8()]],
            None => letters.split_inclusive(|_letter: char| true).collect(),
        };
        for sign in signs {
            pieces.push(sign);
            read.push(cell(sign).filter(|cell| !cell.is_empty()));
            rest = &rest[sign.len()..];
        }
    }
    let run = longest_run(&read);
    let around = format!("{} {}", pieces[..run.start].concat(), pieces[run.end..].concat());
    Row::new(read[run].iter().flatten().cloned().collect(), around)
}

fn is_word(letters: &str) -> bool {
    let mut kinds: Vec<char> = letters.to_lowercase().chars().collect();
    kinds.sort_unstable();
    kinds.dedup();
    let is_capitalised = letters.starts_with(char::is_uppercase) && letters.ends_with(char::is_lowercase);
    let most = if kinds.iter().all(|&kind| CELL_LETTERS.contains(kind)) {
        3
    } else {
        2 - usize::from(is_capitalised)
    };
    let is_heading = letters.len() >= FEWEST_CELLS && "abcdefghi".starts_with(&letters.to_lowercase());
    !is_heading && (kinds.len() > most || kinds.len() > 1 && !letters.is_ascii())
}
