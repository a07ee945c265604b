//! The sockets: one to each relay that a game needs, and one for each relay that is being checked.

use crate::app::message::{Moment, SocketOrder};
use crate::online::event::{Event, EventId};
use crate::online::keys::{Digest, KeyMaker};
use crate::online::probe::{Finding, Probe};
use crate::online::relay::{Order, OutgoingEvent, Relay, Signal};

const MOST_LINES: usize = 24;

/// What one game needs of the relays.
pub(super) struct Route<'a> {
    pub relays: &'a [String],
    pub tag: Digest,
    pub outgoing: Vec<OutgoingEvent<'a>>,
    pub is_urgent: bool,
    /// Whether the next move that arrives starts this player's clock.
    pub awaits_timed_move: bool,
    /// It waits for the answer to a request from after this time.
    pub fresh_after: Option<f64>,
}

/// What its relays are doing for one game.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Reach {
    /// Since when one of them has been passing on its events, and taking this device's.
    pub working_since: Option<f64>,
    /// Whether each has either sent all that it has, or failed.
    pub have_all_answered: bool,
    /// The latest of the working relays' `Relay::answered`.
    pub answered: Option<f64>,
    pub has_own_event: bool,
    pub refusal: Option<String>,
}

struct Line {
    address: String,
    socket: u32,
    relay: Relay,
    is_urgent: bool,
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
}

fn order_for(socket: u32, address: &str, order: Order) -> SocketOrder {
    SocketOrder { socket, address: address.into(), order }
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

    pub fn reach(&self, relays: &[String], tag: Digest, own_event: Option<EventId>) -> Reach {
        let mut reach = Reach { have_all_answered: true, ..Reach::default() };
        for address in relays {
            let Some(Line { relay, .. }) = self.lines.iter().find(|line| line.address == *address) else {
                reach.have_all_answered = false;
                continue;
            };
            reach.have_all_answered &= relay.live_since(tag).is_some() || relay.failures > 0;
            reach.has_own_event |= own_event.is_some_and(|id| relay.has(id));
            if relay.refusal.is_some() {
                reach.refusal = relay.refusal.clone();
            } else if let Some(since) = relay.live_since(tag) {
                reach.working_since = Some(reach.working_since.map_or(since, |other| other.min(since)));
                if relay.answered() > reach.answered {
                    reach.answered = relay.answered();
                }
            }
        }
        reach
    }

    /// The first `routes` matter most.
    pub fn advance(&mut self, routes: &[Route], now: f64) {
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
                self.lines.push(Line {
                    address: address.clone(),
                    socket: 0,
                    relay: Relay::new(),
                    is_urgent: false,
                });
            }
        }
        for line in &mut self.lines {
            let served: Vec<&Route> =
                routes.iter().filter(|route| route.relays.contains(&line.address)).collect();
            let mut tags: Vec<Digest> = served.iter().map(|route| route.tag).collect();
            tags.sort_unstable();
            tags.dedup();
            let outgoing: Vec<OutgoingEvent> =
                served.iter().flat_map(|route| route.outgoing.iter().copied()).collect();
            line.is_urgent = served.iter().any(|route| route.is_urgent);
            if served.iter().any(|route| route.awaits_timed_move) {
                line.relay.ask_again_soon();
            }
            for time in served.iter().filter_map(|route| route.fresh_after) {
                line.relay.ask_again_unless_asked_since(time);
            }
            for order in line.relay.advance(&tags, &outgoing, line.is_urgent, now) {
                if order == Order::Connect {
                    self.orders.push(order_for(line.socket, &line.address, Order::Close));
                    self.sockets += 1;
                    line.socket = self.sockets;
                }
                self.orders.push(order_for(line.socket, &line.address, order));
            }
        }
        for Check { address, socket, probe } in &mut self.checks {
            self.orders.extend(probe.advance(now).map(|order| order_for(*socket, address, order)));
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        let of_lines = self.lines.iter().map(|line| line.relay.next_tick(line.is_urgent));
        of_lines.chain(self.checks.iter().filter_map(|check| check.probe.next_tick())).reduce(f64::min)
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
