//! The connection to one relay. It asks for the games' events, and publishes those that the relay lacks. All times
//! are milliseconds on a clock that never jumps.

use std::collections::BTreeMap;

use super::event::{Event, EventId};
use super::frame::{self, Reply};
use super::keys::Digest;

/// A relay that leaves something unanswered for this long is connected anew.
const PATIENCE_MILLIS: f64 = 8000.0;
/// A phone that wakes may have lost its socket without being told.
const PATIENCE_ON_WAKING_MILLIS: f64 = 2000.0;
/// Asking again shows whether the connection still stands, and whether the relay has lost anything.
const ASKING_MILLIS: f64 = 45_000.0;
/// While a clock runs, a move that is lost on a dead connection would lose the game.
const HURRIED_ASKING_MILLIS: f64 = 5000.0;
const FIRST_RETRY_MILLIS: f64 = 250.0;
const URGENT_RETRY_MILLIS: f64 = 2000.0;
const LONGEST_RETRY_MILLIS: f64 = 60_000.0;
/// The pause after a relay has said that events come too fast.
const TOO_FAST_MILLIS: f64 = 1100.0;
/// The pause after a relay has refused one of this device's own events for another reason.
const REFUSED_MILLIS: f64 = 20_000.0;
const MOST_REMEMBERED: usize = 500;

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

/// An event that the relay should have.
#[derive(Clone, Copy)]
pub(crate) struct OutgoingEvent<'a> {
    pub event: &'a Event,
    pub is_own: bool,
}

enum State {
    Closed { since: f64 },
    Connecting { since: f64 },
    Open(Box<Connection>),
}

#[derive(Default)]
struct Connection {
    /// The number of the latest request, its tags, and when to ask again.
    request: u32,
    asked: Vec<Digest>,
    next_asking: f64,
    /// When the latest request was made, and the latest that has been answered.
    asked_at: f64,
    answered: Option<f64>,
    /// When the request must have been answered, until it is.
    deadline: Option<f64>,
    /// The tags whose stored events have all come, and since when.
    caught_up: BTreeMap<Digest, f64>,
    /// The events that the relay has, and those that it has shown since the latest request.
    has: Vec<EventId>,
    shown: Vec<EventId>,
    sending: Option<Sending>,
    quiet_until: Option<f64>,
    /// The event whose refusal the quiet is for.
    refused: Option<EventId>,
}

struct Sending {
    id: EventId,
    is_own: bool,
    deadline: f64,
}

pub(crate) struct Relay {
    state: State,
    /// How often in a row it has failed before it had answered a request.
    pub failures: u32,
    /// Why it last refused this device, until it takes an event.
    pub refusal: Option<String>,
}

impl Connection {
    fn note(&mut self, id: EventId) {
        for ids in [&mut self.has, &mut self.shown] {
            if ids.len() == MOST_REMEMBERED {
                ids.remove(0);
            }
            ids.push(id);
        }
    }

    /// `None` unless the relay's answer is about the event that is being sent.
    fn finish_sending(&mut self, id: EventId) -> Option<Sending> {
        self.sending.take_if(|sending| sending.id == id)
    }

    fn deadline(&self) -> Option<f64> {
        let of_sending = self.sending.as_ref().map(|sending| sending.deadline);
        self.deadline.into_iter().chain(of_sending).reduce(f64::min)
    }

    fn ask(&mut self, tags: &[Digest], now: f64, orders: &mut Vec<Order>) {
        self.request += 1;
        orders.push(Order::Send(frame::request(self.request, tags)));
        if self.request > 1 {
            orders.push(Order::Send(frame::close(self.request - 1)));
        }
        self.asked = tags.to_vec();
        self.caught_up.retain(|tag, _| tags.contains(tag));
        self.shown.clear();
        self.asked_at = now;
        self.next_asking = now + ASKING_MILLIS;
        self.deadline.get_or_insert(now + PATIENCE_MILLIS);
    }

    /// One at a time, so that on a slow connection a statement that has been overtaken is never sent.
    fn publish(&mut self, outgoing: &[OutgoingEvent], now: f64, orders: &mut Vec<Order>) {
        self.quiet_until.take_if(|until| now >= *until);
        // The relay may have refused it only for having a later one, so the event that replaces it need not wait.
        if let Some(refused) = self.refused
            && outgoing.iter().all(|one| one.event.id != refused)
        {
            self.refused = None;
            self.quiet_until = None;
        }
        if self.sending.is_some() || self.quiet_until.is_some() {
            return;
        }
        // What the relay has comes first: this device may be the one that is behind.
        let is_lacking =
            |event: &Event| self.caught_up.contains_key(&event.tag) && !self.has.contains(&event.id);
        let lacking = outgoing.iter().filter(|one| is_lacking(one.event));
        if let Some(&OutgoingEvent { event, is_own }) = lacking.min_by_key(|one| !one.is_own) {
            orders.push(Order::Send(frame::publish(event)));
            self.sending = Some(Sending { id: event.id, is_own, deadline: now + PATIENCE_MILLIS });
        }
    }
}

impl Relay {
    pub fn new() -> Relay {
        Relay { state: State::Closed { since: f64::MIN }, failures: 0, refusal: None }
    }

