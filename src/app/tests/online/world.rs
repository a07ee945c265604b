//! Tabs, relays, and one passing of time.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use super::relay::{Habit, Relay};
use crate::app::input::control::Control;
use crate::app::message::{Effect, Msg, SocketOrder};
use crate::app::profile::memory::Memory;
use crate::app::tests::tab::Tab;
use crate::online::relay::{Order, Signal};

const NAMES: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

fn address(relay: usize) -> String {
    format!("wss://{}.example", NAMES[relay])
}

/// A tab, by its place in the world.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Who(usize);

struct Page {
    tab: Tab,

    is_open: bool,
    /// The relays that it cannot reach.
    unreachable: Vec<usize>,
    games_seen: Vec<(String, String)>,
}

struct Socket {
    owner: Who,
    number: u32,
    relay: usize,
    is_open: bool,
}

pub(crate) struct World {
    pub relays: Vec<Relay>,
    pages: Vec<Page>,
    sockets: Vec<Socket>,
    inputs: VecDeque<(Who, Msg)>,
    /// A tab whose sockets are slow, and what is on its way to it.
    lagging: Option<(Who, Vec<Msg>)>,

    millis: f64,
    /// The true date when it began.
    start: f64,
}

impl Default for World {
    fn default() -> World {
        World::with(&[Habit::Good; 2])
    }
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
    pub fn with(habits: &[Habit]) -> World {
        let mut relays: Vec<Relay> = habits.iter().map(|_| Relay::default()).collect();
        for (relay, &habit) in relays.iter_mut().zip(habits) {
            relay.habit = habit;
        }
        let start = Tab::new().moment.date;
        World {
            relays,
            pages: Vec::new(),
            sockets: Vec::new(),
            inputs: VecDeque::new(),
            lagging: None,
            millis: 0.0,
            start,
        }
    }

    pub fn date(&self) -> f64 {
        self.start + self.millis
    }

    pub fn device(&mut self) -> Who {
        self.tab_on(&Memory::default())
    }

    pub fn tab_on(&mut self, memory: &Memory) -> Who {
        let mut tab = Tab::on(memory);
        tab.moment.date += self.millis;
        self.pages.push(Page { tab, is_open: true, unreachable: Vec::new(), games_seen: Vec::new() });
        self.settle();
        Who(self.pages.len() - 1)
    }

    /// Ada has invited Ben by `controls`, and he has joined.
    pub fn pair(controls: &str) -> (World, Who, Who) {
        World::default().with_pair(controls)
    }

    pub fn with_pair(self, controls: &str) -> (World, Who, Who) {
        let mut world = self;
        let ada = world.device();
        let link = world.act(ada, controls).act(ada, "own-name=Ada").text(ada, "invitation-link");
        let ben = world.join(&link, "Ben");
        world.wait(2000.0);
        (world, ada, ben)
    }

    pub fn join(&mut self, link: &str, name: &str) -> Who {
        let guest = self.device();
        self.open(guest, link).act(guest, &format!("own-name={name} join"));
        // It waits for relays that do not answer.
        while self[guest].app.dialog.is_some() && self.text(guest, "lobby-note") == "Joining…" {
            self.wait(100.0);
        }
        guest
    }

    pub fn open(&mut self, who: Who, link: &str) -> &mut World {
        self[who].open(link);
        self.settle()
    }

    pub fn act(&mut self, who: Who, controls: &str) -> &mut World {
        for control in controls.split(' ') {
            self[who].act(control);
            self.settle();
        }
        self
    }

    pub fn type_relays(&mut self, who: Who, typed: &str) -> &mut World {
        self[who].send(Msg::Input(Control::new("relays", typed)));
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
        if self.pages[who.0].is_open {
            self[who].send(Msg::Visible(false));
            self.settle();
        }
        self.pages[who.0].is_open = false;

        self.cut(|socket| socket.owner == who)
    }

    pub fn reopen(&mut self, who: Who) -> &mut World {
        self.close(who);
        self[who].reload();
        self.pages[who.0].is_open = true;
        self.settle()
    }

    pub fn set_offline(&mut self, who: Who, is_offline: bool) -> &mut World {
        let count = if is_offline { self.relays.len() } else { 0 };
        self.pages[who.0].unreachable = (0..count).collect();
        self.inputs.push_back((who, Msg::NetworkChanged));
        self.cut(|socket| socket.owner == who)
    }

    /// The browser is not told that the network has changed.
    pub fn set_unreachable(&mut self, who: Who, relays: &[usize]) -> &mut World {
        self.pages[who.0].unreachable = relays.into();
        self.cut(|socket| socket.owner == who && relays.contains(&socket.relay))
    }

