//! What the player can ask for, is being asked, or can claim.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::online::statement::{Act, Offer};

/// A claim waits this long after a friend's time is up, for a move that is on its way, and this long after connecting.
const GRACE_MILLIS: f64 = 10_000.0;
const LISTENING_MILLIS: f64 = 3000.0;

pub(in crate::app::online) const OFFERS: [Offer; 3] = [Offer::Takeback, Offer::Draw, Offer::Rematch];

/// A line can die in silence, and hide a move that was made in time. So a claim is offered, and then made, only when a
/// relay has answered a request from after `since`.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub since: f64,
    is_pressed: bool,
}

impl OnlineGame {
    /// Whether this device can still say yes to `offer`. A declined one waits for another move, but for a rematch.
    pub fn is_open_for(&self, offer: Offer) -> bool {
        let replay = &self.logs.replay;
        let is_asked = replay.seats_that(Act::Ask(offer)).next().is_some();
        self.logs.allows(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) })
            && (offer == Offer::Rematch || !self.is_declined(offer))
            && replay.game.is_same_line(&self.save.game)
            && self.empty_seats() == 0
    }

    /// What another has asked, and the player has yet to answer.
    pub fn open_offer(&self) -> Option<Offer> {
        let is_asked = |offer| self.logs.replay.seats_that(Act::Ask(offer)).next().is_some();
        OFFERS
            .into_iter()
            .find(|&offer| is_asked(offer) && self.is_open_for(offer) && !self.is_declined(offer))
    }

    fn is_declined(&self, offer: Offer) -> bool {
        self.logs.replay.seats_that(Act::Decline(offer)).next().is_some()
    }

    /// From when the player to move can be said to have been silent past their time.
    pub(super) fn claim_time(&self, moment: Moment) -> Option<f64> {
        if !self.logs.allows(Act::Claim) {
            return None;
        }
        let since = self.save.online.as_ref()?.since? as f64;
        let overdue = moment.now + since + self.save.allowance().least()? + GRACE_MILLIS - moment.date;
        Some(overdue.max(self.reach.working_since? + LISTENING_MILLIS))
    }

    fn is_answered(&self, claim: Claim) -> bool {
        self.reach.answered.is_some_and(|asked| asked >= claim.since)
    }

    pub fn can_claim(&self) -> bool {
        self.claim.is_some_and(|claim| claim.is_pressed || self.is_answered(claim))
    }

    pub fn press_claim(&mut self, now: f64) {
        if self.can_claim() {
            self.claim = Some(Claim { since: now, is_pressed: true });
        }
    }

    pub fn advance_claim(&mut self, moment: Moment) {
        if self.claim_time(moment).is_none_or(|time| moment.now < time) {
            self.claim = None;
            return;
        }
        let claim = *self.claim.get_or_insert(Claim { since: moment.now, is_pressed: false });
        if claim.is_pressed && self.is_answered(claim) {
            self.act(Act::Claim, moment);
            self.claim = None;
        }
    }
}
