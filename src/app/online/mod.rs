//! The games in play between devices: it carries the stored ones to relays and back. The game on the board adds the
//! moves made here to the stored game, and this signs them and adds those that arrive. So a move is stored before
//! it is sent, and a reload needs no other state.

mod game;
pub(crate) mod links;
pub(crate) mod lobby;
mod network;
mod speaker;
mod state;
mod view;

use data_encoding::HEXLOWER;

use self::game::OnlineGame;
use self::lobby::{Lobby, Stage, Visit};
use self::network::{Network, Route};
use self::speaker::Speaker;
pub(crate) use self::state::relays_in;
use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::message::{Effect, Moment, Sound};
use crate::app::profile::games::StoredGame;
use crate::app::profile::participants::tidy_name;
use crate::app::profile::save::Save;
use crate::online::keys::{KeyMaker, digest};
use crate::online::packed::Unreadable;
use crate::online::relay::Signal;
use crate::online::statement::{Act, Offer, Reaction};
use crate::words::{Text, say};

/// Only so many games are listened to: the one in view, and those last played.
const MOST_GAMES: usize = 50;
const CHIME_DELAY_MILLIS: f64 = 200.0;

actions! {
    enum OnlineAction {
        "agree" => Agree(offer: Offer),
        "decline" => Decline(offer: Offer),
        "react" => React(reaction: Reaction),
        "claim" => Claim,
        "join" => Join,
        "watch" => Watch,
        "copy-invitation" => CopyInvitation,
        "send-invitation" => SendInvitation,
        "copy-watch-link" => CopyWatchLink,
        "check-relays" => CheckRelays,
    }
}

/// What the player is looking at.
pub(crate) struct Focus<'a> {
    /// The key of the game being played, if it is online.
    pub game: Option<&'a str>,
    pub lobby: Option<&'a Lobby>,
    /// While they are, the relays may be half typed.
    pub is_in_settings: bool,
    /// Looking through all games waits until the page has started.
    pub has_started: bool,
}

/// What the rest of the app has to act on.
pub(crate) enum News {
    /// This device hosts, has joined or watches this game.
    Entered(Save),
    RematchAgreed(Save),
    SeatsFilled,
}

