//! What the player can ask for, or is being asked.

use super::OnlineGame;
use crate::app::message::Moment;
use crate::online::statement::{Act, Offer};

pub(in crate::app::online) const OFFERS: [Offer; 3] = [Offer::Takeback, Offer::Draw, Offer::Rematch];

impl OnlineGame {
    /// Whether this device can still say yes to `offer`. A declined one waits for another move, but for a rematch.
    pub fn is_open_for(&self, offer: Offer) -> bool {
        self.logs.allows(self.yes_to(offer))
            && (offer == Offer::Rematch || !self.is_declined(offer))
            && self.logs.replay.game.is_same_line(&self.save.game)
            && self.empty_seats() == 0
            && !self.has_friend_left()
    }

    /// What another has asked, and the player has yet to answer.
    pub fn open_offer(&self) -> Option<Offer> {
        OFFERS
            .into_iter()
            .find(|&offer| self.is_asked(offer) && self.is_open_for(offer) && !self.is_declined(offer))
    }

    fn yes_to(&self, offer: Offer) -> Act {
        if self.is_asked(offer) { Act::Accept(offer) } else { Act::Ask(offer) }
    }

    fn is_asked(&self, offer: Offer) -> bool {
        self.logs.replay.first_that(Act::Ask(offer)).is_some()
    }

    fn is_declined(&self, offer: Offer) -> bool {
        self.logs.replay.first_that(Act::Decline(offer)).is_some()
    }

    pub fn agree(&mut self, offer: Offer, moment: Moment) {
        if self.is_open_for(offer) {
            self.act(self.yes_to(offer), moment);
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
