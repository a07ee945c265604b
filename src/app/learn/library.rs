//! The puzzles and lessons, which are fetched when they are first wanted.

use super::exercise::Exercise;
use super::source::{Picked, Source};
use crate::app::action::LearnAction;
use crate::app::context::Context;
use crate::app::participants::{Controller, Participants};
use crate::coach::exercise::{self, Lesson, Puzzle};

/// A prime, so that the days go through all puzzles before any comes again.
const DAILY_STRIDE: u64 = 7919;

pub(crate) struct Library {
    pub puzzles: Vec<Puzzle>,
    pub lessons: Vec<Lesson>,
}

/// What the player has asked of the library. It waits, if that is not there yet.
#[derive(Clone, Debug)]
pub(crate) enum Wish {
    Puzzle(usize),
    After(Source),
    Button(LearnAction),
}

impl Library {
    pub fn parse(puzzles: &str, lessons: &str) -> Option<Library> {
        Some(Library { puzzles: Puzzle::parse_all(puzzles)?, lessons: Lesson::parse_all(lessons)? })
    }

    pub fn grant(&self, wish: &Wish, cx: &mut Context) -> Option<Exercise> {
        match wish {
            Wish::Puzzle(number) => self.puzzle(*number, Picked::ByGrade, cx),
            Wish::After(source) => self.after(source, cx),
            Wish::Button(LearnAction::Daily) => {
                let today = cx.moment.today();
                let index = u64::from(today) * DAILY_STRIDE % self.puzzles.len() as u64;
                self.puzzle(index as usize + 1, Picked::OnDay(today), cx)
            }
            Wish::Button(LearnAction::Grade(grade)) => {
                self.next_puzzle(0, &|puzzle| puzzle.grade == *grade, Picked::ByGrade, cx)
            }
            Wish::Button(LearnAction::Theme(theme)) => {
                self.next_puzzle(0, &|puzzle| puzzle.theme == *theme, Picked::ByTheme, cx)
            }
            Wish::Button(LearnAction::Lesson(index)) => self.lesson(index.checked_add(1)?, 1, cx),
            Wish::Button(LearnAction::Term(key)) => {
                self.lesson(self.lessons.iter().position(|lesson| lesson.key == *key)? + 1, 1, cx)
            }
            Wish::Button(LearnAction::Next | LearnAction::Solution) => None,
        }
    }

    fn after(&self, source: &Source, cx: &mut Context) -> Option<Exercise> {
        match *source {
            Source::Puzzle { number, theme, picked: Picked::ByTheme, .. } => {
                self.next_puzzle(number, &|puzzle| puzzle.theme == theme, Picked::ByTheme, cx)
            }
            Source::Puzzle { number, grade, .. } => {
                self.next_puzzle(number, &|puzzle| puzzle.grade == grade, Picked::ByGrade, cx)
            }
            Source::Lesson { number, step, steps, .. } if step < steps => self.lesson(number, step + 1, cx),
            Source::Lesson { number, .. } => self.lesson(number + 1, 1, cx),
            Source::Mistake { .. } => None,
        }
    }

    fn puzzle(&self, number: usize, picked: Picked, cx: &mut Context) -> Option<Exercise> {
        let Puzzle { exercise, grade, theme } = self.puzzles.get(number.checked_sub(1)?)?;
        start(Source::Puzzle { number, grade: *grade, theme: *theme, picked }, exercise, cx)
    }

    fn lesson(&self, number: usize, step: usize, cx: &mut Context) -> Option<Exercise> {
        let Lesson { key, steps } = self.lessons.get(number.checked_sub(1)?)?;
        start(Source::Lesson { number, key: key.clone(), step, steps: steps.len() }, steps.get(step - 1)?, cx)
    }

    /// The first puzzle after number `last` that `fits`; an unsolved one, while there are any.
    fn next_puzzle(
        &self,
        last: usize,
        fits: &dyn Fn(&Puzzle) -> bool,
        picked: Picked,
        cx: &mut Context,
    ) -> Option<Exercise> {
        let count = self.puzzles.len();
        let in_order = (0..count).map(|offset| (last + offset) % count + 1);
        let fitting: Vec<usize> = in_order.filter(|number| fits(&self.puzzles[number - 1])).collect();
        let unsolved = fitting.iter().find(|number| !cx.profile.progress.puzzles.contains(number));
        self.puzzle(*unsolved.or(fitting.first())?, picked, cx)
    }
}

fn start(source: Source, stated: &exercise::Exercise, cx: &mut Context) -> Option<Exercise> {
    let game = stated.game().ok()?;
    let participants = Participants::new(game.rules().seats().map(|_| Controller::Here));
    Some(Exercise::new(source, game, participants, stated.aim, cx))
}
