//! Turns a board's worth of signs into a position: which is the empty cell, which is whose, and which way is up.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::reading::{Direction, How, Reading, Readings, Shape};
use super::surroundings::pattern;
use super::turn::is_said_to_move;
use crate::game::{Board, Cell, Fault, Game, MAX_PLAYERS, Move, Player, Rules, Setup, Setups, Size};
use crate::notation::colour::Colour;
use crate::notation::text::game_from_setup;
use crate::notation::{Cause, Error, Excerpt};

/// No one uses these for a disc. Any other sign is the empty cell if it lies as one.
const BLANKS: [&str; 11] = ["", ".", "-", "_", "·", "?", "none", "null", "nil", "empty", "blank"];
/// Where the numbers of discs do not tell who began, the one that is earlier here did.
const USUAL_ORDER: &str =
    "0 1 x red a # @ ● ❌ 2 -1 o yellow ⭕ ○ ◯ b black ⚫ w white 3 green 4 orange blue purple brown pink";

static SIZE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\b(\d\d?) ?[x×] ?(\d\d?)\b"));

pub(super) fn is_usual_blank(sign: &str) -> bool {
    BLANKS.contains(&sign) || sign == "0"
}

fn name_of(sign: &str) -> &str {
    Colour::of_symbol(sign).map_or(sign, |colour| colour.into())
}

fn rank(sign: &str) -> Option<usize> {
    USUAL_ORDER.split(' ').position(|known| known == name_of(sign))
}

/// Whether it is a sign that people use for discs.
pub(super) fn is_disc(sign: &str) -> bool {
    rank(sign).is_some() && sign != "0" && sign != "#"
}

/// Whether `sign` is more likely a slip than a further player: unknown, a digit among letters, or a colour's second sign.
fn is_stranger(sign: &str, discs: &[(&str, usize)]) -> bool {
    let is_digit = |sign: &str| sign.parse::<i8>().is_ok();
    let others = || discs.iter().map(|disc| disc.0).filter(|other| *other != sign);
    rank(sign).is_none()
        || others().all(|other| is_digit(other) != is_digit(sign))
        || others().any(|other| !other.is_ascii() && name_of(other) == name_of(sign))
}

/// The number of one of a program's settings.
fn named_number(text: &str, names: &[&str]) -> Option<u8> {
    let value_of = |name: &&str| {
        let rest = text.split_once(name)?.1.trim_start_matches(['"', '\'', ' ']).strip_prefix([':', '='])?;
        rest.trim_start().split(|sign: char| !sign.is_ascii_digit()).next()?.parse().ok()
    };
    names.iter().find_map(value_of)
}

/// The sizes that `text` speaks of, as `8x7` or as a program's settings.
pub(super) fn named_size(text: &str) -> impl Iterator<Item = Size> {
    let set = named_number(text, &["columns", "cols", "width"]).zip(named_number(text, &["rows", "height"]));
    let written = SIZE.captures(text).and_then(|found| found[1].parse().ok().zip(found[2].parse().ok()));
    set.into_iter().chain(written).map(|(width, height)| Size::new(width, height))
}

/// The order in which a board of this width and height was written out.
#[derive(Clone, Copy)]
pub(super) enum Order {
    RowsDown(u8, u8),
    RowsUp(u8, u8),
    ColumnsUp(u8, u8),
    ColumnsDown(u8, u8),
}

impl Order {
    fn describe(self) -> (Size, Direction) {
        match self {
            Order::RowsDown(width, height) => (Size::new(width, height), Direction::RowsDown),
            Order::RowsUp(width, height) => (Size::new(width, height), Direction::RowsUp),
            Order::ColumnsUp(width, height) => (Size::new(width, height), Direction::ColumnsUp),
            Order::ColumnsDown(width, height) => (Size::new(width, height), Direction::ColumnsDown),
        }
    }

    fn index(self, cell: Cell) -> usize {
        let (outer, length, inner) = match self {
            Order::RowsDown(width, height) => (height - 1 - cell.row, width, cell.column),
            Order::RowsUp(width, _) => (cell.row, width, cell.column),
            Order::ColumnsUp(_, height) => (cell.column, height, cell.row),
            Order::ColumnsDown(_, height) => (cell.column, height, height - 1 - cell.row),
        };
        usize::from(outer) * usize::from(length) + usize::from(inner)
    }
}

