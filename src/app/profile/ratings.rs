//! The player's two ratings. Each game and each puzzle is a rating period of its own.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::journal::Event;
use super::record::duel;
use crate::ai::{Level, Opponent};
use crate::coach::rating::{Encounter, Rating};
use crate::game::Outcome;
use crate::words::{Text, say};

/// How uncertain the rating of a rung is, and that of a puzzle.
const RUNG_DEVIATION: f64 = 50.0;
const PUZZLE_DEVIATION: f64 = 100.0;

/// The rating after one encounter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub rating: u16,
    /// `None` while the rating is a guess, whose leaps would only alarm.
    pub change: Option<i32>,
}

impl Step {
    pub fn words(self) -> Text {
        let rating = self.rating.to_string();
        match self.change {
            Some(change) => say!("rating-changed", rating = rating, change = format!("{change:+}")),
            None => say!("rating-provisional", rating = rating),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct DatedRating {
    pub date: u64,
    pub rating: Rating,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct History {
    /// The rating after each encounter.
    pub steps: Vec<DatedRating>,
}

impl History {
    pub fn now(&self) -> Rating {
        self.steps.last().map_or(Rating::NEW, |last| last.rating)
    }

    pub fn latest_step(&self) -> Step {
        let before = self.steps.iter().nth_back(1).map_or(Rating::NEW, |earlier| earlier.rating);
        let rating = self.now().shown();
        let change = i32::from(rating) - i32::from(before.shown());
        Step { rating, change: (!self.now().is_provisional()).then_some(change) }
    }

    /// The rung that is the closest match.
    pub fn equal_rung(&self) -> Level {
        let distance = |level: &&Level| level.rating().abs_diff(self.now().shown());
        Level::ALL.iter().min_by_key(distance).copied().unwrap_or(Level::Rung1)
    }

    fn add(&mut self, date: u64, against: u16, deviation: f64, score: f64) {
        let mut after = self.now().after(&[Encounter { against: against.into(), deviation, score }]);
        after.value = after.value.max(0.0);
        self.steps.push(DatedRating { date, rating: after });
    }
}

impl Profile {
    /// From the games against the ladder on the standard board. With help only a loss counts, or a hint would be a way
    /// out. With `last_key`, up to that game, and `None` unless it is one of them.
    pub fn ladder_rating(&self, last_key: Option<&str>) -> Option<History> {
        let mut history = History::default();
        for (key, ending) in self.own_games() {
            if let Some((you, Opponent::Level(level))) = duel(&ending.participants)
                && ending.standard_moves.is_some()
                && (!ending.was_helped || ending.outcome == Outcome::Win(you.next(2)))
            {
                let score = match ending.outcome {
                    Outcome::Win(winner) => f64::from(u8::from(winner == you)),
                    Outcome::Draw => 0.5,
                };
                history.add(ending.date, level.rating(), RUNG_DEVIATION, score);
                if last_key == Some(key) {
                    return Some(history);
                }
            }
        }
        last_key.is_none().then_some(history)
    }

    pub fn puzzle_rating(&self) -> History {
        let mut history = History::default();
        for entry in self.journal() {
            if let Event::Tried { is_clean, against: Some(against), .. } = entry.event {
                history.add(entry.at, against, PUZZLE_DEVIATION, u8::from(is_clean).into());
            }
        }
        history
    }
}
