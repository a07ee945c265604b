//! Tabs with their couriers, two relays, and one passing of time.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::relay::{Habit, Relay};
use crate::app::action::{Action, SettingAction};
use crate::app::element::Target;
use crate::app::letters::FromCourier;
use crate::app::message::{Effect, Msg};
use crate::app::profile::memory::Memory;
use crate::app::tests::tab::{Tab, words_of};
use crate::app::view::Property;
use crate::courier::part::Part;
use crate::courier::{Courier, Input, SocketOrder};
use crate::online::relay::{Order, Signal};

pub(super) const RELAYS: [&str; 2] = ["wss://one.example", "wss://two.example"];

/// A tab, by its place in the world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Who(usize);

struct Page {
    tab: Tab,
    courier: Option<Courier>,
    is_open: bool,
    is_offline: bool,
}

struct Socket {
    owner: Who,
    number: u32,
    relay: usize,
    is_open: bool,
}

#[derive(Default)]
pub(super) struct World {
    pub relays: [Relay; 2],
    pages: Vec<Page>,
    sockets: Vec<Socket>,
    inputs: VecDeque<(Who, Input)>,
    /// A tab whose sockets are slow, and what is on its way to it.
    lagging: Option<(Who, Vec<Input>)>,
    couriers: u8,
    millis: f64,
}

impl Index<Who> for World {
    type Output = Tab;

    fn index(&self, who: Who) -> &Tab {
        &self.pages[who.0].tab
    }
}

impl IndexMut<Who> for World {
    fn index_mut(&mut self, who: Who) -> &mut Tab {
        &mut self.pages[who.0].tab
    }
}

impl World {
    pub fn device(&mut self) -> Who {
        self.tab_on(&Memory::default())
    }

    pub fn tab_on(&mut self, memory: &Memory) -> Who {
        let mut tab = Tab::on(memory);
        tab.moment.date += self.millis;
        self.pages.push(Page { tab, courier: None, is_open: true, is_offline: false });
        self.settle();
        Who(self.pages.len() - 1)
    }

    /// Ada has invited Ben by `controls`, and he has joined.
    pub fn pair(controls: &str) -> (World, Who, Who) {
        let mut world = World::default();
        let ada = world.device();
        let link = world.act(ada, controls).act(ada, "own-name=Ada").text(ada, "invitation-link");
        let ben = world.join(&link, "Ben");
        world.wait(2000.0);
        (world, ada, ben)
    }

    pub fn join(&mut self, link: &str, name: &str) -> Who {
        let guest = self.device();
        self.open(guest, link).act(guest, &format!("own-name={name} online=join"));
        guest
    }

    pub fn open(&mut self, who: Who, link: &str) -> &mut World {
        self[who].open(link);
        self.settle()
    }

    pub fn act(&mut self, who: Who, controls: &str) -> &mut World {
        for control in controls.split(' ') {
            self.give(who, Input::Touched);
            self[who].act(control);
            self.settle();
        }
        self
    }

    pub fn type_relays(&mut self, who: Who, typed: &str) -> &mut World {
        self[who].send(Msg::Input(Action::Setting(SettingAction::Relays(typed.into()))));
        self.settle()
    }

    /// `players` take turns to click `columns`, a second apart.
    pub fn play(&mut self, players: &[Who], columns: &str) -> &mut World {
        for (&who, digit) in players.iter().cycle().zip(columns.bytes()) {
            self.act(who, &format!("column={}", digit - b'1')).wait(1000.0);
        }
        self
    }

    pub fn close(&mut self, who: Who) -> &mut World {
        self[who].send(Msg::Visible(false));
        self.settle();
        self.pages[who.0].is_open = false;
        self.pages[who.0].courier = None;
        self.cut(|socket| socket.owner == who)
    }

    pub fn reopen(&mut self, who: Who) -> &mut World {
        self.close(who);
        self[who].reload();
        self.pages[who.0].is_open = true;
        self.settle()
    }

    pub fn set_offline(&mut self, who: Who, is_offline: bool) -> &mut World {
        self.pages[who.0].is_offline = is_offline;
        self.inputs.push_back((who, Input::NetworkChanged));
        self.cut(|socket| socket.owner == who)
    }

