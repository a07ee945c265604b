//! What a position or a move is worth to the player who moves.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::game::{Outcome, Player};

/// The end of the game under best play, counted in the winner's own moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// In this many moves, or where the solver does not reach, in at most so many.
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

    /// Of the other player's move that led here. A reply that draws may not be the best one, so it proves nothing.
    pub(crate) fn a_move_earlier(self) -> Option<Fate> {
        match self {
            Fate::Wins(moves) => Some(Fate::Loses(moves)),
            Fate::Loses(moves) => Some(Fate::Wins(moves + 1)),
            Fate::Draws => None,
        }
    }
}

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It is certain.
    Proven(Fate),
    /// From -99 for hopeless to 99 for as good as won.
    Estimated(i8),
}

/// Estimates within this of 0 look even.
const EVEN: i8 = 20;

impl Verdict {
    /// Greater for a better verdict.
    pub(crate) fn rank(self) -> i32 {
        match self {
            Verdict::Proven(Fate::Wins(moves)) => 100_000 - i32::from(moves),
            Verdict::Proven(Fate::Draws) => 0,
            Verdict::Proven(Fate::Loses(moves)) => i32::from(moves) - 100_000,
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
            Verdict::Proven(fate) => Some(fate),
            Verdict::Estimated(_) => None,
        }
    }
}

/// The frozen words of the command line's `verdict`.
impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Verdict::Proven(Fate::Wins(moves)) => write!(f, "wins in {moves}"),
            Verdict::Proven(Fate::Draws) => f.write_str("draws"),
            Verdict::Proven(Fate::Loses(0)) => f.write_str("loses at once"),
            Verdict::Proven(Fate::Loses(moves)) => write!(f, "loses in {moves}"),
            Verdict::Estimated(_) => {
                f.write_str(["looks bad", "looks even", "looks good"][(self.leaning() + 1) as usize])
            }
        }
    }
}
