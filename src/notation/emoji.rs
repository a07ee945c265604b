//! A position for a chat. Its words are notation, and the same in every language of the page.
//!
//! ```text
//! PopOut 5x4 · connect 3 · 🔴 vs 🟡
//! ⚪⚪⚪⚪⚪
//! ⚪⚪⚪⚪⚪
//! 🟡⚪⚪⚪⚪
//! 🟡🔴⚪⚪⚪
//! 🟡 to move
//! ```

use std::fmt;

use super::colour::Colour;
use super::error::{Cause, Error, Excerpt};
use super::fields::Fields;
use super::grid::draw;
use super::mend::find_game_text;
use super::text::{fields_up_to, game_from_setup, is_game_key, read_game, read_rules, rules_fields};
use crate::game::{Board, Game, Player, Rules, Setup, Setups, VariantId};

const EMPTY: char = '⚪';
const TO_MOVE: &str = "to move";

/// A message that was read.
pub(crate) struct Received {
    pub game: Game,
    /// What stood for each player, in turn order.
    pub symbols: Vec<String>,
    /// What else each line of the text has.
    pub around: Vec<String>,
}

/// The line above the discs.
struct Title {
    rules: Rules,
    /// One for each player, in turn order.
    colours: Vec<Colour>,
}

impl Title {
    /// The title that ends `line`, and the text before it.
    fn find(line: &str) -> Option<(Result<Title, Error>, &str)> {
        let parts: Vec<&str> = line.split('·').map(str::trim).collect();
        let [game, options @ .., players] = &parts[..] else { return None };
        let colours: Vec<Colour> = players.split(" vs ").map(Colour::of_disc).collect::<Option<_>>()?;
        let (named, size) = game.rsplit_once(' ')?;
        let variant = VariantId::all().find(|variant| named.ends_with(variant.about().name))?;
        if (1..colours.len()).any(|index| colours[..index].contains(&colours[index])) {
            return None;
        }
        let mut fields = Fields::default();
        fields.add("v", variant.about().key);
        fields.add("size", size);
        fields.add("players", colours.len());
        for option in options {
            let (key, value) = option.split_once(' ').filter(|(key, _)| is_game_key(key))?;
            fields.add(key, value);
        }
        let title = read_rules(&fields).map(|rules| Title { rules, colours });
        Some((title, named.strip_suffix(variant.about().name)?))
    }

    fn symbols(&self) -> Vec<String> {
        self.colours.iter().map(|colour| colour.emoji().into()).collect()
    }