    /// Its storage goes with it, and nobody is told.
    pub fn lose(&mut self, who: Who) -> &mut World {
        self.pages[who.0].is_open = false;
        self.cut(|socket| socket.owner == who)
    }

    /// Nothing happens meanwhile, so no page may be open.
    pub fn skip(&mut self, millis: f64) -> &mut World {
        assert!(self.pages.iter().all(|page| !page.is_open));
        self.millis += millis;
        for page in &mut self.pages {
            page.tab.moment.date += millis;
        }
        self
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

    pub fn set_habits<const N: usize>(&mut self, habits: [Habit; N]) -> &mut World {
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
                self.inputs.push_back((socket.owner, Msg::Socket(socket.number, Signal::Closed)));
            }
        }
        self.settle()
    }

    /// Says this on every open socket, as a relay could.
    pub fn broadcast(&mut self, text: &str) -> &mut World {
        for socket in self.sockets.iter().filter(|socket| socket.is_open) {
            self.inputs.push_back((socket.owner, Msg::Socket(socket.number, Signal::Text(text.into()))));
        }
        self.settle()
    }

    pub fn sockets_ever_opened(&self) -> usize {
        self.sockets.len()
    }

    /// Each app is woken only when it has asked to be.
    pub fn wait(&mut self, millis: f64) -> &mut World {
        for _ in 0..(millis / 100.0) as usize {
            self.millis += 100.0;
            for page in &mut self.pages {
                page.tab.moment.now += 100.0;
                page.tab.moment.date += 100.0;
                let now = page.tab.moment.now;
                if page.is_open && page.tab.app.next_tick().is_some_and(|due| now >= due) {
                    page.tab.send(Msg::Tick);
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
        let is_for_here = |effect: &mut Effect| matches!(effect, Effect::Socket(_) | Effect::FetchRelays);
        let effects: Vec<Effect> = self[who].effects.extract_if(.., is_for_here).collect();
        let is_busy = !effects.is_empty();
        for effect in effects {
            match effect {
                Effect::Socket(order) => self.obey(who, order),
                _ => {
                    let addresses: Vec<String> = (0..self.relays.len()).map(address).collect();
                    self[who].send(Msg::Relays(addresses.join("\n")));
                }
            }
        }
        self.tell_of_storage(who) || is_busy
    }

    /// As the browser does when another tab has written. Says whether there was anything to tell.
    fn tell_of_storage(&mut self, who: Who) -> bool {
        let page = &mut self.pages[who.0];
        let games = page.tab.memory.games();
        if !page.is_open || games == page.games_seen {
            return false;
        }
        page.games_seen = games;
        page.tab.hear_other_tabs();
        true
    }

    fn give(&mut self, who: Who, input: Msg) {
        if let Some((lagging, late)) = &mut self.lagging
            && *lagging == who
            && matches!(input, Msg::Socket(..))
        {
            return late.push(input);
        }
        let page = &mut self.pages[who.0];
        if page.is_open {
            page.tab.send(input);
            assert!(
                page.tab.app.online.next_tick(page.tab.moment).is_none_or(|due| due > page.tab.moment.now)
            );
        }
    }

    fn obey(&mut self, owner: Who, SocketOrder { socket: number, address, order }: SocketOrder) {
        let index =
            self.sockets.iter().position(|one| one.is_open && one.owner == owner && one.number == number);
        let date = self.date();
        match (order, index) {
            (Order::Connect, _) => {
                let relay = (0..self.relays.len()).find(|&relay| self::address(relay) == address);
                let is_open = relay.is_some_and(|relay| {
                    self.relays[relay].connections.push(date);
                    self.relays[relay].habit != Habit::Down
                        && !self.pages[owner.0].unreachable.contains(&relay)
                });
                self.sockets.push(Socket { owner, number, relay: relay.unwrap_or(0), is_open });
                let signal = if is_open { Signal::Opened } else { Signal::Closed };
                self.inputs.push_back((owner, Msg::Socket(number, signal)));
            }
            (Order::Send(text), Some(index)) => {
                for (receiver, frame) in self.relays[self.sockets[index].relay].hear(index, &text, date) {
                    let Socket { owner, number, .. } = self.sockets[receiver];
                    self.inputs.push_back((owner, Msg::Socket(number, Signal::Text(frame))));
                }
            }
            (Order::Close, Some(index)) => {
                self.sockets[index].is_open = false;
                self.relays[self.sockets[index].relay].forget_socket(index);
            }
            (_, None) => {}
        }
    }

    /// An element's words, or those of its items.
    pub fn text(&self, who: Who, id: &str) -> String {
        match id {
            "company" | "findings" | "reactions" | "bubble" => self[who].items(id, "").join(" · "),
            _ => self[who].text(id),
        }
    }

    pub fn shows(&self, who: Who, id: &str) -> bool {
        !self[who].hides(id)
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
