//! The path: a chapter for each animal, and where on it the player is.

use super::openings::Learnt;
use super::overview::Overview;
use crate::ai::{Level, Opponent};
use crate::app::profile::progress::Progress;
use crate::app::profile::record::Records;
use crate::coach::library::Library;

/// After so many losses in a row, the next chapter's lessons come before another game.
const LOSSES_TO_READ_ON: u32 = 3;
/// With this many thousandths of Quad's games learnt, it is time to play it.
const ENOUGH_OF_QUAD: u16 = 900;
/// Each sets the last step of its lessons, and whoever solves that is placed after it.
pub(crate) const PLACEMENT: [Level; 6] =
    [Level::Rung3, Level::Easy, Level::Rung5, Level::Moderate, Level::Medium, Level::Rung9];

/// The keys of an animal's lessons.
pub(crate) fn lessons_of(level: Level) -> &'static [&'static str] {
    match level {
        Level::Rung1 => &["four-in-a-line"],
        Level::Rung2 => &["win-and-block"],
        Level::Rung3 => &["double-threats"],
        Level::Easy => &["stacked-threats"],
        Level::Rung5 => &["forced-sequences"],
        Level::Moderate => &["centre", "quiet-moves"],
        Level::Rung7 => &["running-out", "following-up"],
        Level::Medium => &["odd-and-even"],
        Level::Rung9 => &["building", "spoiling"],
        Level::Hard => &["second-player"],
        Level::Rung11 => &["won-games"],
        Level::Unyielding => &["first-player"],
    }
}

/// `None` for a lesson that is not on the path.
pub(crate) fn teacher_of(lesson: &str) -> Option<Level> {
    Level::ALL.iter().copied().find(|&level| lessons_of(level).contains(&lesson))
}

/// One thing to do in a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// By its index.
    Lesson(usize),
    /// The first player's lines.
    Lines,
    Game,
}

pub(crate) struct Path<'a> {
    pub library: &'a Library,
    pub progress: &'a Progress,
    pub records: &'a Records,
    pub learnt: Learnt,
}

impl<'a> Path<'a> {
    pub fn of(
        overview: &Overview,
        library: &'a Library,
        progress: &'a Progress,
        records: &'a Records,
    ) -> Path<'a> {
        Path { library, progress, records, learnt: Learnt::of(&overview.schedule) }
    }

    pub fn stops(&self, level: Level) -> Vec<Stop> {
        let lessons = lessons_of(level).iter().filter_map(|key| self.library.lesson_index(key));
        let mut stops: Vec<Stop> = lessons.map(Stop::Lesson).collect();
        if level == Level::Unyielding {
            stops.push(Stop::Lines);
        }
        stops.push(Stop::Game);
        stops
    }

    pub fn is_done(&self, level: Level, stop: Stop) -> bool {
        match stop {
            Stop::Lesson(index) => self.progress.lessons.contains(&(index + 1)),
            Stop::Lines => self.learnt.coverage(&self.library.lines).quad >= ENOUGH_OF_QUAD,
            Stop::Game => self.records.has_beaten(level),
        }
    }

    pub fn first_open_stop(&self, level: Level) -> Option<Stop> {
        self.stops(level).into_iter().find(|&stop| !self.is_done(level, stop))
    }

    /// The chapter that the player is in.
    pub fn place(&self) -> Level {
        self.records.next_to_beat().unwrap_or(Level::Unyielding)
    }

    /// What to do next. Once Quad has been beaten, that is to learn more lines.
    pub fn next_step(&self) -> (Level, Stop) {
        let level = self.place();
        let stop = self.first_open_stop(level).unwrap_or(Stop::Lines);
        let is_stuck = self.records.against(Opponent::Level(level)).losses_in_a_row() >= LOSSES_TO_READ_ON;
        if stop == Stop::Game
            && is_stuck
            && let Some(ahead) = level.next()
            && let Some(lesson @ Stop::Lesson(_)) = self.first_open_stop(ahead)
        {
            return (ahead, lesson);
        }
        (level, stop)
    }
}