    /// Since when it has been passing on the events under `tag` as they come.
    pub fn live_since(&self, tag: Digest) -> Option<f64> {
        let State::Open(connection) = &self.state else { return None };
        connection.caught_up.get(&tag).copied()
    }

    /// When the latest request that it has answered was made. It has passed on all that it had then.
    pub fn answered(&self) -> Option<f64> {
        if let State::Open(connection) = &self.state { connection.answered } else { None }
    }

    pub fn ask_again_unless_asked_since(&mut self, time: f64) {
        if let State::Open(connection) = &mut self.state
            && connection.asked_at < time
        {
            connection.next_asking = time;
        }
    }

    pub fn ask_again_soon(&mut self) {
        if let State::Open(connection) = &mut self.state
            && connection.deadline.is_none()
        {
            connection.next_asking = connection.next_asking.min(connection.asked_at + HURRIED_ASKING_MILLIS);
        }
    }

    pub fn has(&self, id: EventId) -> bool {
        matches!(&self.state, State::Open(connection) if connection.has.contains(&id))
    }

    /// The network is another one now, or none.
    pub fn restart(&mut self) {
        self.state = State::Closed { since: f64::MIN };
    }

    /// The page is looked at again.
    pub fn wake(&mut self, now: f64) {
        match &mut self.state {
            State::Open(connection) => {
                connection.next_asking = now;
                connection.deadline = Some(now + PATIENCE_ON_WAKING_MILLIS);
            }
            _ => self.restart(),
        }
    }

    fn fail(&mut self, now: f64) {
        self.failures = self.failures.saturating_add(1);
        self.state = State::Closed { since: now };
    }

    /// Returns the event that has arrived, if any. It is not yet checked.
    pub fn hear(&mut self, signal: Signal, now: f64) -> Option<Event> {
        match (signal, &self.state) {
            (Signal::Opened, State::Connecting { .. }) => self.state = State::Open(Box::default()),
            (Signal::Closed, State::Connecting { .. } | State::Open(_)) => self.fail(now),
            (Signal::Text(text), _) => return self.hear_frame(frame::read(&text)?, now),
            _ => {}
        }
        None
    }

    fn hear_frame(&mut self, reply: Reply, now: f64) -> Option<Event> {
        let State::Open(connection) = &mut self.state else { return None };
        match reply {
            Reply::Event(event) => {
                connection.note(event.id);
                return Some(event);
            }
            Reply::AllSent(request) if request == connection.request => {
                connection.deadline = None;
                connection.answered = Some(connection.asked_at);
                connection.has = connection.shown.clone();
                for &tag in &connection.asked {
                    connection.caught_up.entry(tag).or_insert(now);
                }
                self.failures = 0;
            }
            Reply::Closed { request, reason } if request == connection.request => {
                self.refusal = Some(reason);
                self.fail(now);
            }
            Reply::Taken(id) => {
                connection.note(id);
                let sent = connection.finish_sending(id)?;
                if sent.is_own {
                    self.refusal = None;
                }
            }
            Reply::TooFast(id) => {
                connection.finish_sending(id)?;
                connection.quiet_until = Some(now + TOO_FAST_MILLIS);
            }
            Reply::Refused { id, reason } => {
                let sent = connection.finish_sending(id)?;
                if sent.is_own {
                    connection.quiet_until = Some(now + REFUSED_MILLIS);
                    connection.refused = Some(id);
                    self.refusal = Some(reason);
                } else {
                    // Most likely it has a later one.
                    connection.note(id);
                }
            }
            Reply::AllSent(_) | Reply::Closed { .. } => {}
        }
        None
    }

    /// `is_urgent` while a player waits, and no other relay works.
    pub fn next_tick(&self, is_urgent: bool) -> f64 {
        match &self.state {
            State::Closed { since } => {
                let longest = if is_urgent { URGENT_RETRY_MILLIS } else { LONGEST_RETRY_MILLIS };
                since + (FIRST_RETRY_MILLIS * f64::from(1 << self.failures.min(10))).min(longest)
            }
            State::Connecting { since } => since + PATIENCE_MILLIS,
            State::Open(connection) => {
                let times = [connection.deadline(), connection.quiet_until];
                times.into_iter().flatten().fold(connection.next_asking, f64::min)
            }
        }
    }

    /// Does what is due, for the games under `tags`.
    pub fn advance(
        &mut self,
        tags: &[Digest],
        outgoing: &[OutgoingEvent],
        is_urgent: bool,
        now: f64,
    ) -> Vec<Order> {
        let mut orders = Vec::new();
        let is_due = now >= self.next_tick(is_urgent);
        match &mut self.state {
            State::Open(connection) if connection.deadline().is_none_or(|deadline| now < deadline) => {
                if connection.asked != tags || now >= connection.next_asking {
                    connection.ask(tags, now, &mut orders);
                }
                connection.publish(outgoing, now, &mut orders);
            }
            State::Closed { .. } if is_due => {
                self.state = State::Connecting { since: now };
                orders.push(Order::Connect);
            }
            State::Connecting { .. } | State::Open(_) if is_due => {
                self.fail(now);
                orders.push(Order::Close);
            }
            _ => {}
        }
        orders
    }
}
