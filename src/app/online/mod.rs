//! The games in play between devices: it carries the stored ones to relays and back. The game on the board adds the
//! moves made here to the stored game, and this signs them and adds those that arrive. So a move is stored before
//! it is sent, and a reload needs no other state.

mod acting;
pub(crate) mod farewells;
mod game;
pub(crate) mod links;
pub(crate) mod lobby;
mod network;
mod remote;
#[cfg(test)]
mod simulation;
mod speaker;
mod state;
mod stored;
mod view;
mod visit;

use data_encoding::HEXLOWER;

pub(crate) use self::acting::OnlineAction;
use self::farewells::Farewells;
use self::game::OnlineGame;
use self::lobby::Lobby;
use self::network::{Network, Route};
pub(crate) use self::remote::{Doubt, Remote};
use self::speaker::Speaker;
pub(crate) use self::state::relays_in;
use self::visit::{Stage, Visit};
use crate::app::context::Context;
use crate::app::message::{Effect, Moment};
use crate::app::profile::participants::tidy_name;
use crate::app::profile::save::Save;
use crate::online::keys::{KeyMaker, digest};
use crate::online::packed::Unreadable;
use crate::online::relay::{Signal, earliest_after};

/// Only so many games are listened to: the one in view, and those last played.
const MOST_GAMES: usize = 50;
/// Clearing out many games at once must not use up the relays.
const MOST_FAREWELLS: usize = 3;

/// What the player is looking at.
pub(crate) struct Focus<'a> {
    /// The key of the game being played, if it is online.
    pub game: Option<&'a str>,
    pub lobby: Option<&'a Lobby>,
    /// While they are, the relays may be half typed.
    pub is_in_settings: bool,
    /// While they are, a deletion can be undone.
    pub is_in_saves: bool,
    /// Looking through all games waits until the page has started.
    pub has_started: bool,
}

/// What the rest of the app has to act on.
pub(crate) enum News {
    /// This device hosts, has joined or watches this game.
    Entered(Save),
    RematchAgreed(Save),
    /// The dialog has done its work.
    LobbyDone,
}

/// How things stood at the last update, by which a change is known.
#[derive(Default)]
struct Seen {
    game: Option<String>,
    lobby: Option<Lobby>,
    is_visible: bool,
    has_tapped: bool,
    name: String,
    own_relays: Option<String>,
    /// Of the profile.
    revision: Option<u32>,
}

pub(crate) struct OnlinePlay {
    seen: Seen,
    /// The one in view comes first.
    games: Vec<OnlineGame>,
    /// Why the keys of the game in view cannot be read.
    unreadable: Option<Unreadable>,
    visit: Option<Result<Visit, Unreadable>>,
    farewells: Farewells,
    network: Network,
    speaker: Speaker,
    key_maker: KeyMaker,
    /// Whether the lobby has yet to become a game, to close when the seats fill, or to show a check of the relays.
    is_hosting: bool,
    is_awaiting_guests: bool,
    is_check_wanted: bool,
    news: Vec<News>,
}

impl OnlinePlay {
    /// `seed` must be secret and random.
    pub fn new(seed: [u8; 32]) -> OnlinePlay {
        OnlinePlay {
            seen: Seen::default(),
            games: Vec::new(),
            unreadable: None,
            visit: None,
            farewells: Farewells::default(),
            network: Network::default(),
            speaker: Speaker::new(HEXLOWER.encode(&digest("tab", &[&seed]))),
            key_maker: KeyMaker::new(seed),
            is_hosting: false,
            is_awaiting_guests: false,
            is_check_wanted: false,
            news: Vec::new(),
        }
    }

    /// Signs, stores and sends what is due.
    pub fn advance(&mut self, focus: Focus, cx: &mut Context) -> Vec<News> {
        if focus.has_started || focus.game.is_some() {
            self.read_games(focus.game, cx);
        }
        self.follow(&focus, cx);
        self.advance_lobby(cx);
        self.advance_games(focus.is_in_settings, cx);
        if focus.is_in_saves {
            self.farewells.put_off();
        } else if focus.has_started || self.visit.is_some() || !self.farewells.games.is_empty() {
            self.farewells.advance(&self.network, cx);
        }
        self.advance_network(cx);
        std::mem::take(&mut self.news)
    }