    /// Its open sockets carry nothing more, and nobody is told.
    pub fn let_lines_die(&mut self, who: Who) -> &mut World {
        for (index, socket) in self.sockets.iter_mut().enumerate() {
            if socket.is_open && socket.owner == who {
                socket.is_open = false;
                self.relays[socket.relay].forget_socket(index);
            }
        }
        self
    }

    /// `who` hears from the relays only after `meanwhile`.
    pub fn lag(&mut self, who: Who, meanwhile: impl FnOnce(&mut World)) -> &mut World {
        self.lagging = Some((who, Vec::new()));
        meanwhile(self);
        let (_, late) = self.lagging.take().unwrap();
        self.inputs.extend(late.into_iter().map(|input| (who, input)));
        self.settle()
    }

    pub fn set_habits(&mut self, habits: [Habit; 2]) -> &mut World {
        for (relay, habit) in self.relays.iter_mut().zip(habits) {
            relay.habit = habit;
        }
        self.cut(|socket| habits[socket.relay] == Habit::Down)
    }

    fn cut(&mut self, is_cut: impl Fn(&Socket) -> bool) -> &mut World {
        for (index, socket) in self.sockets.iter_mut().enumerate() {
            if socket.is_open && is_cut(socket) {
                socket.is_open = false;
                self.relays[socket.relay].forget_socket(index);
                self.inputs.push_back((socket.owner, Input::Socket(socket.number, Signal::Closed)));
            }
        }
        self.settle()
    }

    /// Says this on every open socket, as a relay could.
    pub fn broadcast(&mut self, text: &str) -> &mut World {
        for socket in self.sockets.iter().filter(|socket| socket.is_open) {
            self.inputs.push_back((socket.owner, Input::Socket(socket.number, Signal::Text(text.into()))));
        }
        self.settle()
    }

    pub fn sockets_ever_opened(&self) -> usize {
        self.sockets.len()
    }

    /// Each app and courier is woken only when it has asked to be.
    pub fn wait(&mut self, millis: f64) -> &mut World {
        for _ in 0..(millis / 100.0) as usize {
            self.millis += 100.0;
            for (index, page) in self.pages.iter_mut().enumerate() {
                page.tab.moment.now += 100.0;
                page.tab.moment.date += 100.0;
                let now = page.tab.moment.now;
                if page.is_open && page.tab.app.next_tick().is_some_and(|due| now >= due) {
                    page.tab.send(Msg::Tick);
                }
                if page.courier.as_ref().and_then(Courier::next_tick).is_some_and(|due| now >= due) {
                    self.inputs.push_back((Who(index), Input::Tick));
                }
            }
            self.settle();
        }
        self
    }

    /// Passes everything on, until all is quiet.
    pub fn settle(&mut self) -> &mut World {
        for _ in 0..10_000 {
            let is_busy = (0..self.pages.len()).any(|index| self.run_effects(Who(index)));
            if !is_busy {
                let Some((who, input)) = self.inputs.pop_front() else { return self };
                self.give(who, input);
            }
        }
        panic!("it never becomes quiet");
    }

    fn run_effects(&mut self, who: Who) -> bool {
        let is_for_here = |effect: &mut Effect| {
            matches!(effect, Effect::LoadCourier | Effect::Post(_) | Effect::FetchRelays)
        };
        let effects: Vec<Effect> = self[who].effects.extract_if(.., is_for_here).collect();
        for effect in &effects {
            match effect {
                Effect::LoadCourier => {
                    self.couriers += 1;
                    let courier =
                        Courier::new(Box::new(self[who].memory.clone()), [self.couriers; 32], false);
                    self.pages[who.0].courier = Some(courier);
                    self[who].send(Msg::Courier(FromCourier::Ready));
                }
                Effect::Post(letter) => self.give(who, Input::Letter(letter.clone())),
                _ => _ = self[who].send(Msg::Relays(RELAYS.join("\n"))),
            }
        }
        if !effects.is_empty() {
            self.tell_other_tabs(who);
        }
        !effects.is_empty()
    }

