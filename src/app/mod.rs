//! The whole interface without a browser: a state, the messages that change it, and what it shows.

mod actions;
pub(crate) mod board;
pub(crate) mod cast;
mod clock;
mod context;
mod dialogs;
mod input;
mod link;
pub(crate) mod message;
mod rules_form;
mod screens;
mod show;
pub(crate) mod storage;
#[cfg(test)]
mod tests;
mod thinker;
pub(crate) mod view;

pub(crate) use self::context::Moment;

use self::board::{Camera, last_cell};
use self::cast::Cast;
use self::context::Context;
use self::dialogs::{Dialog, Library, Paste, Saves};
use self::input::Aim;
use self::message::{Effect, Msg};
use self::screens::{Play, Screen};
use self::storage::{Save, Storage, Store};
use self::thinker::Thinker;
use crate::ai::Opponent;
use crate::game::{Board, Game, Rules, Size};

pub(crate) struct App {
    cx: Context,
    /// The page's own address, without query or fragment.
    address: String,
    play: Play,
    screen: Screen,
    dialog: Option<Dialog>,
    camera: Camera,
    aim: Aim,
    thinker: Thinker,
    library: Option<Library>,
    /// The index of a puzzle that a link asked for before the library was there.
    awaited_puzzle: Option<usize>,
    /// The theme that the player chose puzzles by, if any.
    puzzle_theme: String,
    is_visible: bool,
}

impl App {
    /// Opens on the game that was left, or on Classic against the usual computer.
    pub fn new(store: Box<dyn Store>, address: String, seed: u64, moment: Moment) -> App {
        let mut cx = Context::new(moment, seed, Storage::new(store));
        let left = cx.storage.current().and_then(|current| {
            current
                .map_err(|cause| {
                    cx.alert = format!("Your last game cannot be opened: {cause}. It is kept in Saved games.")
                })
                .ok()
        });
        let (save, slot) = left.unwrap_or_else(|| {
            (Save::new(Game::new(Rules::default()), Cast::of([None, Some(Opponent::default())])), None)
        });
        App {
            play: Play::new(save, slot, &mut cx),
            cx,
            address,
            screen: Screen::Play,
            dialog: None,
            camera: Camera::new(),
            aim: Aim::default(),
            thinker: Thinker::default(),
            library: None,
            awaited_puzzle: None,
            puzzle_theme: String::new(),
            is_visible: true,
        }
    }

