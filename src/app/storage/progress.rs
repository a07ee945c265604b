//! Which puzzles and lessons the player has done.

use super::Storage;
use crate::notation::Fields;

const NAME: &str = "progress";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    /// Numbers from 1.
    pub puzzles: Vec<usize>,
    pub lessons: Vec<usize>,
    /// Puzzles solved in a row, without a slip or a hint.
    pub streak: u32,
    pub best_streak: u32,
    /// The last day whose puzzle was solved on the day, and how many days in a row that made.
    last_day: i64,
    days: u32,
}

impl Progress {
    pub fn load(storage: &Storage) -> Progress {
        let fields = storage.fields(NAME);
        let numbers = |key| {
            fields.list(key).unwrap_or_default().iter().filter_map(|number| number.parse().ok()).collect()
        };
        let count = |key| fields.number::<u32>(key).unwrap_or(0);
        Progress {
            puzzles: numbers("puzzles"),
            lessons: numbers("lessons"),
            streak: count("streak"),
            best_streak: count("best"),
            last_day: count("day").into(),
            days: count("days"),
        }
    }

    /// Applies `change` to what is stored now, which another tab may have added to.
    pub fn change(storage: &mut Storage, change: &dyn Fn(&mut Progress)) -> Progress {
        let (mut progress, mut fields) = (Progress::load(storage), Fields::default());
        change(&mut progress);
        progress.best_streak = progress.best_streak.max(progress.streak);
        for (key, numbers) in [("puzzles", &progress.puzzles), ("lessons", &progress.lessons)] {
            fields.add_list(key, &numbers.iter().map(usize::to_string).collect::<Vec<_>>());
        }
        for (key, count) in [
            ("streak", progress.streak),
            ("best", progress.best_streak),
            ("day", progress.last_day as u32),
            ("days", progress.days),
        ] {
            fields.add(key, count);
        }
        storage.set_fields(NAME, &fields);
        progress
    }

    pub fn has_done_daily(&self, today: i64) -> bool {
        self.last_day == today
    }

    /// The days in a row with their puzzle solved, unless that run has been broken.
    pub fn days_in_a_row(&self, today: i64) -> u32 {
        if self.last_day >= today - 1 { self.days } else { 0 }
    }

    pub fn do_daily(&mut self, today: i64) {
        if !self.has_done_daily(today) {
            (self.days, self.last_day) = (self.days_in_a_row(today).saturating_add(1), today);
        }
    }
}
