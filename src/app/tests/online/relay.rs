//! A relay in memory, with the habits that real ones have.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Habit {
    #[default]
    Good,
    /// It refuses connections.
    Down,
    /// Its connections stay open, and nothing passes.
    Mute,
    RefusesKeys,
    /// It refuses an event that is no later than the one it has, where others call that a duplicate.
    Strict,
    Forgets,
    Drops,
}

#[derive(Default)]
pub(crate) struct Relay {
    pub habit: Habit,
    pub events: Vec<Value>,
    /// How many events it has been sent.
    pub received: usize,
    /// Each request's socket, name and tags.
    requests: Vec<(usize, Value, Value)>,
}

fn is_among(event: &Value, tags: &Value) -> bool {
    tags.as_array().unwrap().contains(&event["tags"][0][1])
}

impl Relay {
    pub fn forget_socket(&mut self, socket: usize) {
        self.requests.retain(|request| request.0 != socket);
    }

    /// What it sends, and to which sockets.
    pub fn hear(&mut self, socket: usize, text: &str) -> Vec<(usize, Value)> {
        let frame: Value = serde_json::from_str(text).unwrap();
        match frame[0].as_str().unwrap() {
            _ if self.habit == Habit::Mute => Vec::new(),
            "REQ" => {
                self.requests.push((socket, frame[1].clone(), frame[2]["#d"].clone()));
                let stored = self.events.iter().filter(|event| is_among(event, &frame[2]["#d"]));
                let frames =
                    stored.map(|event| json!(["EVENT", frame[1], event])).chain([json!(["EOSE", frame[1]])]);
                frames.map(|frame| (socket, frame)).collect()
            }
            "CLOSE" => {
                self.requests.retain(|request| request.0 != socket || request.1 != frame[1]);
                Vec::new()
            }
            _ => self.take(socket, &frame[1]),
        }
    }

    fn take(&mut self, socket: usize, event: &Value) -> Vec<(usize, Value)> {
        self.received += 1;
        let answer = |is_taken: bool, reason: &str| (socket, json!(["OK", event["id"], is_taken, reason]));
        let is_same_slot =
            |old: &Value| old["pubkey"] == event["pubkey"] && old["tags"][0] == event["tags"][0];
        if self.habit == Habit::RefusesKeys {
            return vec![answer(false, "blocked: members only")];
        } else if self.habit == Habit::Drops {
            return vec![answer(true, "")];
        } else if self
            .events
            .iter()
            .any(|old| is_same_slot(old) && old["created_at"].as_u64() >= event["created_at"].as_u64())
        {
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
        let listeners = self.requests.iter().filter(|request| is_among(event, &request.2));
        let frames = listeners.map(|(listener, name, _)| (*listener, json!(["EVENT", name, event])));
        frames.chain([answer(true, "")]).collect()
    }
}
