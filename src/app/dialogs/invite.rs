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

    /// A new game by the rules of `save`, which a friend begins.
    pub fn hosting_like(save: &Save, cx: &mut Context) -> Lobby {
        let mut participants = save.participants.clone();
        let host = participants.you().unwrap_or(Player::First);
        for participant in participants.iter_mut() {
            participant.controller = Controller::Away;
        }
        participants[host].controller = Controller::Here;
        participants.start_with(host.next(save.game.rules().players()));
        let new = Save::new(save.game.restarted(), participants, Origin::Here);
        Lobby::hosting(Save { timer: save.timer, clock: save.clock, ..new }, cx)
    }
}

impl Dialog for Lobby {
    type Action = Infallible;

    /// The links to the online game in view, or else a new one by the rules in view.
    fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<Lobby> {
        let Play { save, mode, .. } = &screens.play;
        match name {
            "invite" if *mode == Mode::Online => Some(Lobby::Links),
            "invite" => Some(Lobby::hosting_like(save, cx)),
            "move" if *mode == Mode::Online => Some(Lobby::Moving),
            _ => None,
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Lobby::Hosting(_) | Lobby::Links => "invite",
            Lobby::Moving => "move",
            Lobby::Invited(_) => "join",
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.fetch_relays();
    }
}