    /// The cells that `line` starts with, and the rest of it. Chats may spell one out, as `:red_circle:`.
    fn cells<'a>(&self, line: &'a str) -> (Vec<Option<Player>>, &'a str) {
        let mut cells = Vec::new();
        let mut rest = line.trim_start();
        while let Some(first) = rest.chars().next() {
            let code_length = rest.strip_prefix(':').and_then(|name| name.find(':')).map(|end| end + 2);
            let (sign, after) = rest.split_at(code_length.unwrap_or(first.len_utf8()));
            let is_empty = first == EMPTY || sign == ":white_circle:";
            let colour = if is_empty || first.is_ascii_alphabetic() { None } else { Colour::of_disc(sign) };
            match self.colours.iter().position(|own| Some(*own) == colour) {
                Some(index) => cells.push(Some(Player::ALL[index])),
                None if is_empty => cells.push(None),
                None => break,
            }
            rest = after.trim_start();
        }
        (cells, rest)
    }

    /// Takes the rows, the turn and the game text out of `lines`, whose first `start` are above the board.
    fn take_game(&self, lines: &mut [String], start: usize) -> Result<Game, Error> {
        let size = self.rules.size();
        let mut rows = Vec::new();
        let mut turn = None;
        let mut fields = None;
        for (index, line) in lines.iter_mut().enumerate() {
            let (cells, rest) = self.cells(line);
            let is_below = index >= start && !line.trim().is_empty();
            if is_below
                && cells.len() == 1
                && let Some(rest) = rest.strip_prefix(TO_MOVE)
            {
                turn = cells[0];
                *line = rest.into();
            } else if is_below && rows.len() < size.height.into() {
                if cells.len() != usize::from(size.width) {
                    let expected = size.width.into();
                    return Err(Cause::UnevenGrid { line: index + 1, found: cells.len(), expected }.into());
                }
                rows.push(cells);
                *line = rest.into();
            } else if is_below && let Some((found, rest)) = find_game_text(line) {
                if fields.replace(found?).is_some() {
                    return Err(Cause::SeveralGames(2).into());
                }
                *line = rest;
            }
            if line.matches(EMPTY).count() > 1 || self.cells(line).0.len() > 1 {
                return Err(Cause::LeftOver { line: index + 1, text: Excerpt::of(line.trim()) }.into());
            }
        }
        if rows.len() < size.height.into() {
            return Err(Cause::CellCount { found: rows.concat().len(), expected: size.area() }.into());
        }
        rows.reverse();
        let board = Board::from_fn(size, |cell| rows[usize::from(cell.row)][usize::from(cell.column)]);
        self.game(board, turn, fields)
    }

    fn game(&self, board: Board, turn: Option<Player>, fields: Option<Fields>) -> Result<Game, Error> {
        if let Some(fields) = fields {
            let game = read_game(&fields)?;
            // Someone may have added a disc by hand.
            let is_same = *game.rules() == self.rules && *game.position().board() == board;
            return if is_same { Ok(game) } else { Err(Cause::SeveralGames(2).into()) };
        }
        let setup = match turn {
            Some(turn) => Setup { board, turn },
            None if self.rules.about().setups == Setups::Balanced => {
                Setup::with_usual_turn(board, &self.rules)
            }
            None => return Err(Cause::MissingMoves.into()),
        };
        game_from_setup(self.rules, setup, &self.symbols())
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} · ", self.rules.about().name, self.rules.size())?;
        let options = rules_fields(&self.rules).without(&["v", "size", "players"]).to_string();
        for option in options.split_terminator('&') {
            write!(f, "{} · ", option.replace('=', " "))?;
        }
        f.write_str(&self.symbols().join(" vs "))
    }
}

/// The rows alone.
pub(crate) fn discs(board: &Board, colours: &[Colour]) -> String {
    draw(board, |disc| disc.map_or(EMPTY, |owner| colours[owner.index()].emoji())).join("\n")
}

/// Whether the discs and the turn are all that there is to know. They show no points, spent discs or endings.
fn is_shown_whole(game: &Game) -> bool {
    let Some(turn) = game.turn() else { return false };
    let setup = Setup { board: game.position().board().clone(), turn };
    setup.position(*game.rules()).is_ok_and(|shown| shown.hash() == game.position().hash())
}

/// The position at the cursor. Game text follows it only where the picture cannot tell all.
pub(crate) fn message(game: &Game, colours: &[Colour]) -> String {
    let title = Title { rules: *game.rules(), colours: colours.into() };
    let mut lines = vec![title.to_string(), discs(game.position().board(), colours)];
    if let Some(turn) = game.turn() {
        lines.push(format!("{} {TO_MOVE}", colours[turn.index()].emoji()));
    }
    if !is_shown_whole(game) {
        lines.push(fields_up_to(game, game.cursor()).to_string());
    }
    lines.join("\n")
}

/// `None` if no line of `text` is a title.
pub(crate) fn read(text: &str) -> Option<Result<Received, Error>> {
    let mut titles = text.lines().enumerate().filter_map(|(index, line)| Some((index, Title::find(line)?)));
    let (index, (title, before)) = titles.next()?;
    let others = titles.count();
    if others > 0 {
        return Some(Err(Cause::SeveralGames(others + 1).into()));
    }
    let mut around: Vec<String> = text.lines().map(String::from).collect();
    around[index] = before.into();
    Some(title.and_then(|title| {
        let game = title.take_game(&mut around, index + 1)?;
        Ok(Received { game, symbols: title.symbols(), around })
    }))
}
