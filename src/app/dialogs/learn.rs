//! Choosing a puzzle or a lesson.

use crate::ai::coach::{GRADES, Lesson, Puzzle};
use crate::app::cast::Cast;
use crate::app::context::Context;
use crate::app::screens::{Drill, Source};
use crate::app::storage::Progress;
use crate::app::view::View;

/// A prime, so that the days go through all puzzles before any comes again.
const DAILY_STRIDE: i64 = 7919;

/// The puzzles and lessons, which are fetched when they are first wanted.
pub(crate) struct Library {
    puzzles: Vec<Puzzle>,
    lessons: Vec<Lesson>,
}

impl Library {
    pub fn parse(puzzles: &str, lessons: &str) -> Option<Library> {
        Some(Library { puzzles: Puzzle::parse_all(puzzles)?, lessons: Lesson::parse_all(lessons)? })
    }

    pub fn puzzle(&self, index: usize, is_daily: bool, cx: &mut Context) -> Option<Drill> {
        let puzzle = self.puzzles.get(index)?;
        let game = puzzle.exercise.game().ok()?;
        let title = format!(
            "{} {} · {}",
            if is_daily { "Today: puzzle" } else { "Puzzle" },
            index + 1,
            GRADES[puzzle.grade]
        );
        let (cast, heading) = (Cast::people(game.rules()), (title, format!("Theme: {}.", puzzle.theme)));
        Some(Drill::new(
            Source::Puzzle { index, is_daily },
            game,
            cast,
            puzzle.exercise.aim,
            heading,
            String::new(),
            cx,
        ))
    }

    fn lesson(&self, index: usize, step: usize, cx: &mut Context) -> Option<Drill> {
        let lesson = self.lessons.get(index)?;
        let (exercise, task) = lesson.steps.get(step)?;
        let (game, source) =
            (exercise.game().ok()?, Source::Lesson { index, step, is_last: step + 1 == lesson.steps.len() });
        let (cast, heading) = (
            Cast::people(game.rules()),
            (format!("{} · {} of {}", lesson.title, step + 1, lesson.steps.len()), lesson.text.clone()),
        );
        Some(Drill::new(source, game, cast, exercise.aim, heading, task.clone(), cx))
    }

    /// The first puzzle from `start` on that passes `filter`; an unsolved one, while there are any.
    fn next_puzzle(&self, start: usize, filter: &dyn Fn(&Puzzle) -> bool, cx: &mut Context) -> Option<Drill> {
        let solved = Progress::load(&cx.storage).puzzles;
        let mut fitting = (0..self.puzzles.len())
            .map(|offset| (start + offset) % self.puzzles.len())
            .filter(|&index| filter(&self.puzzles[index]));
        let index =
            fitting.clone().find(|index| !solved.contains(&(index + 1))).or_else(|| fitting.next())?;
        self.puzzle(index, false, cx)
    }

    /// The exercise that follows one from `source`. Puzzles keep their grade, and `theme` unless it is empty.
    pub fn after(&self, source: &Source, theme: &str, cx: &mut Context) -> Option<Drill> {
        match *source {
            Source::Puzzle { index, .. } => {
                let grade = self.puzzles.get(index)?.grade;
                self.next_puzzle(
                    index + 1,
                    &|puzzle| if theme.is_empty() { puzzle.grade == grade } else { puzzle.theme == theme },
                    cx,
                )
            }
            Source::Lesson { index, is_last: true, .. } => self.lesson(index + 1, 0, cx),
            Source::Lesson { index, step, .. } => self.lesson(index, step + 1, cx),
            Source::Mistake { .. } => None,
        }
    }

    /// The exercise that a button of the dialog asks for.
    pub fn pick(&self, action: &str, value: &str, cx: &mut Context) -> Option<Drill> {
        let today = cx.moment.day_of(cx.moment.date);
        match action {
            "daily" => {
                self.puzzle((today * DAILY_STRIDE).rem_euclid(self.puzzles.len() as i64) as usize, true, cx)
            }
            "grade" => self.next_puzzle(0, &|puzzle| value.parse() == Ok(puzzle.grade), cx),
            "puzzle-theme" => self.next_puzzle(0, &|puzzle| puzzle.theme == value, cx),
            "lesson" => self.lesson(value.parse().ok()?, 0, cx),
            _ => None,
        }
    }
}

pub(crate) struct Learn(Progress);

impl Learn {
    pub fn open(cx: &Context) -> Learn {
        Learn(Progress::load(&cx.storage))
    }

    pub fn view(&self, view: &mut View, library: Option<&Library>, cx: &Context) {
        view.shown("library", library.is_some())
            .shown("library-wait", library.is_none() && cx.alert.is_empty());
        let (Some(Library { puzzles, lessons }), progress, today) =
            (library, &self.0, cx.moment.day_of(cx.moment.date))
        else {
            return;
        };
        let daily = if progress.has_done_daily(today) { "Solved ✓" } else { "The same for everyone today" };
        view.text("daily-about", &format!("{daily} · days in a row: {}", progress.days_in_a_row(today)));
        view.text(
            "puzzle-streak",
            &format!(
                "{} of {} solved · streak {} · best {}",
                progress.puzzles.len(),
                puzzles.len(),
                progress.streak,
                progress.best_streak
            ),
        );
        let button = |action: &str, value: &dyn std::fmt::Display, label: &str, about: &str| {
            View::of(|item| {
                item.attribute("", "name", action).sends("", value).text("label", label).text("about", about)
            })
        };
        let count = |filter: &dyn Fn(&Puzzle) -> bool| {
            let solved = progress
                .puzzles
                .iter()
                .filter_map(|number| puzzles.get(number.wrapping_sub(1)))
                .filter(|puzzle| filter(puzzle));
            format!("{} of {}", solved.count(), puzzles.iter().filter(|puzzle| filter(puzzle)).count())
        };
        view.list(
            "grades",
            GRADES
                .iter()
                .enumerate()
                .map(|(grade, name)| button("grade", &grade, name, &count(&|puzzle| puzzle.grade == grade))),
        );
        let mut themes: Vec<&str> = Vec::new();
        for puzzle in puzzles {
            themes.extend((!themes.contains(&&*puzzle.theme)).then_some(&*puzzle.theme));
        }
        let theme = |theme: &&str| {
            button(
                "puzzle-theme",
                theme,
                &crate::ai::coach::capital(theme),
                &count(&|puzzle| puzzle.theme == *theme),
            )
        };
        view.list("puzzle-themes", themes.iter().map(theme));
        let lesson = |(index, lesson): (usize, &Lesson)| {
            button(
                "lesson",
                &index,
                &format!("{}. {}", index + 1, lesson.title),
                if progress.lessons.contains(&(index + 1)) { "Done ✓" } else { "" },
            )
        };
        view.list("lessons", lessons.iter().enumerate().map(lesson));
    }
}
