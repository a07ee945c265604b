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
use super::context::RequestId;
use super::dialogs::Dialog;
use super::element::Id;
use super::later::later;
use super::message::{Effect, Msg};
use super::moment::Moment;
use super::participants::MAX_NAME_LETTERS;
use super::press::Press;
use super::screens::Layer;
use super::session::is_session_key;
use super::state::{App, Shelf};
use super::thinker::Heard;
use crate::words::{Text, say};
use crate::worker::protocol::{Answer, Done, FromWorker};

const MOST_RELAY_LETTERS: usize = 2000;

impl App {
    pub fn update(&mut self, message: Msg, moment: Moment) -> Vec<Effect> {
        self.cx.moment = moment;
        // These come many times a second, and change nothing that must be stored at once.
        let is_fleeting = matches!(
            message,
            Msg::Pointer(_) | Msg::Wheel { .. } | Msg::Worker(FromWorker::Reply { is_final: false, .. })
        );
        let positions_shown = self.cx.positions_shown;
        self.catch_up_online();
        if self.screens.is_embedded {
            let message = self.filter_for_embed(message);
            self.handle(message);
        } else {
            self.handle(message);
            self.advance();
        }
        self.frame();
        if self.cx.positions_shown != positions_shown {
            self.aim.reading = Text::Nothing;
            if let Some(cell) = self.screens.game().and_then(|game| game.position().last_cell()) {
                self.camera.follow(cell);
            }
        }
        self.cx.notices.age(self.is_visible, moment.now);
        if !is_fleeting {
            self.remember();
        }
        std::mem::take(&mut self.cx.effects)
    }

    fn handle(&mut self, message: Msg) {
        match message {
            Msg::Pasted(_) | Msg::File { .. } | Msg::Library(_) if !self.has_later_code() => {
                self.postpone(message)
            }
            Msg::Later => {
                for message in self.waiting.take().unwrap_or_default() {
                    self.handle(message);
                }
            }
            Msg::Press { action, clicks } => self.press(action, clicks),
            Msg::Input(action) => self.act(action),
            Msg::Key(shortcut) => self.press_key(shortcut),
            Msg::Pointer(pointer) => self.point(pointer),
            Msg::Wheel { x, y, delta } => self.camera.wheel(delta, x, y),
            Msg::Resize { width, height, ratio } => self.camera.resize(width, height, ratio),
            Msg::Visible(is_visible) => {
                self.is_visible = is_visible;
                self.remembered.clear();
            }
            Msg::Back(depth) => self.go_back(depth),
            Msg::Link(link) => self.follow_link(&link),
            Msg::Pasted(text) => later(|| self.offer_paste(text)),
            Msg::File { name, text } => later(|| self.import(&name, text)),
            Msg::StorageChanged(keys) => self.notice_storage(keys),
            Msg::Lasting { is_lasting, is_told } => {
                self.is_lasting = is_lasting;
                if is_told {
                    self.cx.tell(if is_lasting { say!("storage-granted") } else { say!("storage-declined") });
                }
            }
            Msg::Worker(message) => self.hear(message),
            Msg::Courier(letter) => later(|| self.hear_courier(letter)),
            Msg::Relays(text) => self.post.usual_relays = Some(text),
            Msg::Library(files) => later(|| self.receive_library(files)),
            Msg::Copied(true) => self.cx.tell(say!("copied")),
            Msg::Copied(false) => self.cx.refuse(say!("copy-refused")),
            Msg::Tick => {}
        }
    }

