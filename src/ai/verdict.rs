//! What a position or a move is worth to the player who moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Player};

/// The end of the game under best play, counted in the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// In this many moves.
    Wins(u16),
    /// Nobody wins.
    Draws,
    /// In this many of the other player's moves.
    Loses(u16),
}

impl Fate {
    /// Of a move by `mover` that ends the game.
    pub(crate) fn of_last_move(outcome: Outcome, mover: Player) -> Fate {
        match outcome {
            Outcome::Draw => Fate::Draws,
            Outcome::Win(winner) if winner == mover => Fate::Wins(1),
            Outcome::Win(_) => Fate::Loses(0),
        }
    }
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It is certain.
    Proven(Fate),
    /// The winner is certain, but may need fewer moves than this.
    Bounded(Fate),
    /// From -99 for hopeless to 99 for as good as won.
    Estimated(i8),
}

/// Estimates within this of 0 look even.
const EVEN: i8 = 20;
/// A search that finds a longer win has not overlooked one of fewer moves than this.
const SURE_MOVES: u16 = 3;

impl Verdict {
    /// For a fate that was found without looking for the quickest way to it.
    pub(crate) fn at_most(fate: Fate) -> Verdict {
        match fate {
            Fate::Wins(moves) | Fate::Loses(moves) if moves > SURE_MOVES => Verdict::Bounded(fate),
            _ => Verdict::Proven(fate),
        }
    }

    /// Of the other player's move that led here, if this is the best move's. A reply that draws may not be the best one,
    /// so it proves nothing.
    pub(crate) fn a_move_earlier(self) -> Option<Verdict> {
        match self.fate()? {
            Fate::Wins(moves) => Some(Verdict::at_most(Fate::Loses(moves))),
            // A forced pop that completes the winner's line counts as one of the winner's moves.
            Fate::Loses(moves) => Some(Verdict::at_most(Fate::Wins(moves.max(1) + 1))),
            Fate::Draws => None,
        }
    }

    /// The fewest and the most moves that the winner may need.
    pub(crate) fn moves(self) -> Option<(u16, u16)> {
        match self {
            Verdict::Proven(Fate::Wins(moves) | Fate::Loses(moves)) => Some((moves, moves)),
            Verdict::Bounded(Fate::Wins(moves) | Fate::Loses(moves)) => {
                Some((SURE_MOVES.min(moves.saturating_sub(1)), moves))
            }
            _ => None,
        }
    }

    /// Whether it is certain to win, however slowly.
    pub(crate) fn is_win(self) -> bool {
        matches!(self.fate(), Some(Fate::Wins(_)))
    }

    pub(crate) fn is_loss(self) -> bool {
        matches!(self.fate(), Some(Fate::Loses(_)))
    }

    pub(crate) fn loses_within(self, most: u16) -> bool {
        matches!(self.fate(), Some(Fate::Loses(moves)) if moves <= most)
    }

    /// Whether it is a win so quick that no other move can turn out to be better.
    pub(crate) fn is_quickest_win(self) -> bool {
        matches!(self, Verdict::Proven(Fate::Wins(..=SURE_MOVES)))
    }

    /// Whether the winner is proven, but may need fewer moves.
    pub(crate) fn is_bound(self) -> bool {
        matches!(self, Verdict::Bounded(_))
    }

    /// Whether it tells more about a move than `other` does.
    pub(crate) fn is_sharper_than(self, other: Verdict) -> bool {
        match (self, other) {
            (Verdict::Estimated(_), _) | (_, Verdict::Proven(_)) => false,
            (Verdict::Proven(_), _) | (_, Verdict::Estimated(_)) => true,
            (Verdict::Bounded(_), Verdict::Bounded(_)) => self.moves() < other.moves(),
        }
    }

    /// This verdict on a move, where `best` is proven of the best move.
    pub(crate) fn capped_by(self, best: Verdict) -> Verdict {
        match (best.fate(), self) {
            // Just under a draw, so that the proof comes first.
            (Some(Fate::Draws), Verdict::Estimated(chances)) => Verdict::Estimated(chances.min(-1)),
            (Some(lost @ Fate::Loses(_)), _) if Verdict::at_most(lost).is_sharper_than(self) => {
                Verdict::at_most(lost)
            }
            _ => self,
        }
    }

    /// The words of `Display`, but "within" for a bound.
    pub(crate) fn in_words(self) -> String {
        match self {
            Verdict::Bounded(Fate::Wins(moves)) => format!("wins within {moves}"),
            Verdict::Bounded(Fate::Loses(moves)) => format!("loses within {moves}"),
            _ => self.to_string(),
        }
    }

    /// Greater for a better verdict.
    pub(crate) fn rank(self) -> i32 {
        match self {
            Verdict::Proven(fate) | Verdict::Bounded(fate) => match fate {
                Fate::Wins(moves) => 100_000 - i32::from(moves),
                Fate::Draws => 0,
                Fate::Loses(moves) => i32::from(moves) - 100_000,
            },
            Verdict::Estimated(chances) => chances.into(),
        }
    }

    /// From -100 for a proven loss to 100 for a proven win.
    pub(crate) fn chances(self) -> i32 {
        self.rank().clamp(-100, 100)
    }

    /// 1 if the mover wins or seems to, 0 for a draw or an even game, and else -1.
    pub(crate) fn leaning(self) -> i32 {
        if self.rank().abs() > EVEN.into() { self.rank().signum() } else { 0 }
    }

    pub(crate) fn fate(self) -> Option<Fate> {
        match self {
            Verdict::Proven(fate) | Verdict::Bounded(fate) => Some(fate),
            Verdict::Estimated(_) => None,
        }
    }
}

/// The frozen words of the command line's `verdict`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fate() {
            Some(Fate::Wins(moves)) => write!(f, "wins in {moves}"),
            Some(Fate::Draws) => f.write_str("draws"),
            Some(Fate::Loses(0)) => f.write_str("loses at once"),
            Some(Fate::Loses(moves)) => write!(f, "loses in {moves}"),
            None => f.write_str(["looks bad", "looks even", "looks good"][(self.leaning() + 1) as usize]),
        }
    }
}
