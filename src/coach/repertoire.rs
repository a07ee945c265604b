//! The opening trainer's lines, as their file states them.

use std::fmt;

use crate::game::Game;
use crate::notation::{self, Fields};

const PLAN: &str = "plan";

/// Written `4444435`, or `4444435 plan`. The last move is the learner's, which also says whose line it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub moves: String,
    /// Whether the coach has a plan or a win by threats from there.
    pub has_plan: bool,
}

impl Line {
    pub fn parse(text: &str) -> Option<Line> {
        let (moves, end) = text.split_once(' ').unwrap_or((text, ""));
        let is_line = moves.len() > 1 && moves.bytes().all(|digit| digit.is_ascii_digit());
        (is_line && ["", PLAN].contains(&end)).then(|| Line { moves: moves.into(), has_plan: end == PLAN })
    }

    /// `None` unless every line of `text` is one.
    pub fn parse_all(text: &str) -> Option<Vec<Line>> {
        text.lines().map(Line::parse).collect()
    }

    pub fn game(&self) -> Option<Game> {
        notation::read_game(&Fields::parse(&self.moves).ok()?).ok()
    }

    /// How many moves come before the learner's first.
    pub fn first_ply(&self) -> usize {
        (self.moves.len() + 1) % 2
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_plan { write!(f, "{} {PLAN}", self.moves) } else { f.write_str(&self.moves) }
    }
}

/// The lines of one player against one first move of the other, or its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Chapter {
    pub is_second: bool,
    /// From 1 to 4.
    pub column: u8,
}

impl Chapter {
    /// The middle first, which is played most.
    pub fn all(is_second: bool) -> [Chapter; 4] {
        [4, 3, 2, 1].map(|column| Chapter { is_second, column })
    }

    pub fn of(line: &Line) -> Chapter {
        let column = line.moves.as_bytes()[1 - line.first_ply()] - b'0';
        Chapter { is_second: line.first_ply() == 1, column: column.min(8_u8.saturating_sub(column)) }
    }

    pub fn lines(self, lines: &[Line]) -> impl Iterator<Item = &Line> {
        lines.iter().filter(move |line| Chapter::of(line) == self)
    }
}

/// `first-4`.
impl fmt::Display for Chapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", if self.is_second { "second" } else { "first" }, self.column)
    }
}

impl std::str::FromStr for Chapter {
    type Err = ();

    fn from_str(key: &str) -> Result<Chapter, ()> {
        [false, true].into_iter().flat_map(Chapter::all).find(|chapter| chapter.to_string() == key).ok_or(())
    }
}