    fn tell_other_tabs(&mut self, writer: Who) {
        let memory = self[writer].memory.clone();
        let games = memory.games();
        for (index, page) in self.pages.iter_mut().enumerate() {
            let is_sibling =
                index != writer.0 && page.is_open && std::rc::Rc::ptr_eq(&page.tab.memory.0, &memory.0);
            let known = page.courier.iter().flat_map(|courier| &courier.games);
            if is_sibling && !games.iter().all(|game| known.clone().any(|online| online.stored == game.1)) {
                page.tab.hear_other_tabs();
            }
        }
    }

    fn give(&mut self, who: Who, input: Input) {
        if let Some((lagging, late)) = &mut self.lagging
            && *lagging == who
            && matches!(input, Input::Socket(..))
        {
            return late.push(input);
        }
        let page = &mut self.pages[who.0];
        let Some(courier) = &mut page.courier else { return };
        let (orders, letters) = courier.update(input, page.tab.moment);
        assert!(courier.next_tick().is_none_or(|due| due > page.tab.moment.now));
        for letter in letters {
            page.tab.send(Msg::Courier(letter));
        }
        for order in orders {
            self.obey(who, order);
        }
    }

    fn obey(&mut self, owner: Who, SocketOrder { socket: number, address, order }: SocketOrder) {
        let index =
            self.sockets.iter().position(|one| one.is_open && one.owner == owner && one.number == number);
        match (order, index) {
            (Order::Connect, _) => {
                let relay = RELAYS.iter().position(|known| *known == address);
                let is_open = relay.is_some_and(|relay| self.relays[relay].habit != Habit::Down)
                    && !self.pages[owner.0].is_offline;
                self.sockets.push(Socket { owner, number, relay: relay.unwrap_or(0), is_open });
                let signal = if is_open { Signal::Opened } else { Signal::Closed };
                self.inputs.push_back((owner, Input::Socket(number, signal)));
            }
            (Order::Send(text), Some(index)) => {
                for (receiver, frame) in self.relays[self.sockets[index].relay].hear(index, &text) {
                    let Socket { owner, number, .. } = self.sockets[receiver];
                    self.inputs.push_back((owner, Input::Socket(number, Signal::Text(frame.to_string()))));
                }
            }
            (Order::Close, Some(index)) => {
                self.sockets[index].is_open = false;
                self.relays[self.sockets[index].relay].forget_socket(index);
            }
            (_, None) => {}
        }
    }

    pub fn has_courier(&self, who: Who) -> bool {
        self.pages[who.0].courier.is_some()
    }

    /// The words of an element of the courier's or of the app's.
    pub fn text(&self, who: Who, id: &str) -> String {
        let target: Target = match id.parse::<Part>() {
            Ok(part) => part.into(),
            Err(_) if id == "tab-title" => crate::app::element::Id::TabTitle.into(),
            Err(_) => return self[who].text(id),
        };
        let view = self.pages[who.0].courier.as_ref().unwrap().view();
        let items = view.lists.iter().filter(|list| list.0 == target).flat_map(|list| &list.1);
        let of_items = items.filter_map(|item| words_of(item, Target::Item));
        words_of(&view, target).unwrap_or_else(|| of_items.collect::<Vec<_>>().join(" · "))
    }

    pub fn shows(&self, who: Who, id: &str) -> bool {
        let view = self.pages[who.0].courier.as_ref().unwrap().view();
        view.patches.contains(&(id.parse::<Part>().unwrap().into(), Property::Flag("hidden", false)))
    }

    #[track_caller]
    pub fn says(&mut self, who: Who, id: &str, words: &str) -> &mut World {
        let text = self.text(who, id);
        assert!(
            text.contains(words) && text.is_empty() == words.is_empty(),
            "#{id} says {text:?}, not {words:?}"
        );
        self
    }

    /// Each has this game on the board.
    #[track_caller]
    pub fn all_see(&mut self, tabs: &[Who], game: &str) -> &mut World {
        for &who in tabs {
            assert_eq!(self[who].position(), game, "in tab {}", who.0);
        }
        self
    }
}
