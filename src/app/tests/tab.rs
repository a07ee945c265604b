//! One tab of the page, as tests use it.

use std::cell::Cell;
use std::sync::LazyLock;

use crate::ai::{Blocking, Engine, QuickEngine};
use crate::app::context::Browser;
use crate::app::dialogs::OpenDialog;
use crate::app::imports::ImportAction;
use crate::app::input::actions::{BoardAction, PageAction, ToolAction};
use crate::app::input::control::{Action, Control};
use crate::app::input::shortcut::{Key, Shortcut};
use crate::app::learn::choice::ExerciseChoice;
use crate::app::message::{Effect, Moment, Msg, Phase, Pointer};
use crate::app::online::OnlineAction;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::view::{Property, View};
use crate::app::profile::import::{HEAD_BYTES, check_size};
pub(super) use crate::app::profile::memory::Memory;
use crate::app::profile::settings::SettingAction;
use crate::app::profile::storage::Storage;
use crate::app::screens::Layer;
use crate::app::screens::exercise::{Exercise, Stage};
use crate::app::screens::play::PlayAction;
use crate::app::session::Sessions;
use crate::app::state::App;
use crate::game::{Kind, Move};
use crate::notation::{self, text};
use crate::online::keys::hash;
use crate::words::english::{English, spell};
use crate::worker::protocol::{FromWorker, Request, Task, ToWorker, WorkerKind};
use crate::worker::{large, small};

pub(crate) const DAY: f64 = 86_400_000.0;

/// The names of all controls.
pub(super) static ACTION_NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let of_page = [PageAction::names(), BoardAction::names(), ToolAction::names(), SettingAction::names()];
    let of_parts = [
        OnlineAction::names(),
        ImportAction::names(),
        ExerciseChoice::names(),
        PlayAction::names(),
        Layer::action_names(),
        OpenDialog::all_action_names(),
    ];
    let mut names = [of_page.concat(), of_parts.concat()].concat();
    names.sort_unstable();
    names.dedup();
    names
});

thread_local!(static SEED: Cell<u64> = const { Cell::new(0) });

pub(crate) struct Tab {
    pub app: App,
    /// The device's store, which tabs share, and the tab's own.
    pub memory: Memory,
    pub own: Memory,
    pub moment: Moment,
    engine: Engine,
    quick_engine: QuickEngine,
    /// The worker's latest request, until it is answered or cancelled.
    pub request: Option<Request>,
    pub effects: Vec<Effect>,
    pub workers_started: usize,
}

impl Tab {
    pub fn new() -> Tab {
        Tab::on(&Memory::default())
    }

    /// Another tab of the device that has `memory`. It is noon there.
    pub fn on(memory: &Memory) -> Tab {
        Tab::start(memory, Memory::default(), Moment { date: 20_812.5 * DAY, ..Moment::default() })
    }

    pub fn start(memory: &Memory, own: Memory, moment: Moment) -> Tab {
        Tab::launch(memory, own, moment, true)
    }

    pub fn launch(memory: &Memory, own: Memory, moment: Moment, is_visible: bool) -> Tab {
        let storage = Storage::new(Box::new(memory.clone()), Box::new(own.clone()));
        let seed = SEED.replace(SEED.get() + 1);
        let browser = Browser {
            storage,
            catalogue: Box::new(English),
            address: "https://example.org/".into(),
            is_visible,
            has_share_sheet: false,
            seed,
            key_seed: hash("test", &[&seed.to_le_bytes()]),
        };
        let app = App::start(
            browser,
            Sessions { tab: Box::new(own.clone()), device: Box::new(memory.clone()) },
            moment,
        );
        let mut tab = Tab {
            app,
            memory: memory.clone(),
            own,
            moment,
            engine: Engine::default(),
            quick_engine: QuickEngine::default(),
            request: None,
            effects: Vec::new(),
            workers_started: 0,
        };
        tab.send(Msg::Tick);
        tab
    }

    /// The chance in the tabs that follow depends on `seed` alone.
    pub fn reseed(seed: u64) {
        SEED.set(seed);
    }

    pub fn at(link: &str) -> Tab {
        let mut tab = Tab::new();
        tab.open(link);
        tab
    }

    pub fn reload(&mut self) -> &mut Tab {
        self.send(Msg::Visible(false));
        *self = Tab::start(&self.memory, self.own.clone(), self.moment);
        self
    }

    /// Workers start at once, and what is pasted or imported is read at once.
    pub fn send(&mut self, message: Msg) -> &mut Tab {
        let mut at_once = Vec::new();
        for effect in self.app.update(message, self.moment) {
            match effect {
                Effect::StartWorker(kind) => {
                    self.workers_started += 1;
                    at_once.push(Msg::Worker(kind, FromWorker::Ready));
                }
                Effect::Send(kind, message) => {
                    self.request.take_if(|running| running.task.worker() == kind);
                    let ToWorker::Request(request) = message else { continue };
                    if matches!(request.task, Task::ReadPaste { .. } | Task::ReadFile(_)) {
                        at_once.push(self.reply_to(&request));
                    } else {
                        self.request = Some(request);
                    }
                }
                other => self.effects.push(other),
            }
        }
        for message in at_once {
            self.send(message);
        }
        self
    }

