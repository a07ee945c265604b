//! The coach's findings about a move or a game.

use super::{Text, say};
use crate::ai::{Fate, Verdict};
use crate::coach::review::{Mark, Review, Reviewed};
use crate::coach::{Blame, Reason};
use crate::game::{Cell, Move, Player, Rules};

/// What the players of a game are called.
#[derive(Clone, Copy)]
pub(crate) struct Names<'a> {
    pub rules: &'a Rules,
    pub of: &'a dyn Fn(Player) -> Text,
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

fn columns(line: &[Move]) -> Text {
    Text::List(line.iter().map(|&step| column(step).into()).collect())
}

/// A verdict as the catalogue selects by it, and its number of moves.
pub(crate) fn fate(verdict: Verdict) -> (&'static str, u16) {
    match verdict {
        Verdict::Proven(Fate::Wins(moves)) => ("wins", moves),
        Verdict::Proven(Fate::Draws) => ("draws", 0),
        Verdict::Proven(Fate::Loses(0)) => ("lost", 0),
        Verdict::Proven(Fate::Loses(moves)) => ("loses", moves),
        Verdict::Estimated(_) if verdict.leaning() > 0 => ("good", 0),
        Verdict::Estimated(_) if verdict.leaning() < 0 => ("bad", 0),
        Verdict::Estimated(_) => ("even", 0),
    }
}

/// "Yellow wins in 5", for a verdict that is `player`'s.
pub(crate) fn outlook(player: Player, verdict: Verdict, names: Names) -> Text {
    let (own, other) = names.pair(player);
    let (fate, moves) = fate(verdict);
    say!("outlook", fate = fate, moves = moves, own = own, other = other)
}

/// A message that selects by `$reason`, with the blanks that all of those have.
pub(super) fn with_reason(message: Text, step: Move, reason: &Reason, player: Player, names: Names) -> Text {
    let nowhere = Cell::new(0, 0);
    let (key, [first, second], line) = match reason {
        Reason::WinsNow => ("wins", [nowhere; 2], &[][..]),
        Reason::Blocks(cell) => ("blocks", [*cell; 2], &[][..]),
        Reason::Double(cells) => ("double", *cells, &[][..]),
        Reason::Stacked(cells) => ("stacked", *cells, &[][..]),
        Reason::Forced(line) => ("forced", [nowhere; 2], &line[..]),
        Reason::Prepares(line) => ("prepares", [nowhere; 2], &line[..]),
        Reason::Squeezes(cell) if cell.row % 2 == 0 => ("odd", [*cell; 2], &[][..]),
        Reason::Squeezes(cell) => ("even", [*cell; 2], &[][..]),
    };
    let (mover, rival) = names.pair(player);
    message
        .with("reason", key)
        .with("kind", step.kind)
        .with("column", column(step))
        .with("mover", mover)
        .with("rival", rival)
        .with("first", first.column + 1)
        .with("second", second.column + 1)
        .with("row", first.row + 1)
        .with("line", columns(line))
}

/// What is wrong with a move of `player`'s.
pub(crate) fn blame(blame: &Blame, player: Player, names: Names) -> Text {
    let next = player.next(names.rules.players());
    let other = (names.of)(next);
    match blame {
        Blame::Unblocked(cell) => say!("blame-unblocked", other = other, column = cell.column + 1),
        Blame::Underneath(_) => say!("blame-underneath", other = other),
        Blame::Allows(step, reason) => with_reason(say!("blame-allows"), *step, reason, next, names),
        Blame::LeadsTo(line, reason) => match line.split_last() {
            Some((&last, forced)) => {
                with_reason(say!("blame-leads-to", forced = columns(forced)), last, reason, next, names)
            }
            None => Text::Nothing,
        },
        Blame::Misses(step, reason) => with_reason(say!("blame-misses"), *step, reason, player, names),
    }
}

/// What was wrong and what was better. Nothing for a good move.
pub(crate) fn comment(entry: &Reviewed, names: Names) -> Text {
    let (best, verdict) = entry.best;
    let (fate, moves) = fate(verdict);
    let better = say!("better-move", kind = best.kind, column = column(best), fate = fate, moves = moves);
    match &entry.blame {
        _ if matches!(entry.mark(), Mark::Best | Mark::Fine) => Text::Nothing,
        Some(missed @ Blame::Misses(..)) => blame(missed, entry.player, names),
        Some(fault) => Text::sentences([blame(fault, entry.player, names), better]),
        None => better,
    }
}

/// The turning point in one sentence.
pub(crate) fn summary(review: &Review, names: Names) -> Text {
    let Some(index) = review.turning_point() else {
        return if review.is_proven() { say!("no-turning-point") } else { say!("no-clear-mistake") };
    };
    let entry = &review.0[index];
    let (played, _) = entry.played;
    let (best, verdict) = entry.best;
    let (fate, moves) = fate(verdict);
    say!(
        "turning-point",
        mark = <&str>::from(entry.mark()),
        number = index + 1,
        name = (names.of)(entry.player),
        kind = played.kind,
        column = column(played),
        best_move = say!("a-move", kind = best.kind, column = column(best)),
        fate = fate,
        moves = moves,
    )
}
