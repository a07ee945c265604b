//! Puzzles and lessons: positions with an aim, as their files state them.

use std::fmt;
use std::str::FromStr;

use crate::ai::{Fate, Verdict};
use crate::game::Game;
use crate::notation::{self, Error, Fields};

/// Puzzles are graded from 1 to this.
pub(crate) const GRADES: u8 = 5;

/// What a puzzle is about. It prints as the puzzle file spells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
pub(crate) enum Theme {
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    /// To win in this many moves, against the best defence.
    Win(u16),
    /// To find the only move that does not lose.
    Save,
    /// To find one move that keeps the best result, however slowly.
    Keep,
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Aim::Win(moves) => write!(f, "win{moves}"),
            Aim::Save => f.write_str("save"),
            Aim::Keep => f.write_str("keep"),
        }
    }
}

impl FromStr for Aim {
    type Err = ();

    fn from_str(key: &str) -> Result<Aim, ()> {
        match key {
            "save" => Ok(Aim::Save),
            "keep" => Ok(Aim::Keep),
            _ => key.strip_prefix("win").and_then(|moves| moves.parse().ok()).map(Aim::Win).ok_or(()),
        }
    }
}

impl Aim {
    /// Whether a move with the verdict `played` will do, where the best move has `best`.
    pub fn accepts(self, played: Verdict, best: Verdict) -> bool {
        match (self, best.fate()) {
            (Aim::Win(_), _) => played.rank() >= best.rank(),
            (_, Some(Fate::Loses(_))) => played.rank() >= best.rank(),
            (_, Some(_)) => played.fate().is_some() && played.leaning() == best.leaning(),
            (_, None) => played.chances() + 10 >= best.chances(),
        }
    }
}

/// Written `MOVES AIM`, where the aim is `win3`, `save` or `keep`, and `-` stands for no moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Exercise {
    pub moves: String,
    pub aim: Aim,
}

impl Exercise {
    /// The exercise at the start of `line`, and the rest of the line.
    fn parse(line: &str) -> Option<(Exercise, &str)> {
        let mut words = line.splitn(3, ' ');
        let moves = words.next()?.to_owned();
        let aim = words.next()?.parse().ok()?;
        Some((Exercise { moves, aim }, words.next().unwrap_or_default()))
    }

    pub fn game(&self) -> Result<Game, Error> {
        notation::read_game(&Fields::parse(&self.moves)?)
    }
}

/// One line of the puzzle file: the exercise, the grade from 1, and the theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub exercise: Exercise,
    pub grade: u8,
    pub theme: Theme,
}

impl Puzzle {
    fn parse(line: &str) -> Option<Puzzle> {
        let (exercise, rest) = Exercise::parse(line)?;
        let (grade, theme) = rest.split_once(' ')?;
        let grade = grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade))?;
        Some(Puzzle { exercise, grade, theme: theme.parse().ok()? })
    }

    /// `None` unless there are puzzles, and every line is one.
    pub fn parse_all(text: &str) -> Option<Vec<Puzzle>> {
        let puzzles: Vec<Puzzle> = text.lines().map(Puzzle::parse).collect::<Option<_>>()?;
        (!puzzles.is_empty()).then_some(puzzles)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {} {}", self.exercise.moves, self.exercise.aim, self.grade, self.theme)
    }
}

/// One paragraph of the lesson file: the key of its words in the catalogue, then an exercise a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub key: String,
    pub steps: Vec<Exercise>,
}

impl Lesson {
    fn parse(paragraph: &str) -> Option<Lesson> {
        let mut lines = paragraph.lines();
        let key = lines.next()?.into();
        let steps: Vec<Exercise> = lines.map(|line| Some(Exercise::parse(line)?.0)).collect::<Option<_>>()?;
        (!steps.is_empty()).then_some(Lesson { key, steps })
    }

    pub fn parse_all(text: &str) -> Option<Vec<Lesson>> {
        text.replace('\r', "").split("\n\n").map(Lesson::parse).collect()
    }
}
