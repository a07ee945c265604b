//! An open connection. It listens for the games' events, and after sending one it asks for that back: a relay that says
//! yes may still drop it.

use std::collections::BTreeMap;

use super::health::{Failure, Health};
use super::{PATIENCE_MILLIS, earliest_after};
use crate::online::event::{Event, EventId};
use crate::online::frame::{self, Interest, Reply};
use crate::online::keys::Digest;

/// For a line that may well have died: after the phone has slept, or after an event went unanswered.
const SHORT_PATIENCE_MILLIS: f64 = 2500.0;
const SENDING_MILLIS: f64 = 5000.0;
/// An event that has not come back after so many round trips is sent elsewhere too.
const ROUND_TRIPS: f64 = 3.0;
const LEAST_TAKING_MILLIS: f64 = 600.0;
/// A line dies in silence, so one that is quiet for this long is asked for an event that does not exist.
const QUIET_MILLIS: f64 = 45_000.0;
const HURRIED_QUIET_MILLIS: f64 = 15_000.0;
const NO_EVENT: EventId = [0; 32];
/// Asking for everything again shows whether the relay has lost anything.
const LISTING_MILLIS: f64 = 300_000.0;
const MOST_REMEMBERED: usize = 500;

pub(super) enum Heard {
    Event(Event),
    /// It will not be listened to, for this reason.
    TurnedAway(String),
}

struct Sending {
    id: EventId,
    is_urgent: bool,
    since: f64,
    /// The request for it, once the relay has said yes.
    fetch: Option<u32>,
    was_passed_on: bool,
}

#[derive(Default)]
pub(super) struct Connection {
    pub opened_at: f64,
    /// When the latest request for everything was made that has been answered.
    pub answered_at: Option<f64>,
    /// The tags whose stored events have all come, and since when.
    pub caught_up: BTreeMap<Digest, f64>,
    pub frames: Vec<String>,
    requests: u32,
    /// The request for everything, which stays open.
    listening: u32,
    interest: Interest,
    asked_at: f64,
    next_asking: f64,
    heard_at: f64,
    /// The line is dead unless this request is answered by this time.
    awaited: Option<(u32, f64)>,
    round_trip: f64,
    /// The events that the relay has, and those that it has shown since it was last asked for everything.
    has: Vec<EventId>,
    shown: Vec<EventId>,
    sending: Option<Sending>,
    last_sent: EventId,
}

impl Connection {
    pub fn new(now: f64) -> Connection {
        Connection { opened_at: now, heard_at: now, ..Connection::default() }
    }

    pub fn has(&self, id: EventId) -> bool {
        self.has.contains(&id)
    }

    pub fn is_free(&self) -> bool {
        self.sending.is_none()
    }

    fn taking_end(&self) -> Option<f64> {
        Some(self.sending.as_ref()?.since + LEAST_TAKING_MILLIS.max(ROUND_TRIPS * self.round_trip))
    }

    pub fn is_taking(&self, id: EventId, now: f64) -> bool {
        self.last_sent == id && self.taking_end().is_some_and(|end| now < end)
    }

    pub fn is_dead(&self, now: f64) -> bool {
        self.awaited.is_some_and(|(_, deadline)| now >= deadline)
    }

    pub fn send(&mut self, event: &Event, is_urgent: bool, now: f64) {
        self.frames.push(frame::publish(event));
        self.last_sent = event.id;
        self.sending =
            Some(Sending { id: event.id, is_urgent, since: now, fetch: None, was_passed_on: false });
    }

    pub fn ask_again_unless_asked_since(&mut self, time: f64) {
        if self.asked_at < time {
            self.next_asking = time;
        }
    }

    pub fn wake(&mut self, now: f64) {
        self.next_asking = now;
        self.awaited = Some((self.listening, now + SHORT_PATIENCE_MILLIS));
    }

    fn await_latest(&mut self, deadline: f64) {
        self.awaited = Some((self.requests, self.awaited.map_or(deadline, |(_, earlier)| earlier)));
    }

    fn ask(&mut self, interest: &Interest, now: f64) {
        self.requests += 1;
        self.frames.push(frame::request(self.requests, interest));
        if self.listening > 0 {
            self.frames.push(frame::close(self.listening));
        }
        self.listening = self.requests;
        self.interest = interest.clone();
        self.caught_up.retain(|tag, _| interest.tags.contains(tag));
        self.shown.clear();
        self.asked_at = now;
        self.next_asking = now + LISTING_MILLIS;
        self.await_latest(now + PATIENCE_MILLIS);
    }

    fn fetch(&mut self, id: EventId) {
        self.requests += 1;
        self.frames.push(frame::fetch(self.requests, id));
    }

