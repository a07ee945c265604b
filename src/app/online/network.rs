//! The sockets: one to each relay that a game needs, and one for each relay that is being checked.

use crate::app::message::{Moment, SocketOrder};
use crate::online::event::{Event, EventId};
use crate::online::frame::Interest;
use crate::online::keys::{Digest, KeyMaker, PublicKey};
use crate::online::probe::{Finding, Probe};
use crate::online::relay::{Failure, Order, Relay, Signal, earliest_after};
use crate::online::sending::{self, Choice, Outgoing, SPARE_LOAD};

const MOST_LINES: usize = 24;
/// Once one relay has answered, sending waits so long for the others. They may have the event already.
const SURVEY_MILLIS: f64 = 1000.0;

/// What one game needs of the relays.
pub(super) struct Route<'a> {
    /// Those of the invitation come first.
    pub relays: &'a [String],
    pub tag: Digest,
    pub authors: Vec<PublicKey>,
    pub outgoing: Vec<Outgoing<'a>>,
    /// A bit for each relay that the friends hear.
    pub relays_heard: u8,
    pub is_hurried: bool,
    /// It waits for the answers to requests from after this time.
    pub fresh_after: Option<f64>,
}

/// What its relays are doing for one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Reach {
    /// Since when one of them has been passing on its events.
    pub working_since: Option<f64>,
    /// A bit for each that does.
    pub relays_heard: u8,
    /// Each of those has passed on all that it had at this time.
    pub answered_at: Option<f64>,
    /// Since this time, every one has either done that or failed.
    pub all_tried_at: Option<f64>,
    pub has_own_event: bool,
    /// Whether those that work have all had many events lately.
    pub is_busy: bool,
    /// The most telling of their latest.
    pub failure: Option<Failure>,
}

struct Line {
    address: String,
    socket: u32,
    relay: Relay,
}

struct Check {
    address: String,
    socket: u32,
    probe: Probe,
}

#[derive(Default)]
pub(super) struct Network {
    pub orders: Vec<SocketOrder>,
    lines: Vec<Line>,
    checks: Vec<Check>,
    sockets: u32,
    survey_end: Option<f64>,
    now: f64,
}

fn order_for(socket: u32, address: &str, order: Order) -> SocketOrder {
    SocketOrder { socket, address: address.into(), order }
}

fn bit(index: usize) -> u8 {
    1u8.checked_shl(index as u32).unwrap_or(0)
}

fn earlier(time: Option<f64>, other: Option<f64>) -> Option<f64> {
    time.into_iter().chain(other).reduce(f64::min)
}

impl Network {
    /// An event that has arrived, and whether it is news rather than one that the relay had stored.
    pub fn hear(&mut self, socket: u32, signal: Signal, now: f64) -> Option<(Event, bool)> {
        if let Some(check) = self.checks.iter_mut().find(|check| check.socket == socket) {
            let order = check.probe.hear(signal, now)?;
            self.orders.push(order_for(socket, &check.address, order));
            return None;
        }
        let relay = &mut self.lines.iter_mut().find(|line| line.socket == socket)?.relay;
        let event = relay.hear(signal, now)?;
        let is_live = relay.live_since(event.tag).is_some();
        Some((event, is_live))
    }

    pub fn restart(&mut self) {
        for line in &mut self.lines {
            line.relay.restart();
        }
    }

    pub fn wake(&mut self, now: f64) {
        for line in &mut self.lines {
            line.relay.wake(now);
        }
    }

    pub fn has(&self, id: EventId) -> bool {
        self.lines.iter().any(|line| line.relay.has(id))
    }

    pub fn reach(&self, relays: &[String], tag: Digest, own_event: Option<EventId>, now: f64) -> Reach {
        let mut reach = Reach { all_tried_at: Some(now), is_busy: true, ..Reach::default() };
        let weight = |failure: &Failure| (failure.is_about_date(), matches!(failure, Failure::Refused(_)));
        for (index, address) in relays.iter().enumerate() {
            let Some(Line { relay, .. }) = self.lines.iter().find(|line| line.address == *address) else {
                reach.all_tried_at = None;
                continue;
            };
            if relay.tried_at(tag) < reach.all_tried_at {
                reach.all_tried_at = relay.tried_at(tag);
            }
            if relay.health.failure.as_ref().map(weight) > reach.failure.as_ref().map(weight) {
                reach.failure = relay.health.failure.clone();
            }
            if relay.live_since(tag).is_some() {
                reach.working_since = earlier(reach.working_since, relay.live_since(tag));
                reach.answered_at = earlier(reach.answered_at, relay.answered_at(tag));
                reach.relays_heard |= bit(index);
                reach.has_own_event |= own_event.is_some_and(|id| relay.has(id));
                reach.is_busy &= relay.health.has_failed() || relay.health.load(now) >= SPARE_LOAD;
            }
        }
        reach
    }

