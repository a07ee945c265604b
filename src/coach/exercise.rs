//! Puzzles: positions with an aim, as their files state them.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::ai::{Fate, Verdict};
use crate::game::Game;
use crate::notation::{self, Error, Fields};

/// Puzzles are graded from 1 to this.
pub(crate) const GRADES: u8 = 5;
/// A win or a loss in this many moves is one that a beginner can follow.
pub(crate) const PLAIN: u16 = 4;

/// What a puzzle is about. It prints as the puzzle file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Theme {
    #[strum(to_string = "one move")]
    OneMove,
    #[strum(to_string = "double threat")]
    DoubleThreat,
    #[strum(to_string = "stacked threats")]
    StackedThreats,
    #[strum(to_string = "forced sequence")]
    ForcedSequence,
    #[strum(to_string = "quiet move")]
    QuietMove,
    #[strum(to_string = "odd and even")]
    OddAndEven,
    #[strum(to_string = "deep plan")]
    DeepPlan,
    #[strum(to_string = "defence")]
    Defence,
    #[strum(to_string = "opening")]
    Opening,
    #[strum(to_string = "popout")]
    PopOut,
    #[strum(to_string = "five in a row")]
    Five,
}

impl Theme {
    pub fn is_classic(self) -> bool {
        !matches!(self, Theme::PopOut | Theme::Five)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// To win in this many moves, against the best defence.
    Win(u16),
    /// To find the only move that does not lose.
    Save,
    /// To find one move that keeps the best result, however slowly.
    Keep,
    /// The same, where that result is a win.
    KeepWin,
    /// To find a move that does not lose soon.
    Defend,
    /// To win in the end, however slowly, against the longest defence.
    Convert,
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Aim::Win(moves) => write!(f, "win{moves}"),
            Aim::Save => f.write_str("save"),
            Aim::Keep => f.write_str("keep"),
            Aim::KeepWin => f.write_str("keepwin"),
            Aim::Defend => f.write_str("defend"),
            Aim::Convert => f.write_str("convert"),
        }
    }
}

impl FromStr for Aim {
    type Err = ();

    fn from_str(key: &str) -> Result<Aim, ()> {
        match key {
            "save" => Ok(Aim::Save),
            "keep" => Ok(Aim::Keep),
            "keepwin" => Ok(Aim::KeepWin),
            "defend" => Ok(Aim::Defend),
            "convert" => Ok(Aim::Convert),
            _ => key.strip_prefix("win").and_then(|moves| moves.parse().ok()).map(Aim::Win).ok_or(()),
        }
    }
}

impl Aim {
    /// Whether a move with the verdict `played` will do, where the best move has `best`.
    pub fn accepts(self, played: Verdict, best: Verdict) -> bool {
        match (self, best.fate()) {
            (Aim::Win(_), _) => played.rank() >= best.rank(),
            (Aim::Defend, _) if !played.loses_within(PLAIN) => true,
            (_, Some(Fate::Loses(_))) => played.rank() >= best.rank(),
            (_, Some(_)) => played.fate().is_some() && played.leaning() == best.leaning(),
            (_, None) => played.chances() + 10 >= best.chances(),
        }
    }
}

/// Written `MOVES AIM`, such as `3344 win2`. The moves may be game text, and `-` stands for none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub moves: String,
    pub aim: Aim,
}

impl Exercise {
    /// The exercise at the start of `line`, and the rest of the line.
    pub(super) fn parse(line: &str) -> Option<(Exercise, &str)> {
        let mut words = line.splitn(3, ' ');
        let moves = words.next()?.to_owned();
        let aim = words.next()?.parse().ok()?;
        Some((Exercise { moves, aim }, words.next().unwrap_or_default()))
    }

    pub fn game(&self) -> Result<Game, Error> {
        notation::read_game(&Fields::parse(&self.moves)?)
    }
}

/// One line of the puzzle file: the exercise, the grade from 1, the theme, and perhaps the rating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub exercise: Exercise,
    pub grade: u8,
    pub theme: Theme,
    /// On the ladder's scale. Only puzzles under the standard rules have one.
    pub rating: Option<u16>,
}

impl Puzzle {
    fn parse(line: &str) -> Option<Puzzle> {
        let (exercise, rest) = Exercise::parse(line)?;
        let (grade, theme) = rest.split_once(' ')?;
        let grade = grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade))?;
        let (theme, rating) = match theme.rsplit_once(' ') {
            Some((theme, last)) if let Ok(rating) = last.parse() => (theme, Some(rating)),
            _ => (theme, None),
        };
        Some(Puzzle { exercise, grade, theme: theme.parse().ok()?, rating })
    }

    /// `None` unless there are puzzles, and every line is one.
    pub fn parse_all(text: &str) -> Option<Vec<Puzzle>> {
        let puzzles: Vec<Puzzle> = text.lines().map(Puzzle::parse).collect::<Option<_>>()?;
        (!puzzles.is_empty()).then_some(puzzles)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.exercise.moves, self.exercise.aim, self.grade, self.theme)?;
        if let Some(rating) = self.rating {
            write!(f, " {rating}")?;
        }
        Ok(())
    }
}