/// One board's signs, as they were written.
struct Written<'a> {
    shape: Shape,
    cells: &'a [String],
    /// Each sign, and how often it occurs.
    counts: Vec<(&'a str, usize)>,
    /// What the board is expected to be played by.
    rules: Rules,
    /// The whole text, in lower case.
    remarks: &'a str,
}

impl<'a> Written<'a> {
    /// Whether nothing else is ever above `sign`.
    fn lies_on_top(&self, sign: &str, order: Order) -> bool {
        let (size, _) = order.describe();
        let has_sign = |column, row| self.cells[order.index(Cell::new(column, row))] == sign;
        (0..size.width)
            .all(|column| (1..size.height).all(|row| has_sign(column, row) || !has_sign(column, row - 1)))
    }

    /// The signs that are discs, with their counts.
    fn discs(&self, order: Order) -> Vec<(&'a str, usize)> {
        let mut discs = self.counts.clone();
        discs.retain(|disc| !BLANKS.contains(&disc.0));
        let counts = || discs.iter().map(|disc| disc.1);
        let is_even = discs.len() > 1 && counts().max() <= counts().min().map(|least| least + 1);
        let on_top = discs.iter().filter(|disc| self.lies_on_top(disc.0, order)).max_by_key(|disc| disc.1);
        let is_two_colours = discs.len() == 2 && discs.iter().all(|disc| Colour::of_symbol(disc.0).is_some());
        let blank = if discs.len() < self.counts.len() {
            None
        } else if discs.iter().any(|disc| disc.0 == "0") {
            Some("0")
        } else if is_even && (discs.len() == 2 || on_top.is_none()) {
            // The board is full.
            None
        } else if is_two_colours && on_top.is_none() {
            // It is full too, and pops have left the players unequal.
            None
        } else {
            // If none lies on top, the refusal names the discs that float.
            on_top.or(discs.iter().max_by_key(|disc| disc.1)).map(|disc| disc.0)
        };
        discs.retain(|disc| Some(disc.0) != blank);
        discs
    }

    /// The players' signs, in turn order.
    fn seats(&self, order: Order) -> Result<Vec<String>, Error> {
        let mut discs = self.discs(order);
        // One such sign more likely marks a cell, and a board of nothing but discs has lost its colours.
        let marker = discs.iter().find(|disc| {
            disc.1 == 1
                && rank(disc.0).is_none()
                && disc.0.starts_with(|sign: char| sign.is_ascii_punctuation())
                && disc.0.len() == 1
        });
        if let Some((sign, _)) = marker.or(self
            .counts
            .first()
            .filter(|only| self.counts.len() == 1 && "●⬤".contains(only.0) && !only.0.is_empty()))
        {
            return Err(Cause::UnknownSymbol(Excerpt::of(sign)).into());
        }
        if discs.len() > self.rules.players().into()
            && let Some(stranger) =
                discs.iter().filter(|disc| is_stranger(disc.0, &discs)).min_by_key(|disc| disc.1)
        {
            return Err(Cause::UnknownSymbol(Excerpt::of(stranger.0)).into());
        }
        // The player to move may have no disc yet.
        let mover =
            self.remarks.split_once(" to move").and_then(|(before, _)| before.split_whitespace().next_back());
        if let Some(mover) = mover.filter(|mover| !mover.is_ascii() && Colour::of_symbol(mover).is_some())
            && discs.iter().all(|disc| name_of(disc.0) != name_of(mover))
        {
            discs.push((mover, 0));
        }
        if discs.len() > MAX_PLAYERS {
            return Err(Cause::TooManyKinds(discs.len()).into());
        }
        let numbers: Option<Vec<Player>> =
            discs.iter().map(|disc| Player::from_number(disc.0.parse().ok()?)).collect();
        if let Some(last) = numbers.and_then(|numbers| numbers.into_iter().max()) {
            return Ok((1..=last.number()).map(|number| number.to_string()).collect());
        }
        discs.sort_by_key(|disc| rank(disc.0).unwrap_or(usize::MAX));
        if self.rules.about().setups == Setups::Balanced {
            let most = discs.iter().map(|disc| disc.1).max();
            discs.sort_by_key(|disc| Some(disc.1) != most);
        }
        Ok(discs.iter().map(|disc| disc.0.into()).collect())
    }

