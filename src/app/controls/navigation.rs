//! Opening and closing screens and dialogs.

use crate::app::action::{Extent, Page, PageAction, Tab};
use crate::app::dialogs::Dialog;
use crate::app::dialogs::new_game::NewGame;
use crate::app::dialogs::saves::Saves;
use crate::app::dialogs::share::Share;
use crate::app::draft::Draft;
use crate::app::editor::Editor;
use crate::app::element::Id;
use crate::app::message::Effect;
use crate::app::paste::Paste;
use crate::app::play::{Mode, Play};
use crate::app::profile::daily::Mark;
use crate::app::screens::Layer;
use crate::app::state::{App, Shelf};
use crate::app::study::analysis::{Analysis, Subject};
use crate::app::study::review::Review;
use crate::words::say;

impl App {
    pub(super) fn act_on_page(&mut self, action: PageAction) {
        match action {
            PageAction::Open(page) => self.open(page),
            PageAction::Close => self.set_dialog(None),
            PageAction::Wake => self.workers.wake(),
            PageAction::ExportAll => {
                let text = self.cx.profile.backup(&*self.cx.catalogue);
                self.cx.effects.push(Effect::Download { name: "fourfall-games.txt", text });
            }
            PageAction::KeepStorage => self.cx.effects.push(Effect::AskForLastingStorage { is_told: true }),

            PageAction::Drawer => {}
            _ if self.dialog.is_some() => {}
            PageAction::Leave => self.close_layer(),
            PageAction::Analysis => self.toggle_analysis(),
            PageAction::Review => self.toggle_review(),
        }
    }

    pub(super) fn go_back(&mut self, depth: usize) {
        self.cx.notices.pass();
        while self.depth() > depth {
            if self.dialog.is_some() { self.set_dialog(None) } else { self.close_layer() }
        }
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<Dialog>) {
        if dialog.is_some() || self.dialog.is_some() {
            self.cx.notices.drop_refusal();
        }
        // What was asked for in a dialog does not open by itself after the dialog has gone.
        if let Shelf::Loading(wish) = &mut self.library {
            *wish = None;
        }
        self.dialog = dialog;
    }

    pub(super) fn open(&mut self, page: Page) {
        let dialog = match page {
            Page::Editor => return self.open_editor(),
            Page::Invite => return self.open_invitation(),
            Page::Join => return,
            Page::New => Dialog::NewGame(NewGame::open(&self.cx)),
            Page::Saves => Dialog::Saves(Saves::default()),
            Page::Name => {
                let mut saves = Saves::default();
                self.screens.play.store(&mut self.cx);
                if let Some(key) = &self.screens.play.stored_at.key {
                    saves.start_naming(key, &mut self.cx);
                }
                Dialog::Saves(saves)
            }
            Page::Share if self.shared().is_none() => return,
            Page::Share => {
                // An invitation is a game to come back to, even before its first move.
                if self.screens.play.mode == Mode::ByLink && self.screens.play.stored_at.key.is_none() {
                    self.screens.play.store(&mut self.cx);
                }
                let is_study = matches!(self.screens.top(), Some(Layer::Analysis(analysis)) if analysis.notebook.is_saved());
                Dialog::Share(Share::new(if is_study { Extent::Study } else { Extent::Game }).into())
            }
            Page::Menu => Dialog::Menu,
            Page::Learn => return self.open_hub(Tab::Today),
            Page::Puzzles => return self.open_hub(Tab::Puzzles),
            Page::Lessons => return self.open_hub(Tab::Lessons),
            Page::Rules => Dialog::Rules(self.screens.rules().variant()),
            Page::Paste => Dialog::Paste(Paste::default()),
            Page::Settings => {
                if self.cx.profile.settings.relays.as_ref().is_some_and(|typed| typed.trim().is_empty()) {
                    self.cx.profile.change_settings(|settings| settings.relays = None);
                }
                self.cx.fetch_relays();
                Dialog::Settings
            }
        };
        self.set_dialog(Some(dialog));
    }

