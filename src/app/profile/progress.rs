//! Which puzzles and lessons the player has done. Both are numbered from 1.

use std::collections::BTreeSet;

use super::daily::{Daily, Mark, Run, Tier};
use crate::ai::Level;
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
    /// The chapter at which the test has placed the player.
    pub placed: Option<Level>,
    /// New puzzles solved in a row, without a slip or a hint.
    pub streak: u32,
    pub best_streak: u32,
    /// In order, and no two touch.
    runs: Vec<Run>,
    /// By tier.
    dailies: [Daily; 2],
}

impl Progress {
    pub fn read(fields: &Fields) -> Progress {
        let numbers = |key| BTreeSet::from_iter(fields.get_all::<usize>(key));
        let mut progress = Progress {
            puzzles: numbers("puzzles"),
            missed: numbers("missed"),
            lessons: numbers("lessons"),
            steps: numbers("steps"),
            placed: fields.number("placed").and_then(Level::of_rung),
            streak: fields.number("streak").unwrap_or(0),
            best_streak: fields.number("best").unwrap_or(0),
            runs: Vec::new(),
            dailies: Tier::BOTH.map(|tier| Daily::read(&fields.list(tier.into()).unwrap_or_default())),
        };
        let mut runs = fields.get_all("runs");
        if let (Some(last), Some(days @ 1..)) = (fields.number::<u32>("day"), fields.number::<u32>("days")) {
            runs.push(Run { first: last.saturating_sub(days - 1), last });
        }
        progress.add_runs(&runs);
        progress
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.add_all("puzzles", &self.puzzles);
        fields.add_all("missed", &self.missed);
        fields.add_all("lessons", &self.lessons);
        fields.add_all("steps", &self.steps);
        fields.add_count("placed", self.placed.map_or(0, |level| level.rung().into()));
        fields.add("streak", self.streak);
        fields.add("best", self.best_streak);
        if let Some((latest, earlier)) = self.runs.split_last() {
            fields.add("day", latest.last);
            fields.add("days", latest.days());
            fields.add_all("runs", earlier);
        }
        for tier in Tier::BOTH {
            if *self.daily(tier) != Daily::default() {
                fields.add_all(tier.into(), self.daily(tier).items());
            }
        }
        fields
    }

    pub fn has_tried(&self, number: usize) -> bool {
        self.puzzles.contains(&number) || self.missed.contains(&number)
    }

    pub fn miss_puzzle(&mut self, number: usize) {
        if !self.has_tried(number) {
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
            self.add_runs(&[Run { first: day, last: day }]);
        }
    }

    fn add_runs(&mut self, more: &[Run]) {
        let mut all = [&self.runs[..], more].concat();
        all.sort_unstable();
        self.runs.clear();
        for run in all {
            match self.runs.last_mut() {
                Some(before) if run.first <= before.last.saturating_add(1) => {
                    before.last = before.last.max(run.last)
                }
                _ => self.runs.push(run),
            }
        }
    }

    fn run_with(&self, day: u32) -> Option<&Run> {
        self.runs.iter().find(|run| (run.first..=run.last).contains(&day))
    }

    pub fn has_done_daily(&self, today: u32) -> bool {
        self.run_with(today).is_some()
    }

    /// The days in a row with their puzzle solved, up to today or yesterday.
    pub fn days_in_a_row(&self, today: u32) -> u32 {
        let run = self.run_with(today).or(self.run_with(today.saturating_sub(1)));
        run.map_or(0, |run| run.days())
    }

    pub fn most_days_in_a_row(&self) -> u32 {
        self.runs.iter().map(|run| run.days()).max().unwrap_or(0)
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
        self.placed = self.placed.max(other.placed);
        self.add_runs(&other.runs);
        for (own, other) in self.dailies.iter_mut().zip(&other.dailies) {
            own.merge(other);
        }
    }
}