    /// Too few rows of the expected width, none of them empty, are the bottom of the expected board.
    fn is_cropped(&self, written: Size, seats: &[String]) -> bool {
        let expected = self.rules.size();
        let has_empty_row =
            self.cells.chunks(written.width.into()).any(|row| row.iter().all(|cell| !seats.contains(cell)));
        written.width == expected.width
            && written.height < expected.height
            && (written.height < 4 || !has_empty_row && !named_size(self.remarks).any(|size| size == written))
    }

    fn read(&self, order: Order, seats: Vec<String>, may_pad: bool) -> Result<Reading, Error> {
        let (written, direction) = order.describe();
        let size = if may_pad && self.is_cropped(written, &seats) { self.rules.size() } else { written };
        let players = self.rules.players().max(seats.len() as u8);
        let connect = named_number(self.remarks, &["inarow"]).unwrap_or(self.rules.connect());
        let rules = Rules::new(self.rules.variant(), size, connect, players)
            .map_err(|cause| Cause::GridSize { size: written, cause })?
            .with_switch(self.rules.switch());
        let owner =
            |cell| Some(Player::ALL[seats.iter().position(|seat| *seat == self.cells[order.index(cell)])?]);
        let board = Board::from_fn(size, |cell| written.contains(cell).then(|| owner(cell))?);
        let is_said = |seat: &String| is_said_to_move(self.remarks, &[seat, name_of(seat)]);
        let said = seats.iter().position(is_said).map(|index| Player::ALL[index]);
        let game = game_of(rules, board, said, &seats)?;
        let how = How::Cells { shape: self.shape, size, direction, first: seats.first().cloned() };
        Ok(Reading { game, how, symbols: seats })
    }
}

fn game_of(rules: Rules, board: Board, turn: Option<Player>, seats: &[String]) -> Result<Game, Error> {
    if let Some(game) =
        turn.and_then(|turn| Game::from_setup(rules, Setup { board: board.clone(), turn }).ok())
    {
        return Ok(game);
    }
    let setup = Setup::with_usual_turn(board, &rules);
    // Where the owner of a line is to move, the line has not ended the game.
    if let Err(faults) = setup.position(rules)
        && let [Fault::Line(winner, line)] = &faults[..]
        && turn != Some(*winner)
        && let Some(game) = line.iter().find_map(|&last| won_by(rules, &setup.board, *winner, last))
    {
        return Ok(game);
    }
    game_from_setup(rules, setup, seats)
}

/// A set-up position has no line, so a finished game is the position before the winning disc, and that move.
fn won_by(rules: Rules, board: &Board, winner: Player, last: Cell) -> Option<Game> {
    if board.get(Cell::new(last.column, last.row + 1)).is_some() {
        return None;
    }
    let mut before = board.clone();
    before.set(last, None);
    let mut game = Game::from_setup(rules, Setup { board: before, turn: winner }).ok()?;
    game.play(Move::drop(last.column)).ok()?;
    Some(game)
}

/// `text` is all that was pasted, in lower case.
pub(super) fn read(
    shape: Shape,
    cells: &[String],
    orders: &[Order],
    rules: Rules,
    text: &str,
) -> Result<Readings, Error> {
    let mut sorted: Vec<&str> = cells.iter().map(String::as_str).collect();
    sorted.sort_unstable();
    let counts: Vec<_> = sorted.chunk_by(PartialEq::eq).map(|alike| (alike[0], alike.len())).collect();
    if counts.len() > MAX_PLAYERS + BLANKS.len() {
        return Err(Cause::TooManyKinds(counts.len()).into());
    }
    let written = Written { shape, cells, counts, rules, remarks: text };
    let mut attempts: Vec<_> =
        orders.iter().map(|&order| written.read(order, written.seats(order)?, true)).collect();
    if let Some((usual, &order)) =
        attempts.iter().zip(orders).find_map(|(found, order)| Some((found.as_ref().ok()?, order)))
    {
        let mut seats = usual.symbols.clone();
        let counts = usual.game.position().board().counts();
        attempts.push(written.read(order, seats.clone(), false));
        // With equal counts the board does not show who began.
        if seats.len() == 2 && counts[0] == counts[1] {
            seats.reverse();
            attempts.push(written.read(order, seats, true));
        }
    }
    Readings::gather(attempts)
}
