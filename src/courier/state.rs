//! Everything that the courier knows, and how each input changes it.

use data_encoding::HEXLOWER;

use super::command::{Button, Command};
use super::game::OnlineGame;
use super::links;
use super::lobby::{self, Stage, Visit};
use super::network::{Network, Route, SocketOrder};
use super::speaker::Speaker;
use crate::app::letters::{FromCourier, Lobby, Scene, ToCourier};
use crate::app::moment::Moment;
use crate::app::participants::tidy_name;
use crate::app::profile::save::Save;
use crate::app::profile::storage::Store;
use crate::online::keys::{KeyMaker, digest};
use crate::online::packed::Unreadable;
use crate::online::pass::Access;
use crate::online::relay::Signal;
use crate::online::statement::{Act, Offer};
use crate::words::{Text, say};

/// Only so many games are listened to: the one in view, and those last played.
const MOST_GAMES: usize = 50;

#[derive(Clone, Debug)]
pub(crate) enum Input {
    Letter(ToCourier),
    Socket(u32, Signal),
    /// The player has pressed something in this tab.
    Touched,
    NetworkChanged,
    Tick,
}

pub(crate) struct Courier {
    pub(super) moment: Moment,
    pub(super) scene: Scene,
    /// The one in view comes first.
    pub(super) games: Vec<OnlineGame>,
    /// The keys of the games whose tickets cannot be read.
    pub(super) unreadable: Vec<(String, Unreadable)>,
    pub(super) visit: Option<Result<Visit, Unreadable>>,
    pub(super) network: Network,
    pub(super) has_share_sheet: bool,
    speaker: Speaker,
    key_maker: KeyMaker,
    /// Whether the lobby has yet to become a game, to close when the seats fill, or to show a check of the relays.
    is_hosting: bool,
    is_awaiting_guests: bool,
    is_check_wanted: bool,
    letters: Vec<FromCourier>,
}

impl Courier {
    /// `seed` must be secret and random.
    pub fn new(store: Box<dyn Store>, seed: [u8; 32], has_share_sheet: bool) -> Courier {
        Courier {
            moment: Moment::default(),
            scene: Scene::default(),
            games: Vec::new(),
            unreadable: Vec::new(),
            visit: None,
            network: Network::default(),
            has_share_sheet,
            speaker: Speaker::new(store, HEXLOWER.encode(&digest("tab", &[&seed]))),
            key_maker: KeyMaker::new(seed),
            is_hosting: false,
            is_awaiting_guests: false,
            is_check_wanted: false,
            letters: Vec::new(),
        }
    }

    pub fn update(&mut self, input: Input, moment: Moment) -> (Vec<SocketOrder>, Vec<FromCourier>) {
        self.moment = moment;
        match input {
            Input::Letter(ToCourier::Games(games)) => self.take_games(games),
            Input::Letter(ToCourier::Scene(scene)) => self.take_scene(scene),
            Input::Letter(ToCourier::Rematch) => self.obey(Command::Agree(Offer::Rematch)),
            Input::Letter(ToCourier::Press(value)) => {
                if let Ok(command) = value.parse() {
                    self.obey(command);
                }
            }
            Input::Socket(socket, signal) => self.hear(socket, signal),
            Input::Touched => self.speaker.take_over(),
            Input::NetworkChanged => self.network.restart(),
            Input::Tick => {}
        }
        self.advance_lobby();
        self.advance_games();
        self.advance_network();
        (std::mem::take(&mut self.network.orders), std::mem::take(&mut self.letters))
    }

    pub fn next_tick(&self) -> Option<f64> {
        let of_visit = self.visit.iter().flatten().filter_map(Visit::next_tick);
        let of_games = self.games.iter().filter_map(|online| online.next_tick(self.moment));
        of_games
            .chain(of_visit)
            .chain(self.network.next_tick())
            .chain(self.speaker.next_tick())
            .reduce(f64::min)
    }

    pub(super) fn is_in_view(&self, online: &OnlineGame) -> bool {
        self.scene.game.as_ref() == Some(&online.key)
    }

