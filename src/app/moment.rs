//! What the browser knows when a message arrives.

const DAY_MILLIS: f64 = 86_400_000.0;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    /// Milliseconds on a clock that never jumps.
    pub now: f64,
    /// Milliseconds since 1970.
    pub date: f64,
    /// How many milliseconds the local time is ahead of `date`.
    pub zone: f64,
    pub prefers_stillness: bool,
}

impl Moment {
    /// The local day, counted from 1970.
    pub fn today(&self) -> u32 {
        ((self.date + self.zone) / DAY_MILLIS) as u32
    }

    /// Seconds since 1970.
    pub fn seconds(&self) -> u64 {
        (self.date / 1000.0) as u64
    }
}
