//! Making an invitation, and taking one up.

use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use super::links;
use super::state::OnlineState;
use crate::app::context::Context;
use crate::app::message::Moment;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::profile::save::Save;
use crate::online::address::{
    BadList, MOST_RELAYS, {self},
};
use crate::online::keys::KeyMaker;
use crate::online::packed::Unreadable;
use crate::online::pass::Access;
use crate::words::{Text, say};

/// How long a guest looks who has come already: in all, and once the first relay has answered.
const LOOKING_MILLIS: f64 = 4000.0;
const AFTER_FIRST_MILLIS: f64 = 700.0;

/// What the dialog for online play is open on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lobby {
    /// A game to which friends are to be invited.
    Hosting(Box<Save>),
    /// The links to the game in view.
    Links,
    /// The fields of a link that has arrived.
    Invited(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Stage {
    /// Nothing has left the device.
    Asking,
    Looking {
        since: f64,
    },
    Full,
    Entered,
}

/// An invitation that has arrived.
pub(super) struct Visit {
    pub online: OnlineGame,
    pub stage: Stage,
}

fn relays_in(text: &str) -> Result<Vec<String>, Text> {
    address::read_list(text).map_err(|bad| match bad {
        BadList::NoAddress(word) => say!("no-relay-address", word = isolated(&tidy_name(&word))),
        BadList::TooMany => say!("too-many-relays", most = MOST_RELAYS),
    })
}

/// Those that the player has chosen in Settings.
pub(super) fn own_relays(cx: &Context) -> Result<Vec<String>, Text> {
    relays_in(cx.profile.settings.relays.as_deref().unwrap_or_default())
}

/// Those for a new game. `None` while the usual ones are on their way.
pub(super) fn chosen_relays(cx: &Context) -> Option<Result<Vec<String>, Text>> {
    let relays = match own_relays(cx) {
        Ok(own) if own.is_empty() => relays_in(cx.usual_relays.as_ref()?),
        own => own,
    };
    Some(relays.and_then(|relays| if relays.is_empty() { Err(say!("no-relays")) } else { Ok(relays) }))
}

/// The online game that `save` becomes, with this device as its host.
pub(super) fn host(
    save: Save,
    name: &str,
    relays: Vec<String>,
    key_maker: &mut KeyMaker,
    moment: Moment,
) -> Option<Save> {
    let signer = key_maker.signer();
    let mut state = OnlineState::new(
        Access::Play(key_maker.secret()),
        save.participants.you()?,
        signer.public_key(),
        relays,
    );
    state.own_keys = Some((signer.private_key(), signer.public_key()));
    let mut online = OnlineGame::new(save, state).ok()?;
    online.name = tidy_name(name);
    Some(online.updated_save(moment))
}

impl Visit {
    pub fn new(link: &str, key_maker: &mut KeyMaker) -> Result<Visit, Unreadable> {
        let (mut save, mut state) = links::read(link)?;
        save.participants.seat_here(&[]);
        if state.access.secret().is_some() {
            let signer = key_maker.signer();
            state.own_keys = Some((signer.private_key(), signer.public_key()));
        }
        Ok(Visit { online: OnlineGame::new(save, state)?, stage: Stage::Asking })
    }

    pub fn is_for_playing(&self) -> bool {
        self.online.state.access.secret().is_some()
    }

    pub fn next_tick(&self) -> Option<f64> {
        let Stage::Looking { since } = self.stage else { return None };
        let after_first = self.online.reach.working_since.map(|first| first + AFTER_FIRST_MILLIS);
        Some(
            after_first.map_or(since + LOOKING_MILLIS, |after_first| after_first.min(since + LOOKING_MILLIS)),
        )
    }

    /// Once it has looked and found a seat, the game to open.
    pub fn advance(&mut self, name: &str, moment: Moment) -> Option<Save> {
        if moment.now < self.next_tick()? && !self.online.reach.have_all_answered {
            return None;
        }
        let Some(seat) = self.online.logs.seat_to_take() else {
            self.stage = Stage::Full;
            return None;
        };
        self.stage = Stage::Entered;
        self.online.name = tidy_name(name);
        if self.online.name.is_empty() {
            self.online.name = self.online.save.participants[seat].name.clone();
        }
        self.online.speak(false, moment);
        Some(self.online.updated_save(moment))
    }

    pub fn watch(&mut self, moment: Moment) -> Save {
        self.stage = Stage::Entered;
        self.online.state.own_keys = None;
        self.online.state.access = Access::Read(self.online.state.access.read_key());
        self.online.updated_save(moment)
    }
}
