//! What a game needs of the relays, and how it is getting through.

use super::OnlineGame;
use crate::app::online::network::{Network, Route};
use crate::game::Player;
use crate::online::event::{Event, EventId};
use crate::online::logs::Message;
use crate::online::relay::earliest_after;
use crate::online::sending::{Need, Outgoing};

/// A break that is shorter than this is not worth a word, and nor is a move that waits less than that.
const CUT_OFF_MILLIS: f64 = 3000.0;
const STUCK_MILLIS: f64 = 6000.0;
/// What is not receipted in this time goes to every relay.
const UNSEEN_MILLIS: f64 = 8000.0;
const MOST_OWN_EVENTS: usize = 16;

#[derive(Default)]
pub(super) struct Posting {
    /// How many of this device's entries a relay has given back.
    posted_entries: Option<usize>,
    /// The latest of this device's events that relays have shown, and the highest stamp of those that one still has.
    own_events: Vec<(EventId, u64)>,
    pub stamp_at_relays: u64,
    down_since: Option<f64>,
    unposted_since: Option<f64>,
    /// By seat: how many entries it has, and since when someone has lacked them.
    unseen: [Option<(usize, f64)>; Player::ALL.len()],
    /// Relays that were being listened to before this must say again what they have.
    looking_since: Option<f64>,
    now: f64,
}

impl Posting {
    fn has_lasted(&self, since: Option<f64>, millis: f64) -> bool {
        since.is_some_and(|since| self.now >= since + millis)
    }

    pub fn next_tick(&self) -> Option<f64> {
        let spreading = self.unseen.iter().map(|unseen| unseen.map(|(_, since)| since + UNSEEN_MILLIS));
        let cut_off = self.down_since.map(|since| since + CUT_OFF_MILLIS);
        let stuck = self.unposted_since.map(|since| since + STUCK_MILLIS);
        earliest_after(self.now, spreading.chain([cut_off, stuck]))
    }
}

impl OnlineGame {
    /// Whether no relay has been heard for a while.
    pub fn is_cut_off(&self) -> bool {
        self.posting.has_lasted(self.posting.down_since, CUT_OFF_MILLIS)
    }

    /// Whether something that the player has done has not got out for a while.
    pub fn is_stuck(&self) -> bool {
        self.posting.has_lasted(self.posting.unposted_since, STUCK_MILLIS)
    }

    /// Whether every relay has said what it has, or failed, since this game was taken up.
    pub fn has_heard_all(&self) -> bool {
        self.reach.all_tried_at.is_some() && self.reach.all_tried_at >= self.posting.looking_since
    }

    fn own_entries(&self) -> Option<usize> {
        self.logs.own_latest().map(|own| own.statement.entries.len())
    }

    /// Whether all that this device has done has left it.
    pub fn is_posted(&self) -> bool {
        let is_delivered = self.logs.own_seat().is_some() && self.logs.is_all_delivered();
        self.posting.posted_entries >= self.own_entries() || is_delivered
    }

    /// A relay has shown an event under this device's key.
    pub(super) fn note_own_event(&mut self, event: &Event) {
        let is_latest = self.logs.own_latest().is_some_and(|own| own.event == *event);
        let events = &mut self.posting.own_events;
        if !events.contains(&(event.id, event.stamp)) && (is_latest || event.is_genuine()) {
            events.insert(0, (event.id, event.stamp));
            events.truncate(MOST_OWN_EVENTS);
        }
    }

    pub(super) fn follow_relays(&mut self, network: &Network, now: f64) {
        let own_event = self.logs.own_latest().map(|own| own.event.id);
        let reach = network.reach(&self.relays, self.channel.tag, own_event, now);
        let kept = self.posting.own_events.iter().filter(|(id, _)| network.has(*id));
        self.posting.stamp_at_relays = kept.map(|&(_, stamp)| stamp).max().unwrap_or(0);
        if reach.has_own_event {
            self.posting.posted_entries = self.own_entries();
        }
        let is_posted = self.is_posted();
        let posting = &mut self.posting;
        posting.now = now;
        posting.looking_since.get_or_insert(now);
        posting.down_since =
            if reach.working_since.is_some() { None } else { posting.down_since.or(Some(now)) };
        posting.unposted_since = if is_posted { None } else { posting.unposted_since.or(Some(now)) };
        for &seat in &self.logs.terms.people {
            let unseen = &mut posting.unseen[seat.index()];
            if self.logs.is_seen_by_all(seat) {
                *unseen = None;
                continue;
            }
            let count = self.logs.held(seat).map(|held| held.statement.entries.len());
            if count != unseen.map(|(count, _)| count) {
                *unseen = count.map(|count| (count, now));
            }
        }
        self.reach = reach;
    }

    fn is_overdue(&self, seat: Player) -> bool {
        self.posting.has_lasted(self.posting.unseen[seat.index()].map(|(_, since)| since), UNSEEN_MILLIS)
    }

    fn need_of(&self, Message { statement, event }: &Message, is_watched: bool) -> Need {
        let own_seat = self.logs.own_seat();
        let is_own = self.logs.own_latest().is_some_and(|own| own.event.id == event.id);
        let is_held = self.logs.held(statement.seat).is_some_and(|held| held.event.id == event.id);
        let is_overdue = self.is_overdue(statement.seat);
        // This device may be all that joins two others.
        let may_join_others = own_seat.is_some() && self.logs.terms.people.len() > 2;
        if is_own && (is_overdue || own_seat.is_none() && is_watched) {
            Need::Everywhere
        } else if is_own && (is_watched || self.voice.has_spoken() || !self.is_posted()) {
            Need::Urgent
        } else if is_held && is_overdue && is_watched && may_join_others {
            Need::Everywhere
        } else {
            Need::Kept
        }
    }

    /// The relays of the invitation that all the others have said they hear.
    fn relays_heard_by_all(&self) -> u8 {
        let mut heard = u8::MAX;
        for held in self.logs.others().filter_map(|seat| self.logs.held(seat)) {
            heard &= held.statement.relays_heard;
        }
        heard
    }

    pub fn route(&self, is_watched: bool) -> Route<'_> {
        let mut outgoing = Vec::new();
        // Another tab does the sending, unless it has been closed before it was done.
        if !self.voice.is_quiet || self.is_stuck() {
            for message in self.logs.messages() {
                outgoing.push(Outgoing { event: &message.event, need: self.need_of(message, is_watched) });
            }
        }
        let is_awaited =
            self.logs.own_seat().is_some_and(|own| self.is_overdue(own)) && self.empty_seats() == 0;
        let is_down = self.posting.down_since.is_some();
        let is_at_stake = is_down || is_awaited || self.clock.turn.is_some();
        let claimed_since = self.claim.map(|claim| claim.since);
        Route {
            relays: &self.relays,
            tag: self.channel.tag,
            authors: self.logs.keys().collect(),
            outgoing,
            relays_heard: self.relays_heard_by_all(),
            is_hurried: is_watched && is_at_stake || is_down && !self.is_posted(),
            fresh_after: self.clock.doubt_since.or(claimed_since).or(self.posting.looking_since),
        }
    }
}
