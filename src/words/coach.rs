//! The coach's findings about a move or a game.

use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::review::{Mark, Review, Reviewed};
use crate::coach::{Explanation, Reason};
use crate::game::{Cell, Game, Kind, Move, Player, Rules};

/// What the players of a game are called, and how much the reader wants to hear.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub rules: &'a Rules,
    pub of: &'a dyn Fn(Player) -> Text,
    pub is_brief: bool,
}

impl Names<'_> {
    /// The player's name, and the next one's.
    pub fn pair(self, player: Player) -> (Text, Text) {
        ((self.of)(player), (self.of)(player.next(self.rules.players())))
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
        Reason::Prepares(line) => first = line.first().copied().map(a_move).into(),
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

/// Which move was better. Nothing for a good move.
pub(crate) fn better(entry: &Reviewed, refutation: Option<&Explanation>) -> Text {
    let (best, verdict) = entry.best;
    let (fate, moves) = fate(verdict);
    let (played, _) = entry.played;
    let is_punished_there =
        refutation.is_some_and(|found| found.moves.get(1) == Some(&best) && found.slip.is_none());
    if matches!(entry.mark(), Mark::Best | Mark::Fine) {
        Text::Nothing
    } else if verdict.leaning() < 0 {
        say!("tougher-move", kind = best.kind, column = column(best), fate = fate)
    } else if best.kind == Kind::Drop && best.column != played.column && is_punished_there {
        say!("better-first", kind = best.kind, column = column(best), fate = fate, moves = moves)
    } else {
        say!("better-move", kind = best.kind, column = column(best), fate = fate, moves = moves)
    }
}

/// The turning point, and how a game stood that was given up.
pub(crate) fn summary(review: &Review, game: &Game, names: Names) -> Text {
    let mut sentences = vec![turning_point(review, names)];
    if let Some((loser, how)) = game.forfeit() {
        sentences.push(say!("gave-up", how = how.to_string(), name = (names.of)(loser)));
        if let Some(last) = review.0.last() {
            sentences.push(say!("final-outlook", outlook = outlook(last.player, last.played.1, names)));
        }
    }
    Text::sentences(sentences)
}

fn turning_point(review: &Review, names: Names) -> Text {
    let Some(index) = review.turning_point() else {
        if review.is_proven() {
            return say!("no-turning-point");
        }
        let since = match review.decided_from() {
            Some((index, winner)) => say!("decided-from", number = index + 1, name = (names.of)(winner)),
            None => Text::Nothing,
        };
        return Text::sentences([say!("no-clear-mistake"), since]);
    };
    let entry = &review.0[index];
    let (played, _) = entry.played;
    let (best, verdict) = entry.best;
    let (fate, moves) = if verdict.leaning() < 0 { plain_fate(verdict) } else { fate(verdict) };
    say!(
        "turning-point",
        mark = <&str>::from(entry.mark()),
        number = index + 1,
        name = (names.of)(entry.player),
        kind = played.kind,
        column = column(played),
        best_move = a_move(best),
        fate = fate,
        moves = moves,
    )
}
