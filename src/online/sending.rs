//! Which relays an event is sent to. Everyone listens to all of a game's relays, so one copy is enough to deliver it, and
//! the relays can take turns. Some public relays take only eight events a minute from one address.

use super::event::Event;
use super::relay::Relay;

/// A copy that is not urgent goes only to a relay that has had fewer events than this in the last minute.
const BUSY_LOAD: usize = 4;
/// The same for a second copy and for a receipt, which could be done without.
pub(crate) const SPARE_LOAD: usize = 3;

/// How much an event needs to get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// One relay should have it, when one has room.
    Kept,
    /// One relay must have it at once, and a second if there is room.
    Urgent,
    /// Someone has not seen it, who may be hearing other relays. So it goes to each that has room.
    Everywhere,
}

#[derive(Clone, Copy)]
pub(crate) struct Outgoing<'a> {
    pub event: &'a Event,
    pub need: Need,
}

/// One of a game's relays.
pub(crate) struct Choice<'a> {
    pub relay: &'a mut Relay,
    /// Whether the others have said that they hear it.
    pub is_heard: bool,
}

/// Sends as many more copies as are due now.
pub(crate) fn send(Outgoing { event, need }: Outgoing, choices: &mut [Choice], now: f64) {
    let has_copy = |choice: &&Choice| choice.relay.has(event.id) || choice.relay.is_taking(event.id, now);
    let mut copies = choices.iter().filter(has_copy).count();
    loop {
        let is_urgent = copies == 0 && need != Need::Kept;
        let room = match (need, copies) {
            _ if is_urgent => usize::MAX,
            (Need::Everywhere, _) | (Need::Kept, 0) => BUSY_LOAD,
            (Need::Urgent, 1) => SPARE_LOAD,
            _ => return,
        };
        let Some(index) = best_choice(event, choices, is_urgent, room, now) else { return };
        choices[index].relay.send(event, is_urgent, now);
        copies += 1;
    }
}

fn best_choice(event: &Event, choices: &[Choice], is_urgent: bool, room: usize, now: f64) -> Option<usize> {
    let mut ranks = Vec::new();
    for (index, Choice { relay, is_heard }) in choices.iter().enumerate() {
        let load = relay.health.load(now);
        if load < room && relay.can_take(event, is_urgent, now) {
            // Or every game would begin at the first relay of the list.
            let lot = (index + usize::from(event.id[0])) % choices.len();
            ranks.push((relay.health.has_failed(), !is_heard, load, lot, index));
        }
    }
    ranks.into_iter().min().map(|(.., index)| index)
}
