//! Turns each message into a change of the state, and then does what has become due.

mod board;
mod copying;
mod embed;
mod exercises;

mod links;
mod navigation;
mod online;

use crate::app::dialogs::OpenDialog;
use crate::app::imports::ImportAction;
use crate::app::input::actions::{BoardAction, PageAction, ToolAction};
use crate::app::input::control::{Action, Control};
use crate::app::input::press::Press;
use crate::app::learn::choice::{ExerciseChoice, ExerciseRequest};
use crate::app::message::{Effect, Moment, Msg};
use crate::app::online::OnlineAction;
use crate::app::profile::settings::SettingAction;
use crate::app::screens::play::PlayAction;
use crate::app::screens::screen::Screen;
use crate::app::state::App;
use crate::words::{Text, say};
use crate::worker::protocol::{FromWorker, WorkerKind};

impl App {
    pub fn update(&mut self, message: Msg, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        // These come many times a second, and change nothing that must be stored at once.
        let is_fleeting = match message {
            Msg::Wheel { .. } => self.camera.can_zoom(),
            Msg::Pointer(_) | Msg::Worker(_, FromWorker::Reply { is_final: false, .. }) => true,
            _ => false,
        };
        let positions_shown = self.cx.positions_shown;
        self.catch_up_online();
        if self.is_embedded {
            let message = self.filter_for_embed(message);
            self.handle(message);
        } else {
            if matches!(message, Msg::Press { .. } | Msg::Input(_) | Msg::Key(_)) {
                self.online.notice_player(&mut self.cx);
            }
            let is_tap = matches!(message, Msg::Press { .. });
            let tries = self.screens.kept_tries();
            self.handle(message);
            self.advance(is_fleeting);
            if is_tap && self.cx.profile.settings.has_sound && self.online.is_first_tap() {
                self.cx.effects.insert(0, Effect::UnlockAudio);
            }
            if tries != self.screens.kept_tries()
                && tries.is_some_and(|key| self.cx.profile.study_text(&key).is_some())
            {
                self.cx.tell(say!("tries-kept"));
            }
        }
        self.frame();
        if self.cx.positions_shown != positions_shown {
            self.aim.reading = Text::Nothing;
            if let Some(cell) = self.screens.game().and_then(|game| game.position().last_cell()) {
                self.camera.follow(cell);
            }
        }
        self.cx.notices.age(self.cx.is_visible, moment.now);
        if !is_fleeting {
            self.remember();
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn handle(&mut self, message: Msg) {
        match message {
            Msg::Press { control, clicks } => self.press(control, clicks),
            Msg::Input(control) => self.act(&control),
            Msg::Key(shortcut) => self.press_key(shortcut),
            Msg::Pointer(pointer) => self.point(pointer),
            Msg::Wheel { x, y, delta } => self.turn_wheel(delta, x, y),
            Msg::Resize { width, height, ratio } => self.camera.resize(width, height, ratio),
            Msg::Visible(is_visible) => self.cx.is_visible = is_visible,
            Msg::Back(depth) => self.go_back(depth),
            Msg::Link(link) => self.follow_link(&link),
            Msg::Pasted(text) => self.offer_paste(text),
            Msg::PictureGiven => self.read_picture(),
            Msg::PictureRead(request, answer) => self.see_picture(request, answer),
            Msg::ClipboardEmpty => self.cx.refuse(say!("clipboard-empty")),
            Msg::ClipboardRefused => self.cx.refuse(say!("clipboard-refused")),
            Msg::File { name, text } => {
                if !self.shows_imports() {
                    self.open("saves");
                }
                self.imports.add(&name, text, &mut self.cx);
            }
            Msg::StorageChanged(keys) => self.notice_storage(keys),
            Msg::Lasting { is_lasting, is_told } => {
                self.cx.is_lasting = is_lasting;
                if is_told {
                    self.cx.tell(if is_lasting { say!("storage-granted") } else { say!("storage-declined") });
                }
            }
            Msg::Worker(kind, message) => self.hear(kind, message),
            Msg::Socket(socket, signal) => self.online.hear(socket, signal, &mut self.cx),
            Msg::NetworkChanged => self.online.reconnect(),
            Msg::Relays(text) => self.cx.usual_relays = Some(text),
            Msg::Library(files) => self.receive_library(files),
            Msg::Copied(true) => self.cx.tell(say!("copied")),
            Msg::Copied(false) => self.cx.refuse(say!("copy-refused")),
            Msg::Tick => {}
        }
    }

    /// One gesture acts once, whatever has come to lie under the finger by its second click.
    fn press(&mut self, control: Control, clicks: i32) {
        let now = self.cx.moment.now;
        let is_echo = self.last_press.as_ref().is_some_and(|last| last.is_echoed_by(&control, clicks, now));
        if is_echo || self.is_stray_on_board(&control, clicks) {
            return;
        }
        self.act(&control);
        self.last_press = Some(Press { control, at: now, is_by_key: clicks == 0 });
    }

    /// Passes `control` to its owner.
    fn act(&mut self, control: &Control) {
        self.cx.notices.pass();
        let of_play = PlayAction::of(control);
        if of_play != Some(PlayAction::Resign) {
            self.screens.play.turn.is_asked_to_confirm = false;
        }
        let mut command = None;
        if let Some(action) = PageAction::of(control) {
            self.act_on_page(action);
        } else if let Some(action) = SettingAction::of(control) {
            self.cx.profile.change_settings(|settings| settings.change(action));
        } else if let Some(action) = ImportAction::of(control) {
            self.imports.act(&action, &mut self.cx);
        } else if let Some(action) = OnlineAction::of(control) {
            self.cx.is_drawer_open = false;
            self.online.act(action, &mut self.cx);
        } else if let Some(choice) = ExerciseChoice::of(control) {
            self.open_exercise(ExerciseRequest::Chosen(choice));
        } else if let Some(dialog) = &mut self.dialog {
            command = dialog.act(control, &mut self.screens, &mut self.cx);
        } else if let Some(action) = BoardAction::of(control) {
            self.act_on_board(action);
        } else if let Some(action) = ToolAction::of(control) {
            // The hint is shown under the drawer.
            if action == ToolAction::Hint {
                self.cx.is_drawer_open = false;
            }
            self.screens.top_mut().use_tool(action, &mut self.cx);
        } else if let Some(action) = of_play
            && self.screens.top().lets_play_go_on()
        {
            if action == PlayAction::Rematch {
                self.offer_rematch();
            }
            command = self.screens.play.act(action, &mut self.cx);
        } else if let Some(layer) = self.screens.layers.last_mut() {
            command = layer.act(control, &mut self.cx);
        }
        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn notice_storage(&mut self, keys: Option<Vec<String>>) {
        self.cx.profile.storage.may_be_displaced = true;
        match keys {
            Some(keys) => {
                for key in keys {
                    self.cx.profile.notice(&key);
                }
            }
            None => self.cx.profile.notice_all(),
        }
        self.screens.play.notice_storage(&mut self.cx);
    }

    fn hear(&mut self, kind: WorkerKind, message: FromWorker) {
        let Some(reply) = self.workers.hear(kind, message, &mut self.cx) else { return };
        self.screens.hear(&reply, &mut self.cx);
        if let Some(dialog) = &mut self.dialog {
            dialog.hear(&reply, &mut self.cx);
        }
        self.copy_pasted();
        self.background_review.hear(&reply, &mut self.cx);
        self.imports.hear(reply);
    }

    /// Does what is due, and sets the worker on what is now wanted.
    fn advance(&mut self, is_fleeting: bool) {
        if !is_fleeting && self.imports.advance(self.shows_imports(), &mut self.cx) {
            self.screens.play.catch_up(&mut self.cx);
        }
        if self.cx.profile.storage.trouble().is_some() {
            let revision = self.cx.profile.revision;
            self.cx.profile.store_waiting(&mut self.cx.random);
            if self.cx.profile.revision != revision {
                self.screens.play.notice_storage(&mut self.cx);
            }
        }
        self.advance_screens();
        if !is_fleeting {
            self.advance_online();
        }
        if let Some(dialog) = &mut self.dialog
            && !dialog.refresh(&self.screens, &mut self.cx)
        {
            self.dialog = None;
        }
        self.set_workers_to_work();
    }

    fn set_workers_to_work(&mut self) {
        let has_time = self.has_time_for_background_review();
        if has_time {
            self.background_review.refresh(&mut self.cx);
        }
        let job = self
            .imports
            .job()
            .or_else(|| self.dialog.as_ref()?.job(&self.screens))
            .or_else(|| self.screens.job(&self.cx))
            .or_else(|| if has_time { self.background_review.job() } else { None });
        self.workers.work_on(job, &mut self.cx);
    }

    /// Not while a game is going on in view: a computer's move must find the worker free, and its memory as it left it.
    fn has_time_for_background_review(&self) -> bool {
        let game = self.screens.play.game();
        let is_going_on =
            self.screens.top().lets_play_go_on() && game.outcome().is_none() && !game.moves().is_empty();
        let is_learning = matches!(self.dialog, Some(OpenDialog::Learn(_)));
        let can_work = self.workers.has_started() && !self.workers.has_lost_the_coach();
        self.cx.is_visible && can_work && (is_learning || !is_going_on)
    }

    fn advance_screens(&mut self) {
        self.follow_online();
        self.screens.advance(self.holds_play(), self.cx.is_visible && self.dialog.is_none(), &mut self.cx);
    }
}
