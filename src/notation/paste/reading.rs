//! The ways in which a pasted text can be understood.

use std::fmt;

use super::surroundings::GAP;
use crate::game::{Game, Size};
use crate::notation::{Cause, Error, Excerpt, Fields};

const MOST_ASIDES: usize = 8;

/// One way to understand a text.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Reading {
    pub game: Game,
    pub how: How,
    /// What stood for each player, in turn order, if anything did.
    pub symbols: Vec<String>,
}

impl Reading {
    pub(super) fn new(game: Game, how: How) -> Reading {
        Reading { game, how, symbols: Vec::new() }
    }
}

/// Something around a position that is no part of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Aside {
    Frame,
    Heading,
    Scores,
    EarlierBoards(usize),
    /// A stamp, a name or a sentence.
    Text(Excerpt),
}

impl fmt::Display for Aside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Aside::Frame => f.write_str("a frame"),
            Aside::Heading => f.write_str("the columns' names"),
            Aside::Scores => f.write_str("a solver's figures"),
            Aside::EarlierBoards(1) => f.write_str("an earlier board"),
            Aside::EarlierBoards(count) => write!(f, "{count} earlier boards"),
            Aside::Text(text) => text.fmt(f),
        }
    }
}

/// The first few things that were set aside, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Asides(pub Vec<Aside>);

impl Asides {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn add(&mut self, aside: Aside) {
        if self.0.len() < MOST_ASIDES && !self.0.contains(&aside) {
            self.0.push(aside);
        }
    }

    /// Brackets, quotation marks and the like are not worth a mention.
    pub(super) fn add_text(&mut self, text: &str) {
        let text = text.replace(GAP, "");
        if text.contains(|sign: char| sign.is_alphanumeric() || !sign.is_ascii()) {
            self.add(Aside::Text(Excerpt::of(text.trim())));
        }
    }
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
    /// `first` is what stood for the first player's discs.
    Cells {
        shape: Shape,
        size: Size,
        direction: Direction,
        first: Option<String>,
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
            How::Cells { shape, size, direction, first } => {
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
                match first {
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
    pub asides: Asides,
}

impl Readings {
    pub(super) fn plain(usual: Reading) -> Readings {
        Readings {
            usual,
            others: Vec::new(),
            is_plain: true,
            fields: Fields::default(),
            asides: Asides::default(),
        }
    }

    /// Game text says itself where it begins and ends. To tell anything else from words around it is a guess.
    pub(super) fn besides(mut self, asides: Asides) -> Readings {
        self.is_plain &= asides.is_empty() || self.usual.how == How::GameText;
        for aside in asides.0 {
            self.asides.add(aside);
        }
        self
    }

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
        Ok(Readings { others: readings, is_plain: false, ..Readings::plain(usual) })
    }
}
