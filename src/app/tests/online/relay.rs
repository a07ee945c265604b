//! A relay in memory, with the habits that real ones have.

use serde_json::{Value, json};

/// As the strictest public relays have it.
const EVENTS_A_MINUTE: usize = 8;
const MOST_SECONDS_AHEAD: f64 = 900.0;
const MOST_EVENTS_AN_ANSWER: u64 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Habit {
    #[default]
    Good,
    /// It refuses connections.
    Down,
    /// Its connections stay open, and nothing passes.
    Mute,
    /// It answers requests, and no event.
    Deaf,
    RefusesKeys,
    WantsWork,
    /// It takes few events a minute from all the players together, and those that it refuses count too.
    Limits,
    /// It refuses an event that is no later than the one it has, where others call that a duplicate.
    Strict,
    Forgets,
    Drops,
}

#[derive(Default)]
pub(crate) struct Relay {
    pub habit: Habit,
    pub checks_dates: bool,
    pub events: Vec<Value>,
    /// When it was sent an event, and when it was connected to, in milliseconds since 1970.
    pub tries: Vec<f64>,
    pub connections: Vec<f64>,
    pub refusals: usize,
    /// Each request's socket, and its frame.
    requests: Vec<(usize, Value)>,
}

fn filters(request: &Value) -> &[Value] {
    &request.as_array().unwrap()[2..]
}

fn fits(event: &Value, filter: &Value) -> bool {
    let is_among =
        |list: &str, value: &Value| filter[list].as_array().is_none_or(|list| list.contains(value));
    is_among("ids", &event["id"])
        && is_among("#d", &event["tags"][0][1])
        && is_among("authors", &event["pubkey"])
}

impl Relay {
    pub fn forget_socket(&mut self, socket: usize) {
        self.requests.retain(|request| request.0 != socket);
    }

    /// What it sends, and to which sockets.
    pub fn hear(&mut self, socket: usize, text: &str, date: f64) -> Vec<(usize, String)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        if frame[0] == "EVENT" {
            self.tries.push(date);
        }
        match frame[0].as_str().unwrap() {
            _ if self.habit == Habit::Mute => Vec::new(),
            "REQ" => {
                let frames = self.stored(&frame).into_iter().map(|frame| (socket, frame)).collect();
                self.requests.push((socket, frame));
                frames
            }
            "CLOSE" => {
                self.requests.retain(|request| request.0 != socket || request.1[1] != frame[1]);
                Vec::new()
            }
            _ if self.habit == Habit::Deaf => Vec::new(),
            _ => self.take(socket, &frame[1], date),
        }
    }

    fn stored(&self, request: &Value) -> Vec<String> {
        let mut found: Vec<&Value> = Vec::new();
        for filter in filters(request) {
            let mut events: Vec<&Value> = self.events.iter().filter(|event| fits(event, filter)).collect();
            events.sort_by_key(|event| std::cmp::Reverse(event["created_at"].as_u64()));
            events.truncate(filter["limit"].as_u64().unwrap_or(MOST_EVENTS_AN_ANSWER) as usize);
            events.retain(|event| !found.contains(event));
            found.extend(events);
        }
        let name = &request[1];
        found
            .iter()
            .map(|event| format!("[\"EVENT\",{name},{event}]"))
            .chain([json!(["EOSE", name]).to_string()])
            .collect()
    }

    fn refusal(&self, event: &Value, date: f64) -> Option<&'static str> {
        let recent = self.tries.iter().rev().take_while(|&time| date - time < 60_000.0).count();
        let is_ahead = event["created_at"].as_f64().unwrap() > date / 1000.0 + MOST_SECONDS_AHEAD;
        match self.habit {
            Habit::RefusesKeys => Some("blocked: members only"),
            Habit::WantsWork => Some("pow: difficulty 0 is less than 28"),
            Habit::Limits if recent > EVENTS_A_MINUTE => Some("rate-limited: slow down"),
            _ if self.checks_dates && is_ahead => Some("invalid: created_at too late"),
            _ => None,
        }
    }

    fn take(&mut self, socket: usize, event: &Value, date: f64) -> Vec<(usize, String)> {
        let answer =
            |is_taken: bool, reason: &str| (socket, json!(["OK", event["id"], is_taken, reason]).to_string());
        let is_same_slot =
            |old: &Value| old["pubkey"] == event["pubkey"] && old["tags"][0] == event["tags"][0];
        let is_as_late = |old: &Value| old["created_at"].as_u64() >= event["created_at"].as_u64();
        if let Some(reason) = self.refusal(event, date) {
            self.refusals += 1;
            return vec![answer(false, reason)];
        } else if self.habit == Habit::Drops {
            return vec![answer(true, "")];
        } else if self.events.iter().any(|old| is_same_slot(old) && is_as_late(old)) {
            let is_strict = self.habit == Habit::Strict;
            return vec![answer(
                !is_strict,
                if is_strict { "invalid: replaced" } else { "duplicate: have a later one" },
            )];
        }
        self.events.retain(|old| !is_same_slot(old));
        if self.habit != Habit::Forgets {
            self.events.push(event.clone());
        }
        let listeners = self
            .requests
            .iter()
            .filter(|(_, request)| filters(request).iter().any(|filter| fits(event, filter)));
        let frames =
            listeners.map(|(listener, request)| (*listener, format!("[\"EVENT\",{},{event}]", request[1])));
        frames.chain([answer(true, "")]).collect()
    }
}
