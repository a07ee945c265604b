//! How the day's two puzzles went.

use std::fmt;
use std::str::FromStr;

use crate::app::input::control::values_by_key;

/// More than this many marks are not kept, but for the last.
const MOST_MARKS: usize = 6;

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

/// The latest day on which one tier's puzzle was tried.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Daily {
    day: u32,
    marks: Vec<Mark>,
}

impl Daily {
    pub fn marks_on(&self, day: u32) -> &[Mark] {
        if self.day == day { &self.marks } else { &[] }
    }

    pub fn is_solved_on(&self, day: u32) -> bool {
        self.marks_on(day).contains(&Mark::Solved)
    }

    pub fn add(&mut self, day: u32, mark: Mark) {
        if day > self.day {
            *self = Daily { day, marks: Vec::new() };
        }
        if day == self.day
            && !self.is_solved_on(day)
            && (self.marks.len() < MOST_MARKS || mark == Mark::Solved)
        {
            self.marks.push(mark);
        }
    }

    pub fn merge(&mut self, other: &Daily) {
        let advance = |daily: &Daily| (daily.day, daily.is_solved_on(daily.day), daily.marks.len());
        if advance(other) > advance(self) {
            *self = other.clone();
        }
    }
}

/// `20812-slip-solved`.
impl fmt::Display for Daily {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.day)?;
        self.marks.iter().try_for_each(|mark| write!(f, "-{mark}"))
    }
}

impl FromStr for Daily {
    type Err = ();

    fn from_str(text: &str) -> Result<Daily, ()> {
        let mut words = text.split('-');
        let day = words.next().and_then(|day| day.parse().ok()).ok_or(())?;
        Ok(Daily { day, marks: words.filter_map(|mark| mark.parse().ok()).take(MOST_MARKS + 1).collect() })
    }
}

values_by_key!(Tier);
