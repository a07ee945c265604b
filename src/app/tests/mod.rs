//! The interface, driven by messages, with the real engine as its worker and a store in memory.

mod keeping;
mod learning;
mod monkey;
mod playing;

use super::message::{Effect, Msg};
use super::storage::memory::Memory;
use super::storage::{Save, Store};
use super::view::{Property, View};
use super::{App, Moment};
use crate::ai::protocol::{FromWorker, Request, ToWorker, answer};
use crate::ai::{Blocking, Engine};
use crate::game::Move;
use crate::notation;

impl Memory {
    fn games(&self) -> Vec<(String, String)> {
        self.0
            .borrow()
            .items
            .clone()
            .into_iter()
            .filter(|item| item.0.starts_with("fourfall.game."))
            .collect()
    }

    /// The game text of each readable save, sorted.
    fn texts(&self) -> Vec<String> {
        let mut texts: Vec<_> = self
            .games()
            .iter()
            .filter_map(|game| Save::parse(&game.1).ok())
            .map(|save| notation::write(&save.game))
            .collect();
        texts.sort();
        texts
    }
}

/// One tab.
struct Tab {
    app: App,
    memory: Memory,
    moment: Moment,
    engine: Engine,
    /// The worker's latest request, until it is answered or cancelled.
    request: Option<Request>,
    effects: Vec<Effect>,
}

impl Tab {
    fn on(memory: &Memory) -> Tab {
        thread_local!(static SEED: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        let moment = Moment { date: 1.798e12, ..Moment::default() };
        let app = App::new(
            Box::new(memory.clone()),
            "https://example.org/".into(),
            SEED.replace(SEED.get() + 1),
            moment,
        );
        let mut tab = Tab {
            app,
            memory: memory.clone(),
            moment,
            engine: Engine::default(),
            request: None,
            effects: Vec::new(),
        };
        tab.send(Msg::Tick).send(Msg::Worker(FromWorker::Ready));
        tab
    }

    fn at(link: &str) -> Tab {
        let mut tab = Tab::on(&Memory::default());
        tab.open(link);
        tab
    }

    fn send(&mut self, message: Msg) -> &mut Tab {
        for effect in self.app.update(message, self.moment) {
            match effect {
                Effect::Send(ToWorker::Request(request)) => self.request = Some(request),
                Effect::Send(ToWorker::Cancel) => self.request = None,
                other => self.effects.push(other),
            }
        }
        self
    }

    fn open(&mut self, link: &str) -> &mut Tab {
        self.send(Msg::Link(format!("#{}", link.rsplit('#').next().unwrap())))
    }

    /// `name`, or `name=value`; several are divided by spaces.
    fn act(&mut self, actions: &str) -> &mut Tab {
        for action in actions.split(' ') {
            let (name, value) = action.split_once('=').unwrap_or((action, ""));
            self.send(Msg::Action(name.into(), value.into()));
        }
        self
    }

    /// Clicks columns, given as digits from 1.
    fn click(&mut self, columns: &str) -> &mut Tab {
        for digit in columns.bytes() {
            self.send(Msg::Column { step: Move::drop(digit - b'1'), clicks: 1 });
        }
        self
    }

    fn wait(&mut self, millis: f64) -> &mut Tab {
        self.moment.now += millis;
        self.moment.date += millis;
        self.send(Msg::Tick)
    }

    fn reply_to(&mut self, request: &Request) -> Msg {
        let answer = Blocking::run(async |host| answer(&mut self.engine, request, host).await);
        Msg::Worker(FromWorker::Reply { id: request.id, answer, is_final: true })
    }

    /// Answers the worker's request, if there is one, and lets a second pass.
    fn think(&mut self) -> &mut Tab {
        if let Some(request) = self.request.take() {
            let reply = self.reply_to(&request);
            self.send(reply);
        }
        self.wait(1000.0)
    }

    fn load_library(&mut self) -> &mut Tab {
        self.send(Msg::Library(Some((
            include_str!("../../../www/puzzles.txt").into(),
            include_str!("../../../www/lessons.txt").into(),
        ))))
    }

    fn text(&self, id: &str) -> String {
        property(&self.app.view(), id, &[Property::Text, Property::Value])
    }

    /// The game on the board, up to the position in view.
    fn position(&self) -> String {
        notation::write_to_cursor(self.app.game().unwrap())
    }

    fn list(&self, id: &str) -> Vec<View> {
        self.app.view().lists.into_iter().find(|list| list.0 == id).unwrap().1
    }

    fn shared_link(&mut self) -> String {
        let link = self.act("open=share").text("link");
        self.act("close");
        link
    }

    #[track_caller]
    fn says(&mut self, id: &str, words: &str) -> &mut Tab {
        assert!(self.text(id).contains(words), "#{id} says {:?}, without {words:?}", self.text(id));
        self
    }
}

fn property(view: &View, target: &str, wanted: &[Property]) -> String {
    let found = view.patches.iter().rfind(|patch| patch.target == target && wanted.contains(&patch.property));
    found.unwrap_or_else(|| panic!("nothing is set on {target}")).value.clone()
}
