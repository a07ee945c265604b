//! Turns a board's worth of signs into a position: which is the empty cell, which is whose, and which way is up.

use super::turn::said_to_move;
use crate::game::{Board, Cell, Fault, Game, MAX_PLAYERS, Move, Player, Rules, Setup, Setups, Size};
use crate::notation::colour::Colour;
use crate::notation::text::game_from_setup;
use crate::notation::{Cause, Error, Excerpt};
use crate::paste::reading::{Direction, Found, How, Reading, Readings, Shape};
use crate::paste::signs::{BLANKS, is_number, name_of, rank};
use crate::paste::surroundings::Paste;

/// A sign, and how often it occurs.
#[derive(Clone, Copy)]
struct Counted<'a> {
    sign: &'a str,
    count: usize,
}

/// Whether `sign` is more likely a slip than a further player: unknown, a digit among letters, or a colour's second sign.
fn is_stranger(sign: &str, discs: &[Counted]) -> bool {
    let others = || discs.iter().map(|disc| disc.sign).filter(|other| *other != sign);
    rank(sign).is_none()
        || others().all(|other| is_number(other) != is_number(sign))
        || others().any(|other| !other.is_ascii() && name_of(other) == name_of(sign))
}

/// A board's size, and the way in which its cells were written out.
pub(super) type Order = (Size, Direction);

fn index((size, direction): Order, cell: Cell) -> usize {
    let column = usize::from(cell.column);
    let from_bottom = usize::from(cell.row);
    let from_top = usize::from(size.height - 1 - cell.row);
    match direction {
        Direction::RowsDown => from_top * usize::from(size.width) + column,
        Direction::RowsUp => from_bottom * usize::from(size.width) + column,
        Direction::ColumnsUp => column * usize::from(size.height) + from_bottom,
        Direction::ColumnsDown => column * usize::from(size.height) + from_top,
    }
}

/// One board's signs, as they were written.
struct Written<'a> {
    shape: Shape,
    cells: &'a [String],
    counts: Vec<Counted<'a>>,
    /// What the board is expected to be played by.
    rules: Rules,
    paste: &'a Paste,
}

