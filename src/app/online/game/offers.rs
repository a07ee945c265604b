//! What the player can ask for, or is being asked.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::online::statement::{Act, Offer};

pub(in crate::app::online) const OFFERS: [Offer; 3] = [Offer::Takeback, Offer::Draw, Offer::Rematch];

impl OnlineGame {
    /// Whether this device can still say yes to `offer`. A declined one waits for another move, but for a rematch.
    pub fn is_open_for(&self, offer: Offer) -> bool {
        let replay = &self.logs.replay;
        let is_asked = replay.seats_that(Act::Ask(offer)).next().is_some();
        self.logs.allows(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) })
            && (offer == Offer::Rematch || !self.is_declined(offer))
            && replay.game.is_same_line(&self.save.game)
            && self.empty_seats() == 0
            && !self.has_friend_left()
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

    pub fn agree(&mut self, offer: Offer, moment: Moment) {
        if self.is_open_for(offer) {
            let is_asked = self.logs.replay.seats_that(Act::Ask(offer)).next().is_some();
            self.act(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) }, moment);
        }
    }

    /// Whether the player has asked for a rematch or can, and may yet get it.
    pub fn can_have_rematch(&self) -> bool {
        let replay = &self.logs.replay;
        let own = self.logs.own_seat();
        let is_refused = replay.seats_that(Act::Decline(Offer::Rematch)).any(|seat| Some(seat) != own);
        let has_asked = own.is_some_and(|own| replay.has_spoken(own, Offer::Rematch));
        !is_refused && !self.has_friend_left() && (has_asked || self.is_open_for(Offer::Rematch))
    }

    pub fn has_friend_left(&self) -> bool {
        self.logs.others().any(|seat| self.has_left(seat))
    }
}
