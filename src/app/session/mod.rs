//! What a player would miss after a reload. Each tab has its own session, and a new tab starts from the one last
//! looked at.

mod first_version;
mod text_forms;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::profile::memory::Memory;
use super::profile::storage::Store;
use super::screens::Layer;
use crate::app::context::Context;
use crate::app::dialogs::OpenDialog;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::play::{LeftGame, Play, StoredAt};
use crate::app::screens::stack::Screens;
use crate::game::{Cell, Game, Rules};

pub(crate) const KEY: &str = "fourfall.session";
const VERSION: u32 = 2;

/// Only the game must outlast a release. So the other parts are read one by one, and one that no longer fits is left out.
#[derive(Serialize, Deserialize)]
pub(crate) struct Session {
    version: u32,
    game: LeftGame,
    layers: Option<Box<RawValue>>,
    dialog: Option<Box<RawValue>>,
    board: Option<Box<RawValue>>,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct LeftBoard {
    pub viewpoint: [u64; 3],
    pub aim: Option<Cell>,
    pub is_drawer_open: bool,
}

pub(super) struct Restored {
    pub screens: Screens,
    pub dialog: Option<OpenDialog>,
    pub board: LeftBoard,
}

/// A place for one session, under `KEY`. A refusal is no trouble to report: the games themselves are stored apart.
pub(crate) trait SessionStore {
    fn read(&self) -> Option<Session>;
    fn write(&mut self, session: &Session);
}

impl SessionStore for Memory {
    fn read(&self) -> Option<Session> {
        serde_json::from_str(&self.get(KEY)?).ok()
    }

    fn write(&mut self, session: &Session) {
        let _ = self.set(KEY, &serde_json::to_string(session).unwrap_or_default());
    }
}

pub(crate) struct Sessions {
    pub tab: Box<dyn SessionStore>,
    pub device: Box<dyn SessionStore>,
}

impl Sessions {
    pub(super) fn remember(
        &mut self,
        screens: &Screens,
        dialog: Option<&OpenDialog>,
        board: &LeftBoard,
        is_visible: bool,
    ) {
        let mut session = Session {
            version: VERSION,
            game: screens.play.leave(),
            layers: to_raw_value(&screens.layers).ok(),
            dialog: to_raw_value(&dialog).ok(),
            board: to_raw_value(board).ok(),
        };
        self.tab.write(&session);
        if is_visible {
            session.dialog = None;
            self.device.write(&session);
        }
    }

    pub(super) fn restore(&self, cx: &mut Context) -> Restored {
        let storage = &cx.profile.storage;
        let own = read(&*self.tab, &*storage.tab);
        let is_new_tab = own.is_none();
        let session =
            own.or_else(|| read(&*self.device, &*storage.device)).unwrap_or(Session::of(LeftGame::default()));

        let mut play = Play::take_up(session.game, cx).unwrap_or_else(|| {
            let save = Save::new(Game::new(Rules::default()), Participants::usual(), Origin::Here);
            Play::new(save, StoredAt::default(), cx)
        });
        if is_new_tab {
            play.catch_up(cx);
        }
        let mut layers: Vec<Layer> = part(session.layers);
        layers.retain_mut(|layer| resume(layer, cx));
        let mut dialog: Option<OpenDialog> = part(session.dialog);
        if let Some(dialog) = &mut dialog {
            dialog.resume(cx);
        }
        Restored { screens: Screens { play, layers }, dialog, board: part(session.board) }
    }
}

impl Session {
    fn of(game: LeftGame) -> Session {
        Session { version: VERSION, game, layers: None, dialog: None, board: None }
    }
}

/// `plain` is the same store as `store`, read as text.
fn read(store: &dyn SessionStore, plain: &dyn Store) -> Option<Session> {
    match store.read() {
        Some(session) if session.version == VERSION => Some(session),
        _ => first_version::game_in(plain).map(Session::of),
    }
}

fn part<T: DeserializeOwned + Default>(text: Option<Box<RawValue>>) -> T {
    text.and_then(|text| serde_json::from_str(text.get()).ok()).unwrap_or_default()
}

/// Says whether what was read is possible.
fn resume(layer: &mut Layer, cx: &mut Context) -> bool {
    if let Some(turn) = layer.turn_mut() {
        turn.since = cx.moment.now;
    }
    let shown = layer.shown();
    shown.participants.iter().len() == usize::from(shown.rules.players()) && layer.resume(cx)
}
