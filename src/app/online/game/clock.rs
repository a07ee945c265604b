//! The time of the turn. It is measured by the clock that never jumps. The date only bridges a reload or a sleep, and a
//! gap that would end the turn is not believed, since the date may have been changed.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::app::profile::save::Save;
use crate::game::Forfeit;
use crate::online::statement::{Act, LogEntry, Point, Statement};

/// Two counts of a turn that differ by less than this are the same.
const SLACK_MILLIS: f64 = 1000.0;
/// A move that the timer makes is a little late, but not by this much.
const LATE_MILLIS: f64 = 2000.0;

#[derive(Clone, Copy)]
pub(super) struct TimedTurn {
    point: Point,
    pub began: f64,
    /// `None` for a turn that is not timed.
    pub allowance: Option<f64>,
    /// Whether this device has seen all of its time pass.
    is_sure: bool,
}

#[derive(Default)]
pub(super) struct TurnClock {
    pub turn: Option<TimedTurn>,
    /// Since when the player may have been too late. Their move then waits until the relays have shown any claim.
    pub doubt_since: Option<f64>,
    /// When the player was last away, until the relays have said what happened meanwhile.
    pub away_at: Option<f64>,
    pub is_answer_owed: bool,
    is_claim_new: bool,
    was_visible: bool,
    /// How far the date was ahead of the steady clock.
    date_lead: Option<f64>,
}

impl OnlineGame {
    fn is_own_move(&self) -> bool {
        self.logs.own_seat().is_some() && self.logs.replay.game.turn() == self.logs.own_seat()
    }

    fn is_claimed_against(&self) -> bool {
        self.logs
            .own_seat()
            .is_some_and(|own| self.logs.replay.game.forfeit() == Some((own, Forfeit::Silence)))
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
        let turn = self.running_turn().filter(|turn| turn.is_sure)?;
        Some(((now - turn.began) / 100.0) as u32)
    }

    /// The date at which the turn began, to be stored.
    pub(super) fn turn_date(&self, moment: Moment) -> Option<u64> {
        let date = moment.date - (moment.now - self.running_turn()?.began);
        let stored = self.stored_turn_date();
        let is_kept = |stored: &f64| (stored - date).abs() < SLACK_MILLIS || self.clock.doubt_since.is_some();
        Some(stored.filter(is_kept).unwrap_or(date) as u64)
    }

    fn stored_turn_date(&self) -> Option<f64> {
        let replay = &self.logs.replay;
        let is_same_turn =
            self.save.game.is_same_line(&replay.game) && self.save.help.takebacks == replay.takebacks;
        Some(self.save.online.as_ref()?.since.filter(|_| is_same_turn)? as f64)
    }

    /// Runs `receive`, and notes whether that has brought a claim against the player.
    pub(super) fn watch_for_claim(&mut self, receive: impl FnOnce(&mut OnlineGame)) {
        let was_claimed = self.is_claimed_against();
        receive(self);
        self.clock.is_claim_new |= !was_claimed && self.is_claimed_against();
    }

    /// The mover's count is the true one, since a move may be long on its way. But a mover who was away when the turn
    /// began takes the count of those who waited.
    pub(super) fn compare_clocks(&mut self, statement: &Statement, now: f64) {
        let Some(mut turn) = self.running_turn().filter(|turn| turn.point == statement.reached) else {
            return;
        };
        let is_from_mover = self.logs.replay.game.turn() == Some(statement.seat);
        let Some(tenths) = statement.turn_tenths else {
            self.company.is_greeting_owed |= is_from_mover && turn.is_sure && statement.is_present();
            return;
        };
        let began = now - f64::from(tenths) * 100.0;
        if is_from_mover {
            if (began - turn.began).abs() >= SLACK_MILLIS {
                turn.began = began;
            }
            turn.is_sure = true;
        } else if self.is_own_move() && !turn.is_sure {
            turn.began = turn.began.min(began);
            turn.is_sure = true;
        }
        self.clock.turn = Some(turn);
    }

    /// Counts time that only the date has shown.
    fn add_gap(&mut self, millis: f64, now: f64) {
        let Some(mut turn) = self.running_turn() else { return };
        let Some(allowance) = turn.allowance else { return };
        if now - turn.began + millis < allowance {
            turn.began -= millis.max(0.0);
        } else if self.is_own_move() {
            turn.is_sure = false;
            self.clock.doubt_since = Some(now);
        } else {
            turn.is_sure = false;
            turn.began = turn.began.min(now - allowance);
        }
        self.clock.turn = Some(turn);
    }

    fn begin_turn(&mut self, moment: Moment) {
        let replay = &self.logs.replay;
        let mut save = self.save.clone();
        save.game = replay.game.clone();
        save.spent = replay.spent.clone();
        let stored = self.stored_turn_date();
        self.clock.turn = Some(TimedTurn {
            point: replay.point(),
            began: moment.now,
            allowance: save.allowance().least(),
            is_sure: stored.is_some() || !self.is_own_move() || self.clock.away_at.is_none(),
        });
        if let Some(date) = stored {
            self.add_gap(moment.date - date, moment.now);
        }
    }

    /// Whether the player, against whom a win is claimed, had time left or never got the move that they were waiting for.
    fn has_time_left(&self, now: f64) -> bool {
        match self.running_turn() {
            Some(turn) => {
                turn.is_sure && turn.allowance.is_some_and(|allowance| now < turn.began + allowance)
            }
            None => self.clock.away_at.is_none(),
        }
    }

    fn follow_absence(&mut self, is_visible: bool, moment: Moment) {
        let was_away = !self.clock.was_visible;
        self.clock.was_visible = is_visible;
        if was_away || !is_visible || self.logs.own_seat().is_none() {
            self.clock.away_at = Some(moment.now);
        }
        let lead = moment.date - moment.now;
        let old_lead = self.clock.date_lead.replace(lead);
        if old_lead.is_none() && self.logs.allows(Act::InTime) && self.unsigned_act().is_some() {
            // A move is signed at once, so the page must have been closed in doubt.
            self.clock.doubt_since = Some(moment.now);
        }
        // The steady clock may stand still while the device sleeps.
        let slept = lead - old_lead.unwrap_or(lead);
        if was_away && slept >= SLACK_MILLIS {
            self.add_gap(slept, moment.now);
        }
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
        self.follow_absence(is_visible, moment);
        if std::mem::take(&mut self.clock.is_claim_new) {
            self.clock.is_answer_owed = self.has_time_left(now);
        }
        let replay = &self.logs.replay;
        let is_running = self.state.have_met && replay.game.turn().is_some();
        if !self.clock.is_answer_owed {
            self.clock.turn.take_if(|turn| !is_running || turn.point != replay.point());
        }
        if is_running && self.clock.turn.is_none() && self.can_begin_turn() {
            self.begin_turn(moment);
        }
        self.clock.away_at.take_if(|away_at| is_visible && self.reach.all_tried_at >= Some(*away_at));
        self.weigh_doubt(now);
    }

    fn weigh_doubt(&mut self, now: f64) {
        if !self.is_own_move() {
            self.clock.doubt_since = None;
        } else if let Some(since) = self.clock.doubt_since {
            self.clock.doubt_since = (self.reach.answered_at < Some(since)).then_some(since);
        } else if let Some(TimedTurn { began, allowance: Some(allowance), .. }) = self.running_turn()
            && now > began + allowance + LATE_MILLIS
            && self.unsigned_act().is_some()
        {
            self.clock.doubt_since = Some(now);
        }
    }
}
