//! Puzzles and lessons: positions with an aim, as their files state them.

use std::fmt;

use crate::ai::{Fate, Verdict};
use crate::game::Game;
use crate::notation::{self, Error, Fields};

pub(crate) const GRADES: [&str; 5] = ["Beginner", "Easy", "Medium", "Hard", "Expert"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Aim {
    /// To win in this many moves, against the best defence.
    Win(u16),
    /// To find the only move that does not lose.
    Save,
    /// To find one move that keeps the best result, however slowly.
    Keep,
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
        let aim = match words.next()? {
            "save" => Aim::Save,
            "keep" => Aim::Keep,
            aim => Aim::Win(aim.strip_prefix("win")?.parse().ok()?),
        };
        Some((Exercise { moves, aim }, words.next()?))
    }

    pub fn game(&self) -> Result<Game, Error> {
        notation::read_game(&Fields::parse(&self.moves)?)
    }
}

/// One line of the puzzle file: the exercise, the grade from 1, and the theme.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub exercise: Exercise,
    /// An index into `GRADES`.
    pub grade: usize,
    pub theme: String,
}

impl Puzzle {
    /// `None` unless every line is a puzzle.
    pub fn parse_all(text: &str) -> Option<Vec<Puzzle>> {
        let parse = |line| {
            let (exercise, rest) = Exercise::parse(line)?;
            let (grade, theme) = rest.split_once(' ')?;
            let grade = grade.parse::<usize>().ok()?.checked_sub(1).filter(|&grade| grade < GRADES.len())?;
            Some(Puzzle { exercise, grade, theme: theme.into() })
        };
        text.lines().map(parse).collect::<Option<Vec<_>>>().filter(|puzzles| !puzzles.is_empty())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let aim = match self.exercise.aim {
            Aim::Win(moves) => format!("win{moves}"),
            Aim::Save => "save".into(),
            Aim::Keep => "keep".into(),
        };
        write!(f, "{} {aim} {} {}", self.exercise.moves, self.grade + 1, self.theme)
    }
}

/// One paragraph of the lesson file: a title, the text, then a line for each exercise and its task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    pub title: String,
    pub text: String,
    pub steps: Vec<(Exercise, String)>,
}

impl Lesson {
    pub fn parse_all(text: &str) -> Option<Vec<Lesson>> {
        let parse = |paragraph: &str| {
            let mut lines = paragraph.lines();
            let (title, text) = (lines.next()?.into(), lines.next()?.into());
            let steps: Option<Vec<_>> = lines
                .map(|line| Exercise::parse(line).map(|(exercise, task)| (exercise, task.into())))
                .collect();
            Some(Lesson { title, text, steps: steps.filter(|steps| !steps.is_empty())? })
        };
        text.replace('\r', "").split("\n\n").map(parse).collect()
    }
}
