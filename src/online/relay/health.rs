//! How much a relay has been sent, and how it has taken that. This outlasts connections and statements.

use super::{doubled, earliest_after};
use crate::online::event::EventId;

/// Relays count events by the minute.
const WINDOW_MILLIS: f64 = 60_000.0;
/// Each failure in a row doubles the pause before the next event.
const FIRST_REST_MILLIS: f64 = 1000.0;
const LONGEST_REST_MILLIS: f64 = 60_000.0;
/// The player may put the device's clock right at any moment.
const LONGEST_REST_FOR_DATE_MILLIS: f64 = 10_000.0;
/// An event that is not urgent waits so many times as long.
const PATIENT_RESTS: f64 = 8.0;
/// Relays have no code for a wrong date, but these are the words that they use.
const DATE_WORDS: [&str; 7] =
    ["created_at", "creation date", "timestamp", "future", "too old", "too far off", "expired"];

/// Why a relay does not have an event that it was sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    Refused(String),
    /// It said yes, and did not give the event back.
    Dropped,
    /// It passed the event on to those who were listening, and did not keep it.
    NotKept,
    Unanswered,
}

impl Failure {
    pub fn is_about_date(&self) -> bool {
        let Failure::Refused(reason) = self else { return false };
        let reason = reason.to_lowercase();
        DATE_WORDS.iter().any(|word| reason.contains(word))
    }
}

#[derive(Default)]
pub(crate) struct Health {
    /// The latest, until the relay keeps an event.
    pub failure: Option<Failure>,
    /// When this device sent it events, refused ones too, and when it passed on a friend's. Friends may share an address.
    event_times: Vec<f64>,
    failures: u32,
    failed_at: f64,
    /// The event that has failed, if that is no reason to hold back another that is urgent.
    failed_only: Option<EventId>,
}

impl Health {
    pub(super) fn count_event(&mut self, now: f64) {
        self.event_times.retain(|time| now < time + WINDOW_MILLIS);
        self.event_times.push(now);
    }

    /// The events of the last minute.
    pub fn load(&self, now: f64) -> usize {
        self.event_times.iter().filter(|&time| now < time + WINDOW_MILLIS).count()
    }

    pub fn has_failed(&self) -> bool {
        self.failures > 0
    }

    pub(super) fn succeed(&mut self) {
        self.failure = None;
        self.failures = 0;
    }

    pub(super) fn fail(&mut self, failure: Failure, id: EventId, was_urgent: bool, now: f64) {
        self.failures = self.failures.saturating_add(1);
        self.failed_at = now;
        self.failed_only = (!was_urgent || failure == Failure::NotKept).then_some(id);
        // An old event that is only passed on may be refused for its age, which says nothing of this device.
        if was_urgent {
            self.failure = Some(failure);
        }
    }

    fn rest_end(&self, is_urgent: bool) -> Option<f64> {
        let is_about_date = self.failure.as_ref().is_some_and(Failure::is_about_date);
        let longest = if is_about_date { LONGEST_REST_FOR_DATE_MILLIS } else { LONGEST_REST_MILLIS };
        let rest = doubled(FIRST_REST_MILLIS, self.failures).min(longest);
        self.has_failed().then_some(self.failed_at + if is_urgent { rest } else { PATIENT_RESTS * rest })
    }

    pub(super) fn is_resting(&self, id: EventId, is_urgent: bool, now: f64) -> bool {
        let is_exempt = is_urgent && self.failed_only.is_some_and(|failed| failed != id);
        !is_exempt && self.rest_end(is_urgent).is_some_and(|end| now < end)
    }

    /// When it may take an event that it would not take now.
    pub(super) fn next_tick(&self, now: f64) -> Option<f64> {
        let lighter = self.event_times.iter().map(|time| Some(time + WINDOW_MILLIS));
        earliest_after(now, lighter.chain([self.rest_end(true), self.rest_end(false)]))
    }
}
