//! Where an exercise comes from. It says all that the page shows of that, so the library need not be at hand.

use crate::app::action::Value;
use crate::app::profile::daily::Tier;
use crate::app::profile::journal::Card;
use crate::coach::exercise::Theme;
use crate::coach::repertoire::Line;
use crate::game::{Kind, Move};
use crate::notation::Fields;

#[derive(Clone, Debug, PartialEq, Eq)]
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
    },
    /// The move at `index` of a reviewed game, and the mistakes that are still to come.
    Mistake {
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Drill {
    pub line: Line,
    pub is_mirrored: bool,
    /// While the line is being taught: how many of its moves are known already. The others are shown.
    pub known: Option<usize>,
    pub is_due: bool,
}

/// How a puzzle was chosen, which is also how the next one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

fn write_move(step: Move, fields: &mut Fields) {
    fields.add("kind", step.kind.write());
    fields.add("column", step.column);
}

fn read_move(fields: &Fields) -> Option<Move> {
    Some(Move {
        kind: Kind::read(&fields.get::<String>("kind")?)?,
        column: fields.number::<i8>("column")? as u8,
    })
}

impl Source {
    /// What the schedule knows it as. A line that is being taught is no test yet.
    pub fn card(&self) -> Option<Card> {
        match self {
            Source::Puzzle { number, .. } => Some(Card::Puzzle(*number)),
            Source::Recalled { game, index, .. } => Some(Card::Mistake { game: *game, ply: *index }),
            Source::Line(Drill { line, known: None, .. }) => Some(Card::Line(line.moves.clone())),
            Source::Line(_) | Source::Lesson { .. } | Source::Mistake { .. } | Source::Shared => None,
        }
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

    pub fn write(&self, fields: &mut Fields) {
        fields.add_flag("due", self.is_due());
        match self {
            Source::Puzzle { number, grade, theme, rating, picked } => {
                fields.add("puzzle", number);
                fields.add("grade", grade);
                fields.add("theme", theme);
                fields.add_all("rating", rating);
                fields.add_flag("by-theme", *picked == Picked::ByTheme);
                fields.add_flag("by-rating", *picked == Picked::ByRating);
                if let Picked::OnDay(day, tier) = picked {
                    fields.add("day", day);
                    fields.add("tier", tier);
                }
            }
            Source::Lesson { number, key, step, steps } => {
                fields.add("lesson", number);
                fields.add("key", key);
                fields.add("step", step);
                fields.add("steps", steps);
            }
            Source::Mistake { index, played, later } => {
                fields.add("mistake", index);
                write_move(*played, fields);
                fields.add_all("later", later);
            }
            Source::Recalled { game, date, index, played, is_mirrored } => {
                fields.add("recalled", game);
                fields.add("date", date);
                fields.add("index", index);
                write_move(*played, fields);
                fields.add_flag("mirrored", *is_mirrored);
            }
            Source::Line(drill) => {
                fields.add("line", &drill.line);
                fields.add_flag("mirrored", drill.is_mirrored);
                fields.add_all("known", drill.known);
            }
            Source::Shared => fields.add_flag("shared", true),
        }
    }

    pub fn read(fields: &Fields) -> Option<Source> {
        let count = |key| fields.number::<u16>(key).map(usize::from);
        let is_mirrored = fields.is_on("mirrored");
        let source = if let Some(number) = count("puzzle") {
            let picked = match fields.number("day") {
                Some(day) => Picked::OnDay(day, fields.get("tier").unwrap_or_default()),
                None if fields.is_on("due") => Picked::Due,
                None if fields.is_on("by-theme") => Picked::ByTheme,
                None if fields.is_on("by-rating") => Picked::ByRating,
                None => Picked::ByGrade,
            };
            let rating = fields.number("rating");
            Source::Puzzle {
                number,
                grade: fields.number("grade")?,
                theme: fields.get("theme")?,
                rating,
                picked,
            }
        } else if let Some(number) = count("lesson") {
            Source::Lesson { number, key: fields.get("key")?, step: count("step")?, steps: count("steps")? }
        } else if let Some(game) = fields.number("recalled") {
            let played = read_move(fields)?;
            Source::Recalled {
                game,
                date: fields.number("date")?,
                index: fields.number("index")?,
                played,
                is_mirrored,
            }
        } else if let Some(line) = fields.get::<String>("line") {
            let is_due = fields.is_on("due");
            Source::Line(Drill { line: Line::parse(&line)?, is_mirrored, known: count("known"), is_due })
        } else if fields.is_on("shared") {
            Source::Shared
        } else {
            Source::Mistake {
                index: count("mistake")?,
                played: read_move(fields)?,
                later: fields.get_all("later"),
            }
        };
        Some(source)
    }
}