impl<'a> Written<'a> {
    /// The colour in a last line such as "🟡 to move", which is how an emoji board without a title ends.
    fn closing_mover(&self) -> Option<&'a str> {
        let mover = self.paste.whole.trim_end().lines().next_back()?.strip_suffix(" to move")?;
        let is_emoji = !mover.is_ascii() && Colour::of_symbol(mover).is_some();
        is_emoji.then_some(mover)
    }

    /// Whether nothing else is ever above `sign`.
    fn lies_on_top(&self, sign: &str, order: Order) -> bool {
        let size = order.0;
        let has_sign = |column, row| self.cells[index(order, Cell::new(column, row))] == sign;
        (0..size.width)
            .all(|column| (1..size.height).all(|row| has_sign(column, row) || !has_sign(column, row - 1)))
    }

    /// The signs that are discs, with their counts.
    fn discs(&self, order: Order) -> Vec<Counted<'a>> {
        let mut discs = self.counts.clone();
        discs.retain(|disc| !BLANKS.contains(&disc.sign));
        let counts = || discs.iter().map(|disc| disc.count);
        let is_even = discs.len() > 1 && counts().max() <= counts().min().map(|least| least + 1);
        let on_top =
            discs.iter().filter(|disc| self.lies_on_top(disc.sign, order)).max_by_key(|disc| disc.count);
        let is_full = is_even && (discs.len() == 2 || on_top.is_none());
        let blank = if discs.len() < self.counts.len() {
            None
        } else if discs.iter().any(|disc| disc.sign == "0") {
            Some("0")
        } else {
            // If none lies on top, the refusal names the discs that float.
            let colourless = discs.iter().filter(|disc| Colour::of_symbol(disc.sign).is_none());
            on_top.or(colourless.max_by_key(|disc| disc.count)).filter(|_| !is_full).map(|disc| disc.sign)
        };
        discs.retain(|disc| Some(disc.sign) != blank);
        discs
    }

    fn doubtful_sign(&self, discs: &[Counted<'a>]) -> Option<&'a str> {
        // A board of nothing but discs has lost its colours.
        if let [Counted { sign: sign @ ("●" | "⬤"), .. }] = self.counts[..] {
            return Some(sign);
        }
        // One such sign more likely marks a cell.
        let is_mark = |sign: &str| sign.bytes().all(|byte| byte.is_ascii_punctuation());
        let marker =
            discs.iter().find(|disc| disc.count == 1 && rank(disc.sign).is_none() && is_mark(disc.sign));
        let has_too_many = discs.len() > self.rules.players().into();
        let strangers = discs.iter().filter(|disc| has_too_many && is_stranger(disc.sign, discs));
        marker.or(strangers.min_by_key(|disc| disc.count)).map(|disc| disc.sign)
    }

    /// The players' signs, in turn order.
    fn seats(&self, order: Order) -> Result<Vec<String>, Error> {
        let mut discs = self.discs(order);
        if let Some(sign) = self.doubtful_sign(&discs) {
            return Err(Cause::UnknownSymbol(Excerpt::of(sign)).into());
        }
        // The player to move may have no disc yet.
        if let Some(mover) = self.closing_mover()
            && discs.iter().all(|disc| name_of(disc.sign) != name_of(mover))
        {
            discs.push(Counted { sign: mover, count: 0 });
        }
        if discs.len() > MAX_PLAYERS {
            return Err(Cause::TooManyKinds(discs.len()).into());
        }
        let numbers: Option<Vec<Player>> =
            discs.iter().map(|disc| Player::from_number(disc.sign.parse().ok()?)).collect();
        if let Some(last) = numbers.and_then(|numbers| numbers.into_iter().max()) {
            return Ok((1..=last.number()).map(|number| number.to_string()).collect());
        }
        discs.sort_by_key(|disc| rank(disc.sign).unwrap_or(usize::MAX));
        if self.rules.about().setups == Setups::Balanced {
            let most = discs.iter().map(|disc| disc.count).max();
            discs.sort_by_key(|disc| Some(disc.count) != most);
        }
        Ok(discs.iter().map(|disc| disc.sign.into()).collect())
    }

    /// Too few rows of the expected width, none of them empty, are the bottom of the expected board.
    fn is_cropped(&self, written: Size, seats: &[String]) -> bool {
        let has_empty_row =
            self.cells.chunks(written.width.into()).any(|row| row.iter().all(|cell| !seats.contains(cell)));
        written.height < 4 || !has_empty_row && !self.paste.sizes().contains(&written)
    }

    /// Rows that are too few may be all of a board or its bottom. `is_likely` chooses between the two.
    fn read(&self, order: Order, seats: Vec<String>, is_likely: bool) -> Result<Reading, Error> {
        let (written, direction) = order;
        let expected = self.rules.size();
        let is_short = written.width == expected.width && written.height < expected.height;
        let size = if is_short && self.is_cropped(written, &seats) == is_likely { expected } else { written };
        let players = self.rules.players().max(seats.len() as u8);
        let connect = self.paste.setting(&["inarow"]).unwrap_or(self.rules.connect());
        let rules = Rules::new(self.rules.variant(), size, connect, players)
            .map_err(|cause| Cause::GridSize { size: written, cause })?
            .with_switch(self.rules.switch());
        let seat = |cell| seats.iter().position(|seat| *seat == self.cells[index(order, cell)]);
        let owner = |cell| if written.contains(cell) { Some(Player::ALL[seat(cell)?]) } else { None };
        let mut setup = Setup::with_usual_turn(Board::from_fn(size, owner), &rules);
        if let Some(turn) = said_to_move(&self.paste.whole, &seats) {
            let said = Setup { turn, ..setup.clone() };
            // Words that the discs belie may be about an earlier board, unless they close this one.
            if self.closing_mover().is_some() || said.position(rules).is_ok() {
                setup = said;
            }
        }
        let won = if self.closing_mover().is_some() { None } else { won_game(rules, &setup) };
        let game = match won {
            Some(game) => game,
            None => game_from_setup(rules, setup, &seats)?,
        };
        let how = How::Cells { shape: self.shape, size, direction, first: seats.first().cloned() };
        Ok(Reading { game, how, symbols: seats })
    }
}

/// A set-up position has no line, so a finished game is the position before the winning disc, and that move.
fn won_game(rules: Rules, setup: &Setup) -> Option<Game> {
    let [Fault::Line(winner, line)] = &setup.position(rules).err()?[..] else { return None };
    let is_on_top = |cell: &&Cell| setup.board.get(Cell::new(cell.column, cell.row + 1)).is_none();
    line.iter().filter(is_on_top).find_map(|&last| {
        let mut before = setup.board.clone();
        before.set(last, None);
        let mut game = Game::from_setup(rules, Setup { board: before, turn: *winner }).ok()?;
        game.play(Move::drop(last.column)).ok()?;
        Some(game)
    })
}

pub(super) fn read(shape: Shape, cells: &[String], orders: &[Order], rules: Rules, paste: &Paste) -> Found {
    let mut sorted: Vec<&str> = cells.iter().map(String::as_str).collect();
    sorted.sort_unstable();
    let counts: Vec<_> =
        sorted.chunk_by(PartialEq::eq).map(|alike| Counted { sign: alike[0], count: alike.len() }).collect();
    if counts.len() > MAX_PLAYERS + BLANKS.len() {
        return Err(Cause::TooManyKinds(counts.len()).into());
    }
    let written = Written { shape, cells, counts, rules, paste };
    let mut attempts: Vec<_> =
        orders.iter().map(|&order| written.read(order, written.seats(order)?, true)).collect();
    if let Some((Ok(usual), &order)) = attempts.iter().zip(orders).find(|(found, _)| found.is_ok()) {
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
