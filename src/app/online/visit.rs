//! A link to an online game that has arrived, until the player has joined, watches or has asked for a seat.

use super::game::OnlineGame;
use super::links::{self, SEAT};
use super::network::Network;
use crate::app::message::Moment;
use crate::app::profile::participants::tidy_name;
use crate::app::profile::save::Save;
use crate::game::Player;
use crate::notation::Fields;
use crate::notation::colour::Colour;
use crate::online::keys::KeyMaker;
use crate::online::packed::Unreadable;
use crate::online::pass::Access;

/// How long a guest looks who has come already: in all, and once the first relay has answered.
const LOOKING_MILLIS: f64 = 4000.0;
const AFTER_FIRST_MILLIS: f64 = 1500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// Nothing has left the device.
    Asking,
    Looking {
        since: f64,
    },
    /// No seat is free, or one is taken in the player's name. They may say which is theirs.
    Choosing,
    Withdrawn,
    Over,
    Entered,
}

pub(super) struct Visit {
    pub online: OnlineGame,
    pub stage: Stage,
    /// The seat that the link is for, if it is to move one.
    pub colour: Option<Colour>,
}

impl Visit {
    /// `link` is the link's fields.
    pub fn new(link: &str, key_maker: &mut KeyMaker) -> Result<Visit, Unreadable> {
        let fields = Fields::parse(link).or(Err(Unreadable::Damaged))?;
        let (mut save, mut state) = links::read(&fields)?;
        let colour = fields.get(SEAT);
        save.participants.seat_here(&[]);
        if state.access.secret().is_some() || colour.is_some() {
            let signer = key_maker.signer();
            state.own_keys = Some((signer.private_key(), signer.public_key()));
        }
        let visit = Visit { online: OnlineGame::new(save, state)?, stage: Stage::Asking, colour };
        if fields.has(SEAT) && visit.seat_in_link().is_none() { Err(Unreadable::Damaged) } else { Ok(visit) }
    }

    pub fn is_for_playing(&self) -> bool {
        self.online.state.own_keys.is_some()
    }

    fn seat_of(&self, colour: Colour) -> Option<Player> {
        let OnlineGame { logs, save, .. } = &self.online;
        logs.terms.people.iter().copied().find(|&seat| save.participants[seat].colour == colour)
    }

    pub fn seat_in_link(&self) -> Option<Player> {
        self.seat_of(self.colour?)
    }

    /// The seats that someone has, the host's last.
    pub fn taken_seats(&self) -> Vec<Player> {
        let OnlineGame { logs, state, .. } = &self.online;
        let mut seats = logs.terms.people.clone();
        seats.retain(|&seat| logs.is_seated(seat) || self.online.name_given_for(seat).is_some());
        seats.sort_by_key(|&seat| seat == state.host);
        seats
    }

    pub fn next_tick(&self) -> Option<f64> {
        let Stage::Looking { since } = self.stage else { return None };
        let longest = since + LOOKING_MILLIS;
        let after_first = self.online.reach.working_since.map(|first| first.max(since) + AFTER_FIRST_MILLIS);
        Some(after_first.map_or(longest, |time| time.min(longest)))
    }

    /// Once it has looked, and has taken a seat or asked for one, the game to open.
    pub fn advance(&mut self, name: &str, network: &Network, moment: Moment) -> Option<Save> {
        if self.stage == Stage::Asking {
            return None;
        }
        self.online.observe(network, true, moment);
        if moment.now < self.next_tick()? && !self.online.has_heard_all() {
            return None;
        }
        if let Some(rematch) = self.online.begin_rematch(moment) {
            self.online = rematch;
            self.stage = Stage::Looking { since: moment.now };
            return None;
        }
        if let Some(colour) = self.colour {
            // Only the relays can say how often the seat has moved before.
            self.online.reach.working_since?;
            return self.ask_for(colour, moment);
        }
        let name = tidy_name(name);
        let is_namesake = |&seat: &Player| {
            seat != self.online.state.host && self.online.name_given_for(seat) == Some(&name)
        };
        let may_be_seated = !name.is_empty() && self.taken_seats().iter().any(is_namesake);
        let is_over = self.online.logs.replay.game.outcome().is_some();
        match self.online.logs.seat_to_take() {
            Some(_) if is_over => self.stage = Stage::Withdrawn,
            None if is_over => self.stage = Stage::Over,
            Some(_) if !may_be_seated => return self.join(&name, moment),
            _ => self.stage = Stage::Choosing,
        }
        None
    }

    /// Takes a free seat.
    pub fn join(&mut self, name: &str, moment: Moment) -> Option<Save> {
        let seat = self.online.logs.seat_to_take()?;
        self.online.name = tidy_name(name);
        if self.online.name.is_empty() {
            self.online.name = self.online.save.participants[seat].name.clone();
        }
        self.online.speak(false, moment);
        Some(self.enter(moment))
    }

    pub fn ask_for(&mut self, colour: Colour, moment: Moment) -> Option<Save> {
        self.online.ask_for_seat(self.seat_of(colour)?, moment);
        Some(self.enter(moment))
    }

    pub fn watch(&mut self, moment: Moment) -> Save {
        self.online.state.own_keys = None;
        self.online.state.access = Access::Read(self.online.state.access.read_key());
        self.enter(moment)
    }

    pub fn enter(&mut self, moment: Moment) -> Save {
        self.stage = Stage::Entered;
        self.online.updated_save(moment)
    }
}
