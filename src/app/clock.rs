//! The turn timer.

use std::ops::RangeInclusive;

use crate::notation::{Error, Fields};

pub(crate) const SECONDS: RangeInclusive<u8> = 5..=120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    pub seconds: u8,
    /// Whether running out loses the game, instead of playing a random move.
    pub loses: bool,
}

impl Timer {
    pub fn read(fields: &Fields) -> Result<Option<Timer>, Error> {
        let seconds = fields.read("timer", "5 to 120", |text| {
            text.parse().ok().filter(|seconds| SECONDS.contains(seconds))
        })?;
        let loses = fields.read("timeout", "move or lose", |text| {
            matches!(text, "move" | "lose").then_some(text == "lose")
        })?;
        Ok(seconds.map(|seconds| Timer { seconds, loses: loses == Some(true) }))
    }

    pub fn write(self, fields: &mut Fields) {
        fields.add("timer", self.seconds);
        if self.loses {
            fields.add("timeout", "lose");
        }
    }
}

/// The time that the present turn has taken.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    used: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn run(&mut self, should_run: bool, now: f64) {
        self.used += self.running_since.map_or(0.0, |since| now - since);
        self.running_since = should_run.then_some(now);
    }

    /// As of the last `run`.
    pub fn millis_left(&self, timer: Timer) -> f64 {
        (f64::from(timer.seconds) * 1000.0 - self.used).max(0.0)
    }

    /// When the seconds shown will next change.
    pub fn next_tick(&self) -> Option<f64> {
        self.running_since.map(|since| since + 1000.0 - self.used % 1000.0)
    }
}
