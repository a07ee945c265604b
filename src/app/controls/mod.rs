//! Turns each message into a change of the state, and then does what has become due.

mod board;
mod dialogs;
mod files;
mod learning;
mod links;
mod navigation;
mod online;
mod screens;

use super::action::{Action, PageAction, PlayAction, SettingAction};
use super::dialogs::Dialog;
use super::element::Id;
use super::message::{Effect, Msg};
use super::moment::Moment;
use super::participants::MAX_NAME_LETTERS;
use super::press::Press;
use super::session::is_session_key;
use super::state::{App, Shelf};
use crate::app::workers::{Job, Reply};
use crate::words::{Text, say};
use crate::worker::protocol::{Answer, FromWorker, Task, WorkerKind};

const MOST_RELAY_LETTERS: usize = 2000;

impl App {
    pub fn update(&mut self, message: Msg, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        // These come many times a second, and change nothing that must be stored at once.
        let is_fleeting = matches!(
            message,
            Msg::Pointer(_) | Msg::Wheel { .. } | Msg::Worker(_, FromWorker::Reply { is_final: false, .. })
        );
        let positions_shown = self.cx.positions_shown;
        self.catch_up_online();
        if self.screens.is_embedded {
            let message = self.filter_for_embed(message);
            self.handle(message);
        } else {
            if matches!(message, Msg::Press { .. } | Msg::Input(_) | Msg::Key(_)) {
                self.online.notice_player(&mut self.cx);
            }
            self.handle(message);
            self.advance(is_fleeting);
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
            Msg::Press { action, clicks } => self.press(action, clicks),
            Msg::Input(action) => self.act(action),
            Msg::Key(shortcut) => self.press_key(shortcut),
            Msg::Pointer(pointer) => self.point(pointer),
            Msg::Wheel { x, y, delta } => self.camera.wheel(delta, x, y),
            Msg::Resize { width, height, ratio } => self.camera.resize(width, height, ratio),
            Msg::Visible(is_visible) => {
                self.cx.is_visible = is_visible;
                self.remembered.clear();
            }
            Msg::Back(depth) => self.go_back(depth),
            Msg::Link(link) => self.follow_link(&link),
            Msg::Pasted(text) => self.offer_paste(text),
            Msg::File { name, text } => self.import(&name, text),
            Msg::StorageChanged(keys) => self.notice_storage(keys),
            Msg::Lasting { is_lasting, is_told } => {
                self.is_lasting = is_lasting;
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
    fn press(&mut self, action: Action, clicks: i32) {
        let now = self.cx.moment.now;
        if self.last_press.as_ref().is_some_and(|last| last.is_echoed_by(&action, clicks, now))
            || self.is_stray_on_board(&action, clicks)
        {
            return;
        }
        self.last_press = Some(Press { action: action.clone(), at: now, is_by_key: clicks == 0 });
        self.act(action);
    }

    fn act(&mut self, action: Action) {
        self.cx.notices.pass();
        if action != Action::Play(PlayAction::Resign) {
            self.screens.play.turn.is_asked_to_confirm = false;
        }
        match action {
            Action::Page(PageAction::Drawer) => self.act_on_game(action),
            Action::Page(action) => self.act_on_page(action),
            Action::Setting(action) => self.change_setting(action),
            Action::Online(action) => {
                self.is_drawer_open = false;
                self.online.act(action, &mut self.cx);
            }
            _ if self.dialog.is_some() => self.act_in_dialog(action),
            Action::Board(_) | Action::Tool(_) | Action::Play(_) => self.act_on_game(action),
            _ => self.act_on_screen(action),
        }
    }

    fn act_on_game(&mut self, action: Action) {
        match action {
            Action::Board(action) => self.act_on_board(action),
            Action::Tool(action) => self.use_tool(action),
            Action::Play(action) if self.screens.shows_play() => self.act_in_play(action),
            Action::Page(PageAction::Drawer) => {
                self.is_drawer_open = !self.is_drawer_open;
                self.cx.effects.push(Effect::Reveal(Id::Top));
            }
            Action::Page(PageAction::Wake) => self.workers.wake(),
            _ => {}
        }
    }

    fn change_setting(&mut self, action: SettingAction) {
        self.cx.profile.change_settings(|settings| match action {
            SettingAction::Theme(theme) => settings.theme = theme,
            SettingAction::Finish(finish) => settings.finish = finish,
            SettingAction::Wording(wording) => settings.wording = wording,
            SettingAction::Marks(is_on) => settings.hides_marks = !is_on,
            SettingAction::Sound(is_on) => settings.is_muted = !is_on,
            SettingAction::Threats(is_on) => settings.shows_threats = is_on,
            SettingAction::Details(is_on) => settings.shows_details = is_on,
            SettingAction::Speed(speed) => settings.speed = speed,
            SettingAction::Name(typed) => settings.name = typed.chars().take(MAX_NAME_LETTERS).collect(),
            SettingAction::Relays(typed) => {
                settings.relays = Some(typed.chars().take(MOST_RELAY_LETTERS).collect())
            }
        });
    }

    fn notice_storage(&mut self, keys: Option<Vec<String>>) {
        match keys {
            Some(keys) if keys.iter().all(|key| is_session_key(key)) => return,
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
        let Some(Reply { id, answer, is_final }) = self.workers.hear(kind, message, &mut self.cx) else {
            return;
        };
        match answer {
            Answer::ReviewSummary(summary) => self.background_review.hear(id, summary, &mut self.cx),
            Answer::File(lines) => self.finish_import(id, lines),
            Answer::Paste(preview) => {
                if let Some(Dialog::Paste(paste)) = &mut self.dialog {
                    paste.hear(id, &preview);
                }
                // The preview lies under the text box, which must stay in view while someone types.
                if let Some(editor) = self.screens.editor()
                    && editor.paste.hear(id, &preview)
                    && !editor.paste.is_typed
                {
                    let is_refused = editor.paste.refusal != Text::Nothing;
                    let answer = if is_refused { Id::EditorProblem } else { Id::EditorReadings };
                    self.cx.effects.push(Effect::Reveal(answer));
                }
            }
            answer => {
                self.screens.hear(id, &answer, is_final);
                if let Some(Dialog::Share(share)) = &mut self.dialog {
                    share.hear_answer(id, &answer);
                } else if is_final && let Some(Dialog::Learn(hub)) = &mut self.dialog {
                    hub.hear(id, &answer, &mut self.cx);
                }
            }
        }
    }

    /// Does what is due, and sets the worker on what is now wanted.
    fn advance(&mut self, is_fleeting: bool) {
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
        match &mut self.dialog {
            Some(Dialog::Saves(saves)) => saves.refresh(&self.cx),
            Some(Dialog::Share(_)) => self.refresh_share(),
            Some(Dialog::Learn(hub)) => {
                hub.refresh(&self.cx);
                if matches!(self.library, Shelf::Unasked) {
                    self.fetch_library(None);
                }
            }
            _ => {}
        }

        let has_time = self.has_time_for_background_review();
        if has_time {
            self.background_review.refresh(&mut self.cx);
        }
        let of_dialog = match &self.dialog {
            Some(Dialog::Share(share)) => share.job(),
            Some(Dialog::Paste(paste)) => paste.job(self.screens.rules()),
            Some(Dialog::Learn(hub)) => hub.worksheet.as_ref().and_then(|sheet| sheet.job()),
            _ => None,
        };
        let background_review = if has_time { self.background_review.job() } else { None };
        let of_file = self.imports.first().and_then(|first| {
            Some(Job::without_game(first.request_id, Task::ReadFile(first.import.rest.clone()?)))
        });
        self.workers.work_on(
            of_file.or(of_dialog).or_else(|| self.screens.job(&self.cx)).or(background_review),
            &mut self.cx,
        );
    }

    fn advance_screens(&mut self) {
        self.screens.advance(self.holds_play(), self.cx.is_visible && self.dialog.is_none(), &mut self.cx);
    }
}
