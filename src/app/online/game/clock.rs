//! The time of the turn. It is measured by the clock that never jumps. The date only bridges a reload or a sleep, and a
//! gap that would end the turn is not believed, since the date may have been changed.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::profile::save::Save;
use crate::game::{Forfeit, Player};
use crate::online::logs::Message;
use crate::online::statement::{Act, LogEntry, Point, Statement};

/// Two counts of a turn that differ by less than this are the same.
const SLACK_MILLIS: f64 = 1000.0;
/// A move that the timer makes is a little late, but not by this much.
const LATE_MILLIS: f64 = 2000.0;

#[derive(Clone, Copy)]
pub(super) struct TimedTurn {
    point: Point,
    pub began: f64,
    /// Where this device has not seen all of the turn, it may have begun at any time between these.
    earliest: f64,
    latest: f64,
    /// `None` for a turn that is not timed.
    pub allowance: Option<f64>,
}

/// When a turn began, by another device's count.
#[derive(Clone, Copy)]
struct Count {
    from: Player,
    point: Point,
    began: f64,
}

#[derive(Default)]
pub(super) struct TurnClock {
    pub turn: Option<TimedTurn>,
    /// Since when the player may have been too late. Their move then waits until the relays have shown any claim.
    pub doubt_since: Option<f64>,
    pub is_answer_owed: bool,
    is_claim_new: bool,
    has_started: bool,
    heard: Option<Count>,
}

impl TimedTurn {
    fn is_sure(self) -> bool {
        self.began - self.earliest < SLACK_MILLIS
    }

    fn settle_on(&mut self, began: f64) {
        if (began - self.began).abs() >= SLACK_MILLIS {
            self.began = began;
        }
        self.earliest = self.began;
        self.latest = self.began;
    }
}

impl OnlineGame {
    fn is_own_move(&self) -> bool {
        self.logs.own_seat().is_some() && self.logs.replay.game.turn() == self.logs.own_seat()
    }

    fn is_claimed_against(&self) -> bool {
        let Some(own) = self.logs.own_seat() else { return false };
        self.logs.replay.game.forfeit() == Some((own, Forfeit::Silence))
    }

    fn running_turn(&self) -> Option<TimedTurn> {
        self.clock.turn.filter(|turn| turn.point == self.logs.replay.point() && turn.allowance.is_some())
    }

    /// How long the turn that `save` has reached has taken, if its time is running.
    pub fn turn_millis(&self, save: &Save, now: f64) -> Option<f64> {
        let point = Point { takebacks: save.help.takebacks, moves: save.game.moves().len() as u32 };
        Some(now - self.running_turn().filter(|turn| turn.point == point)?.began)
    }

    /// What the others are told of this turn.
    pub(super) fn turn_tenths(&self, now: f64) -> Option<u32> {
        let turn = self.running_turn().filter(|turn| turn.is_sure())?;
        Some(((now - turn.began) / 100.0) as u32)
    }

    /// The date at which the turn began, to be stored.
    pub(super) fn turn_date(&self, moment: Moment) -> Option<u64> {
        let date = moment.date - (moment.now - self.running_turn()?.began);
        let is_kept = |stored: &f64| (stored - date).abs() < SLACK_MILLIS || self.clock.doubt_since.is_some();
        Some(self.stored_turn_date().filter(is_kept).unwrap_or(date) as u64)
    }

    fn stored_turn_date(&self) -> Option<f64> {
        if !self.is_save_level() {
            return None;
        }
        Some(self.save.online.as_ref()?.since? as f64)
    }

    /// Takes a message whose signature is good, and notes what it means for the time.
    pub(super) fn receive_timed(&mut self, message: Message, is_live: bool, now: f64) {
        let was_claimed = self.is_claimed_against();
        let Statement { seat, reached, turn_tenths, .. } = message.statement;
        let is_present = message.statement.is_present();
        let id = message.event.id;
        self.logs.receive(message);
        self.clock.is_claim_new |= !was_claimed && self.is_claimed_against();
        if !is_live || self.logs.held(seat).is_none_or(|held| held.event.id != id) {
            return;
        }
        if let Some(tenths) = turn_tenths {
            self.state.have_met = true;
            self.clock.heard =
                Some(Count { from: seat, point: reached, began: now - f64::from(tenths) * 100.0 });
        } else if is_present && self.logs.replay.game.turn() == Some(seat) && self.turn_tenths(now).is_some()
        {
            // The mover has come back, and wants to know.
            self.company.is_greeting_owed = true;
        }
    }

    /// The mover's count is the true one, since a move may be long on its way. But a mover who was away takes the count
    /// of those who waited, as far as that absence explains it.
    fn compare_counts(&mut self) {
        let Some(count) = self.clock.heard.take() else { return };
        let Some(mut turn) = self.running_turn().filter(|turn| turn.point == count.point) else { return };
        if self.logs.replay.game.turn() == Some(count.from) {
            turn.settle_on(count.began);
        } else if !turn.is_sure() {
            turn.settle_on(count.began.min(turn.latest).max(turn.earliest));
        }
        self.clock.turn = Some(turn);
    }

