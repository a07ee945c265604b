//! Where an exercise comes from. It says all that the page shows of that, so the library need not be at hand.

use serde::{Deserialize, Serialize};

use crate::ai::Level;
use crate::app::profile::daily::Tier;
use crate::app::profile::journal::Card;
use crate::coach::exercise::Theme;
use crate::coach::lesson::Guide;
use crate::coach::repertoire::Line;
use crate::game::{Game, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Source {
    /// Numbered from 1.
    Puzzle {
        number: usize,
        grade: u8,
        theme: Theme,
        rating: Option<u16>,
        picked: Picked,
    },
    /// The lesson and its step are numbered from 1.
    Lesson {
        number: usize,
        key: String,
        step: usize,
        steps: usize,
        guide: Option<Guide>,
    },
    /// The test that finds a player's place, at the task of this animal.
    Placement(Level),
    /// A game to be won again, each time from further back.
    WonGame {
        /// To its end, once the coach has found that.
        line: Box<Game>,
        /// How many moves had been played in the position that was asked for.
        asked: usize,
    },
    /// The move at `index` of a reviewed game, and the mistakes that are still to come.
    Mistake {
        game: Box<Game>,
        index: usize,
        played: Move,
        later: Vec<usize>,
    },
    /// A mistake that has come back, from the game with this fingerprint and date.
    Recalled {
        game: u32,
        date: u32,
        index: u16,
        played: Move,
        is_mirrored: bool,
    },
    Line(Drill),
    /// A position that a friend has sent.
    Shared,
}

/// A line of the repertoire, as it is gone through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drill {
    pub line: Line,
    pub is_mirrored: bool,
    /// While the line is being taught: how many of its moves are known already.
    pub known: Option<usize>,
    pub is_due: bool,
    /// Its number among the lines of its opening, and how many those are.
    pub place: Option<(usize, usize)>,
}

/// How a puzzle was chosen, which is also how the next one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Picked {
    ByGrade,
    ByTheme,
    ByRating,
    Due,
    /// As a puzzle of this day, whenever it is then solved.
    OnDay(u32, Tier),
}

impl Drill {
    /// `None` after the last.
    pub fn step(&self, ply: usize) -> Option<Move> {
        let game = self.line.game()?;
        let step = *game.moves().get(ply)?;
        Some(if self.is_mirrored { step.mirrored(game.rules().size()) } else { step })
    }
}

impl Source {
    /// What the schedule knows it as. A line that is being taught is no test yet.
    pub fn card(&self) -> Option<Card> {
        match self {
            Source::Puzzle { number, .. } => Some(Card::Puzzle(*number)),
            Source::Recalled { game, index, .. } => Some(Card::Mistake { game: *game, ply: *index }),
            Source::Line(Drill { line, known: None, .. }) => Some(Card::Line(line.moves.clone())),
            _ => None,
        }
    }

    /// Whether Back leads to Learn, and not to the game.
    pub fn is_from_learn(&self) -> bool {
        matches!(self, Source::Lesson { .. } | Source::Placement(_) | Source::Line(_))
    }

    /// Whether it was set because it was due.
    pub fn is_due(&self) -> bool {
        matches!(
            self,
            Source::Puzzle { picked: Picked::Due, .. }
                | Source::Recalled { .. }
                | Source::Line(Drill { is_due: true, .. })
        )
    }

    /// The move that was made in a real game.
    pub fn played(&self) -> Option<Move> {
        match self {
            Source::Mistake { played, .. } | Source::Recalled { played, .. } => Some(*played),
            _ => None,
        }
    }
}
