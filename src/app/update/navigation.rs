//! Opening and closing screens and dialogs.

use crate::app::dialogs::OpenDialog;
use crate::app::input::actions::PageAction;
use crate::app::message::Effect;
use crate::app::online::lobby::Lobby;
use crate::app::page::element::Id;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Origin;
use crate::app::screens::Layer;
use crate::app::screens::exercise::Exercise;
use crate::app::screens::play::{Play, StoredAt};
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::state::App;
use crate::game::{Game, Rules};

impl App {
    pub(super) fn act_on_page(&mut self, action: PageAction) {
        match action {
            PageAction::Open(name) => self.open(&name),
            PageAction::Close => self.set_dialog(None),
            PageAction::Wake => self.workers.wake(),
            PageAction::ExportAll => {
                let text = self.cx.profile.backup(&*self.cx.catalogue);
                self.cx.effects.push(Effect::Download { name: "fourfall-games.txt", text });
            }
            PageAction::KeepStorage => self.cx.effects.push(Effect::AskForLastingStorage { is_told: true }),
            PageAction::CopyBoard => self.open_copy(),
            _ if self.dialog.is_some() => {}
            PageAction::Drawer => {
                self.cx.is_drawer_open = !self.cx.is_drawer_open;
                self.cx.effects.push(Effect::RevealCurrent(Id::Moves));
            }
            PageAction::Leave => self.leave(),
            PageAction::Analysis => self.analyse(),
        }
    }

    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Open(layer) => self.open_layer(layer),
            Command::OpenAsHelp(layer) => {
                self.screens.play.note_help(&mut self.cx);
                self.open_layer(layer);
            }
            Command::OpenAlone(layer) => self.open_alone(layer),
            Command::Replace(layer) => {
                self.screens.layers.pop();
                self.open_layer(layer);
            }
            Command::Close => self.close_layer(),
            Command::CloseAll => self.close_all(),
            Command::Play(save) => {
                let mut play = Play::new(*save, StoredAt::default(), &mut self.cx);
                // A game is otherwise first stored with its next move.
                let has_discs = play.game().position().board().has_discs();
                if play.save.origin == Origin::Study || play.save.origin == Origin::Real && has_discs {
                    play.store(&mut self.cx);
                }
                self.switch_to(play);
            }
            Command::Challenge(save) => {
                self.obey(Command::Play(save));
                self.screens.play.is_chosen = true;
            }
            Command::PlayOn(line) => {
                self.screens.play.play_on(*line, &mut self.cx);
                self.screens.layers.clear();
            }
            Command::Follow { game, guessed } => {
                self.close_all();
                self.screens.play.follow(*game, &guessed, &mut self.cx);
            }
            Command::Host(save) => {
                let lobby = Lobby::hosting(*save, &mut self.cx);
                self.set_dialog(Some(lobby.into()));
            }
            Command::Exercise(request) => self.open_exercise(request),
            Command::Practise => {
                if let Shown { game: Some(game), participants, .. } = self.screens.shown() {
                    let exercise = Exercise::won_game(game, participants, &mut self.cx);
                    self.open_layer(exercise.into());
                }
            }
            Command::TakePasted(found) => self.take_pasted(found),
        }
    }

    pub(super) fn go_back(&mut self, depth: usize) {
        self.cx.notices.pass();
        while self.depth() > depth {
            if self.dialog.is_some() { self.set_dialog(None) } else { self.close_layer() }
        }
    }

    pub(super) fn set_dialog(&mut self, dialog: Option<OpenDialog>) {
        if dialog.is_some() || self.dialog.is_some() {
            self.cx.notices.drop_refusal();
        }
        // What was asked for in a dialog does not open by itself after the dialog has gone.
        self.waiting_exercise = None;
        self.dialog = dialog;
    }

    /// Opens the dialog or the screen with this name.
    pub(super) fn open(&mut self, name: &str) {
        if let Some(dialog) = OpenDialog::open(name, &mut self.screens, &mut self.cx) {
            self.set_dialog(Some(dialog));
        } else if self.screens.layers.first().is_some_and(|first| first.name() == name) {
            self.set_dialog(None);
            self.screens.layers.truncate(1);
            self.cx.show_afresh();
        } else if let Some(layer) = self.layer_on_position(name) {
            if let Some(first) = self.screens.layers.first_mut() {
                first.note_help(&mut self.cx);
            }
            self.open_alone(layer);
        }
    }

    /// An online game keeps its position to itself until it is over.
    fn layer_on_position(&mut self, name: &str) -> Option<Layer> {
        let save = &self.screens.play.save;
        if self.screens.layers.is_empty() && !save.allows_help() {
            return Layer::open(name, Shown::of(&save.game.restarted(), &save.participants), &mut self.cx);
        }
        if self.screens.game().is_none() {
            let empty = Game::new(Rules::default());
            return Layer::open(name, Shown::of(&empty, &Participants::usual()), &mut self.cx);
        }
        Layer::open(name, self.screens.shown(), &mut self.cx)
    }

    pub(super) fn analyse(&mut self) {
        if let Some(command) = self.screens.top_mut().analyse(&mut self.cx) {
            self.obey(command);
        }
    }

    pub(super) fn open_alone(&mut self, layer: Layer) {
        self.screens.layers.clear();
        self.open_layer(layer);
    }

    pub(super) fn open_layer(&mut self, mut layer: Layer) {
        // A line that plays by itself is too quick for whoever listens to the board.
        if let Layer::Explanation(explanation) = &mut layer
            && self.aim.readings > 0
        {
            explanation.run_or_pause(&mut self.cx);
        }
        self.aim.is_reading = false;
        self.set_dialog(None);
        self.cx.is_drawer_open = false;
        self.screens.layers.push(layer);
        self.cx.show_afresh();
    }

    fn leave(&mut self) {
        match self.screens.layers.last() {
            Some(Layer::Exercise(exercise)) if exercise.source.is_from_learn() => {
                self.return_to_learn(&exercise.source.clone())
            }
            _ => self.close_layer(),
        }
    }

    pub(super) fn close_layer(&mut self) {
        if self.screens.layers.pop().is_some() {
            self.cx.show_afresh();
            self.cx.is_drawer_open = false;
        }
    }

    /// Puts another game on the board. The old one is already stored.
    pub(super) fn switch_to(&mut self, play: Play) {
        self.screens.play = play;
        self.close_all();
    }

    fn close_all(&mut self) {
        // A closing dialog would hand the focus back to the menu.
        if self.dialog.is_some() {
            self.cx.effects.push(Effect::FocusBoard);
        }
        self.set_dialog(None);
        self.cx.is_drawer_open = false;
        self.screens.layers.clear();
    }
}
