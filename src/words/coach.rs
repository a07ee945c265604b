//! The coach's findings about a move or a game.

use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::Reason;
use crate::coach::review::Mark;
use crate::game::{Cell, Kind, Move, Player, Rules};

/// What the players of a game are called, and which of them is reading.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub rules: &'a Rules,
    pub of: &'a dyn Fn(Player) -> Text,
    pub you: Option<Player>,
}

impl Names<'_> {
    /// How the catalogue speaks of `player`.
    pub fn who(self, player: Player) -> &'static str {
        if self.you == Some(player) { "you" } else { "named" }
    }

    /// The player's name, and the next one's.
    pub fn pair(self, player: Player) -> (Text, Text) {
        ((self.of)(player), self.rival(player))
    }

    /// The name of the player after `player`.
    pub fn rival(self, player: Player) -> Text {
        (self.of)(player.next(self.rules.players()))
    }
}

/// A move's column, as people count.
pub(crate) fn column(step: Move) -> u8 {
    step.column + 1
}

/// "the pop in column 3", within a sentence.
pub(crate) fn a_move(step: Move) -> Text {
    say!("a-move", kind = step.kind, column = column(step))
}

/// A verdict as the catalogue selects by it, and its number of moves.
pub(crate) fn fate(verdict: Verdict) -> (&'static str, u16) {
    match verdict {
        Verdict::Proven(Fate::Wins(moves)) => ("wins", moves),
        Verdict::Proven(Fate::Draws) => ("draws", 0),
        Verdict::Proven(Fate::Loses(0)) => ("lost", 0),
        Verdict::Proven(Fate::Loses(moves)) => ("loses", moves),
        Verdict::Bounded(Fate::Wins(moves)) => ("wins-within", moves),
        Verdict::Bounded(Fate::Loses(moves)) => ("loses-within", moves),
        _ if verdict.leaning() > 0 => ("good", 0),
        _ if verdict.leaning() < 0 => ("bad", 0),
        _ => ("even", 0),
    }
}

/// `fate`, for a message that is as true of a bound.
pub(crate) fn plain_fate(verdict: Verdict) -> (&'static str, u16) {
    fate(verdict.fate().map_or(verdict, Verdict::Proven))
}

/// "Yellow wins in 5", for a verdict that is `player`'s.
pub(crate) fn outlook(player: Player, verdict: Verdict, names: Names) -> Text {
    let (own, other) = names.pair(player);
    let (fate, moves) = fate(verdict);
    say!("outlook", fate = fate, moves = moves, own = own, other = other)
}

/// "column 5, row 3".
pub(super) fn place(cell: Cell) -> Text {
    say!("place", column = cell.column + 1, row = cell.row + 1)
}

/// As people count, for a message of which only some cases have a row.
pub(super) fn row_of(cell: Option<Cell>) -> u8 {
    cell.map_or(0, |cell| cell.row + 1)
}

/// Of the cell's row as people count, from 1.
pub(super) fn parity(cell: Cell) -> &'static str {
    if cell.row.is_multiple_of(2) { "odd" } else { "even" }
}

fn are_drops(moves: &[Move]) -> bool {
    moves.iter().all(|step| step.kind == Kind::Drop)
}

fn reason_key(reason: &Reason) -> &'static str {
    match reason {
        Reason::WinsNow => "wins",
        Reason::WinsThisTurn => "wins-this-turn",
        Reason::Blocks(_) => "blocks",
        Reason::Defends => "defends",
        Reason::Double(moves) if are_drops(moves) => "double",
        Reason::Double(_) => "double-moves",
        Reason::Stacked(_) => "stacked",
        Reason::Forced(line) if line.len() <= 3 => "unstoppable",
        Reason::Forced(_) => "forced",
        Reason::Prepares(_) => "prepares",
        Reason::Squeezes(cell) => parity(*cell),
        Reason::Scores => "scores",
        Reason::Denies(_) => "denies",
    }
}

/// A message that selects by `$reason`, with the blanks that all of those have.
pub(super) fn with_reason(message: Text, step: Move, reason: &Reason, player: Player, names: Names) -> Text {
    let mut first = Text::Nothing;
    let mut second = Text::Nothing;
    let mut row = 0;
    match reason {
        Reason::Blocks(cell) | Reason::Stacked([cell, _]) | Reason::Squeezes(cell) | Reason::Denies(cell) => {
            first = (cell.column + 1).into();
            row = cell.row + 1;
        }
        Reason::Double(moves) if are_drops(moves) => [first, second] = moves.map(|win| column(win).into()),
        Reason::Double(moves) => [first, second] = moves.map(a_move),
        _ => {}
    }
    let (mover, rival) = names.pair(player);
    message
        .with("reason", reason_key(reason))
        .with("kind", step.kind)
        .with("column", column(step))
        .with("mover", mover)
        .with("rival", rival)
        .with("first", first)
        .with("second", second)
        .with("row", row)
}

/// A move's mark. Only the loser's last chance is said to have lost the game.
pub(crate) fn mark(mark: Mark, is_last_chance: bool) -> Text {
    let key = if mark == Mark::Lost && !is_last_chance { "losing" } else { mark.into() };
    say!("mark", mark = key)
}