/// How things stood at the last update, by which a change is known.
#[derive(Default)]
struct Seen {
    game: Option<String>,
    lobby: Option<Lobby>,
    is_visible: bool,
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
        self.advance_network(cx);
        std::mem::take(&mut self.news)
    }

    pub fn next_tick(&self, moment: Moment) -> Option<f64> {
        let mut due = vec![self.network.next_tick(), self.speaker.next_tick()];
        due.extend(self.visit.iter().flatten().map(Visit::next_tick));
        due.extend(self.games.iter().map(|online| online.next_tick(moment)));
        due.into_iter().flatten().reduce(f64::min)
    }

    /// The player has done something in this tab, so it is the one to sign.
    pub fn notice_player(&mut self, cx: &mut Context) {
        if !self.games.is_empty() {
            self.speaker.take_over(&mut *cx.profile.storage.device);
        }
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
            match OnlineGame::of_stored(stored.key, stored.text, known) {
                Ok(online) => self.games.push(online),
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
        for online in self.games.iter_mut().chain(visited) {
            if online.channel.tag != event.tag {
                continue;
            }
            let asked_before = online.open_offer();
            online.receive(&event, is_live, now);
            let is_asked = online.open_offer().is_some() && online.open_offer() != asked_before;
            if is_asked && self.speaker.is_this_tab(&*cx.profile.storage.device) {
                cx.sound(Sound::Point, CHIME_DELAY_MILLIS);
                if self.seen.game.as_ref() != Some(&online.key) {
                    cx.tell(say!("offer-elsewhere", players = online.save.participants.versus()));
                }
            }
        }
    }

    pub fn act(&mut self, action: OnlineAction, cx: &mut Context) {
        match (&action, &mut self.visit) {
            (OnlineAction::CheckRelays, _) => self.is_check_wanted = true,
            (OnlineAction::Join, Some(Ok(visit))) if visit.stage == Stage::Asking => {
                visit.stage = Stage::Looking { since: cx.moment.now };
            }
            (OnlineAction::Watch, Some(Ok(visit))) if visit.stage != Stage::Entered => {
                self.news.push(News::Entered(visit.watch(cx.moment)));
            }
            _ => {
                if let Some(index) = self.games.iter().position(|online| self.is_in_view(online)) {
                    act_in_game(&mut self.games[index], action, cx);
                }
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
            let reach = self.network.reach(&visit.online.relays, visit.online.channel.tag, None);
            visit.online.age(reach, moment.now);
            self.news.extend(visit.advance(name, moment).map(News::Entered));
        }
        if self.seen.lobby == Some(Lobby::Links) {
            let has_empty_seats = self.game_in_view().is_some_and(|online| online.empty_seats() > 0);
            if self.is_awaiting_guests && !has_empty_seats {
                self.news.push(News::SeatsFilled);
            }
            self.is_awaiting_guests = has_empty_seats;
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
            let own_event = online.logs.own_message().map(|own| own.event.id);
            online.age(self.network.reach(&online.relays, online.channel.tag, own_event), moment.now);
            online.advance_claim(moment);
            if !may_speak {
                online.keep_quiet();
                continue;
            }
            let is_in_view = Some(&online.key) == in_view;
            online.speak(is_in_view && cx.is_visible, moment);
            let rematch = online.begin_rematch(moment);
            store(online, is_in_view, cx);
            self.news.extend(rematch.map(News::RematchAgreed));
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
        self.network.advance(&routes, cx.moment.now);
        cx.effects.extend(self.network.orders.drain(..).map(Effect::Socket));
    }
}

fn act_in_game(online: &mut OnlineGame, action: OnlineAction, cx: &mut Context) {
    let moment = cx.moment;
    match action {
        OnlineAction::Agree(offer) if online.is_open_for(offer) => {
            let is_asked = online.logs.replay.seats_that(Act::Ask(offer)).next().is_some();
            online.act(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) }, moment);
        }
        OnlineAction::Decline(offer) if online.open_offer() == Some(offer) => {
            online.act(Act::Decline(offer), moment);
        }
        OnlineAction::React(reaction) => online.react(reaction, moment),
        OnlineAction::Claim => online.press_claim(moment.now),
        OnlineAction::CopyInvitation => cx.effects.push(Effect::Copy(links::invitation(&cx.address, online))),
        OnlineAction::SendInvitation => {
            cx.effects.push(Effect::ShareLink(links::invitation(&cx.address, online)))
        }
        OnlineAction::CopyWatchLink => {
            cx.effects.push(Effect::Copy(links::for_watching(&cx.address, online)))
        }
        _ => {}
    }
}

/// Writes what has been signed or has arrived into the stored game, unless another tab has just changed that.
fn store(online: &OnlineGame, is_in_view: bool, cx: &mut Context) {
    let save = online.updated_save(cx.moment);
    let text = save.to_text();
    if text == online.stored {
        return;
    }
    if cx.profile.entry(&online.key).is_none_or(|stored| stored.text != online.stored) {
        cx.profile.notice(&online.key);
        return;
    }
    let _ = cx.profile.put(&StoredGame { key: online.key.clone(), text });
    if let Some(notice) = notice_of(&online.save, &save, is_in_view) {
        cx.tell(notice);
    }
    if is_new_turn(&online.save, &save) && !(is_in_view && cx.is_visible) {
        cx.sound(Sound::Point, CHIME_DELAY_MILLIS);
    }
}

fn is_new_turn(old: &Save, new: &Save) -> bool {
    let is_own_turn = |save: &Save| save.game.turn().is_some_and(|mover| save.participants.is_here(mover));
    is_own_turn(new) && !is_own_turn(old)
}

/// What the board does not show by itself.
fn notice_of(old: &Save, new: &Save, is_in_view: bool) -> Option<Text> {
    let players = new.participants.versus();
    if old.participants.you().is_some() && new.participants.you().is_none() {
        Some(say!("seat-was-taken"))
    } else if is_in_view {
        (new.help.takebacks > old.help.takebacks).then(|| say!("taken-back"))
    } else if is_new_turn(old, new) {
        Some(say!("turn-elsewhere", players = players))
    } else {
        (old.game.outcome().is_none() && new.game.outcome().is_some())
            .then(|| say!("ended-elsewhere", players = players))
    }
}