    pub fn update(&mut self, message: Msg, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        let moves_shown = self.cx.moves_shown;
        if matches!(
            message,
            Msg::Action(..)
                | Msg::Column { clicks: ..=1, .. }
                | Msg::Key(_)
                | Msg::Back
                | Msg::Pasted(_)
                | Msg::File(_)
        ) {
            (self.cx.alert, self.cx.note) = Default::default();
        }
        let old_subject = self.screen.subject(&self.play);
        self.handle(message);
        self.advance();
        let subject = self.screen.subject(&self.play);
        if subject != old_subject {
            self.cx.effects.push(Effect::Reveal(subject));
        }
        let (size, has_pops) = (self.board().size(), self.game().is_some_and(|game| game.rules().has_pops()));
        self.camera.frame(size, has_pops);
        let kinds = self.game().map(|game| game.position().kinds());
        self.aim.fit(size, kinds.unwrap_or_default());
        if let Some(cell) = self
            .game()
            .and_then(|game| last_cell(game.position()))
            .filter(|_| self.cx.moves_shown != moves_shown)
        {
            self.camera.follow(cell);
        }
        if self.cx.moves_shown != moves_shown {
            self.aim.reading.clear();
        }
        if let Some(trouble) = self.cx.storage.take_news() {
            self.cx.alert = trouble.to_string();
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn handle(&mut self, message: Msg) {
        match message {
            Msg::Action(action, value) => self.act(&action, &value),
            Msg::Column { step, clicks } => self.press_button(step, clicks),
            Msg::Key(key) => self.press_key(&key),
            Msg::Pointer(pointer) => self.point(pointer),
            Msg::Wheel { x, y, delta } => {
                self.camera.zoom_at(if delta < 0.0 { 1.2 } else { 1.0 / 1.2 }, x, y)
            }
            Msg::Resize { width, height, ratio } => self.camera.resize(width, height, ratio),
            Msg::Visible(is_visible) => self.is_visible = is_visible,
            Msg::Back => self.go_back(),
            Msg::Link(link) => self.follow_link(&link),
            Msg::Pasted(text) if text.trim().is_empty() => {}
            Msg::Pasted(text) => self.dialog = Some(Dialog::Paste(Paste::read(&text, *self.rules()))),
            Msg::File(file) => {
                let date = (self.cx.moment.date / 1000.0) as u64;
                let cx = &mut self.cx;
                (cx.note, cx.alert) = file.map_or_else(
                    |problem| (String::new(), problem),
                    |bytes| cx.storage.import(&bytes, date, &mut cx.random),
                );
                self.dialog = Some(Dialog::Saves(Saves::open(cx)));
            }
            Msg::StorageChanged => {
                self.play.notice_other_tabs(&mut self.cx);
                if let Some(Dialog::Saves(saves)) = &mut self.dialog {
                    saves.refresh(&self.cx);
                }
            }
            Msg::Worker(message) => match (self.thinker.hear(message, &mut self.cx), &mut self.screen) {
                (Some((answer, is_final)), Screen::Play) => self.play.hear(answer, is_final),
                (Some((answer, is_final)), Screen::Drill(drill)) => drill.hear(answer, is_final),
                _ => {}
            },
            Msg::Library(files) => {
                self.receive_library(files.and_then(|(puzzles, lessons)| Library::parse(&puzzles, &lessons)))
            }
            Msg::Copied(true) => self.cx.note = "Copied.".into(),
            Msg::Copied(false) => {
                self.cx.refuse(&"the browser did not allow copying. Select the link and copy it yourself")
            }
            Msg::Tick => {}
        }
    }

    /// Does what is due, and sets the worker on what is now wanted.
    fn advance(&mut self) {
        let (cx, play) = (&mut self.cx, &mut self.play);
        match &mut self.screen {
            Screen::Play => {
                play.advance(self.is_visible && self.dialog.is_none(), cx);
                self.thinker.reconcile(play.job(), &|| play.job_game(), cx);
            }
            Screen::Drill(drill) => {
                play.stop_clock(cx.moment.now);
                drill.advance(cx);
                self.thinker.reconcile(drill.job(), &|| drill.job_game(), cx);
            }
            Screen::Editor(_) => {
                play.stop_clock(cx.moment.now);
                self.thinker.reconcile(None, &String::new, cx);
            }
        }
    }

    /// When the app next needs a `Msg::Tick`. `None` while it only waits for the player.
    pub fn next_tick(&self) -> Option<f64> {
        let due = match &self.screen {
            Screen::Play => self.play.next_tick(&self.cx),
            Screen::Drill(drill) => drill.next_tick(),
            Screen::Editor(_) => None,
        };
        due.into_iter().chain(self.thinker.deadline()).reduce(f64::min)
    }

    /// Whether the browser's Back button has something to close.
    pub fn can_go_back(&self) -> bool {
        self.dialog.is_some() || !matches!(self.screen, Screen::Play) || self.play.study.is_reviewing
    }

    fn go_back(&mut self) {
        if self.dialog.take().is_none() {
            if matches!(self.screen, Screen::Play) && self.play.study.is_reviewing {
                self.play.leave_study(&mut self.cx);
            }
            self.show_screen(Screen::Play);
        }
    }

    fn show_screen(&mut self, screen: Screen) {
        // A closing dialog would hand the focus back to the menu.
        if matches!(screen, Screen::Drill(_)) && self.dialog.is_some() {
            self.aim.cell.column = Size::STANDARD.width / 2;
            self.cx.effects.push(Effect::FocusColumn(self.aim.cell.column));
        }
        (self.screen, self.dialog, self.cx.animation) = (screen, None, None);
    }

    /// Puts another game on the board. The old one is already stored.
    fn switch_to(&mut self, play: Play) {
        self.play = play;
        self.play.keep(&mut self.cx);
        self.show_screen(Screen::Play);
    }

    /// The game on the board; `None` in the editor.
    fn game(&self) -> Option<&Game> {
        match &self.screen {
            Screen::Play => Some(self.play.game()),
            Screen::Drill(drill) => Some(&drill.game),
            Screen::Editor(_) => None,
        }
    }

    fn board(&self) -> &Board {
        if let Screen::Editor(editor) = &self.screen {
            editor.board()
        } else {
            self.game().unwrap_or(self.play.game()).position().board()
        }
    }

    fn rules(&self) -> &Rules {
        if let Screen::Editor(editor) = &self.screen {
            editor.rules()
        } else {
            self.game().unwrap_or(self.play.game()).rules()
        }
    }

    fn cast(&self) -> &Cast {
        match &self.screen {
            Screen::Play => &self.play.save.cast,
            Screen::Drill(drill) => &drill.cast,
            Screen::Editor(editor) => &editor.cast,
        }
    }

    fn awaits_person(&self) -> bool {
        match &self.screen {
            Screen::Play => self.play.awaits_person(),
            Screen::Drill(drill) => drill.awaits_person(),
            Screen::Editor(_) => false,
        }
    }
}
