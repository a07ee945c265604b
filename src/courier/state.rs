//! Everything that the courier knows, and how each input changes it.

use data_encoding::HEXLOWER;

use super::command::{Button, Command};
use super::links;
use super::lobby::{self, Stage, Visit};
use super::network::{Network, Route, SocketOrder};
use super::room::Room;
use super::speaker::Speaker;
use crate::app::letters::{FromCourier, Lobby, Scene, ToCourier};
use crate::app::moment::Moment;
use crate::app::participants::tidy_name;
use crate::app::profile::save::Save;
use crate::app::profile::storage::Store;
use crate::online::keys::{Locksmith, digest};
use crate::online::packed::Unreadable;
use crate::online::pass::Access;
use crate::online::relay::Signal;
use crate::online::statement::{Act, Offer};
use crate::words::{Text, say};

/// Only so many games are listened to: the one in view, and those last played.
const MOST_ROOMS: usize = 50;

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
    pub(super) rooms: Vec<Room>,
    /// The keys of the games whose tickets cannot be read.
    pub(super) unreadable: Vec<(String, Unreadable)>,
    pub(super) visit: Option<Result<Visit, Unreadable>>,
    pub(super) network: Network,
    pub(super) has_share_sheet: bool,
    speaker: Speaker,
    locksmith: Locksmith,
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
            rooms: Vec::new(),
            unreadable: Vec::new(),
            visit: None,
            network: Network::default(),
            has_share_sheet,
            speaker: Speaker::new(store, HEXLOWER.encode(&digest("tab", &[&seed]))),
            locksmith: Locksmith::new(seed),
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
        self.advance_rooms();
        self.advance_network();
        (std::mem::take(&mut self.network.orders), std::mem::take(&mut self.letters))
    }

    pub fn next_tick(&self) -> Option<f64> {
        let of_visit = self.visit.iter().flatten().filter_map(Visit::next_tick);
        let of_rooms = self.rooms.iter().filter_map(|room| room.next_tick(self.moment));
        of_rooms
            .chain(of_visit)
            .chain(self.network.next_tick())
            .chain(self.speaker.next_tick())
            .reduce(f64::min)
    }

    pub(super) fn is_in_view(&self, room: &Room) -> bool {
        self.scene.game.as_ref() == Some(&room.key)
    }

    pub(super) fn room_in_view(&self) -> Option<&Room> {
        self.rooms.iter().find(|room| self.is_in_view(room))
    }

    pub(super) fn link_to(&self, room: &Room, access: Access) -> String {
        links::write(&self.scene.address, &room.save, &room.ticket, access)
    }

    fn take_games(&mut self, games: Vec<(String, String)>) {
        let mut old = std::mem::take(&mut self.rooms);
        self.unreadable.clear();
        for (key, text) in games {
            if self.rooms.iter().any(|room| room.key == key) {
                continue;
            }
            let known = old.iter().position(|room| room.key == key).map(|index| old.swap_remove(index));
            match Room::of_stored(key.clone(), text, known) {
                Ok(room) => self.rooms.push(room),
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
            self.network.check(Vec::new(), &mut self.locksmith, 0, 0.0);
        }
        if scene.lobby != old.lobby {
            self.is_hosting = matches!(scene.lobby, Some(Lobby::Hosting(_)));
            self.is_awaiting_guests = false;
            self.visit = match &scene.lobby {
                Some(Lobby::Invited(link)) => Some(Visit::new(link, &mut self.locksmith)),
                _ => None,
            };
        } else if scene.name != old.name
            && scene.lobby == Some(Lobby::Links)
            && let Some(room) = self.rooms.iter_mut().find(|room| scene.game.as_ref() == Some(&room.key))
        {
            self.speaker.take_over();
            room.name = tidy_name(&scene.name);
        }
    }

    fn hear(&mut self, socket: u32, signal: Signal) {
        let now = self.moment.now;
        let Some((event, is_live)) = self.network.hear(socket, signal, now) else { return };
        let visited = self.visit.iter_mut().flatten().map(|visit| &mut visit.room);
        for room in self.rooms.iter_mut().chain(visited).filter(|room| room.channel.tag == event.tag) {
            let asked_before = room.open_offer();
            room.receive(&event, is_live, now);
            if room.open_offer().is_some_and(|offer| Some(offer) != asked_before)
                && self.speaker.is_this_tab()
            {
                self.letters.push(FromCourier::Chime);
                if self.scene.game.as_ref() != Some(&room.key) {
                    let players = room.save.participants.versus();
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
                if let Some(index) = self.rooms.iter().position(|room| self.is_in_view(room)) {
                    self.obey_in_room(command, index);
                }
            }
        }
    }

    fn obey_in_room(&mut self, command: Command, index: usize) {
        let moment = self.moment;
        let access = self.rooms[index].ticket.access;
        let invitation = self.link_to(&self.rooms[index], access);
        let watch_link = self.link_to(&self.rooms[index], Access::Read(access.read_key()));
        let room = &mut self.rooms[index];
        match command {
            Command::Agree(offer) if room.is_open_for(offer) => {
                let is_asked = room.table.story.seats_that(Act::Ask(offer)).next().is_some();
                room.act(if is_asked { Act::Accept(offer) } else { Act::Ask(offer) }, moment);
            }
            Command::Decline(offer) if room.open_offer() == Some(offer) => {
                _ = room.act(Act::Decline(offer), moment)
            }
            Command::React(reaction) => room.react(reaction, moment),
            Command::Plain(Button::Claim) => room.press_claim(moment.now),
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
            self.network.check(relays.unwrap_or_default(), &mut self.locksmith, moment.seconds(), moment.now);
        }
        let mut opened = None;
        if self.is_hosting
            && let Some(Lobby::Hosting(draft)) = &self.scene.lobby
            && let Some(Ok(relays)) = lobby::chosen_relays(&self.scene)
        {
            self.is_hosting = false;
            opened = lobby::host(draft, &self.scene.name, relays, &mut self.locksmith, moment);
        }
        if let Some(Ok(visit)) = &mut self.visit {
            let reach = self.network.reach(&visit.room.relays, visit.room.channel.tag, None);
            visit.room.age(reach, moment.now);
            opened = visit.advance(&self.scene.name, moment);
        }
        self.letters.extend(opened.map(|save| FromCourier::Open(save.to_text())));
        if self.scene.lobby == Some(Lobby::Links) {
            let has_empty_seats = self.room_in_view().is_some_and(|room| room.empty_seats() > 0);
            if std::mem::replace(&mut self.is_awaiting_guests, has_empty_seats) && !has_empty_seats {
                self.letters.push(FromCourier::CloseLobby);
            }
        }
    }

    fn advance_rooms(&mut self) {
        let moment = self.moment;
        let own_relays = lobby::own_relays(&self.scene).unwrap_or_default();
        let in_view = self.scene.game.as_ref();
        self.rooms.sort_by_key(|room| (Some(&room.key) != in_view, std::cmp::Reverse(room.save.date)));
        let may_speak = self.speaker.decide(|| self.rooms.iter().any(Room::has_work), moment.now);
        for room in &mut self.rooms {
            // Where the relays of a game have gone, its players can meet on another that both add.
            if !self.scene.is_in_settings {
                room.relays.clone_from(&room.ticket.relays);
                room.relays.extend(own_relays.iter().cloned());
            }
            let own_event = room.table.own_message().map(|own| own.event.id);
            room.age(self.network.reach(&room.relays, room.channel.tag, own_event), moment.now);
            room.advance_claim(moment);
            if !may_speak {
                room.keep_quiet();
                continue;
            }
            let is_in_view = Some(&room.key) == in_view;
            room.speak(is_in_view && self.scene.is_visible, moment);
            let rematch = room.begin_rematch(moment);
            let save = room.updated_save(moment);
            if let Some(letter) = room.letter_to_store(&save) {
                self.letters.push(letter);
                self.letters.extend(news(&room.save, &save, is_in_view).map(FromCourier::Tell));
                if is_new_turn(&room.save, &save) && !(is_in_view && self.scene.is_visible) {
                    self.letters.push(FromCourier::Chime);
                }
            }
            self.letters.extend(rematch.map(|save| FromCourier::Rematch(save.to_text())));
        }
    }

    fn advance_network(&mut self) {
        let visit = self.visit.iter().flatten().filter(|visit| visit.stage != Stage::Asking);
        let mut routes: Vec<Route> = visit.map(|visit| visit.room.route(true)).collect();
        for room in self.rooms.iter().take(MOST_ROOMS) {
            routes.push(room.route(self.is_in_view(room) && self.scene.is_visible));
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
