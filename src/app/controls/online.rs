//! The app's side of online play: invitations, and what the courier brings.

use crate::app::dialogs::Dialog;
use crate::app::letters::{FromCourier, INVITE, Lobby, Scene};
use crate::app::message::{Effect, Sound};
use crate::app::participants::Controller;
use crate::app::play::{Mode, Play, StoredAt};
use crate::app::profile::games::{Relation, StoredGame};
use crate::app::profile::save::{Origin, Role, Save, new_id};
use crate::app::profile::storage::digest;
use crate::app::state::App;
use crate::game::Player;
use crate::notation::Fields;

impl App {
    pub(super) fn fetch_relays(&mut self) {
        if self.post.usual_relays.as_ref().is_none_or(String::is_empty) {
            self.post.usual_relays = None;
            self.cx.effects.push(Effect::FetchRelays);
        }
    }

    /// The links to the online game in view, or else a new one by the rules in view, which a friend begins.
    pub(super) fn open_invitation(&mut self) {
        let Play { save, mode, .. } = &self.screens.play;
        if *mode == Mode::Online {
            return self.set_dialog(Some(Dialog::Online(Lobby::Links)));
        }
        let mut participants = save.participants.clone();
        let host = participants.you().unwrap_or(Player::First);
        for participant in participants.iter_mut() {
            participant.controller = Controller::Away;
        }
        participants[host].controller = Controller::Here;
        participants.start_with(host.next(save.game.rules().players()));
        let new = Save::new(save.game.restarted(), participants, Origin::Here);
        self.host(Save { timer: save.timer, clock: save.clock, ..new });
    }

    pub(super) fn host(&mut self, mut save: Save) {
        save.id = new_id(&mut self.cx.random);
        if let Some(you) = save.participants.you()
            && !save.participants[you].name.is_empty()
        {
            self.cx.profile.change_settings(|settings| settings.name = save.participants[you].name.clone());
        }
        self.fetch_relays();
        self.set_dialog(Some(Dialog::Online(Lobby::Hosting(save.to_text()))));
    }

    /// A link with keys. If its game is here already, that opens, or the latest of its rematches.
    pub(super) fn receive_invitation(&mut self, fields: &Fields) {
        for key in self.cx.profile.keys_of(&fields.get::<String>("id").unwrap_or_default()) {
            if let Some((entry, save)) = self.cx.profile.game(&key)
                && save
                    .online
                    .as_ref()
                    .is_some_and(|online| online.role != Role::Watcher || !fields.has(INVITE))
            {
                let mut play = Play::new(save, StoredAt::of(&entry), &mut self.cx);
                while let Some(rematch) = play.begun_rematch(&mut self.cx) {
                    play = rematch;
                }
                return self.switch_to(play);
            }
        }
        self.set_dialog(Some(Dialog::Online(Lobby::Invited(fields.to_string()))));
    }

    pub(super) fn hear_courier(&mut self, letter: FromCourier) {
        let cx = &mut self.cx;
        match letter {
            FromCourier::Ready => self.post.hear_of_loading(true, cx.moment.now),
            FromCourier::Failed => self.post.hear_of_loading(false, cx.moment.now),
            FromCourier::Store { key, replaces, text } => {
                if cx.profile.entry(&key).is_some_and(|stored| digest(&stored.text) == replaces) {
                    let _ = cx.profile.put(&StoredGame { key, text });
                } else {
                    cx.profile.notice(&key);
                }
                self.screens.play.notice_storage(cx);
            }
            FromCourier::Open(text) => self.open_online_game(&text),
            FromCourier::Rematch(text) => self.begin_rematch(&text),
            FromCourier::CloseLobby => {
                self.set_dialog(None);
                self.cx.effects.push(Effect::FocusBoard);
            }
            FromCourier::Tell(news) => cx.tell(news),
            FromCourier::Chime => cx.sound(Sound::Point, 200.0),
            FromCourier::Copy(link) => cx.effects.push(Effect::Copy(link)),
            FromCourier::ShareLink(link) => cx.effects.push(Effect::ShareLink(link)),
        }
    }

    fn open_online_game(&mut self, text: &str) {
        let Ok(mut save) = Save::parse(text) else { return };
        let was_hosting = matches!(self.dialog, Some(Dialog::Online(Lobby::Hosting(_))));
        let cx = &mut self.cx;
        // It takes the place of a copy that was only watched.
        let copy = cx.profile.closest_copy(&save, &cx.profile.keys_of(&save.id));
        let mut stored_at = match copy {
            Some(copy) if copy.relation != Relation::Different && copy.save.online.is_some() => {
                StoredAt::of(&copy.entry)
            }
            _ => StoredAt::default(),
        };
        stored_at.store(&mut save, cx);
        let play = Play::new(save, stored_at, cx);
        self.switch_to(play);
        if was_hosting {
            self.cx.effects.retain(|effect| *effect != Effect::FocusBoard);
            self.dialog = Some(Dialog::Online(Lobby::Links));
        }
    }

    fn begin_rematch(&mut self, text: &str) {
        let Ok(mut save) = Save::parse(text) else { return };
        if self.cx.profile.keys_of(&save.id).is_empty() {
            StoredAt::default().store(&mut save, &mut self.cx);
        }
        if self.screens.play.save.id == save.after {
            self.screens.play.rematch(&mut self.cx);
            self.screens.close_study_of_play();
        }
    }

    /// Another tab's word of a change comes late, and an online move must be made on the latest game.
    pub(super) fn catch_up_online(&mut self) {
        let play = &mut self.screens.play;
        if play.mode == Mode::Online
            && play.stored_at.is_stale(&self.cx)
            && let Some(key) = &play.stored_at.key
        {
            self.cx.profile.notice(key);
            play.notice_storage(&mut self.cx);
        }
    }

    pub(super) fn keep_courier_posted(&mut self) {
        let play = &self.screens.play;
        let game = if play.mode == Mode::Online { play.stored_at.key.clone() } else { None };
        let lobby = if let Some(Dialog::Online(lobby)) = &self.dialog { Some(lobby.clone()) } else { None };
        if !self.post.is_ready() {
            // Looking through the games can wait until the first move is possible.
            let has_games = self.thinker.has_started()
                && self.cx.profile.online_keys(self.cx.moment.seconds()).next().is_some();
            let is_wanted = has_games || game.is_some() || lobby.is_some() || self.post.press.is_some();
            return self.post.load(is_wanted, &mut self.cx);
        }
        let settings = &self.cx.profile.settings;
        let scene = Scene {
            game,
            is_visible: self.is_visible,
            lobby,
            is_in_settings: matches!(self.dialog, Some(Dialog::Settings)),
            address: self.address.clone(),
            name: settings.name.clone(),
            own_relays: settings.relays.clone(),
            usual_relays: self.post.usual_relays.clone(),
        };
        self.post.send(scene, &mut self.cx);
    }
}
