//! The turn timer, and the clock for a whole game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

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

/// Each person's time for the whole game, and the seconds that each turn adds to it: `3+2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameClock {
    pub minutes: u8,
    pub increment: u8,
}

impl GameClock {
    pub fn read(fields: &Fields) -> Result<Option<GameClock>, Error> {
        fields.read("clock", Expected::Word("3+2"), |text| text.parse().ok())
    }
}

impl fmt::Display for GameClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.increment)
    }
}

impl FromStr for GameClock {
    type Err = ();

    fn from_str(text: &str) -> Result<GameClock, ()> {
        // Many programs turn a plus in a link into a space.
        let (minutes, increment) = text.split_once(['+', ' ']).unwrap_or((text, "0"));
        match (minutes.parse(), increment.parse()) {
            (Ok(minutes @ 1..), Ok(increment)) => Ok(GameClock { minutes, increment }),
            _ => Err(()),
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

    /// For a turn whose time is kept elsewhere.
    pub fn set(&mut self, used_millis: Option<f64>, now: f64) {
        self.used_millis = used_millis.unwrap_or(0.0);
        self.running_since = used_millis.and(Some(now));
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    /// What is left of `allowed_millis` as of the last `run`, rounded up.
    pub fn seconds_left(&self, allowed_millis: f64) -> u32 {
        ((allowed_millis - self.used_millis) / 1000.0).ceil() as u32
    }

    /// When that will next change.
    pub fn next_tick(&self, allowed_millis: f64) -> Option<f64> {
        let next_shown = self.seconds_left(allowed_millis).checked_sub(1)?;
        Some(self.running_since? + allowed_millis - self.used_millis - f64::from(next_shown) * 1000.0)
    }
}