    /// Keeps `message` until the later code has come.
    fn postpone(&mut self, message: Msg) {
        if let Some(waiting) = &mut self.waiting {
            waiting.push(message);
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
        if self.awaits_link() {
            return;
        }
        if let Some(waiting) = &mut self.waiting {
            // Of several presses, the last is meant.
            waiting.retain(|earlier| !matches!(earlier, Msg::Input(_)));
        }
        if action.is_basic() && self.dialog.is_none() {
            self.act_on_game(action);
        } else if self.has_later_code() {
            later(|| match action {
                Action::Page(action) => self.act_on_page(action),
                Action::Setting(action) => self.change_setting(action),
                _ if self.dialog.is_some() => self.act_in_dialog(action),
                _ => self.act_on_screen(action),
            });
        } else {
            self.postpone(Msg::Input(action));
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
            Action::Page(PageAction::Wake) => self.thinker.wake(),
            _ => {}
        }
    }

    fn change_setting(&mut self, action: SettingAction) {
        if matches!(action, SettingAction::Relays(_)) {
            // The courier says what is wrong with the list.
            self.post.load(true, &mut self.cx);
        }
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

    fn hear(&mut self, message: FromWorker) {
        match self.thinker.hear(message, &mut self.cx) {
            Some(Heard::Answer { request_id, answer: Answer::ReviewSummary(summary), .. }) => {
                later(|| self.background_review.hear(request_id, summary, &mut self.cx));
            }
            Some(Heard::Answer { request_id, answer, is_final }) => {
                self.screens.hear(request_id, &answer, is_final);
                if let Some(Dialog::Share(share)) = &mut self.dialog {
                    later(|| share.hear_answer(request_id, &answer));
                } else if is_final && let Some(Dialog::Learn(hub)) = &mut self.dialog {
                    later(|| hub.hear(request_id, &answer, &mut self.cx));
                }
            }
            Some(Heard::Done(request_id, done)) => later(|| self.finish_errand(request_id, done)),
            None => {}
        }
    }

    fn finish_errand(&mut self, request_id: RequestId, done: Done) {
        match done {
            Done::File(lines) => self.finish_import(request_id, lines),
            Done::Code(code) => {
                if let Some(Dialog::Share(share)) = &mut self.dialog {
                    share.hear(request_id, code);
                }
            }
            Done::Paste(preview) => {
                if let Some(Dialog::Paste(paste)) = &mut self.dialog {
                    paste.hear(request_id, &preview);
                }
                // The preview lies under the text box, which must stay in view while someone types.
                if let Some(editor) = self.screens.editor()
                    && editor.paste.hear(request_id, &preview)
                    && !editor.paste.is_typed
                {
                    let is_refused = editor.paste.refusal != Text::Nothing;
                    let answer = if is_refused { Id::EditorProblem } else { Id::EditorReadings };
                    self.cx.effects.push(Effect::Reveal(answer));
                }
            }
        }
    }

    /// Does what is due, and sets the worker on what is now wanted.
    fn advance(&mut self) {
        if self.cx.profile.storage.trouble().is_some() && self.has_later_code() {
            let revision = self.cx.profile.revision;
            later(|| self.cx.profile.store_waiting(&mut self.cx.random));
            if self.cx.profile.revision != revision {
                self.screens.play.notice_storage(&mut self.cx);
            }
        }
        self.screens.advance(self.holds_play(), self.is_visible && self.dialog.is_none(), &mut self.cx);
        self.thinker.watch(&mut self.cx);
        if self.has_later_code() {
            later(|| self.advance_the_rest());
        } else {
            self.thinker.work_on(self.screens.job(&self.cx), &mut self.cx);
        }
    }

    fn advance_the_rest(&mut self) {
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
        self.keep_courier_posted();
        let has_time = self.has_time_for_background_review();
        if has_time {
            self.background_review.refresh(&mut self.cx);
        }
        let of_dialog = match &self.dialog {
            Some(Dialog::Share(share)) => share.job(),
            Some(Dialog::Learn(hub)) => hub.worksheet.as_ref().and_then(|sheet| sheet.job()),
            _ => None,
        };
        let background_review = if has_time { self.background_review.job() } else { None };
        self.thinker
            .work_on(of_dialog.or_else(|| self.screens.job(&self.cx)).or(background_review), &mut self.cx);
        if self.thinker.is_free_for_errand() {
            self.send_errand();
        }
    }

    fn send_errand(&mut self) {
        let rules = self.screens.rules();
        let in_view = match (&self.dialog, self.screens.top()) {
            (Some(Dialog::Share(share)), _) => share.errand(),
            (Some(Dialog::Paste(paste)), _) => paste.errand(rules),
            (_, Some(Layer::Editor(editor))) => editor.paste.errand(rules),
            _ => None,
        };
        let of_file = || {
            let first = self.imports.first()?;
            Some((first.request_id, first.import.rest.clone()?))
        };
        if let Some((request_id, errand)) = in_view.or_else(of_file) {
            self.thinker.send_on(request_id, errand, &mut self.cx);
        }
    }
}
