//! The turn timer, and the clock for a whole game.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::app::input::control::{Value, values_by_key};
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

impl Value for Option<GameClock> {
    fn read(text: &str) -> Option<Option<GameClock>> {
        Some(text.parse().ok())
    }

    fn write(&self) -> String {
        self.map(|clock| clock.to_string()).unwrap_or_default()
    }
}

values_by_key!(Timeout);
