//! The player's two ratings. Each game and each puzzle is a rating period of its own, and so is each week without one.

use serde::{Deserialize, Serialize};

use super::Profile;
use super::journal::{DAY_SECONDS, Event, Finish};
use super::results::DatedResult;
use crate::ai::Level;
use crate::coach::rating::{Encounter, Rating};
use crate::words::{Text, say};

/// How uncertain the rating of a rung is, and that of a puzzle.
const RUNG_DEVIATION: f64 = 50.0;
const PUZZLE_DEVIATION: f64 = 100.0;

/// The rating after one encounter.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Step {
    pub rating: u16,
    pub change: i32,
}

impl Step {
    pub fn words(self) -> Text {
        say!("rating-changed", rating = self.rating.to_string(), change = format!("{:+}", self.change))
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

    /// Those from the first at which the rating had settled. Until then it is a guess, whose leaps would only alarm.
    pub fn settled_steps(&self) -> &[DatedRating] {
        let guesses = self.steps.iter().take_while(|step| step.rating.is_provisional()).count();
        &self.steps[guesses..]
    }

    /// `None` until the rating has settled.
    pub fn latest_step(&self) -> Option<Step> {
        let [.., before, now] = self.settled_steps() else { return None };
        let rating = now.rating.shown();
        Some(Step { rating, change: i32::from(rating) - i32::from(before.rating.shown()) })
    }

    /// The rung that is the closest match.
    pub fn equal_rung(&self) -> Level {
        let distance = |level: &&Level| level.rating().abs_diff(self.now().shown());
        Level::ALL.iter().min_by_key(distance).copied().unwrap_or(Level::Rung1)
    }

    pub fn weeks_since_last(&self, now: u64) -> u16 {
        let seconds = self.steps.last().map_or(0, |last| now.saturating_sub(last.date));
        (seconds / (7 * DAY_SECONDS)).try_into().unwrap_or(u16::MAX)
    }

    fn add(&mut self, date: u64, weeks_away: u16, encounter: Encounter) {
        let mut after = self.now().rested(weeks_away).after(&[encounter]);
        after.value = after.value.max(0.0);
        self.steps.push(DatedRating { date, rating: after });
    }

    pub fn of_results(results: &[DatedResult]) -> History {
        let mut history = History::default();
        for dated in results {
            let Some(level) = dated.rated_against() else { continue };
            let score = match dated.result.finish {
                Finish::Won => 1.0,
                Finish::Drawn => 0.5,
                Finish::Lost => 0.0,
            };
            let encounter = Encounter { against: level.rating().into(), deviation: RUNG_DEVIATION, score };
            history.add(dated.date, dated.result.weeks_away, encounter);
        }
        history
    }
}

impl Profile {
    pub fn ladder_rating(&self) -> History {
        History::of_results(self.results())
    }

    pub fn puzzle_rating(&self) -> History {
        let mut history = History::default();
        for entry in self.journal() {
            if let Event::Tried { is_clean, against: Some(against), weeks_away, .. } = entry.event {
                let score = u8::from(is_clean).into();
                let encounter = Encounter { against: against.into(), deviation: PUZZLE_DEVIATION, score };
                history.add(entry.at, weeks_away, encounter);
            }
        }
        history
    }
}
