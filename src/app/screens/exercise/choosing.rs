//! Which exercise to set.

use super::Exercise;
use crate::ai::Level;
use crate::app::context::Context;
use crate::app::learn::choice::{ExerciseChoice, ExerciseRequest};
use crate::app::learn::openings::Learnt;
use crate::app::learn::path::{PLACEMENT, lessons_of, teacher_of};
use crate::app::learn::schedule::{Memory, Schedule};
use crate::app::learn::source::{Drill, Picked, Source};
use crate::app::profile::daily::Tier;
use crate::app::profile::journal::{Card, Event};
use crate::app::profile::participants::{Controller, Participants};
use crate::coach::exercise::{Aim, Puzzle};
use crate::coach::lesson::Lesson;
use crate::coach::library::Library;
use crate::coach::repertoire::{Line, Opening};
use crate::game::Game;

/// A prime, so that the days go through all puzzles of a tier before any comes again.
const DAILY_STRIDE: u64 = 7919;
/// The day's puzzles come from these first ones, so that they stay the same when others are added.
const DAILY_PUZZLES: usize = 1260;
/// A player solves about 70% of the puzzles that are rated this much lower.
const COMFORT: f64 = 160.0;
/// One of so many puzzles that suit the player best is set.
const SUITABLE: usize = 12;
/// A puzzle with a win in so many moves is set as a won game.
const LONG_WIN: u16 = 7;

impl Library {
    /// `None` if there is no such exercise, or no next one.
    pub fn exercise(&self, request: &ExerciseRequest, cx: &mut Context) -> Option<Exercise> {
        match request {
            ExerciseRequest::Puzzle(number) => self.puzzle(*number, Picked::ByGrade, cx),
            ExerciseRequest::After(source) => self.after(source, cx),
            ExerciseRequest::Chosen(choice) => self.chosen(choice, cx),
        }
    }

    fn chosen(&self, choice: &ExerciseChoice, cx: &mut Context) -> Option<Exercise> {
        match choice {
            ExerciseChoice::Daily(tier) => self.daily(*tier, cx),
            ExerciseChoice::Grade(grade) => self.next_of_grade(0, *grade, cx),
            ExerciseChoice::Theme(theme) => {
                self.next_puzzle(0, &|puzzle| puzzle.theme == *theme, Picked::ByTheme, cx)
            }
            ExerciseChoice::Rated => self.suitable(0, cx),
            ExerciseChoice::Due => self.next_due(None, cx),
            ExerciseChoice::Opening(opening) => {
                self.due_line(*opening, cx).or_else(|| self.next_line(*opening, None, cx))
            }
            ExerciseChoice::Placement => self.placement(PLACEMENT[0], cx),
            ExerciseChoice::WonGame => self.won_game(cx),
            ExerciseChoice::Lesson(index) => self.lesson(index.checked_add(1)?, 1, cx),
            ExerciseChoice::Term(key) => self.lesson(self.lesson_index(key)? + 1, 1, cx),
        }
    }

    fn after(&self, source: &Source, cx: &mut Context) -> Option<Exercise> {
        match *source {
            _ if source.is_due() => self.next_due(source.card(), cx),
            Source::Puzzle { number, theme, picked: Picked::ByTheme, .. } => {
                self.next_puzzle(number, &|puzzle| puzzle.theme == theme, Picked::ByTheme, cx)
            }
            Source::Puzzle { number, picked: Picked::ByRating, .. } => self.suitable(number, cx),
            Source::Puzzle { picked: Picked::OnDay(..), .. } => None,
            Source::Puzzle { number, grade, .. } => self.next_of_grade(number, grade, cx),
            Source::Lesson { number, step, steps, .. } if step < steps => self.lesson(number, step + 1, cx),
            Source::Lesson { ref key, .. } => {
                let next = lessons_of(teacher_of(key)?).iter().skip_while(|&&other| other != key).nth(1)?;
                self.lesson(self.lesson_index(next)? + 1, 1, cx)
            }
            Source::Placement(level) if cx.profile.progress.placed > Some(level) => {
                self.placement(PLACEMENT.into_iter().find(|&next| next > level)?, cx)
            }
            Source::Line(ref taught @ Drill { known: Some(_), .. }) => {
                drill(Drill { known: None, ..taught.clone() }, cx)
            }
            Source::Line(Drill { ref line, .. }) => self.next_line(Opening::of(line), Some(line), cx),
            _ => None,
        }
    }