    pub(super) fn open_editor(&mut self) {
        self.set_dialog(None);
        // From the editor, a puzzle's answer is one press away.
        if let Some(Layer::Exercise(exercise)) = self.screens.layers.first_mut() {
            exercise.spoil(Mark::Hint, &mut self.cx);
        }
        if matches!(self.screens.layers.first(), Some(Layer::Editor(_))) {
            self.screens.layers.truncate(1);
            self.cx.show_afresh();
        } else if let Some(game) = self.screens.game() {
            let is_closed = self.screens.layers.is_empty() && !self.screens.play.allows_help();
            let game = if is_closed { &game.restarted() } else { game };
            let editor = Editor::open(Draft::of_game(game, self.screens.participants()), &self.cx);
            self.show_alone(Layer::Editor(editor.into()));
        }
    }

    /// Shows `layer` in place of whatever is open over the game.
    pub(super) fn show_alone(&mut self, layer: Layer) {
        self.screens.layers.clear();
        self.open_layer(layer);
    }

    /// Shows a lesson over the study that led to it, in place of any other exercise.
    pub(super) fn show_over_study(&mut self, layer: Layer) {
        let layers = &mut self.screens.layers;
        let exercise = layers.iter().position(|layer| matches!(layer, Layer::Exercise(_)));
        layers.truncate(exercise.unwrap_or(layers.len()));
        self.open_layer(layer);
    }

    pub(super) fn open_layer(&mut self, layer: Layer) {
        self.set_dialog(None);
        self.is_drawer_open = false;
        self.screens.layers.push(layer);
        self.cx.show_afresh();
        self.cx.effects.push(Effect::Reveal(Id::Top));
    }

    pub(super) fn close_layer(&mut self) {
        if self.screens.layers.pop().is_some() {
            self.cx.show_afresh();
            self.cx.effects.push(Effect::Reveal(Id::Top));
        }
    }

    /// Puts another game on the board. The old one is already stored.
    pub(super) fn switch_to(&mut self, play: Play) {
        // A closing dialog would hand the focus back to the menu.
        if self.dialog.is_some() {
            self.cx.effects.push(Effect::FocusBoard);
        }
        self.set_dialog(None);
        self.is_drawer_open = false;
        self.screens.play = play;
        self.screens.layers.clear();
        self.cx.effects.push(Effect::Reveal(Id::Top));
    }

    pub(super) fn toggle_analysis(&mut self) {
        let cx = &mut self.cx;
        let analysis = match self.screens.layers.last_mut() {
            Some(Layer::Analysis(study)) if study.subject == Subject::Study => return study.toggle_quiet(cx),
            Some(Layer::Analysis(_)) => return self.close_layer(),
            Some(Layer::Walk(_)) => return,
            None if !self.screens.play.allows_help() => return cx.refuse(say!("no-help-online")),
            None => {
                let play = &mut self.screens.play;
                play.note_study(cx);
                Analysis::new(Subject::Play, play.game(), &play.save.participants, cx)
            }
            Some(Layer::Review(review)) => {
                Analysis::new(Subject::Review, &review.game, &review.participants, cx)
            }
            Some(Layer::Exercise(exercise)) => {
                exercise.spoil(Mark::Hint, cx);
                Analysis::new(Subject::Position, &exercise.game, &exercise.participants, cx)
            }
            Some(Layer::Editor(editor)) => {
                let Some(game) = editor.draft.game() else { return };
                let play = &mut self.screens.play;
                if editor.was_opened_on(&Draft::of_game(play.game(), &play.save.participants)) {
                    play.note_study(cx);
                }
                Analysis::new(Subject::Position, &game, &editor.draft.participants, cx)
            }
        };
        self.open_layer(Layer::Analysis(analysis.into()));
    }

    fn toggle_review(&mut self) {
        match self.screens.top() {
            Some(Layer::Review(_)) => self.close_layer(),
            None if !self.screens.play.allows_help() => self.cx.refuse(say!("no-help-online")),
            None => {
                let play = &mut self.screens.play;
                play.note_study(&mut self.cx);
                let review = Review::new(play.game(), &play.save.participants);
                self.open_layer(Layer::Review(review.into()));
            }
            Some(_) => {}
        }
    }
}
