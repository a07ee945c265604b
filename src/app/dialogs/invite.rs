//! The dialog for inviting, and for being invited. Online play fills it, and has its actions.

use std::convert::Infallible;

use super::dialog::Dialog;
use crate::app::context::Context;
use crate::app::online::lobby::Lobby;
use crate::app::profile::ids::new_id;
use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::play::{Mode, Play};
use crate::app::screens::stack::Screens;
use crate::game::Player;

impl Lobby {
    pub fn hosting(mut save: Save, cx: &mut Context) -> Lobby {
        save.id = new_id(&mut cx.random);
        if let Some(you) = save.participants.you()
            && !save.participants[you].name.is_empty()
        {
            cx.profile.change_settings(|settings| settings.name = save.participants[you].name.clone());
        }
        cx.fetch_relays();
        Lobby::Hosting(save.into())
    }
}

impl Dialog for Lobby {
    type Action = Infallible;

    /// The links to the online game in view, or else a new one by the rules in view, which a friend begins.
    fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<Lobby> {
        if name != "invite" {
            return None;
        }
        let Play { save, mode, .. } = &screens.play;
        if *mode == Mode::Online {
            return Some(Lobby::Links);
        }
        let mut participants = save.participants.clone();
        let host = participants.you().unwrap_or(Player::First);
        for participant in participants.iter_mut() {
            participant.controller = Controller::Away;
        }
        participants[host].controller = Controller::Here;
        participants.start_with(host.next(save.game.rules().players()));
        let new = Save::new(save.game.restarted(), participants, Origin::Here);
        Some(Lobby::hosting(Save { timer: save.timer, clock: save.clock, ..new }, cx))
    }

    fn name(&self) -> &'static str {
        if matches!(self, Lobby::Invited(_)) { "join" } else { "invite" }
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.fetch_relays();
    }
}