    fn puzzle(&self, number: usize, picked: Picked, cx: &mut Context) -> Option<Exercise> {
        let &Puzzle { ref exercise, grade, theme, rating } = self.puzzles.get(number.checked_sub(1)?)?;
        let source = Source::Puzzle { number, grade, theme, rating, picked };
        Some(start(source, exercise.game().ok()?, exercise.aim, cx))
    }

    fn lesson(&self, number: usize, step: usize, cx: &mut Context) -> Option<Exercise> {
        let Lesson { key, steps } = self.lessons.get(number.checked_sub(1)?)?;
        let stated = steps.get(step - 1)?;
        let source =
            Source::Lesson { number, key: key.clone(), step, steps: steps.len(), guide: stated.guide };
        Some(start(source, stated.exercise.game().ok()?, stated.exercise.aim, cx))
    }

    fn placement(&self, level: Level, cx: &mut Context) -> Option<Exercise> {
        let lesson = &self.lessons[self.lesson_index(lessons_of(level).last()?)?];
        let exercise = &lesson.steps.last()?.exercise;
        Some(start(Source::Placement(level), exercise.game().ok()?, exercise.aim, cx))
    }

    fn won_game(&self, cx: &mut Context) -> Option<Exercise> {
        let is_long = |puzzle: &&Puzzle| {
            puzzle.theme.is_classic() && matches!(puzzle.exercise.aim, Aim::Win(LONG_WIN..))
        };
        let long_wins: Vec<&Puzzle> = self.puzzles.iter().filter(is_long).collect();
        let game = cx.random.choice(long_wins)?.exercise.game().ok()?;
        Some(Exercise::won_game(&game, &Participants::new([Controller::Here; 2]), cx))
    }

    fn numbered(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        (1..).zip(&self.puzzles)
    }

    fn daily(&self, tier: Tier, cx: &mut Context) -> Option<Exercise> {
        let grades = if tier == Tier::Easy { 1..=1 } else { 3..=4 };
        let pool = self.numbered().take(DAILY_PUZZLES).filter(|(_, puzzle)| grades.contains(&puzzle.grade));
        let numbers: Vec<usize> = pool.map(|(number, _)| number).collect();
        let today = cx.moment.today();
        let index = (u64::from(today) * DAILY_STRIDE).checked_rem(numbers.len() as u64)?;
        self.puzzle(numbers[index as usize], Picked::OnDay(today, tier), cx)
    }

    /// A puzzle near the player's rating, and not number `last`; a new one, while there are any.
    fn suitable(&self, last: usize, cx: &mut Context) -> Option<Exercise> {
        let wanted = (cx.profile.puzzle_rating().now().value - COMFORT) as u16;
        let mut candidates = Vec::new();
        for (number, puzzle) in self.numbered().filter(|&(number, _)| number != last) {
            if let Some(rating) = puzzle.rating {
                candidates.push((cx.profile.progress.has_tried(number), rating.abs_diff(wanted), number));
            }
        }
        candidates.sort_unstable();
        candidates.truncate(SUITABLE);
        let (.., number) = cx.random.choice(candidates)?;
        self.puzzle(number, Picked::ByRating, cx)
    }

