//! How the day's two puzzles went, and on which days one was solved. A wrong date only ever adds a day.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::app::input::control::values_by_key;

/// More than this many marks are not kept, but for the last.
const MOST_MARKS: usize = 6;
/// Only today's marks are shown. A few other days stay, in case the date is wrong.
const MOST_DAYS: usize = 3;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Tier {
    #[default]
    Easy,
    Hard,
}

impl Tier {
    pub const BOTH: [Tier; 2] = [Tier::Easy, Tier::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mark {
    Slip,
    Hint,
    Solved,
}

/// The tries at one tier's puzzle, by day.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Daily(BTreeMap<u32, Vec<Mark>>);

impl Daily {
    /// Each item is such as `20812-slip-solved`.
    pub fn read(items: &[String]) -> Daily {
        let mut daily = Daily::default();
        for item in items.iter().take(MOST_DAYS) {
            let mut words = item.split('-');
            if let Some(day) = words.next().and_then(|day| day.parse().ok()) {
                let marks = words.filter_map(|mark| mark.parse().ok());
                daily.0.insert(day, marks.take(MOST_MARKS + 1).collect());
            }
        }
        daily
    }

    pub fn items(&self) -> Vec<String> {
        let mut items = Vec::new();
        for (day, marks) in &self.0 {
            let mut item = day.to_string();
            for mark in marks {
                item += &format!("-{mark}");
            }
            items.push(item);
        }
        items
    }

    pub fn marks_on(&self, day: u32) -> &[Mark] {
        self.0.get(&day).map_or(&[], Vec::as_slice)
    }

    pub fn is_solved_on(&self, day: u32) -> bool {
        self.marks_on(day).contains(&Mark::Solved)
    }

    pub fn add(&mut self, day: u32, mark: Mark) {
        if !self.is_solved_on(day) && (self.marks_on(day).len() < MOST_MARKS || mark == Mark::Solved) {
            self.0.entry(day).or_default().push(mark);
        }
        if self.0.len() > MOST_DAYS
            && let Some(&farthest) = self.0.keys().max_by_key(|other| other.abs_diff(day))
        {
            self.0.remove(&farthest);
        }
    }

    pub fn merge(&mut self, other: &Daily) {
        for (&day, marks) in &other.0 {
            let advance = |daily: &Daily| (daily.is_solved_on(day), daily.marks_on(day).len());
            if advance(other) > advance(self) {
                self.0.insert(day, marks.clone());
            }
        }
        while self.0.len() > MOST_DAYS {
            self.0.pop_first();
        }
    }
}

/// Days in a row on which a puzzle of the day was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Run {
    pub first: u32,
    pub last: u32,
}

impl Run {
    pub fn days(self) -> u32 {
        (self.last - self.first).saturating_add(1)
    }
}

/// `20690-20809`.
impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.first, self.last)
    }
}

impl FromStr for Run {
    type Err = ();

    fn from_str(text: &str) -> Result<Run, ()> {
        let (first, last) = text.split_once('-').ok_or(())?;
        let run = Run { first: first.parse().map_err(drop)?, last: last.parse().map_err(drop)? };
        if run.first <= run.last { Ok(run) } else { Err(()) }
    }
}

values_by_key!(Tier);