    /// Counts time that only the date has shown.
    fn add_gap(&mut self, millis: f64, now: f64) {
        let Some(mut turn) = self.running_turn() else { return };
        let Some(allowance) = turn.allowance else { return };
        let began = turn.began - millis.max(0.0);
        turn.earliest = turn.earliest.min(began);
        if now < began + allowance {
            turn.began = began;
        } else if self.is_own_move() {
            self.clock.doubt_since = Some(now);
        } else {
            turn.began = turn.began.min(now - allowance);
            turn.earliest = f64::MIN;
        }
        self.clock.turn = Some(turn);
    }

    /// For the turn that the logs have reached, or in which they end.
    fn allowance(&self) -> Option<f64> {
        let replay = &self.logs.replay;
        let mut save = self.save.clone();
        save.game = replay.game.before_forfeit();
        save.spent = replay.spent.clone();
        save.allowance().least()
    }

    /// How long ago this turn began, by the dates on the others' last statements.
    fn age_by_stamps(&self, moment: Moment) -> f64 {
        let mut age: f64 = 0.0;
        for Message { statement, event } in self.logs.others().filter_map(|seat| self.logs.held(seat)) {
            if statement.reached == self.logs.replay.point() {
                let counted = f64::from(statement.turn_tenths.unwrap_or(0)) * 100.0;
                age = age.max(moment.seconds().saturating_sub(event.stamp) as f64 * 1000.0 + counted);
            }
        }
        age
    }

    fn begin_turn(&mut self, moment: Moment) {
        let now = moment.now;
        let stored = self.stored_turn_date();
        let unseen = if self.is_own_move() && stored.is_none() { self.away_millis(moment) } else { 0.0 };
        let point = self.logs.replay.point();
        let allowance = self.allowance();
        self.clock.turn =
            Some(TimedTurn { point, began: now, earliest: now - unseen, latest: now, allowance });
        match stored {
            Some(date) => self.add_gap(moment.date - date, now),
            None if unseen > 0.0 => self.add_gap(unseen.min(self.age_by_stamps(moment)), now),
            None => {}
        }
    }

    /// Whether the player, against whom a win is claimed, would have time left even if their absence were counted in full.
    fn has_time_left(&self, moment: Moment) -> bool {
        let most_used =
            self.running_turn().map_or(self.away_millis(moment), |turn| moment.now - turn.earliest);
        self.clock.doubt_since.is_none() && self.allowance().is_some_and(|allowance| most_used < allowance)
    }

    /// A friend's time does not run while the move is still on this device. Nor does it if they have claimed the win and
    /// not yet heard that the claim has failed, since they had every reason to leave.
    fn can_begin_turn(&self) -> bool {
        let replay = &self.logs.replay;
        let last_word =
            replay.game.turn().and_then(|mover| self.logs.held(mover)).map(|held| &held.statement);
        let thinks_it_won = last_word.is_some_and(|last| {
            let is_latest_claim = |entry: &LogEntry| entry.act == Act::Claim && entry.at == last.reached;
            last.entries.iter().any(is_latest_claim)
        });
        self.is_own_move() || self.stored_turn_date().is_some() || self.is_posted() && !thinks_it_won
    }

    pub(super) fn advance_clock(&mut self, is_visible: bool, moment: Moment) {
        if !self.logs.terms.is_timed {
            return;
        }
        let now = moment.now;
        let slept = self.follow_absence(is_visible, moment);
        if slept >= SLACK_MILLIS {
            self.add_gap(slept, now);
        }
        let is_first = !std::mem::replace(&mut self.clock.has_started, true);
        if is_first && self.logs.allows(Act::InTime) && self.unsigned_act().is_some() {
            // A move is signed at once, so the page must have been closed in doubt.
            self.clock.doubt_since = Some(now);
        }
        if std::mem::take(&mut self.clock.is_claim_new) {
            self.clock.is_answer_owed = self.has_time_left(moment);
        }
        if !self.clock.is_answer_owed {
            self.follow_turn(moment);
        }
        self.weigh_doubt(now);
    }

    fn follow_turn(&mut self, moment: Moment) {
        let replay = &self.logs.replay;
        let is_running = self.state.have_met && replay.game.turn().is_some();
        self.clock.turn.take_if(|turn| !is_running || turn.point != replay.point());
        if is_running && self.clock.turn.is_none() && self.can_begin_turn() {
            self.begin_turn(moment);
            // A device that only watches may be about to take the mover's seat.
            if self.logs.own_seat().is_none()
                && let Some(turn) = &mut self.clock.turn
            {
                turn.earliest = f64::MIN;
            }
        }
        self.compare_counts();
        if !is_running || self.is_own_move() {
            // The turn has taken it over.
            self.forget_absence();
        } else {
            self.excuse_absence();
        }
    }

    fn weigh_doubt(&mut self, now: f64) {
        if !self.is_own_move() {
            self.clock.doubt_since = None;
        } else if let Some(since) = self.clock.doubt_since {
            if self.reach.answered_at >= Some(since) {
                self.clock.doubt_since = None;
            }
        } else if let Some(TimedTurn { began, allowance: Some(allowance), .. }) = self.running_turn()
            && now > began + allowance + LATE_MILLIS
            && self.unsigned_act().is_some()
        {
            self.clock.doubt_since = Some(now);
        }
    }
}