    pub fn open(&mut self, link: &str) -> &mut Tab {
        self.send(Msg::Link(format!("#{}", link.rsplit('#').next().unwrap())))
    }

    /// Presses controls, each `name` or `name=value`, divided by spaces.
    pub fn act(&mut self, controls: &str) -> &mut Tab {
        for control in controls.split(' ') {
            self.press(control, 1);
        }
        self
    }

    /// `clicks` counts a run of clicks, and is 0 for a key.
    pub fn press(&mut self, control: &str, clicks: i32) -> &mut Tab {
        let (name, value) = control.split_once('=').unwrap_or((control, ""));
        assert!(ACTION_NAMES.contains(&name), "no action is called {name}");
        self.send(Msg::Press { control: Control::new(name, value), clicks })
    }

    /// Clicks columns, given as digits from 1.
    pub fn click(&mut self, columns: &str) -> &mut Tab {
        for digit in columns.bytes() {
            self.send(Msg::Press { control: BoardAction::Column(digit - b'1').into(), clicks: 1 });
        }
        self
    }

    pub fn key(&mut self, key: &str) -> &mut Tab {
        self.send(Msg::Key(Shortcut::of(Key { key, ..Key::default() }).unwrap()))
    }

    pub fn touch(&mut self, phase: Phase, x: f64, y: f64) -> &mut Tab {
        self.send(Msg::Pointer(Pointer { phase, id: 1, x, y, is_touch: true }))
    }

    pub fn back(&mut self) -> &mut Tab {
        self.send(Msg::Back(self.app.depth().saturating_sub(1)))
    }

    pub fn paste(&mut self, text: &str) -> &mut Tab {
        self.send(Msg::Pasted(text.into()))
    }

