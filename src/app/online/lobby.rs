//! Making an invitation.

use serde::{Deserialize, Serialize};

use super::game::OnlineGame;
use super::state::OnlineState;
use crate::app::context::Context;
use crate::app::message::Moment;
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::profile::save::Save;
use crate::online::address::{self, BadList, MOST_RELAYS};
use crate::online::keys::KeyMaker;
use crate::online::pass::Access;
use crate::words::{Text, say};

/// What the dialog for online play is open on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Lobby {
    /// A game to which friends are to be invited.
    Hosting(Box<Save>),
    /// The links to the game in view.
    Links,
    /// The link that takes the player's seat in it to another device.
    Moving,
    /// The fields of a link that has arrived.
    Invited(String),
}

fn read_relays(text: &str) -> Result<Vec<String>, Text> {
    address::read_list(text).map_err(|bad| match bad {
        BadList::NoAddress(word) => say!("no-relay-address", word = isolated(&tidy_name(&word))),
        BadList::TooMany => say!("too-many-relays", most = MOST_RELAYS),
    })
}

/// Those that the player has chosen in Settings.
pub(super) fn own_relays(cx: &Context) -> Result<Vec<String>, Text> {
    read_relays(cx.profile.settings.relays.as_deref().unwrap_or_default())
}

/// Those for a new game. `None` while the usual ones are on their way.
pub(super) fn chosen_relays(cx: &Context) -> Option<Result<Vec<String>, Text>> {
    let relays = match own_relays(cx) {
        Ok(own) if own.is_empty() => read_relays(cx.usual_relays.as_ref()?),
        own => own,
    };
    if relays.as_ref().is_ok_and(Vec::is_empty) {
        return Some(Err(say!("no-relays")));
    }
    Some(relays)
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
    let access = Access::Play(key_maker.secret());
    let mut state = OnlineState::new(access, save.participants.you()?, signer.public_key(), relays);
    state.own_keys = Some((signer.private_key(), signer.public_key()));
    let mut online = OnlineGame::new(save, state).ok()?;
    online.name = tidy_name(name);
    Some(online.updated_save(moment))
}
