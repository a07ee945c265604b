//! Who else is looking at the game, and their reactions.

use crate::game::Player;
use crate::online::event::EventId;
use crate::online::logs::Message;
use crate::online::statement::Reaction;

/// While two are present, each says so this often. After two and a half such times of silence, one has gone.
pub(super) const HEARTBEAT_MILLIS: f64 = 30_000.0;
const PRESENCE_MILLIS: f64 = 2.5 * HEARTBEAT_MILLIS;
const BUBBLE_MILLIS: f64 = 5000.0;

#[derive(Clone, Copy, Default)]
struct Seat {
    last_heard: EventId,
    reactions: u32,
    present_until: Option<f64>,
}

#[derive(Clone, Copy)]
pub(in crate::app::online) struct Bubble {
    pub seat: Player,
    pub reaction: Reaction,
    pub since: f64,
}

#[derive(Default)]
pub(in crate::app::online) struct Company {
    seats: [Seat; Player::ALL.len()],
    pub bubble: Option<Bubble>,
    /// Someone has come who does not know that this device's player is present.
    pub is_greeting_owed: bool,
}

impl Company {
    /// Only a message that `is_live` says anything about the present.
    pub fn hear(
        &mut self,
        Message { statement, event }: &Message,
        own: Option<Player>,
        is_live: bool,
        now: f64,
    ) {
        let seat = &mut self.seats[statement.seat.index()];
        if seat.last_heard == event.id {
            return;
        }
        seat.last_heard = event.id;
        let is_present = statement.is_present();
        if is_live || !is_present {
            seat.present_until = is_present.then_some(now + PRESENCE_MILLIS);
        }
        self.is_greeting_owed |=
            is_live && is_present && own.is_some_and(|own| !statement.presence.present.contains(&own));
        if let Some((reaction, count)) = statement.presence.reaction {
            if is_live && count > seat.reactions {
                self.bubble = Some(Bubble { seat: statement.seat, reaction, since: now });
            }
            seat.reactions = count;
        }
    }

    /// For a rematch, whose players have only just agreed to it.
    pub fn take_over(&mut self, seat: Player, before: &Company, seat_before: Player) {
        self.seats[seat.index()].present_until = before.seats[seat_before.index()].present_until;
    }

    pub fn is_present(&self, seat: Player) -> bool {
        self.seats[seat.index()].present_until.is_some()
    }

    pub fn age(&mut self, now: f64) {
        self.bubble.take_if(|bubble| now >= bubble.since + BUBBLE_MILLIS);
        for seat in &mut self.seats {
            seat.present_until.take_if(|until| now >= *until);
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        let ends = self.seats.iter().filter_map(|seat| seat.present_until);
        ends.chain(self.bubble.map(|bubble| bubble.since + BUBBLE_MILLIS)).reduce(f64::min)
    }
}