    fn test_line(&mut self, deadline: f64) {
        if self.awaited.is_none() {
            self.fetch(NO_EVENT);
            self.await_latest(deadline);
        }
    }

    fn quiet_end(&self, is_hurried: bool) -> f64 {
        self.heard_at + if is_hurried { HURRIED_QUIET_MILLIS } else { QUIET_MILLIS }
    }

    pub fn advance(&mut self, interest: &Interest, is_hurried: bool, health: &mut Health, now: f64) {
        if self.interest != *interest || now >= self.next_asking {
            self.ask(interest, now);
        }
        if self.sending.as_ref().is_some_and(|sending| now >= sending.since + SENDING_MILLIS) {
            self.fail_sending(Failure::Unanswered, health, now);
            self.test_line(now + SHORT_PATIENCE_MILLIS);
        }
        if now >= self.quiet_end(is_hurried) {
            self.test_line(now + PATIENCE_MILLIS);
        }
    }

    pub fn next_tick(&self, is_hurried: bool, now: f64) -> Option<f64> {
        let times = [
            Some(self.next_asking),
            Some(self.quiet_end(is_hurried)),
            self.awaited.map(|(_, deadline)| deadline),
            self.taking_end(),
            self.sending.as_ref().map(|sending| sending.since + SENDING_MILLIS),
        ];
        earliest_after(now, times)
    }

    fn fail_sending(&mut self, failure: Failure, health: &mut Health, now: f64) {
        if let Some(sending) = self.sending.take() {
            let failure = if sending.was_passed_on { Failure::NotKept } else { failure };
            health.fail(failure, sending.id, sending.is_urgent, now);
        }
    }

    fn note(&mut self, id: EventId) {
        for ids in [&mut self.has, &mut self.shown] {
            if ids.len() == MOST_REMEMBERED {
                ids.remove(0);
            }
            ids.push(id);
        }
    }

    fn is_listing(&self) -> bool {
        self.awaited.is_some_and(|(request, _)| request == self.listening)
    }

    fn is_fetching(&self, request: u32) -> bool {
        self.sending.as_ref().is_some_and(|sending| sending.fetch == Some(request))
    }

    fn hear_event(&mut self, request: u32, id: EventId, health: &mut Health, now: f64) {
        let is_from_store = self.is_fetching(request) || request == self.listening && self.is_listing();
        if is_from_store {
            self.note(id);
            if self.sending.take_if(|sending| sending.id == id).is_some() {
                health.succeed();
            }
        } else if id == self.last_sent {
            if let Some(sending) = &mut self.sending {
                sending.was_passed_on = true;
            }
        } else if !self.has(id) {
            self.note(id);
            health.count_event(now);
        }
    }

    fn finish_listing(&mut self, now: f64) {
        self.answered_at = Some(self.asked_at);
        self.round_trip = now - self.asked_at;
        self.has = self.shown.clone();
        for &tag in &self.interest.tags {
            self.caught_up.entry(tag).or_insert(now);
        }
    }

    /// The relay has no more to say to a request for one event.
    fn finish_fetch(&mut self, request: u32, failure: Failure, health: &mut Health, now: f64) {
        self.awaited.take_if(|(awaited, _)| *awaited == request);
        if self.is_fetching(request) {
            self.fail_sending(failure, health, now);
        }
    }

    pub fn hear(&mut self, reply: Reply, health: &mut Health, now: f64) -> Option<Heard> {
        self.heard_at = now;
        let unanswered = self.sending.as_ref().filter(|sending| sending.fetch.is_none());
        let unanswered = unanswered.map(|sending| sending.id);
        match reply {
            Reply::Event { request, event } => {
                self.hear_event(request, event.id, health, now);
                return Some(Heard::Event(event));
            }
            Reply::AllSent(request) if request == self.listening => {
                if self.is_listing() {
                    self.awaited = None;
                    self.finish_listing(now);
                }
            }
            Reply::AllSent(request) => {
                self.frames.push(frame::close(request));
                self.finish_fetch(request, Failure::Dropped, health, now);
            }
            Reply::Closed { request, reason } if request == self.listening => {
                return Some(Heard::TurnedAway(reason));
            }
            Reply::Closed { request, reason } => {
                self.finish_fetch(request, Failure::Refused(reason), health, now)
            }
            Reply::Taken(id) if unanswered == Some(id) => {
                self.fetch(id);
                self.sending.as_mut()?.fetch = Some(self.requests);
            }
            Reply::Refused { id, reason } if unanswered == Some(id) => {
                self.fail_sending(Failure::Refused(reason), health, now);
            }
            Reply::Taken(_) | Reply::Refused { .. } => {}
        }
        None
    }
}