    pub(super) fn game_in_view(&self) -> Option<&OnlineGame> {
        self.games.iter().find(|online| self.is_in_view(online))
    }

    pub(super) fn link_to(&self, online: &OnlineGame, access: Access) -> String {
        links::write(&self.scene.address, &online.save, &online.state, access)
    }

    fn take_games(&mut self, games: Vec<(String, String)>) {
        let mut old = std::mem::take(&mut self.games);
        self.unreadable.clear();
        for (key, text) in games {
            if self.games.iter().any(|online| online.key == key) {
                continue;
            }
            let known = old.iter().position(|online| online.key == key).map(|index| old.swap_remove(index));
            match OnlineGame::of_stored(key.clone(), text, known) {
                Ok(online) => self.games.push(online),
                Err(cause) => self.unreadable.push((key, cause)),
            }
        }
    }

    fn take_scene(&mut self, scene: Scene) {
        let old = std::mem::replace(&mut self.scene, scene);
        let scene = &self.scene;
        if scene.is_visible && !old.is_visible {
            self.network.wake(self.moment.now);
        }
        if scene.is_visible && (!old.is_visible || scene.lobby != old.lobby) {
            self.speaker.take_over();
        }
        if scene.own_relays != old.own_relays {
            self.network.check(Vec::new(), &mut self.key_maker, 0, 0.0);
        }
        if scene.lobby != old.lobby {
            self.is_hosting = matches!(scene.lobby, Some(Lobby::Hosting(_)));
            self.is_awaiting_guests = false;
            self.visit = match &scene.lobby {
                Some(Lobby::Invited(link)) => Some(Visit::new(link, &mut self.key_maker)),
                _ => None,
            };
        } else if scene.name != old.name
            && scene.lobby == Some(Lobby::Links)
            && let Some(online) =
                self.games.iter_mut().find(|online| scene.game.as_ref() == Some(&online.key))
        {
            self.speaker.take_over();
            online.name = tidy_name(&scene.name);
        }
    }

    fn hear(&mut self, socket: u32, signal: Signal) {
        let now = self.moment.now;
        let Some((event, is_live)) = self.network.hear(socket, signal, now) else { return };
        let visited = self.visit.iter_mut().flatten().map(|visit| &mut visit.online);
        for online in self.games.iter_mut().chain(visited).filter(|online| online.channel.tag == event.tag) {
            let asked_before = online.open_offer();
            online.receive(&event, is_live, now);
            if online.open_offer().is_some_and(|offer| Some(offer) != asked_before)
                && self.speaker.is_this_tab()
            {
                self.letters.push(FromCourier::Chime);
                if self.scene.game.as_ref() != Some(&online.key) {
                    let players = online.save.participants.versus();
                    self.letters.push(FromCourier::Tell(say!("offer-elsewhere", players = players)));
                }
            }
        }
    }

    fn obey(&mut self, command: Command) {
        self.speaker.take_over();
        let moment = self.moment;
        match (command, &mut self.visit) {
            (Command::Plain(Button::CheckRelays), _) => self.is_check_wanted = true,
            (Command::Plain(Button::Join), Some(Ok(visit))) if visit.stage == Stage::Asking => {
                visit.stage = Stage::Looking { since: moment.now };
            }
            (Command::Plain(Button::Watch), Some(Ok(visit))) if visit.stage != Stage::Entered => {
                self.letters.push(FromCourier::Open(visit.watch(moment).to_text()));
            }
            _ => {
                if let Some(index) = self.games.iter().position(|online| self.is_in_view(online)) {
                    self.obey_in_game(command, index);
                }
            }
        }
    }