    /// The first `routes` matter most.
    pub fn advance(&mut self, routes: &[Route], now: f64) {
        self.now = now;
        self.choose_lines(routes);
        for line in &mut self.lines {
            let interest = serve(line, routes);
            let Some(order) = line.relay.advance(&interest, now) else { continue };
            if order == Order::Connect {
                self.orders.push(order_for(line.socket, &line.address, Order::Close));
                self.sockets += 1;
                line.socket = self.sockets;
            }
            self.orders.push(order_for(line.socket, &line.address, order));
        }
        self.survey_end = None;
        for route in routes {
            self.send(route, now);
        }
        for line in &mut self.lines {
            for frame in line.relay.take_frames() {
                self.orders.push(order_for(line.socket, &line.address, Order::Send(frame)));
            }
        }
        for Check { address, socket, probe } in &mut self.checks {
            self.orders.extend(probe.advance(now).map(|order| order_for(*socket, address, order)));
        }
    }

    fn choose_lines(&mut self, routes: &[Route]) {
        let mut needed: Vec<&String> = Vec::new();
        for address in routes.iter().flat_map(|route| route.relays) {
            if !needed.contains(&address) && needed.len() < MOST_LINES {
                needed.push(address);
            }
        }
        for line in self.lines.extract_if(.., |line| !needed.contains(&&line.address)) {
            self.orders.push(order_for(line.socket, &line.address, Order::Close));
        }
        for address in needed {
            if self.lines.iter().all(|line| line.address != *address) {
                self.lines.push(Line { address: address.clone(), socket: 0, relay: Relay::new() });
            }
        }
    }

    fn send(&mut self, route: &Route, now: f64) {
        let reach = self.reach(route.relays, route.tag, None, now);
        let Some(working_since) = reach.working_since else { return };
        if reach.all_tried_at.is_none() && now < working_since + SURVEY_MILLIS {
            self.survey_end = earlier(self.survey_end, Some(working_since + SURVEY_MILLIS));
            return;
        }
        let mut choices = Vec::new();
        for line in &mut self.lines {
            if let Some(index) = route.relays.iter().position(|address| *address == line.address) {
                let is_heard = route.relays_heard & bit(index) != 0;
                choices.push(Choice { relay: &mut line.relay, is_heard });
            }
        }
        let mut outgoing = route.outgoing.clone();
        outgoing.sort_by_key(|one| one.need == sending::Need::Kept);
        for one in outgoing {
            sending::send(one, &mut choices, now);
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        let of_lines = self.lines.iter().map(|line| line.relay.next_tick(self.now));
        let of_checks = self.checks.iter().map(|check| check.probe.next_tick());
        earliest_after(self.now, of_lines.chain(of_checks).chain([self.survey_end]))
    }

    pub fn end_checks(&mut self) {
        for old in self.checks.drain(..) {
            self.orders.push(order_for(old.socket, &old.address, Order::Close));
        }
    }

    /// In place of any earlier check.
    pub fn check(&mut self, addresses: Vec<String>, key_maker: &mut KeyMaker, moment: Moment) {
        self.end_checks();
        for address in addresses {
            self.sockets += 1;
            self.orders.push(order_for(self.sockets, &address, Order::Connect));
            self.checks.push(Check {
                address,
                socket: self.sockets,
                probe: Probe::new(key_maker, moment.seconds(), moment.now),
            });
        }
    }

    pub fn findings(&self) -> impl Iterator<Item = (&str, Option<&Finding>)> {
        self.checks.iter().map(|check| (check.address.as_str(), check.probe.finding.as_ref()))
    }
}

/// Tells the line what the games that use it need, and returns what it is to listen for.
fn serve(line: &mut Line, routes: &[Route]) -> Interest {
    let mut interest = Interest::default();
    line.relay.is_hurried = false;
    for route in routes.iter().filter(|route| route.relays.contains(&line.address)) {
        interest.tags.push(route.tag);
        interest.authors.extend(&route.authors);
        line.relay.is_hurried |= route.is_hurried;
        if let Some(time) = route.fresh_after {
            line.relay.ask_again_unless_asked_since(time);
        }
    }
    interest.tags.sort_unstable();
    interest.tags.dedup();
    interest.authors.sort_unstable();
    interest.authors.dedup();
    interest
}