    pub fn next_tick(&self, moment: Moment) -> Option<f64> {
        let mut due = vec![self.network.next_tick(), self.speaker.next_tick()];
        if let Some(Ok(visit)) = &self.visit {
            due.extend([visit.next_tick(), visit.online.next_tick(moment.now)]);
        }
        due.extend(self.games.iter().map(|online| online.next_tick(moment.now)));
        earliest_after(moment.now, due)
    }

    /// The player has done something in this tab, so it is the one to sign.
    pub fn notice_player(&mut self, cx: &mut Context) {
        if !self.games.is_empty() {
            self.speaker.take_over(&mut *cx.profile.storage.device);
        }
    }

    /// At a tap: whether it is the first since a friend may do something that is worth a sound.
    pub fn is_first_tap(&mut self) -> bool {
        let is_in_use = self.seen.game.is_some() || self.seen.lobby.is_some();
        is_in_use && !std::mem::replace(&mut self.seen.has_tapped, true)
    }

    pub fn reconnect(&mut self) {
        self.network.restart();
    }

    fn is_in_view(&self, online: &OnlineGame) -> bool {
        self.seen.game.as_ref() == Some(&online.key)
    }

    fn game_in_view(&self) -> Option<&OnlineGame> {
        self.games.iter().find(|online| self.is_in_view(online))
    }

    fn game_in_view_mut(&mut self) -> Option<&mut OnlineGame> {
        self.games.iter_mut().find(|online| self.seen.game.as_ref() == Some(&online.key))
    }

    /// Takes up what has changed in the stored games.
    fn read_games(&mut self, in_view: Option<&str>, cx: &mut Context) {
        let is_other_game = self.seen.game.as_deref() != in_view;
        if self.seen.revision == Some(cx.profile.revision) && !is_other_game {
            return;
        }
        self.seen.revision = Some(cx.profile.revision);
        self.seen.game = in_view.map(String::from);
        self.unreadable = None;
        let mut old = std::mem::take(&mut self.games);
        let had_games = !old.is_empty();
        let mut keys: Vec<&str> = cx.profile.online_keys(cx.moment.seconds()).map(String::as_str).collect();
        keys.extend(in_view);
        keys.sort_unstable();
        keys.dedup();
        for key in keys {
            let Some(stored) = cx.profile.entry(key) else { continue };
            let known = old.iter().position(|online| online.key == key).map(|index| old.swap_remove(index));
            let is_new = known.is_none();
            match OnlineGame::of_stored(stored.key, stored.text, known) {
                Ok(mut online) => {
                    let mut others = old.iter().chain(&self.games);
                    if is_new && let Some(before) = others.find(|other| other.save.id == online.save.after) {
                        online.keep_company(before);
                    }
                    self.games.push(online);
                }
                Err(cause) if in_view == Some(key) => self.unreadable = Some(cause),
                Err(_) => {}
            }
        }
        if !had_games && cx.is_visible {
            self.notice_player(cx);
        }
    }

    /// Takes up what has changed in the page and its settings.
    fn follow(&mut self, focus: &Focus, cx: &mut Context) {
        if cx.is_visible && !self.seen.is_visible {
            self.network.wake(cx.moment.now);
            self.notice_player(cx);
        }
        self.seen.is_visible = cx.is_visible;

        let settings = &cx.profile.settings;
        if settings.relays != self.seen.own_relays {
            self.seen.own_relays = settings.relays.clone();
            self.network.end_checks();
        }

        let is_renamed = settings.name != self.seen.name;
        self.seen.name.clone_from(&settings.name);
        if focus.lobby != self.seen.lobby.as_ref() {
            self.seen.lobby = focus.lobby.cloned();
            self.is_hosting = matches!(focus.lobby, Some(Lobby::Hosting(_)));
            self.is_awaiting_guests = false;
            self.visit = match focus.lobby {
                Some(Lobby::Invited(link)) => Some(Visit::new(link, &mut self.key_maker)),
                _ => None,
            };
        } else if is_renamed
            && focus.lobby == Some(&Lobby::Links)
            && let Some(online) = self.games.iter_mut().find(|online| focus.game == Some(&online.key))
        {
            online.name = tidy_name(&settings.name);
        }
    }