    fn obey_in_game(&mut self, command: Command, index: usize) {
        let moment = self.moment;
        let access = self.games[index].state.access;
        let invitation = self.link_to(&self.games[index], access);
        let watch_link = self.link_to(&self.games[index], Access::Read(access.read_key()));
        let online = &mut self.games[index];
        match command {
            Command::Agree(offer) if online.is_open_for(offer) => {
                let is_asked = online.logs.replay.seats_that(Act::Ask(offer)).next().is_some();
                online.act(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) }, moment);
            }
            Command::Decline(offer) if online.open_offer() == Some(offer) => {
                _ = online.act(Act::Decline(offer), moment)
            }
            Command::React(reaction) => online.react(reaction, moment),
            Command::Plain(Button::Claim) => online.press_claim(moment.now),
            Command::Plain(Button::CopyInvitation) => self.letters.push(FromCourier::Copy(invitation)),
            Command::Plain(Button::SendInvitation) => self.letters.push(FromCourier::ShareLink(invitation)),
            Command::Plain(Button::CopyWatchLink) => self.letters.push(FromCourier::Copy(watch_link)),
            Command::Agree(_) | Command::Decline(_) | Command::Plain(_) => {}
        }
    }

    fn advance_lobby(&mut self) {
        let moment = self.moment;
        if self.is_check_wanted
            && let Some(relays) = lobby::chosen_relays(&self.scene)
        {
            self.is_check_wanted = false;
            self.network.check(relays.unwrap_or_default(), &mut self.key_maker, moment.seconds(), moment.now);
        }
        let mut opened = None;
        if self.is_hosting
            && let Some(Lobby::Hosting(draft)) = &self.scene.lobby
            && let Some(Ok(relays)) = lobby::chosen_relays(&self.scene)
        {
            self.is_hosting = false;
            opened = lobby::host(draft, &self.scene.name, relays, &mut self.key_maker, moment);
        }
        if let Some(Ok(visit)) = &mut self.visit {
            let reach = self.network.reach(&visit.online.relays, visit.online.channel.tag, None);
            visit.online.age(reach, moment.now);
            opened = visit.advance(&self.scene.name, moment);
        }
        self.letters.extend(opened.map(|save| FromCourier::Open(save.to_text())));
        if self.scene.lobby == Some(Lobby::Links) {
            let has_empty_seats = self.game_in_view().is_some_and(|online| online.empty_seats() > 0);
            if std::mem::replace(&mut self.is_awaiting_guests, has_empty_seats) && !has_empty_seats {
                self.letters.push(FromCourier::CloseLobby);
            }
        }
    }

    fn advance_games(&mut self) {
        let moment = self.moment;
        let own_relays = lobby::own_relays(&self.scene).unwrap_or_default();
        let in_view = self.scene.game.as_ref();
        self.games.sort_by_key(|online| (Some(&online.key) != in_view, std::cmp::Reverse(online.save.date)));
        let may_speak = self.speaker.decide(|| self.games.iter().any(OnlineGame::has_work), moment.now);
        for online in &mut self.games {
            // Where the relays of a game have gone, its players can meet on another that both add.
            if !self.scene.is_in_settings {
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
            online.speak(is_in_view && self.scene.is_visible, moment);
            let rematch = online.begin_rematch(moment);
            let save = online.updated_save(moment);
            if let Some(letter) = online.letter_to_store(&save) {
                self.letters.push(letter);
                self.letters.extend(news(&online.save, &save, is_in_view).map(FromCourier::Tell));
                if is_new_turn(&online.save, &save) && !(is_in_view && self.scene.is_visible) {
                    self.letters.push(FromCourier::Chime);
                }
            }
            self.letters.extend(rematch.map(|save| FromCourier::Rematch(save.to_text())));
        }
    }

    fn advance_network(&mut self) {
        let visit = self.visit.iter().flatten().filter(|visit| visit.stage != Stage::Asking);
        let mut routes: Vec<Route> = visit.map(|visit| visit.online.route(true)).collect();
        for online in self.games.iter().take(MOST_GAMES) {
            routes.push(online.route(self.is_in_view(online) && self.scene.is_visible));
        }
        self.network.advance(&routes, self.moment.now);
    }
}

fn is_new_turn(old: &Save, new: &Save) -> bool {
    let is_own_turn = |save: &Save| save.game.turn().is_some_and(|mover| save.participants.is_here(mover));
    is_own_turn(new) && !is_own_turn(old)
}

/// What the board does not show by itself.
fn news(old: &Save, new: &Save, is_in_view: bool) -> Option<Text> {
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
