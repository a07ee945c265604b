//! One relay: when to connect to it, and what it is good for. All times are milliseconds on a clock that never jumps.

mod connection;
mod health;

use self::connection::{Connection, Heard};
pub(crate) use self::health::Failure;
use self::health::Health;
use super::event::{Event, EventId};
use super::frame::{self, Interest};
use super::keys::Digest;

/// A relay that leaves a request unanswered for this long is connected anew.
const PATIENCE_MILLIS: f64 = 8000.0;
/// Each failure in a row doubles the pause before the next connection.
const FIRST_RETRY_MILLIS: f64 = 500.0;
const LONGEST_HURRIED_RETRY_MILLIS: f64 = 15_000.0;
const LONGEST_RETRY_MILLIS: f64 = 120_000.0;
/// A connection that has lasted this long was no failure.
const STEADY_MILLIS: f64 = 20_000.0;

/// What is to be done with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// In place of the one before, which is heard no more.
    Connect,
    Send(String),
    Close,
}

/// What a socket has done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Signal {
    Opened,
    Text(String),
    Closed,
}

enum State {
    Closed { since: f64 },
    Connecting { since: f64 },
    Open(Box<Connection>),
}

pub(crate) struct Relay {
    /// Whether a player waits on it. Then a dead line is looked for, and replaced, sooner.
    pub is_hurried: bool,
    pub health: Health,
    state: State,
    /// How many connections in a row have failed, and when the last one did.
    failures: u32,
    failed_at: Option<f64>,
}

impl Relay {
    pub fn new() -> Relay {
        Relay {
            is_hurried: false,
            health: Health::default(),
            state: State::Closed { since: f64::MIN },
            failures: 0,
            failed_at: None,
        }
    }

    fn connection(&self) -> Option<&Connection> {
        if let State::Open(connection) = &self.state { Some(connection) } else { None }
    }

    /// Since when it has been passing on the events under `tag` as they come.
    pub fn live_since(&self, tag: Digest) -> Option<f64> {
        self.connection()?.caught_up.get(&tag).copied()
    }

    /// It has passed on all that it had under `tag` at this time.
    pub fn answered_at(&self, tag: Digest) -> Option<f64> {
        self.live_since(tag).and(self.connection()?.answered_at)
    }

    /// When it last either answered or failed.
    pub fn tried_at(&self, tag: Digest) -> Option<f64> {
        if self.connection().is_some_and(|open| open.answered_at.is_some()) {
            self.answered_at(tag)
        } else {
            self.failed_at
        }
    }

    pub fn has(&self, id: EventId) -> bool {
        self.connection().is_some_and(|open| open.has(id))
    }

    /// Whether it was sent this event a moment ago, and may yet give it back.
    pub fn is_taking(&self, id: EventId, now: f64) -> bool {
        self.connection().is_some_and(|open| open.is_taking(id, now))
    }

    /// It is sent one event at a time, so that on a slow line a statement that has been overtaken never goes.
    pub fn can_take(&self, event: &Event, is_urgent: bool, now: f64) -> bool {
        let is_free = self.connection().is_some_and(|open| open.is_free() && !open.has(event.id));
        is_free && self.live_since(event.tag).is_some() && !self.health.is_resting(event.id, is_urgent, now)
    }

    pub fn send(&mut self, event: &Event, is_urgent: bool, now: f64) {
        if let State::Open(connection) = &mut self.state {
            connection.send(event, is_urgent, now);
            self.health.count_event(now);
        }
    }

    pub fn ask_again_unless_asked_since(&mut self, time: f64) {
        if let State::Open(connection) = &mut self.state {
            connection.ask_again_unless_asked_since(time);
        }
    }

    /// The network is another one now, or none.
    pub fn restart(&mut self) {
        self.failures = 0;
        self.state = State::Closed { since: f64::MIN };
    }

    /// The page is looked at again.
    pub fn wake(&mut self, now: f64) {
        match &mut self.state {
            State::Open(connection) => connection.wake(now),
            _ => self.state = State::Closed { since: f64::MIN },
        }
    }

    fn fail(&mut self, now: f64) {
        if self.connection().is_some_and(|open| now >= open.opened_at + STEADY_MILLIS) {
            self.failures = 0;
        }
        self.failures = self.failures.saturating_add(1);
        self.failed_at = Some(now);
        self.state = State::Closed { since: now };
    }

    /// Returns the event that has arrived, if any. It is not yet checked.
    pub fn hear(&mut self, signal: Signal, now: f64) -> Option<Event> {
        match (signal, &mut self.state) {
            (Signal::Opened, State::Connecting { .. }) => {
                self.state = State::Open(Connection::new(now).into())
            }
            (Signal::Closed, State::Connecting { .. } | State::Open(_)) => self.fail(now),
            (Signal::Text(text), State::Open(connection)) => {
                match connection.hear(frame::read(&text)?, &mut self.health, now)? {
                    Heard::Event(event) => return Some(event),
                    Heard::TurnedAway(reason) => {
                        self.health.failure = Some(Failure::Refused(reason));
                        self.fail(now);
                    }
                }
            }
            _ => {}
        }
        None
    }

    fn retry_time(&self, closed_at: f64) -> f64 {
        let longest = if self.is_hurried { LONGEST_HURRIED_RETRY_MILLIS } else { LONGEST_RETRY_MILLIS };
        closed_at + doubled(FIRST_RETRY_MILLIS, self.failures).min(longest)
    }

    pub fn next_tick(&self, now: f64) -> Option<f64> {
        match &self.state {
            State::Closed { since } => Some(self.retry_time(*since)),
            State::Connecting { since } => Some(since + PATIENCE_MILLIS),
            State::Open(connection) => {
                earliest_after(now, [connection.next_tick(self.is_hurried, now), self.health.next_tick(now)])
            }
        }
    }

    /// Does what is due.
    pub fn advance(&mut self, interest: &Interest, now: f64) -> Option<Order> {
        match self.state {
            State::Closed { since } if now < self.retry_time(since) => None,
            State::Closed { .. } => {
                self.state = State::Connecting { since: now };
                Some(Order::Connect)
            }
            State::Connecting { since } if now < since + PATIENCE_MILLIS => None,
            State::Open(ref mut connection) if !connection.is_dead(now) => {
                connection.advance(interest, self.is_hurried, &mut self.health, now);
                None
            }
            State::Connecting { .. } | State::Open(_) => {
                self.fail(now);
                Some(Order::Close)
            }
        }
    }

    /// What is to be sent on its socket.
    pub fn take_frames(&mut self) -> Vec<String> {
        if let State::Open(open) = &mut self.state { std::mem::take(&mut open.frames) } else { Vec::new() }
    }
}

/// The pause after so many failures in a row.
fn doubled(first_millis: f64, failures: u32) -> f64 {
    first_millis * f64::from(1 << (failures.clamp(1, 12) - 1))
}

pub(crate) fn earliest_after(now: f64, times: impl IntoIterator<Item = Option<f64>>) -> Option<f64> {
    times.into_iter().flatten().filter(|&time| time > now).reduce(f64::min)
}