    pub fn hear(&mut self, socket: u32, signal: Signal, cx: &mut Context) {
        let now = cx.moment.now;
        let Some((event, is_live)) = self.network.hear(socket, signal, now) else { return };
        let visited = self.visit.iter_mut().flatten().map(|visit| &mut visit.online);
        for online in self.games.iter_mut().chain(visited).chain(&mut self.farewells.games) {
            if online.channel.tag == event.tag {
                online.receive(&event, is_live, now);
            }
        }
    }

    fn advance_lobby(&mut self, cx: &Context) {
        let moment = cx.moment;
        let name = &cx.profile.settings.name;
        if self.is_check_wanted
            && let Some(relays) = lobby::chosen_relays(cx)
        {
            self.is_check_wanted = false;
            self.network.check(relays.unwrap_or_default(), &mut self.key_maker, moment);
        }
        if self.is_hosting
            && let Some(Lobby::Hosting(save)) = &self.seen.lobby
            && let Some(Ok(relays)) = lobby::chosen_relays(cx)
        {
            self.is_hosting = false;
            let hosted = lobby::host(Save::clone(save), name, relays, &mut self.key_maker, moment);
            self.news.extend(hosted.map(News::Entered));
        }
        if let Some(Ok(visit)) = &mut self.visit {
            self.news.extend(visit.advance(name, &self.network, moment).map(News::Entered));
        }
        let online = self.game_in_view();
        let has_empty_seats = online.is_some_and(|online| online.empty_seats() > 0);
        // The question would lie under the dialog.
        let is_asked = online.is_some_and(|online| online.logs.open_request().is_some());
        match self.seen.lobby {
            Some(Lobby::Links) => {
                if self.is_awaiting_guests && !has_empty_seats {
                    self.news.push(News::LobbyDone);
                }
                self.is_awaiting_guests = has_empty_seats;
            }
            Some(Lobby::Moving)
                if is_asked || online.is_some_and(|online| online.logs.own_seat().is_none()) =>
            {
                self.news.push(News::LobbyDone);
            }
            _ => {}
        }
    }

    fn advance_games(&mut self, is_in_settings: bool, cx: &mut Context) {
        let moment = cx.moment;
        let own_relays = lobby::own_relays(cx).unwrap_or_default();
        let in_view = self.seen.game.as_ref();
        self.games.sort_by_key(|online| (Some(&online.key) != in_view, std::cmp::Reverse(online.save.date)));
        let has_work = || self.games.iter().any(OnlineGame::has_work);
        let may_speak = self.speaker.decide(has_work, moment.now, &mut *cx.profile.storage.device);
        for online in &mut self.games {
            // Where the relays of a game have gone, its players can meet on another that both add.
            if !is_in_settings {
                online.relays.clone_from(&online.state.relays);
                online.relays.extend(own_relays.iter().cloned());
            }
            online.observe(&self.network, cx.is_visible, moment);
            if !may_speak {
                online.keep_quiet();
                continue;
            }
            let is_in_view = Some(&online.key) == in_view;
            online.speak(is_in_view && cx.is_visible, moment);
            let rematch = online.begin_rematch(moment);
            stored::update(online, is_in_view, cx);
            self.news.extend(rematch.map(|rematch| News::RematchAgreed(rematch.updated_save(moment))));
        }
    }

    fn advance_network(&mut self, cx: &mut Context) {
        let mut routes: Vec<Route> = Vec::new();
        if let Some(Ok(visit)) = &self.visit
            && visit.stage != Stage::Asking
        {
            routes.push(visit.online.route(true));
        }
        for online in self.games.iter().take(MOST_GAMES) {
            routes.push(online.route(self.is_in_view(online) && cx.is_visible));
        }
        routes.extend(self.farewells.games.iter().take(MOST_FAREWELLS).map(|online| online.route(false)));
        self.network.advance(&routes, cx.moment.now);
        cx.effects.extend(self.network.orders.drain(..).map(Effect::Socket));
    }
}
