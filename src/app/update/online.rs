//! The app's side of online play: invitations, and the games that begin.

use crate::app::dialogs::OpenDialog;
use crate::app::message::Effect;
use crate::app::online::links::{INVITE, SEAT};
use crate::app::online::lobby::Lobby;
use crate::app::online::{Focus, News, Remote};
use crate::app::profile::games::Relation;
use crate::app::profile::save::{Role, Save};
use crate::app::screens::play::{Mode, Play, StoredAt};
use crate::app::state::App;
use crate::notation::Fields;

/// It is quiet after three or four. This only guards against a store that never gives back what it was given.
const MOST_ROUNDS: usize = 10;

impl App {
    /// A link with keys. If its game is here already, that opens, or the latest of its rematches. Having watched it does
    /// not count where the link could give a seat.
    pub(super) fn receive_invitation(&mut self, fields: &Fields) {
        let is_for_playing = fields.has(INVITE) || fields.has(SEAT);
        for key in self.cx.profile.keys_of(&fields.get::<String>("id").unwrap_or_default()) {
            let Some((entry, save)) = self.cx.profile.game(&key) else { continue };
            let mut play = Play::new(save, StoredAt::of(&entry), &mut self.cx);
            while let Some(rematch) = play.begun_rematch(&mut self.cx) {
                play = rematch;
            }
            if play.save.online.as_ref().is_some_and(|online| online.role != Role::Watcher || !is_for_playing)
            {
                self.switch_to(play);
                return;
            }
        }
        self.set_dialog(Some(Lobby::Invited(fields.to_string()).into()));
    }

    /// Tells the game on the board what only online play knows of it.
    pub(super) fn follow_online(&mut self) {
        let play = &mut self.screens.play;
        let remote = match &play.stored_at.key {
            Some(key) if play.mode == Mode::Online => self.online.remote(key, &play.save, self.cx.moment.now),
            _ => Remote::default(),
        };
        play.follow_remote(remote, &mut self.cx);
    }

    /// What online play stores may change the game in view, and that may give it more to do.
    pub(super) fn advance_online(&mut self) {
        for _ in 0..MOST_ROUNDS {
            let play = &self.screens.play;
            let focus = Focus {
                game: if play.mode == Mode::Online { play.stored_at.key.as_deref() } else { None },
                lobby: lobby_in(self.dialog.as_ref()),
                is_in_settings: matches!(self.dialog, Some(OpenDialog::Settings(_))),
                is_in_saves: matches!(self.dialog, Some(OpenDialog::Saves(_))),
                has_started: self.workers.has_started(),
            };
            let revision = self.cx.profile.revision;
            let news = self.online.advance(focus, &mut self.cx);
            if news.is_empty() && self.cx.profile.revision == revision {
                self.follow_online();
                return;
            }
            self.screens.play.notice_storage(&mut self.cx);
            for item in news {
                match item {
                    News::Entered(save) => self.open_online_game(save),
                    News::RematchAgreed(save) => self.begin_rematch(save),
                    News::LobbyDone => {
                        self.set_dialog(None);
                        self.cx.effects.push(Effect::FocusBoard);
                    }
                }
            }
            self.advance_screens();
        }
    }

    fn open_online_game(&mut self, mut save: Save) {
        let was_hosting = matches!(lobby_in(self.dialog.as_ref()), Some(Lobby::Hosting(_)));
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
            self.dialog = Some(Lobby::Links.into());
        }
    }

    /// Unless it has begun already. Where the friends cannot be asked in this game, it takes a new invitation.
    pub(super) fn offer_rematch(&mut self) {
        let Play { save, mode, .. } = &self.screens.play;
        let can_ask =
            *mode == Mode::Online && save.game.outcome().is_some() && save.participants.you().is_some();
        if can_ask
            && self.cx.profile.keys_of(&save.rematch().id).is_empty()
            && !self.online.offer_rematch(self.cx.moment)
        {
            let lobby = Lobby::hosting_like(save, &mut self.cx);
            self.set_dialog(Some(lobby.into()));
        }
    }

    fn begin_rematch(&mut self, mut save: Save) {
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
}

fn lobby_in(dialog: Option<&OpenDialog>) -> Option<&Lobby> {
    if let Some(OpenDialog::Invite(lobby)) = dialog { Some(lobby) } else { None }
}