    /// Gives the page a file, and lets it work until it is done or has a question.
    pub fn offer_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Tab {
        // As a browser does.
        let bytes = bytes.into();
        let head = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD_BYTES)]).0;
        let text = check_size(&head, bytes.len()).map(|()| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
        self.send(Msg::File { name: name.into(), text }).finish_import()
    }

    pub fn finish_import(&mut self) -> &mut Tab {
        while self.app.imports.is_busy() {
            self.send(Msg::Tick);
        }
        self
    }

    /// Imports all of a file, as its owner would.
    pub fn import(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Tab {
        self.offer_file(name, bytes).send(Msg::Input(ImportAction::All.into())).finish_import()
    }

    pub fn hear_other_tabs(&mut self) -> &mut Tab {
        self.send(Msg::StorageChanged(None))
    }

    pub fn wait(&mut self, millis: f64) -> &mut Tab {
        self.moment.now += millis;
        self.moment.date += millis;
        self.send(Msg::Tick)
    }

    pub fn reply_to(&mut self, request: &Request) -> Msg {
        let kind = request.task.worker();
        let answer = Blocking::run(async |host| match kind {
            WorkerKind::Small => small::answer(&mut self.quick_engine, request, host, &drop).await,
            WorkerKind::Large => large::answer(&mut self.engine, request, host, &drop).await,
        });
        Msg::Worker(kind, FromWorker::Reply { id: request.id, answer, is_final: true })
    }

    /// Answers the worker's request, if there is one, and lets a second pass.
    pub fn think(&mut self) -> &mut Tab {
        if let Some(request) = self.request.take() {
            let reply = self.reply_to(&request);
            self.send(reply);
        }
        self.wait(1000.0)
    }

    /// Answers the worker until nothing more is asked of it.
    pub fn settle(&mut self) -> &mut Tab {
        while self.think().request.is_some() {}
        self
    }

    pub fn exercise(&self) -> &Exercise {
        match self.app.screens.layers.last() {
            Some(Layer::Exercise(exercise)) => exercise,
            _ => panic!("no exercise is open"),
        }
    }

    /// Makes a move as a player would.
    pub fn play(&mut self, step: Move) -> &mut Tab {
        let action = if step.kind == Kind::Pop {
            BoardAction::Pop(step.column)
        } else {
            BoardAction::Column(step.column)
        };
        self.send(Msg::Press { control: action.into(), clicks: 1 })
    }

    /// Plays the coach's moves to the end of the open exercise.
    pub fn solve(&mut self) -> &mut Tab {
        while self.settle().exercise().stage == Stage::Asking {
            let exercise = self.exercise();
            let step = match exercise.wanted() {
                Some((step, _)) => step,
                None => exercise.advice().unwrap().step,
            };
            self.play(step).wait(1000.0);
        }
        assert_eq!(self.exercise().stage, Stage::Solved, "{}", self.position());
        self
    }

    /// Plays the open line until the learner is asked for a move, after at least so many `plies`.
    pub fn play_course(&mut self, plies: usize) -> &mut Tab {
        while self.settle().exercise().game.cursor() < plies {
            let (step, _) = self.exercise().wanted().unwrap();
            self.play(step);
        }
        self
    }

    /// Answers the worker's request for a move with `column`, from 1, whatever the engine would play.
    pub fn computer_plays(&mut self, column: u8) -> &mut Tab {
        let request = self.request.take().unwrap();
        let mut reply = self.reply_to(&request);
        if let Msg::Worker(
            _,
            FromWorker::Reply { answer: crate::worker::protocol::Answer::Move(choice), .. },
        ) = &mut reply
        {
            choice.step.column = column - 1;
        }
        self.send(reply).wait(1000.0)
    }

    pub fn load_library(&mut self) -> &mut Tab {
        self.load(PUZZLES)
    }

    /// A library of these puzzles, and the real lessons.
    pub fn load(&mut self, puzzles: &str) -> &mut Tab {
        self.send(library(puzzles))
    }

    /// An element's words or value, or those of a list's items.
    pub fn text(&self, id: &str) -> String {
        let view = self.app.view();
        if id == "status" {
            return format!("{} {}", self.text("status-past"), self.text("status-now")).trim().into();
        }
        words_of(&view, target(id)).unwrap_or_else(|| self.items(id, "").join(" "))
    }

    /// The words in one slot of each item of a list; without a slot, the item's own words or name.
    pub fn items(&self, id: &str, slot: &str) -> Vec<String> {
        let slot = if slot.is_empty() { Target::Item } else { slot.parse::<Slot>().unwrap().into() };
        let list = self.app.view().lists.into_iter().find(|list| list.0 == target(id));
        let items = list.unwrap_or_else(|| panic!("nothing is set on #{id}")).1;
        items.iter().map(|item| words_of(item, slot).unwrap_or_default()).collect()
    }

    /// Whether the view hides this element, or leaves it out.
    pub fn hides(&self, id: &str) -> bool {
        !self.app.view().patches.contains(&(target(id), Property::Flag("hidden", false)))
    }

    pub fn move_count(&self) -> usize {
        self.items("moves", "move").len()
    }

    /// The game on the board, up to the position in view.
    pub fn position(&self) -> String {
        let game = self.app.screens.game().unwrap();
        text::never_empty(&text::fields_up_to(game, game.cursor()))
    }

    /// The board as its colours' emoji, whatever the screen.
    pub fn colours(&self) -> String {
        notation::emoji::discs(
            self.app.screens.shown().board,
            &self.app.screens.shown().participants.colours(),
        )
    }

    pub fn key_in_view(&self) -> String {
        self.app.screens.play.stored_at.key.clone().unwrap()
    }

    pub fn shared_link(&mut self) -> String {
        self.link_to("game")
    }

    pub fn link_to(&mut self, extent: &str) -> String {
        let link = self.act(&format!("open=share extent={extent}")).text("link");
        self.act("close");
        link
    }

    /// What pressing `controls` downloads or copies.
    pub fn output(&mut self, controls: &str) -> String {
        match self.act(controls).effects.pop() {
            Some(Effect::Download { text, .. } | Effect::Copy(text)) => text,
            other => panic!("{controls} gave {other:?}"),
        }
    }

    pub fn backup(&mut self) -> String {
        self.output("open=saves export-all")
    }

    #[track_caller]
    pub fn says(&mut self, id: &str, words: &str) -> &mut Tab {
        assert!(self.text(id).contains(words), "#{id} says {:?}, without {words:?}", self.text(id));
        self
    }

    #[track_caller]
    pub fn omits(&mut self, id: &str, words: &str) -> &mut Tab {
        assert!(!self.text(id).contains(words), "#{id} says {:?}, with {words:?}", self.text(id));
        self
    }
}

pub(crate) const PUZZLES: &str = include_str!("../../../www/puzzles.txt");

pub(super) fn library(puzzles: &str) -> Msg {
    let files =
        [puzzles, include_str!("../../../www/lessons.txt"), include_str!("../../../www/openings.txt")];
    Msg::Library(Some(files.map(String::from)))
}

pub(super) fn target(id: &str) -> Target {
    match id.parse::<Id>() {
        Ok(id) => id.into(),
        Err(_) => Target::Named(ACTION_NAMES.iter().find(|name| **name == id).expect(id)),
    }
}

pub(crate) fn words_of(view: &View, wanted: Target) -> Option<String> {
    view.patches.iter().rev().find_map(|(target, property)| match property {
        _ if *target != wanted => None,
        Property::Text(text) | Property::Label("aria-label", text) => Some(spell(text)),
        Property::Value(value) => Some(value.clone()),
        _ => None,
    })
}
