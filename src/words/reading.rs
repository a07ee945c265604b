//! How a text was read as a game, or why it could not be.

use super::{Text, discs, game, say};
use crate::ai::Opponent;
use crate::game::{Player, VariantId};
use crate::notation::{Cause, Error, Excerpt, Expected, FaultyBoard, MAX_TEXT_BYTES, colour};
use crate::paste::reading::{Aside, Asides, How, Shape};

pub(crate) fn how(how: &How) -> Text {
    match how {
        How::GameText => say!("read-game-text"),
        How::NoMoves => say!("read-no-moves"),
        How::Numbers { first_column, has_score: false } => say!("read-numbers", first = *first_column),
        How::Numbers { first_column, has_score: true } => say!("read-scored", first = *first_column),
        How::Letters => say!("read-letters"),
        How::Squares => say!("read-squares"),
        How::Pairs { first_column, partner } => {
            say!("read-pairs", first = *first_column, partner = <&str>::from(partner))
        }
        How::Cells { shape, size, direction, first } => {
            let direction: &str = direction.into();
            let order = match shape {
                Shape::Grid => say!("read-grid", size = size.to_string(), direction = direction),
                Shape::FlatList => say!("read-cells", size = size.to_string(), direction = direction),
            };
            let first = first.as_ref().map(|first| say!("read-first", symbol = first.to_ascii_uppercase()));
            Text::sentences([order, first.into()])
        }
    }
}

pub(crate) fn asides(asides: &Asides) -> Text {
    let words = |aside: &Aside| match aside {
        Aside::Frame => say!("aside-frame"),
        Aside::Heading => say!("aside-heading"),
        Aside::Scores => say!("aside-scores"),
        Aside::EarlierBoards(count) => say!("aside-boards", count = *count),
        Aside::Text(text) => say!("aside-text", text = text.0.clone()),
    };
    if asides.is_empty() {
        return Text::Nothing;
    }
    say!("set-aside", things = Text::List(asides.0.iter().map(words).collect()))
}

pub(crate) fn error(error: &Error) -> Text {
    match (*error.0).clone() {
        Cause::TooLong => say!("text-too-long", kilobytes = MAX_TEXT_BYTES / 1000),
        Cause::TooManyLines(most) => say!("text-too-many-lines", most = most),
        Cause::Repeated { key } => say!("text-repeated", key = key),
        Cause::UnknownValue { key, value, expected } => unknown_value(key, value, expected),
        Cause::Rules(cause) => game::rules_error(cause),
        Cause::ForeignOption { key, owner } => {
            say!("text-foreign-option", key = key, owner = owner.about().key)
        }
        Cause::MissingMoves => say!("text-missing-moves"),
        Cause::CutLink => say!("text-cut-link"),
        Cause::DamagedStudy => say!("text-damaged-study"),
        Cause::NewerStudy => say!("text-newer-study"),
        Cause::Illegal { number, cause } => {
            let (cause, column) = game::illegal_cause(cause);
            say!("text-illegal-move", number = number, cause = cause, column = column)
        }
        Cause::NoSuchColumn { number, digits } => {
            say!("text-illegal-move", number = number, cause = "no-column", column = digits)
        }
        Cause::NotAMove { number, found } => say!("text-not-a-move", number = number, found = found.0),
        Cause::TooManyRows { found, most } => say!("text-too-many-rows", found = found, most = most),
        Cause::NotADigit { row, found } => say!("text-not-a-digit", row = row, found = found.0),
        Cause::RowLength { row, found, expected } => {
            say!("text-row-length", row = row, found = found, expected = expected)
        }
        Cause::Faulty(board) => faults(&board),
        Cause::TooManySeats { named, players } => {
            say!("text-too-many-seats", named = named, players = players)
        }
        Cause::OnlyDrops { opponent, variant } => {
            let opponent = Opponent::from_key(&opponent).map(game::opponent);
            say!("text-only-drops", opponent = opponent, variant = game::variant(variant))
        }
        Cause::NoPosition => say!("text-no-position"),
        Cause::NoGameInLink => say!("text-no-game-in-link"),
        Cause::StrayWord(found) => say!("text-stray-word", found = found.0),
        Cause::LeftOver { line, text } => say!("text-left-over", line = line, found = text.0),
        Cause::SeveralBoards => say!("text-several-boards"),
        Cause::SeveralGames(count) => say!("text-several-games", count = count),
        Cause::CellCount { found, expected } => say!("text-cell-count", found = found, expected = expected),
        Cause::NotTheirTurn { number, name } => say!("text-not-their-turn", number = number, name = name.0),
        Cause::WrongRow { number, row, given } => {
            say!("text-wrong-row", number = number, row = row, given = given)
        }
        Cause::OtherSize(size) => say!("text-other-size", size = size.to_string()),
        Cause::OddPairs => say!("text-odd-pairs"),
        Cause::UnevenGrid { line, found, expected } => {
            say!("text-uneven-grid", line = line, found = found, expected = expected)
        }
        Cause::UnknownSymbol(found) => say!("text-unknown-symbol", found = found.0),
        Cause::TooManyKinds(count) => say!("text-too-many-kinds", count = count),
        Cause::GridSize { size, cause } => {
            Text::sentences([say!("text-grid-size", size = size.to_string()), game::rules_error(cause)])
        }
    }
}

fn unknown_value(key: &'static str, Excerpt(value): Excerpt, expected: Expected) -> Text {
    let way_out = match expected {
        Expected::Word(word) => say!("use-word", word = word),
        Expected::Either(first, second) => say!("use-either", first = first, second = second),
        Expected::Between(least, most) => say!("use-between", least = least, most = most),
        Expected::Variant => {
            say!("use-one-of", words = Text::List(VariantId::all().map(|id| id.about().key.into()).collect()))
        }
        Expected::Size => say!("use-size"),
        Expected::Seat => say!("use-seat"),
        Expected::Colour => say!("use-colour"),
    };
    Text::sentences([say!("text-unknown-value", key = key, value = value), way_out])
}

fn faults(board: &FaultyBoard) -> Text {
    let colours = colour::of_symbols(&board.symbols, Player::ALL.len() as u8);
    game::faults(&board.faults, &|player| discs::colour(colours[player.index()]))
}
