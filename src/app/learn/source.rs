//! Where an exercise comes from. It says all that the page shows of that, so the library need not be at hand.

use crate::app::action::Value;
use crate::coach::exercise::Theme;
use crate::game::{Kind, Move};
use crate::notation::Fields;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// Numbered from 1.
    Puzzle { number: usize, grade: u8, theme: Theme, picked: Picked },
    /// The lesson and its step are numbered from 1.
    Lesson { number: usize, key: String, step: usize, steps: usize },
    /// The move at `index` of a reviewed game, and the mistakes that are still to come.
    Mistake { index: usize, played: Move, later: Vec<usize> },
}

/// How a puzzle was chosen, which is also how the next one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Picked {
    ByGrade,
    ByTheme,
    /// As the puzzle of this day, whenever it is then solved.
    OnDay(u32),
}

impl Source {
    pub fn write(&self, fields: &mut Fields) {
        match self {
            Source::Puzzle { number, grade, theme, picked } => {
                fields.add("puzzle", number);
                fields.add("grade", grade);
                fields.add("theme", theme);
                fields.add_flag("by-theme", *picked == Picked::ByTheme);
                if let Picked::OnDay(day) = picked {
                    fields.add("day", day);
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
                fields.add("kind", played.kind.write());
                fields.add("column", played.column);
                fields.add_all("later", later);
            }
        }
    }

    pub fn read(fields: &Fields) -> Option<Source> {
        let count = |key| fields.number::<u16>(key).map(usize::from);
        if let Some(number) = count("puzzle") {
            let picked = match fields.number("day") {
                Some(day) => Picked::OnDay(day),
                None if fields.is_on("by-theme") => Picked::ByTheme,
                None => Picked::ByGrade,
            };
            Some(Source::Puzzle {
                number,
                grade: fields.number("grade")?,
                theme: fields.get("theme")?,
                picked,
            })
        } else if let Some(number) = count("lesson") {
            Some(Source::Lesson {
                number,
                key: fields.get("key")?,
                step: count("step")?,
                steps: count("steps")?,
            })
        } else {
            let kind = Kind::read(&fields.get::<String>("kind")?)?;
            let column = fields.number::<i8>("column")? as u8;
            Some(Source::Mistake {
                index: count("mistake")?,
                played: Move { kind, column },
                later: fields.get_all("later"),
            })
        }
    }
}
