//! Why a text is not a game. What these print is for the command line, which speaks only English.

use std::fmt;

use crate::game::{Fault, Illegal, Rules, RulesError, Setup, Size, VariantId};

/// The longest text that is read as one game.
pub(crate) const MAX_TEXT_BYTES: usize = 200_000;

/// Why a text is not a game. It prints the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(crate) Box<Cause>);

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error(Box::new(cause))
    }
}

/// Moves, rows and lines are counted from 1 here.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("the text is longer than {} KB", MAX_TEXT_BYTES / 1000)]
    TooLong,
    #[error("the study has more than {0} side lines")]
    TooManyLines(usize),
    #[error("{key} is given twice, with different values")]
    Repeated { key: String },
    #[error("{key} cannot be {value}: use {expected}")]
    UnknownValue { key: &'static str, value: Excerpt, expected: Expected },
    #[error("{0}")]
    Rules(RulesError),
    #[error("{key} is an option of v={} only", owner.about().key)]
    ForeignOption { key: &'static str, owner: VariantId },
    #[error("the text was cut short: some of its moves are missing")]
    MissingMoves,
    #[error("the link was cut short: ask for the whole of it")]
    CutLink,
    #[error("the study's side lines or comments do not fit its moves")]
    DamagedStudy,
    #[error("the study is from a newer version")]
    NewerStudy,
    #[error("move {number} cannot be played: {cause}")]
    Illegal { number: usize, cause: Illegal },
    #[error("move {number} cannot be played: {found} is not a move")]
    NotAMove { number: usize, found: Excerpt },
    #[error("move {number} cannot be played: there is no column {digits}")]
    NoSuchColumn { number: usize, digits: String },
    #[error("board has {found} rows, at most {most} expected")]
    TooManyRows { found: usize, most: u8 },
    #[error("board row {row} has {found}, which is not 0 to 4")]
    NotADigit { row: usize, found: Excerpt },
    #[error("board row {row} has {found} cells, {expected} expected")]
    RowLength { row: usize, found: usize, expected: u8 },
    #[error("{0}")]
    Faulty(FaultyBoard),
    #[error("seats names {named} players, but the game has {players}")]
    TooManySeats { named: usize, players: u8 },
    #[error("{opponent} only drops discs, so it cannot play {}", variant.about().name)]
    OnlyDrops { opponent: String, variant: VariantId },
    #[error("there is no position in this text: give moves such as 4453, a link, or a grid of discs")]
    NoPosition,
    #[error("this link holds no game")]
    NoGameInLink,
    #[error("{0} stands among the moves, but is not one")]
    StrayWord(Excerpt),
    #[error("line {line} has {text}, which looks like part of a board, but fits none")]
    LeftOver { line: usize, text: Excerpt },
    #[error("there are several boards, and the last does not follow from the others: give one")]
    SeveralBoards,
    #[error("there are {0} games in this text: give one")]
    SeveralGames(usize),
    #[error("the list has {found} cells, {expected} expected")]
    CellCount { found: usize, expected: usize },
    #[error("move {number} is given to {name}, whose turn it is not")]
    NotTheirTurn { number: usize, name: Excerpt },
    #[error("move {number} lands in row {row}, not in row {given}")]
    WrongRow { number: usize, row: u8, given: u8 },
    #[error("the text is about a board of {0}: give its moves as size={0}&pos=…")]
    OtherSize(Size),
    #[error("these pairs are not columns with their rows")]
    OddPairs,
    #[error("the row in line {line} has {found} cells, {expected} expected")]
    UnevenGrid { line: usize, found: usize, expected: usize },
    #[error("{0} is neither a disc nor an empty cell")]
    UnknownSymbol(Excerpt),
    #[error("there are {0} kinds of disc, and at most 4 players")]
    TooManyKinds(usize),
    #[error("the grid is {size}, but {cause}")]
    GridSize { size: Size, cause: RulesError },
}

/// What a field's value should have been.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Word(&'static str),
    Either(&'static str, &'static str),
    Between(u8, u8),
    Variant,
    Size,
    Seat,
    Colour,
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Expected::Word(word) => f.write_str(word),
            Expected::Either(first, second) => write!(f, "{first} or {second}"),
            Expected::Between(least, most) => write!(f, "{least} to {most}"),
            Expected::Variant => {
                let keys: Vec<&str> = VariantId::all().map(|variant| variant.about().key).collect();
                f.write_str(&keys.join(", "))
            }
            Expected::Size => f.write_str("columns x rows, 4 to 99 each, such as 7x6"),
            Expected::Seat => f.write_str("human, or an opponent such as easy"),
            Expected::Colour => f.write_str("a colour such as red"),
        }
    }
}

/// A board that was read but is no valid position. The editor can mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FaultyBoard {
    pub rules: Rules,
    pub setup: Setup,
    pub faults: Vec<Fault>,
    /// What stood for each player's discs, if the board was a pasted grid.
    pub symbols: Vec<String>,
}

impl fmt::Display for FaultyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let faults: Vec<String> = self.faults.iter().map(Fault::to_string).collect();
        f.write_str(&faults.join("; "))
    }
}

/// A space for a sign that would steer a terminal, or turn the text around it.
pub(crate) fn printable(sign: char) -> char {
    let is_direction = matches!(sign, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if sign.is_control() || is_direction { ' ' } else { sign }
}

/// Someone's text, cut short enough for a message. It prints in quotation marks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Excerpt(pub String);

impl Excerpt {
    pub fn of(text: &str) -> Excerpt {
        let mut letters = text.chars().map(printable);
        let mut start: String = letters.by_ref().take(24).collect();
        if letters.next().is_some() {
            start.push('…');
        }
        Excerpt(start)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.0)
    }
}

pub(crate) fn check_length(text: &str) -> Result<(), Error> {
    if text.len() > MAX_TEXT_BYTES { Err(Cause::TooLong.into()) } else { Ok(()) }
}
