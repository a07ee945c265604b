//! The ways in which a pasted text can be understood.

use std::fmt;

use crate::game::{Game, Size};
use crate::notation::{Cause, Error, Fields};

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub game: Game,
    pub how: How,
}

/// How a text was read. It prints as the command line's `read_as`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum How {
    GameText,
    NoMoves,
    Numbers {
        first_column: u8,
        has_score: bool,
    },
    Letters,
    Squares,
    Pairs {
        first_column: u8,
        partner: Partner,
    },
    /// `symbols` are what stood for each player's discs, in turn order.
    Cells {
        shape: Shape,
        size: Size,
        direction: Direction,
        symbols: Vec<String>,
    },
}

/// What stands beside each column in a list of pairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Partner {
    Row,
    Number,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Grid,
    FlatList,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Direction {
    RowsDown,
    RowsUp,
    ColumnsUp,
    ColumnsDown,
}

impl fmt::Display for How {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            How::GameText => f.write_str("game text"),
            How::NoMoves => f.write_str("no moves"),
            How::Numbers { first_column, has_score } => {
                let score = if *has_score { ", and a score after them" } else { "" };
                write!(f, "moves, columns counted from {first_column}{score}")
            }
            How::Letters => f.write_str("moves, columns as letters"),
            How::Squares => f.write_str("moves, as squares"),
            How::Pairs { first_column, partner } => {
                let partner: &str = partner.into();
                write!(f, "moves, each a column with its {partner}, counted from {first_column}")
            }
            How::Cells { shape, size, direction, symbols } => {
                let shape = match shape {
                    Shape::Grid => "a grid",
                    Shape::FlatList => "a list of cells",
                };
                let direction = match direction {
                    Direction::RowsDown => "top row first",
                    Direction::RowsUp => "bottom row first",
                    Direction::ColumnsUp => "column by column from the bottom",
                    Direction::ColumnsDown => "column by column from the top",
                };
                write!(f, "{shape} for {size}, {direction}")?;
                match symbols.first() {
                    Some(first) => write!(f, ", with {} as player 1", first.to_ascii_uppercase()),
                    None => Ok(()),
                }
            }
        }
    }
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
    /// The valid ones of `attempts`, in order; failing that, the first one's error.
    pub(super) fn gather(
        attempts: impl IntoIterator<Item = Result<Reading, Error>>,
    ) -> Result<Readings, Error> {
        let mut readings = Vec::<Reading>::new();
        let mut refusal = None;
        for attempt in attempts {
            match attempt {
                Ok(new) => {
                    let board = new.game.position().board();
                    if readings.iter().all(|old| old.game.position().board() != board) {
                        readings.push(new);
                    }
                }
                Err(error) => refusal = refusal.or(Some(error)),
            }
        }
        if readings.is_empty() {
            return Err(refusal.unwrap_or_else(|| Cause::NoPosition.into()));
        }
        let usual = readings.remove(0);
        Ok(Readings { usual, others: readings, is_plain: false, fields: Fields::default() })
    }
}
