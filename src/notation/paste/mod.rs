//! Positions as people paste them: links, lists of moves, grids and flat lists of cells.

mod cells;
mod clean;
mod grid;
mod link;
mod list;
#[cfg(test)]
mod tests;

use super::{Error, Fields, check_length};
use crate::game::{Game, Rules};

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub game: Game,
    /// How the text was read, such as "moves, columns counted from 0".
    pub how: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Readings {
    pub usual: Reading,
    /// Readings that give a different board.
    pub others: Vec<Reading>,
    /// Whether the usual reading needed no guess.
    pub is_plain: bool,
    /// All fields, if the text was game text: they may also name seats and players.
    pub fields: Fields,
}

impl Readings {
    /// The usual one first.
    pub fn all(&self) -> impl Iterator<Item = &Reading> {
        std::iter::once(&self.usual).chain(&self.others)
    }

    /// The valid ones of `attempts`, in order; failing that, the first one's error.
    fn gather(attempts: impl IntoIterator<Item = Result<Reading, Error>>) -> Result<Readings, Error> {
        let (mut readings, mut refusal) = (Vec::<Reading>::new(), None);
        for attempt in attempts {
            match attempt {
                Ok(new)
                    if readings
                        .iter()
                        .any(|old| old.game.position().board() == new.game.position().board()) => {}
                Ok(new) => readings.push(new),
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        let mut readings = readings.into_iter();
        let usual = readings.next().ok_or_else(|| refusal.unwrap_or_else(nothing_found))?;
        Ok(Readings { usual, others: readings.collect(), is_plain: false, fields: Fields::default() })
    }
}

fn nothing_found() -> Error {
    Error::new("there is no position in this text: give moves such as 4453, a link, or a grid of discs")
}

/// Forms that do not name their rules are taken to be played by `rules`.
pub(crate) fn read(text: &str, rules: Rules) -> Result<Readings, Error> {
    check_length(text)?;
    let clean = clean::clean(text);
    link::read(&clean, rules)
        .or_else(|| grid::read(&clean, rules))
        .or_else(|| grid::read_flat(&clean, rules))
        .unwrap_or_else(|| list::read(&clean, rules))
}

/// The game in the query and fragment of a link to the page. `None` if they are not about one.
pub(crate) fn read_link(link: &str, rules: Rules) -> Option<Result<Readings, Error>> {
    if let Err(error) = check_length(link) {
        return Some(Err(error));
    }
    let bare = link
        .rsplit(['#', '?'])
        .next()
        .filter(|last| last.starts_with(|first: char| first.is_ascii_digit()) && !last.contains('='));
    link::read(&clean::clean(link), rules).or_else(|| link::read(&format!("pos={}", bare?), rules))
}

/// Whether a line of a file is more than blank or a `# comment`.
pub(crate) fn holds_game(line: &str) -> bool {
    !matches!(line.trim().as_bytes(), [] | [b'#'] | [b'#', b' ', ..])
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
