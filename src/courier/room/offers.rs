//! What the player can ask for, is being asked, or can claim.

use super::Room;
use crate::app::moment::Moment;
use crate::online::statement::{Act, Offer};

/// A claim waits this long after a friend's time is up, for a move that is on its way, and this long after connecting.
const GRACE_MILLIS: f64 = 10_000.0;
const LISTENING_MILLIS: f64 = 3000.0;

pub(in crate::courier) const OFFERS: [Offer; 3] = [Offer::Takeback, Offer::Draw, Offer::Rematch];

impl Room {
    /// Whether this device can still say yes to `offer`. Once it is declined, it waits for another move.
    pub fn is_open_for(&self, offer: Offer) -> bool {
        let story = &self.table.story;
        let is_asked = story.seats_that(Act::Ask(offer)).next().is_some();
        self.table.allows(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) })
            && story.seats_that(Act::Decline(offer)).next().is_none()
            && story.game.is_same_line(&self.save.game)
            && self.empty_seats() == 0
    }

    /// What another has asked, and the player has yet to answer.
    pub fn open_offer(&self) -> Option<Offer> {
        let is_asked = |offer| self.table.story.seats_that(Act::Ask(offer)).next().is_some();
        OFFERS.into_iter().find(|&offer| is_asked(offer) && self.is_open_for(offer))
    }

    /// From when the player to move can be said to have been silent past their time.
    pub(super) fn claim_time(&self, moment: Moment) -> Option<f64> {
        if !self.table.allows(Act::Claim) {
            return None;
        }
        let since = self.save.online.as_ref()?.since? as f64;
        let overdue = moment.now + since + self.save.allowance().least()? + GRACE_MILLIS - moment.date;
        Some(overdue.max(self.reach.working_since? + LISTENING_MILLIS))
    }

    pub fn can_claim(&self, moment: Moment) -> bool {
        self.claim_time(moment).is_some_and(|time| moment.now >= time)
    }
}
