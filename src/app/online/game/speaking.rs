//! When this device signs a statement. A move or an offer goes at once. All else is spaced out, since relays take only so many
//! events a minute.

use super::OnlineGame;
use super::company::{Bubble, HEARTBEAT_MILLIS};
use crate::app::message::Moment;
use crate::game::Forfeit;
use crate::online::event::Event;
use crate::online::keys::Signer;
use crate::online::logs::{Message, Unsent};
use crate::online::relay::Failure;
use crate::online::statement::{Act, Reaction, Statement};

/// While the player is at a game, a receipt waits for their next move, which will do for one. It waits longer while the
/// relays are busy.
const RECEIPT_MILLIS: f64 = 5000.0;
const BUSY_RECEIPT_MILLIS: f64 = 20_000.0;
const IDLE_RECEIPT_MILLIS: f64 = 600.0;
/// With this many statements in the last minute, one without a new entry needs a pause before it.
const MANY_STATEMENTS: usize = 20;
const PAUSE_MILLIS: f64 = 3000.0;
const BETWEEN_REACTIONS_MILLIS: f64 = 1500.0;
/// A stamp that is this far from the date was not made by the clock as it is now.
const OTHER_CLOCK_SECONDS: u64 = 120;

#[derive(Default)]
pub(super) struct Voice {
    pub next_tick: Option<f64>,
    /// Whether another tab does the speaking.
    pub is_quiet: bool,
    /// Whether the player is looking at the game and can be heard, and whether the last statement said so.
    is_present: bool,
    has_said_present: bool,
    owed_since: Option<f64>,
    /// When the statements of the last minute were made, and the latest one however long ago.
    times: Vec<f64>,
}

impl Voice {
    pub fn has_spoken(&self) -> bool {
        !self.times.is_empty()
    }
}

impl OnlineGame {
    pub(super) fn is_present(&self) -> bool {
        self.voice.is_present
    }

    /// Says whether it was signed.
    pub(super) fn sign(&mut self, mut statement: Statement, moment: Moment) -> bool {
        if self.signer.is_none() {
            self.signer = self.state.own_keys.and_then(|(private, _)| Signer::new(private));
        }
        let Some(signer) = &self.signer else { return false };
        statement.presence.name = self.name.clone();
        statement.presence.present.clear();
        if self.voice.is_present {
            let friends = self.logs.others().filter(|&seat| self.company.is_present(seat));
            statement.presence.present.push(statement.seat);
            statement.presence.present.extend(friends);
        }
        if statement.reached == self.logs.replay.point() {
            statement.turn_tenths = self.turn_tenths(moment.now);
        }
        statement.relays_heard = self.reach.relays_heard;
        self.company.is_greeting_owed = false;
        self.voice.has_said_present = self.voice.is_present;
        self.voice.owed_since = None;
        self.voice.times.retain(|&time| moment.now < time + 60_000.0);
        self.voice.times.push(moment.now);
        self.reach.has_own_event = false;
        let stamp = self.logs.next_stamp(moment.seconds());
        let Some(event) = Event::seal(&statement.to_bytes(), stamp, &self.channel, signer) else {
            self.is_too_long = true;
            return false;
        };
        let id = event.id;
        self.logs.receive(Message { statement, event });
        self.logs.own_latest().is_some_and(|own| own.event.id == id)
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
        // The players have gone on to the rematch.
        if self.is_rematch_agreed() {
            return None;
        }
        let own = self.logs.own_message()?;
        let voice = &mut self.voice;
        let is_owed = self.logs.unsent().is_some() || own.statement.presence.name != self.name;
        voice.owed_since = if is_owed { voice.owed_since.or(Some(now)) } else { None };
        let last = voice.times.last().copied().unwrap_or(f64::MIN);
        let has_company = self.logs.others().any(|seat| self.company.is_present(seat));
        let is_playing = voice.is_present && self.logs.replay.game.outcome().is_none();
        let receipt_wait = match (is_playing, self.reach.is_busy) {
            _ if self.logs.is_covered() => 0.0,
            (true, true) => BUSY_RECEIPT_MILLIS,
            (true, false) | (false, true) => RECEIPT_MILLIS,
            (false, false) => IDLE_RECEIPT_MILLIS,
        };
        let is_greeting_due = voice.is_present && self.company.is_greeting_owed;
        let due = if voice.is_present != voice.has_said_present || is_greeting_due {
            now
        } else if let Some(since) = voice.owed_since {
            since + receipt_wait
        } else if voice.is_present && has_company {
            last + HEARTBEAT_MILLIS
        } else {
            return None;
        };
        Some(if voice.times.len() >= MANY_STATEMENTS { due.max(last + PAUSE_MILLIS) } else { due })
    }

    /// Whether the relays refuse this device's last event for a date that its clock no longer shows. A relay that has taken
    /// such a date will take no earlier one, so while one of those is there, the date is kept.
    fn has_wrong_stamp(&self, moment: Moment) -> bool {
        let is_refused =
            !self.reach.has_own_event && self.reach.failure.as_ref().is_some_and(Failure::is_about_date);
        let right_stamp = moment.seconds().max(self.posting.stamp_at_relays);
        let is_off = |own: &Message| own.event.stamp.abs_diff(right_stamp) > OTHER_CLOCK_SECONDS;
        is_refused && self.logs.own_latest().is_some_and(is_off)
    }

    /// Signs what is due. `is_watched` while the player has this game in view.
    pub fn speak(&mut self, is_watched: bool, moment: Moment) {
        let is_heard = self.reach.working_since.is_some();
        self.voice.is_quiet = false;
        self.voice.is_present = is_watched && is_heard && self.logs.own_seat().is_some();
        // After a break, the others are greeted again.
        self.voice.has_said_present &= is_heard;
        self.voice.next_tick = None;
        if self.has_wrong_stamp(moment)
            && let Some(statement) = self.logs.statement_again()
        {
            self.logs.forget_stamps_above(self.posting.stamp_at_relays);
            self.sign(statement, moment);
        }
        if let Some(seat) = self.logs.outdated_request() {
            self.ask_for_seat(seat, moment);
        }
        if self.logs.unsent() == Some(Unsent::Seating)
            && let Some(statement) = self.logs.statement()
        {
            self.sign(statement, moment);
        }
        if std::mem::take(&mut self.clock.is_answer_owed) {
            self.act(Act::InTime, moment);
        }
        while self.clock.doubt_since.is_none()
            && let Some(act) = self.unsigned_act()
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
        self.voice = Voice { is_quiet: true, ..Voice::default() };
        if let Some(own) = self.logs.own_latest() {
            self.name = own.statement.presence.name.clone();
        }
    }
}
