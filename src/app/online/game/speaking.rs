//! When this device signs a statement. A move or an offer goes at once. All else is spaced out, since relays take only so many
//! events a minute.

use super::OnlineGame;
use super::company::{Bubble, HEARTBEAT_MILLIS};
use crate::app::message::Moment;
use crate::game::Forfeit;
use crate::online::event::Event;
use crate::online::keys::Signer;
use crate::online::logs::{Message, Unsent};
use crate::online::statement::{Act, Reaction, Statement};

/// A receipt waits this long for a move to go with, and a name for the rest of it.
pub(super) const RECEIPT_MILLIS: f64 = 600.0;
/// With this many statements in the last minute, one without a new entry needs a pause before it.
const BUSY_STATEMENTS: usize = 20;
const BUSY_MILLIS: f64 = 3000.0;
const BETWEEN_REACTIONS_MILLIS: f64 = 1500.0;

#[derive(Default)]
pub(super) struct Voice {
    pub next_tick: Option<f64>,
    /// Whether the player is looking at the game and can be heard, and whether the last statement said so.
    is_present: bool,
    has_said_present: bool,
    owed_since: Option<f64>,
    /// When the statements of the last minute were made, and the latest one however long ago.
    times: Vec<f64>,
}

impl OnlineGame {
    pub(super) fn is_present(&self) -> bool {
        self.voice.is_present
    }

    /// Says whether it was signed.
    fn sign(&mut self, mut statement: Statement, moment: Moment) -> bool {
        if self.signer.is_none() {
            self.signer = self.state.own_keys.and_then(|(private, _)| Signer::new(private));
        }
        let Some(signer) = &self.signer else { return false };
        statement.presence.name = self.name.clone();
        statement.presence.present.clear();
        if self.voice.is_present {
            statement.presence.present.push(statement.seat);
            statement
                .presence
                .present
                .extend(self.logs.others().filter(|&seat| self.company.is_present(seat)));
        }
        self.company.is_greeting_owed = false;
        self.voice.has_said_present = self.voice.is_present;
        self.voice.owed_since = None;
        self.voice.times.retain(|&time| moment.now < time + 60_000.0);
        self.voice.times.push(moment.now);
        let stamp = self.logs.next_stamp(moment.seconds());
        let Some(event) = Event::seal(&statement.to_bytes(), stamp, &self.channel, signer) else {
            self.is_too_long = true;
            return false;
        };
        let id = event.id;
        self.logs.receive(Message { statement, event });
        self.logs.own_message().is_some_and(|own| own.event.id == id)
    }

    pub fn act(&mut self, act: Act, moment: Moment) -> bool {
        self.logs.statement_with(act).is_some_and(|statement| self.sign(statement, moment))
    }

    pub fn react(&mut self, reaction: Reaction, moment: Moment) {
        let Some(mut statement) = self.logs.statement() else { return };
        let seat = statement.seat;
        let is_hasty = |last: Bubble| last.seat == seat && moment.now < last.since + BETWEEN_REACTIONS_MILLIS;
        if !self.company.bubble.is_some_and(is_hasty) {
            let count = statement.presence.reaction.map_or(0, |(_, count)| count);
            statement.presence.reaction = Some((reaction, count.saturating_add(1)));
            self.company.bubble = Some(Bubble { seat, reaction, since: moment.now });
            self.sign(statement, moment);
        }
    }

    /// The next thing that the stored game has from this device, and the logs have not.
    pub(super) fn unsigned_act(&self) -> Option<Act> {
        let replay = &self.logs.replay;
        let game = &self.save.game;
        let own = self.logs.own_seat();
        if self.is_too_long
            || self.save.help.takebacks != replay.takebacks
            || self.save.participants.you() != own
        {
            return None;
        }
        let ending = game.forfeit().filter(|(loser, _)| Some(*loser) == own).map(|(_, how)| how);
        let next = replay.game.moves().len();
        let act = match game.moves().get(next) {
            Some(&step) if game.continues(&replay.game) => {
                Act::Move { step, tenths: self.save.spent.get(next).copied().unwrap_or(0) }
            }
            None if ending == Some(Forfeit::Time) && game.continues(&replay.game) => Act::OutOfTime,
            _ if ending == Some(Forfeit::Resign) => Act::Resign,
            _ => return None,
        };
        self.logs.allows(act).then_some(act)
    }

    /// When a statement without a new entry is due.
    fn due(&mut self, now: f64) -> Option<f64> {
        let own = self.logs.own_message()?;
        let voice = &mut self.voice;
        let is_owed = self.logs.unsent().is_some() || own.statement.presence.name != self.name;
        voice.owed_since = if is_owed { voice.owed_since.or(Some(now)) } else { None };
        let last = voice.times.last().copied().unwrap_or(f64::MIN);
        let has_company = self.logs.others().any(|seat| self.company.is_present(seat));
        let due = if voice.is_present != voice.has_said_present
            || voice.is_present && self.company.is_greeting_owed
        {
            now
        } else if let Some(since) = voice.owed_since {
            since + RECEIPT_MILLIS
        } else if voice.is_present && has_company {
            last + HEARTBEAT_MILLIS
        } else {
            return None;
        };
        Some(if voice.times.len() >= BUSY_STATEMENTS { due.max(last + BUSY_MILLIS) } else { due })
    }

    /// Signs what is due. `is_watched` while the player has this game in view.
    pub fn speak(&mut self, is_watched: bool, moment: Moment) {
        let is_heard = self.reach.working_since.is_some();
        self.voice.is_present = is_watched && is_heard;
        // After a break, the others are greeted again.
        self.voice.has_said_present &= is_heard;
        self.voice.next_tick = None;
        if self.logs.unsent() == Some(Unsent::Seating)
            && let Some(statement) = self.logs.statement()
        {
            self.sign(statement, moment);
        }
        while let Some(act) = self.unsigned_act()
            && self.act(act, moment)
        {}
        if self.is_too_long {
            return;
        }
        if self.due(moment.now).is_some_and(|due| moment.now >= due)
            && let Some(statement) = self.logs.statement()
        {
            self.sign(statement, moment);
        }
        self.voice.next_tick = self.due(moment.now);
    }

    /// For a tab that leaves the speaking to another.
    pub fn keep_quiet(&mut self) {
        self.voice = Voice::default();
        if let Some(own) = self.logs.own_message() {
            self.name = own.statement.presence.name.clone();
        }
    }
}
