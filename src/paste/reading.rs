//! The ways in which a pasted text can be understood.

use super::clean::GAP;
use crate::game::{Game, Size};
use crate::notation::{Cause, Error, Excerpt, Fields};

const MOST_ASIDES: usize = 8;

pub(super) type Found = Result<Readings, Error>;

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

/// The first few things that were set aside, each once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Asides(pub Vec<Aside>);

impl Asides {
    pub(super) fn of(texts: impl IntoIterator<Item = impl AsRef<str>>) -> Asides {
        let mut asides = Asides::default();
        for text in texts {
            asides.add_text(text.as_ref());
        }
        asides
    }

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

/// How a text was read.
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
        let fields = Fields::default();
        Readings { usual, others: Vec::new(), is_plain: true, fields, asides: Asides::default() }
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
    pub(super) fn gather(attempts: impl IntoIterator<Item = Result<Reading, Error>>) -> Found {
        let mut readings = Vec::<Reading>::new();
        let mut refusal = None;
        let board = |reading: &Reading| reading.game.position().board().clone();
        for attempt in attempts {
            match attempt {
                Ok(new) if readings.iter().any(|old| board(old) == board(&new)) => {}
                Ok(new) => readings.push(new),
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
