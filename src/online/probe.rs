//! Finds out whether a relay really delivers and stores events. Some say that they have taken one, and drop it.

use super::event::Event;
use super::frame::{self, Interest, Reply};
use super::keys::KeyMaker;
use super::relay::{Order, Signal};

const STEP_MILLIS: f64 = 6000.0;
/// Between the relay's taking the event and the request for it, in which it should deliver it.
const SETTLING_MILLIS: f64 = 1500.0;
const LISTENING: u32 = 1;
const FETCHING: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Finding {
    Silent,
    Refuses(String),
    Takes { delivers: bool, stores: bool },
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Step {
    Listening,
    Publishing,
    Settling,
    Fetching,
}

pub(crate) struct Probe {
    pub finding: Option<Finding>,
    event: Event,
    step: Step,
    deadline: f64,
    delivers: bool,
    stores: bool,
}

impl Probe {
    /// Its socket is to be connected now. It sends one empty event, under a key and a tag that nothing else has.
    pub fn new(key_maker: &mut KeyMaker, seconds: u64, now: f64) -> Probe {
        let signer = key_maker.signer();
        let channel = key_maker.secret().read_key().channel(signer.public_key(), "");
        Probe {
            finding: None,
            event: Event::seal(&[], seconds, &channel, &signer).unwrap_or_default(),
            step: Step::Listening,
            deadline: now + STEP_MILLIS,
            delivers: false,
            stores: false,
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        self.finding.is_none().then_some(self.deadline)
    }

    fn go_to(&mut self, step: Step, now: f64) {
        self.step = step;
        self.deadline = now + if step == Step::Settling { SETTLING_MILLIS } else { STEP_MILLIS };
    }

    fn finish(&mut self, finding: Finding) -> Option<Order> {
        self.finding = Some(finding);
        Some(Order::Close)
    }

    pub fn advance(&mut self, now: f64) -> Option<Order> {
        if now < self.next_tick()? {
            return None;
        }
        if self.step != Step::Settling {
            return self.finish(Finding::Silent);
        }
        self.go_to(Step::Fetching, now);
        Some(Order::Send(frame::fetch(FETCHING, self.event.id)))
    }

    pub fn hear(&mut self, signal: Signal, now: f64) -> Option<Order> {
        if self.finding.is_some() {
            return None;
        }
        let reply = match signal {
            Signal::Opened => {
                let interest = Interest { tags: vec![self.event.tag], authors: vec![self.event.author] };
                return Some(Order::Send(frame::request(LISTENING, &interest)));
            }
            Signal::Closed => return self.finish(Finding::Silent),
            Signal::Text(text) => frame::read(&text)?,
        };
        match reply {
            Reply::AllSent(LISTENING) if self.step == Step::Listening => {
                self.go_to(Step::Publishing, now);
                return Some(Order::Send(frame::publish(&self.event)));
            }
            Reply::AllSent(FETCHING) => {
                return self.finish(Finding::Takes { delivers: self.delivers, stores: self.stores });
            }
            Reply::Taken(_) if self.step == Step::Publishing => self.go_to(Step::Settling, now),
            Reply::Event { request: FETCHING, event } if event == self.event => self.stores = true,
            Reply::Event { event, .. } if event == self.event => self.delivers = true,
            Reply::Refused { reason, .. } | Reply::Closed { reason, .. } => {
                return self.finish(Finding::Refuses(reason));
            }
            Reply::AllSent(_) | Reply::Taken(_) | Reply::Event { .. } => {}
        }
        None
    }
}