    fn next_of_grade(&self, last: usize, grade: u8, cx: &mut Context) -> Option<Exercise> {
        let fits = |puzzle: &Puzzle| puzzle.grade == grade && puzzle.theme.is_classic();
        self.next_puzzle(last, &fits, Picked::ByGrade, cx)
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

    /// After a card that was skipped, only those behind it are left.
    fn next_due(&self, last: Option<Card>, cx: &mut Context) -> Option<Exercise> {
        let schedule = Schedule::of(&cx.profile, cx.moment.seconds());
        let due = schedule.due(cx.moment.seconds());
        let first =
            due.iter().position(|(card, _)| Some(card) == last.as_ref()).map_or(0, |skipped| skipped + 1);
        due[first..].iter().find_map(|(card, memory)| self.recall(card, *memory, cx))
    }

    /// Every second try is mirrored, so that the idea is learnt and not the column.
    fn recall(&self, card: &Card, memory: Memory, cx: &mut Context) -> Option<Exercise> {
        let is_mirrored = memory.tries % 2 == 1;
        match *card {
            Card::Puzzle(number) => {
                let mut exercise = self.puzzle(number, Picked::Due, cx)?;
                if is_mirrored && let Some(mirrored) = exercise.game.mirrored() {
                    exercise.game = mirrored;
                }
                Some(exercise)
            }
            Card::Mistake { game, ply } => recall_mistake(game, ply, is_mirrored, cx),
            Card::Line(ref moves) => {
                let stated = self.lines.iter().find(|line| line.moves == *moves).cloned();
                let line = stated.or_else(|| Line::parse(moves))?;
                drill(Drill { line, is_mirrored, known: None, is_due: true, place: None }, cx)
            }
        }
    }

    /// What has been learnt comes before anything new.
    fn due_line(&self, opening: Opening, cx: &mut Context) -> Option<Exercise> {
        let schedule = Schedule::of(&cx.profile, cx.moment.seconds());
        for (card, memory) in schedule.due(cx.moment.seconds()) {
            if let Card::Line(moves) = card
                && Line::parse(moves).is_some_and(|line| Opening::of(&line) == opening)
            {
                return self.recall(card, *memory, cx);
            }
        }
        None
    }

    /// The next new line, to be taught. Once none is left, the lines in turn.
    fn next_line(&self, opening: Opening, last: Option<&Line>, cx: &mut Context) -> Option<Exercise> {
        let learnt = Learnt::of(&Schedule::of(&cx.profile, cx.moment.seconds()));
        let mut lines: Vec<&Line> = opening.lines(&self.lines).collect();
        let is_new = |line: &Line| !learnt.has(line);
        if let Some(last) = lines.iter().position(|&line| Some(line) == last) {
            lines.drain(..=last);
        } else if !lines.iter().any(|line| is_new(line)) {
            cx.random.shuffle(&mut lines);
        }
        let line = *lines.iter().find(|line| is_new(line)).or(lines.first())?;
        let known = is_new(line).then(|| learnt.moves_of(line).min(line.moves.len() - 1));
        let number = 1 + opening.lines(&self.lines).take_while(|&other| other != line).count();
        let place = Some((number, opening.lines(&self.lines).count()));
        drill(Drill { line: line.clone(), is_mirrored: false, known, is_due: false, place }, cx)
    }
}

fn start(source: Source, game: Game, aim: Aim, cx: &mut Context) -> Exercise {
    let participants = Participants::new(game.rules().seats().map(|_| Controller::Here));
    Exercise::new(source, game, participants, aim, cx)
}

/// A line is taught from where it leaves those that are known, and asked from its start.
fn drill(drill: Drill, cx: &mut Context) -> Option<Exercise> {
    let mut own_turns = (drill.line.first_ply()..).step_by(2);
    let game = drill.line.game()?.up_to(own_turns.find(|&ply| ply >= drill.known.unwrap_or(0))?);
    let game = if drill.is_mirrored { game.mirrored()? } else { game };
    Some(start(Source::Line(drill), game, Aim::Keep, cx))
}

fn recall_mistake(fingerprint: u32, ply: u16, wants_mirror: bool, cx: &mut Context) -> Option<Exercise> {
    let (key, _) =
        cx.profile.own_games().into_iter().find(|(_, ending)| ending.fingerprint == fingerprint)?;
    let (_, save) = cx.profile.game(key)?;
    let aim = cx.profile.journal().iter().find_map(|entry| match &entry.event {
        Event::Reviewed { game, summary } if *game == fingerprint => {
            Some(summary.mistakes.iter().find(|mistake| mistake.ply == ply)?.aim)
        }
        _ => None,
    })?;
    let looks_different = !save.game.up_to(ply.into()).position().board().is_symmetric();
    let mirrored = if wants_mirror && looks_different { save.game.mirrored() } else { None };
    let is_mirrored = mirrored.is_some();
    let game = mirrored.unwrap_or(save.game);
    let played = *game.moves().get(usize::from(ply))?;
    let source =
        Source::Recalled { game: fingerprint, date: save.date as u32, index: ply, played, is_mirrored };
    Some(Exercise::new(source, game.up_to(ply.into()), save.participants, aim, cx))
}
