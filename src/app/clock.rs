//! The turn timer.

use std::ops::RangeInclusive;

use crate::notation::{Error, Expected, Fields};

pub(crate) const SECONDS: RangeInclusive<u8> = 5..=120;

/// What happens when a turn's time runs out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Timeout {
    /// A move is played at random.
    #[default]
    Move,
    Lose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Timer {
    pub seconds: u8,
    pub timeout: Timeout,
}

impl Timer {
    pub fn read(fields: &Fields) -> Result<Option<Timer>, Error> {
        let seconds =
            fields.read("timer", Expected::Between(*SECONDS.start(), *SECONDS.end()), Timer::seconds_in)?;
        let timeout = fields.read("timeout", Expected::Either("move", "lose"), |text| text.parse().ok())?;
        Ok(seconds.map(|seconds| Timer { seconds, timeout: timeout.unwrap_or_default() }))
    }

    pub fn seconds_in(text: &str) -> Option<u8> {
        text.trim().parse().ok().filter(|seconds| SECONDS.contains(seconds))
    }

    pub fn write(self, fields: &mut Fields) {
        fields.add("timer", self.seconds);
        if self.timeout != Timeout::default() {
            fields.add("timeout", self.timeout);
        }
    }
}

/// The time that a turn has taken.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    pub used_millis: f64,
    running_since: Option<f64>,
}

impl Clock {
    pub fn run(&mut self, should_run: bool, now: f64) {
        if let Some(since) = self.running_since {
            self.used_millis += now - since;
        }
        self.running_since = should_run.then_some(now);
    }

    /// As of the last `run`, and rounded up.
    pub fn seconds_left(&self, timer: Timer) -> u8 {
        timer.seconds.saturating_sub((self.used_millis / 1000.0) as u8)
    }

    /// When the seconds shown will next change.
    pub fn next_tick(&self) -> Option<f64> {
        self.running_since.map(|since| since + 1000.0 - self.used_millis % 1000.0)
    }
}
