//! Turns a board's worth of symbols into a position: which symbol is whose, and which way is up.

use super::reading::{Direction, How, Reading, Readings, Shape};
use crate::game::{Board, Cell, MAX_PLAYERS, Player, Rules, Setup, Setups, Size};
use crate::notation::text::game_from_setup;
use crate::notation::{Cause, Error, Excerpt};

pub(super) type Row = Vec<String>;

/// Symbols that are never a disc.
const BLANKS: &str = ". - _ 0 · • * ? e none null nil empty blank ⬜ ⬛ 🟦 ▫ ◻ □ ➖";
/// Symbols that are an empty cell when the discs are something else, the likeliest first.
const MAYBE_BLANK: &str = "⚪ b ⚫ ○ ◯ o 🔵 -1";
/// Discs, in the order in which they usually move.
const DISCS: &str = "1 x r red a # @ ● ❌ 🔴 🟥 2 -1 o y yellow 🟡 🟨 ⭕ ○ ◯ b black ⚫ w white ⚪ 3 g green 🟢 🟩 4 blue 🔵 🟣 🟠 🟤 🩷 🩵";

fn rank(symbols: &str, symbol: &str) -> Option<usize> {
    symbols.as_bytes().split(|&byte| byte == b' ').position(|known| known == symbol.as_bytes())
}

fn is_blank(symbol: &str) -> bool {
    symbol.is_empty() || rank(BLANKS, symbol).is_some()
}

pub(super) fn is_symbol(symbol: &str) -> bool {
    is_blank(symbol) || rank(DISCS, symbol).is_some()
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

/// The symbols that are discs, in turn order, and how many there are of each.
fn discs(cells: &[String]) -> Result<Vec<(&str, usize)>, Error> {
    if let Some(stranger) = cells.iter().find(|symbol| !is_symbol(symbol)) {
        return Err(Cause::UnknownSymbol(Excerpt::of(stranger)).into());
    }
    let count = |symbol| (symbol, cells.iter().filter(|cell| *cell == symbol).count());
    let mut discs: Vec<(&str, usize)> = DISCS.split(' ').map(count).filter(|disc| disc.1 > 0).collect();
    let blank = discs.iter().filter_map(|disc| Some((rank(MAYBE_BLANK, disc.0)?, disc.0))).min();
    let is_even = discs.len() == 2 && discs[0].1.abs_diff(discs[1].1) <= 1;
    if let Some((_, blank)) = blank.filter(|_| !is_even && !cells.iter().any(|symbol| is_blank(symbol))) {
        discs.retain(|disc| disc.0 != blank);
    }
    if discs.len() > MAX_PLAYERS {
        return Err(Cause::TooManyKinds(discs.len()).into());
    }
    Ok(discs)
}

/// Whether `remarks` say that the player of `symbol` is to move.
fn is_to_move(symbol: &str, remarks: &str) -> bool {
    let colour = match symbol {
        "r" | "🔴" | "🟥" => "red",
        "y" | "🟡" | "🟨" => "yellow",
        other => other,
    };
    let remarks = format!(" {}", remarks.to_ascii_lowercase().replace(['\n', '(', ':'], " "));
    [" to move", " to play", "'s turn", "\"s turn", " moves next"]
        .iter()
        .any(|words| [symbol, colour].iter().any(|name| remarks.contains(&format!(" {name}{words}"))))
}

/// `remarks` is the text around the cells.
pub(super) fn read(
    shape: Shape,
    cells: &[String],
    orders: &[Order],
    rules: Rules,
    remarks: &str,
) -> Result<Readings, Error> {
    let mut discs = discs(cells)?;
    // The player to move may have no disc yet.
    let is_named = |symbol: &&str| remarks.contains(&format!("{symbol} to move"));
    if let Some(mover) = DISCS.split(' ').filter(|symbol| !symbol.is_ascii()).find(is_named)
        && discs.len() < MAX_PLAYERS
        && !cells.iter().any(|cell| cell == mover)
    {
        discs.push((mover, 0));
    }
    let numbered: Option<Vec<usize>> = discs.iter().map(|disc| disc.0.parse().ok()).collect();
    let mut seats: Vec<&str> = match numbered.and_then(|numbers| numbers.into_iter().max()) {
        Some(players) => ["1", "2", "3", "4"][..players].to_vec(),
        None => {
            // Whoever has more discs moved first.
            if rules.about().setups == Setups::Balanced {
                let most = discs.iter().map(|disc| disc.1).max();
                discs.sort_by_key(|disc| Some(disc.1) != most);
            }
            discs.iter().map(|disc| disc.0).collect()
        }
    };
    let read = |order: Order, seats: &[&str], may_pad: bool| {
        let (written, direction) = order.describe();
        // Too few rows of the expected width, none of them empty, are the bottom of the expected board.
        let is_short = written.width == rules.size().width && written.height < rules.size().height;
        let is_cropped = written.height < 4
            || !cells
                .chunks(written.width.into())
                .any(|row| row.iter().all(|cell| !seats.contains(&cell.as_str())));
        let size = if may_pad && is_short && is_cropped { rules.size() } else { written };
        let players = rules.players().max(seats.len() as u8);
        let rules = Rules::new(rules.variant(), size, rules.connect(), players)
            .map_err(|cause| Cause::GridSize { size: written, cause })?
            .with_switch(rules.switch());
        let owner =
            |cell| Some(Player::ALL[seats.iter().position(|seat| *seat == cells[order.index(cell)])?]);
        let board = Board::from_fn(size, |cell| written.contains(cell).then(|| owner(cell))?);
        let symbols: Vec<String> = seats.iter().map(|&seat| seat.into()).collect();
        let usual = Setup::with_usual_turn(board, &rules);
        let named = seats
            .iter()
            .position(|seat| is_to_move(seat, remarks))
            .map(|index| Setup { turn: Player::ALL[index], board: usual.board.clone() });
        let game = named
            .and_then(|setup| game_from_setup(rules, setup, &symbols).ok())
            .map_or_else(|| game_from_setup(rules, usual, &symbols), Ok)?;
        Ok(Reading { game, how: How::Cells { shape, size, direction, symbols } })
    };
    let mut attempts: Vec<_> = orders.iter().map(|&order| read(order, &seats, true)).collect();
    let valid = attempts.iter().position(Result::is_ok);
    attempts.extend(valid.map(|valid| read(orders[valid], &seats, false)));
    // With equal counts the board does not show who began.
    if let (Some(valid), [first, second]) = (valid, &discs[..])
        && first.1 == second.1
    {
        seats.reverse();
        attempts.push(read(orders[valid], &seats, true));
    }
    Readings::gather(attempts)
}
