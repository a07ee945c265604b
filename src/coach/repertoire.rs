//! The opening lines that are taught, as their file states them.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use crate::game::{Cell, Game, Size};
use crate::notation::{self, Fields};

const COACHS_PLAN: &str = "plan";

/// Written `4444435`, and perhaps how it goes on. The last move is the learner's, which also says whose line it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub moves: String,
    pub sequel: Sequel,
    /// How many more games it brings to a known win, once the lines before it are known.
    pub gain: Coverage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Sequel {
    /// Nothing is said. A line of the first player then wins with its next move.
    Open,
    /// The coach finds a plan or a win by threats from there. Written `plan`.
    Coached,
    /// Written `even=1,2&odd=3,5,6,7&spare=3&stars=34&barred=52`, where a cell is its column and its row.
    Rule(Rule),
}

/// Shares of the games of Quad and of Bruno, in thousandths. Written `quad=125&bruno=40`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Coverage {
    pub quad: u16,
    pub bruno: u16,
}

impl Line {
    pub fn parse(text: &str) -> Option<Line> {
        let (moves, rest) = text.split_once(' ').unwrap_or((text, ""));
        if moves.len() < 2 || !moves.bytes().all(|digit| digit.is_ascii_digit()) {
            return None;
        } else if rest == COACHS_PLAN {
            return Some(Line { moves: moves.into(), sequel: Sequel::Coached, gain: Coverage::default() });
        }
        let fields = Fields::parse(rest).ok()?;
        let has_rule = fields.has("even") || fields.has("odd");
        let sequel = if has_rule { Sequel::Rule(read_rule(&fields)?) } else { Sequel::Open };
        let gain =
            Coverage { quad: fields.number("quad").unwrap_or(0), bruno: fields.number("bruno").unwrap_or(0) };
        let line = Line { moves: moves.into(), sequel, gain };
        // Whatever was not understood is missing when it is written again.
        (line.to_string() == text).then_some(line)
    }

    /// `None` unless every line of `text` is one.
    pub fn parse_all(text: &str) -> Option<Vec<Line>> {
        text.lines().map(|line| Line::parse(line.trim())).collect()
    }

    pub fn game(&self) -> Option<Game> {
        notation::read_game(&Fields::parse(&self.moves).ok()?).ok()
    }

    /// How many moves come before the learner's first.
    pub fn first_ply(&self) -> usize {
        (self.moves.len() + 1) % 2
    }
}

fn read_rule(fields: &Fields) -> Option<Rule> {
    let Size { width, height } = Size::STANDARD;
    let index = |number: u8, count: u8| number.checked_sub(1).filter(|&index| index < count);
    let column = |number: u8| index(number, width);
    let cell = |number: u8| Some(Cell::new(column(number / 10)?, index(number % 10, height)?));
    Some(Rule {
        even_columns: fields.get_all("even").into_iter().map(column).collect::<Option<_>>()?,
        odd_columns: fields.get_all("odd").into_iter().map(column).collect::<Option<_>>()?,
        spare: fields.number("spare").and_then(column),
        stars: fields.get_all("stars").into_iter().map(cell).collect::<Option<_>>()?,
        barred: fields.get_all("barred").into_iter().map(cell).collect::<Option<_>>()?,
        is_mirrored: false,
    })
}

fn rule_fields(rule: &Rule) -> Fields {
    let columns = |columns: &[u8]| columns.iter().map(|column| column + 1).collect::<Vec<_>>();
    let cells = |cells: &[Cell]| cells.iter().map(|cell| 10 * (cell.column + 1) + cell.row + 1).collect();
    let mut fields = Fields::default();
    for (key, numbers) in [
        ("even", columns(&rule.even_columns)),
        ("odd", columns(&rule.odd_columns)),
        ("spare", columns(rule.spare.as_slice())),
        ("stars", cells(&rule.stars)),
        ("barred", cells(&rule.barred)),
    ] {
        if !numbers.is_empty() {
            fields.add_all(key, numbers);
        }
    }
    fields
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = match &self.sequel {
            Sequel::Open => Fields::default(),
            Sequel::Coached => return write!(f, "{} {COACHS_PLAN}", self.moves),
            Sequel::Rule(rule) => rule_fields(rule),
        };
        fields.add_count("quad", self.gain.quad.into());
        fields.add_count("bruno", self.gain.bruno.into());
        f.write_str(format!("{} {fields}", self.moves).trim_end())
    }
}

/// The first player's lines, or the second's against one first move and its mirror image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    First,
    /// The column is from 1 to 4.
    Second {
        column: u8,
    },
}

impl Opening {
    /// The middle first, which is played most.
    pub fn of_second_player() -> [Opening; 4] {
        [4, 3, 2, 1].map(|column| Opening::Second { column })
    }

    pub fn of(line: &Line) -> Opening {
        let column = line.moves.as_bytes()[0] - b'0';
        if line.first_ply() == 0 {
            return Opening::First;
        }
        Opening::Second { column: column.min(8_u8.saturating_sub(column)) }
    }

    pub fn lines(self, lines: &[Line]) -> impl Iterator<Item = &Line> {
        lines.iter().filter(move |line| Opening::of(line) == self)
    }
}

/// `first`, or `second-4`.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Opening::First => f.write_str("first"),
            Opening::Second { column } => write!(f, "second-{column}"),
        }
    }
}

impl std::str::FromStr for Opening {
    type Err = ();

    fn from_str(key: &str) -> Result<Opening, ()> {
        let mut all = Opening::of_second_player().into_iter().chain([Opening::First]);
        all.find(|opening| opening.to_string() == key).ok_or(())
    }
}
