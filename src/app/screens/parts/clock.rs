//! The time that a turn has taken.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Clock {
    pub used_millis: f64,
    #[serde(skip)]
    running_since: Option<f64>,
}

/// Rounded up, as a clock shows them.
pub(crate) fn whole_seconds(millis: f64) -> u32 {
    (millis / 1000.0).ceil() as u32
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

    /// What is left of `allowed_millis` as of the last `run`.
    pub fn seconds_left(&self, allowed_millis: f64) -> u32 {
        whole_seconds(allowed_millis - self.used_millis)
    }

    /// When that will next change.
    pub fn next_tick(&self, allowed_millis: f64) -> Option<f64> {
        let next_shown = self.seconds_left(allowed_millis).checked_sub(1)?;
        Some(self.running_since? + allowed_millis - self.used_millis - f64::from(next_shown) * 1000.0)
    }
}
