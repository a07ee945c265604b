//! Claiming the win against a player who has gone.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::game::Forfeit;
use crate::online::statement::Act;

/// A claim waits this long after a friend's time is up, for a move that is on its way.
const GRACE_MILLIS: f64 = 10_000.0;
/// It waits longer for a friend who has neither got the turn nor said goodbye, since their line may be at fault.
const LONG_GRACE_MILLIS: f64 = 45_000.0;
/// After a break, the friend may take this long to find the relays again.
const LISTENING_MILLIS: f64 = 30_000.0;

/// A line can die in silence, and hide a move. So a claim is offered, and then made, only when the relays have answered
/// a request from after `since`.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub since: f64,
    is_pressed: bool,
}

impl OnlineGame {
    fn friends_time_end(&self) -> Option<f64> {
        if !self.logs.allows(Act::Claim) {
            return None;
        }
        let turn = self.clock.turn?;
        Some(turn.began + turn.allowance?)
    }

    pub fn is_friend_overdue(&self, now: f64) -> bool {
        self.reach.working_since.is_some() && self.friends_time_end().is_some_and(|end| now >= end)
    }

    /// From when the player to move can be said to have been silent past their time.
    pub(super) fn claim_time(&self) -> Option<f64> {
        let time_end = self.friends_time_end()?;
        let last_word = &self.logs.held(self.logs.replay.game.turn()?)?.statement;
        let is_unaware = last_word.is_present() && last_word.reached < self.logs.replay.point();
        let grace = if is_unaware { LONG_GRACE_MILLIS } else { GRACE_MILLIS };
        Some((time_end + grace).max(self.reach.working_since? + LISTENING_MILLIS))
    }

    fn is_answered(&self, claim: Claim) -> bool {
        self.reach.answered_at >= Some(claim.since)
    }

    pub fn can_claim(&self) -> bool {
        self.claim.is_some_and(|claim| claim.is_pressed || self.is_answered(claim))
    }

    pub fn press_claim(&mut self, now: f64) {
        if self.can_claim() && self.claim.is_some_and(|claim| !claim.is_pressed) {
            self.claim = Some(Claim { since: now, is_pressed: true });
        }
    }

    pub(super) fn advance_claim(&mut self, moment: Moment) {
        if self.claim_time().is_none_or(|time| moment.now < time) {
            self.claim = None;
            return;
        }
        let claim = *self.claim.get_or_insert(Claim { since: moment.now, is_pressed: false });
        if claim.is_pressed && self.is_answered(claim) {
            self.act(Act::Claim, moment);
            self.claim = None;
        }
    }

    /// Whether the game has ended by a claim of the player's that its loser has not seen, and may yet undo.
    pub fn is_claim_open(&self) -> bool {
        let replay = &self.logs.replay;
        let Some((loser, Forfeit::Silence)) = replay.game.forfeit() else { return false };
        let Some(own) = self.logs.own_message().map(|own| &own.statement) else { return false };
        let has_claimed =
            own.entries.iter().any(|entry| entry.act == Act::Claim && entry.at == replay.point());
        has_claimed && !self.logs.has_seen_all_of(loser, own.seat)
    }
}
