//! Which puzzles and lessons the player has done. Both are numbered from 1.

use std::collections::BTreeSet;

use super::daily::{Daily, Mark, Tier};
use crate::notation::Fields;

/// A lesson's step is kept as this times the lesson's number, plus its own.
const STEPS_A_LESSON: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub puzzles: BTreeSet<usize>,
    /// Puzzles that had a slip or a hint before they were solved.
    missed: BTreeSet<usize>,
    pub lessons: BTreeSet<usize>,
    steps: BTreeSet<usize>,
    /// New puzzles solved in a row, without a slip or a hint.
    pub streak: u32,
    pub best_streak: u32,
    /// The last day on which one of its puzzles was solved, and how many days in a row that made.
    last_day: u32,
    days: u32,
    /// By tier.
    dailies: [Daily; 2],
}

fn numbers(fields: &Fields, key: &'static str) -> BTreeSet<usize> {
    let mut numbers = BTreeSet::new();
    numbers.extend(fields.get_all::<usize>(key));
    numbers
}

impl Progress {
    pub fn read(fields: &Fields) -> Progress {
        Progress {
            puzzles: numbers(fields, "puzzles"),
            missed: numbers(fields, "missed"),
            lessons: numbers(fields, "lessons"),
            steps: numbers(fields, "steps"),
            streak: fields.number("streak").unwrap_or(0),
            best_streak: fields.number("best").unwrap_or(0),
            last_day: fields.number("day").unwrap_or(0),
            days: fields.number("days").unwrap_or(0),
            dailies: Tier::BOTH.map(|tier| fields.get(tier.into()).unwrap_or_default()),
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.add_all("puzzles", &self.puzzles);
        fields.add_all("missed", &self.missed);
        fields.add_all("lessons", &self.lessons);
        fields.add_all("steps", &self.steps);
        fields.add("streak", self.streak);
        fields.add("best", self.best_streak);
        fields.add("day", self.last_day);
        fields.add("days", self.days);
        for tier in Tier::BOTH {
            if *self.daily(tier) != Daily::default() {
                fields.add(tier.into(), self.daily(tier));
            }
        }
        fields
    }

    pub fn has_tried(&self, number: usize) -> bool {
        self.puzzles.contains(&number) || self.missed.contains(&number)
    }

    pub fn miss_puzzle(&mut self, number: usize) {
        if !self.puzzles.contains(&number) {
            self.missed.insert(number);
            self.streak = 0;
        }
    }

    pub fn solve_puzzle(&mut self, number: usize) {
        if self.puzzles.insert(number) && !self.missed.contains(&number) {
            self.streak = self.streak.saturating_add(1);
            self.best_streak = self.best_streak.max(self.streak);
        }
    }

    /// A lesson is done once each of its `steps` has been solved.
    pub fn solve_step(&mut self, lesson: usize, step: usize, steps: usize) {
        let key = |step: usize| lesson.saturating_mul(STEPS_A_LESSON).saturating_add(step);
        self.steps.insert(key(step));
        if (1..=steps).all(|step| self.steps.contains(&key(step))) {
            self.lessons.insert(lesson);
        }
    }

    pub fn daily(&self, tier: Tier) -> &Daily {
        &self.dailies[tier as usize]
    }

    pub fn mark_daily(&mut self, day: u32, tier: Tier, mark: Mark) {
        self.dailies[tier as usize].add(day, mark);
        if mark == Mark::Solved {
            self.add_days(day, 1);
        }
    }

    /// Joins a run of `days` that ends on `last_day` to the one that is kept, or keeps the later.
    fn add_days(&mut self, last_day: u32, days: u32) {
        let own_eve = self.last_day.saturating_sub(self.days);
        let eve = last_day.saturating_sub(days);
        if days > 0 && self.days > 0 && eve <= self.last_day && own_eve <= last_day {
            self.last_day = self.last_day.max(last_day);
            self.days = self.last_day - own_eve.min(eve);
        } else if last_day > self.last_day {
            self.last_day = last_day;
            self.days = days;
        }
    }

    pub fn has_done_daily(&self, today: u32) -> bool {
        self.last_day == today
    }

    /// The days in a row with their puzzle solved, unless that run has been broken.
    pub fn days_in_a_row(&self, today: u32) -> u32 {
        if self.last_day >= today.saturating_sub(1) { self.days } else { 0 }
    }

    pub fn merge(&mut self, other: &Progress) {
        // Each try adds to one of the sets, so the side with more in them has the later streak.
        let tries = |progress: &Progress| progress.puzzles.len() + progress.missed.len();
        if tries(other) > tries(self) || tries(self) == 0 {
            self.streak = other.streak;
        }
        self.best_streak = self.best_streak.max(other.best_streak);
        self.puzzles.extend(&other.puzzles);
        self.missed.extend(&other.missed);
        self.lessons.extend(&other.lessons);
        self.steps.extend(&other.steps);
        self.add_days(other.last_day, other.days);
        for (own, other) in self.dailies.iter_mut().zip(&other.dailies) {
            own.merge(other);
        }
    }
}
