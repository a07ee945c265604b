//! The controls of the open dialog, and what follows from them.

use crate::app::action::{Action, PasteAction, RulesAction};
use crate::app::dialogs::Dialog;
use crate::app::dialogs::new_game::Start;
use crate::app::dialogs::saves::Command;
use crate::app::dialogs::share::Shared;
use crate::app::learn::library::Wish;
use crate::app::learn::source::Source;
use crate::app::participants::Controller;
use crate::app::play::{Mode, Play, Slot};
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::Layer;
use crate::app::state::App;

impl App {
    pub(super) fn act_in_dialog(&mut self, action: Action) {
        let cx = &mut self.cx;
        match (&mut self.dialog, action) {
            (Some(Dialog::NewGame(form)), Action::NewGame(action)) => match form.act(action, cx) {
                Some(Ok(start)) => self.begin(start),
                Some(Err(problem)) => cx.refuse(problem),
                None => {}
            },
            (Some(Dialog::NewGame(form)), Action::Rules(action)) => form.change_rules(action),
            (Some(Dialog::Saves(saves)), Action::Saves(action)) => {
                if let Some(command) = saves.act(action, cx) {
                    self.obey(command);
                }
            }
            (Some(Dialog::Share(share)), Action::Share(action)) => share.act(action, cx),
            (Some(Dialog::Rules(shown)), Action::Rules(RulesAction::Variant(variant))) => *shown = variant,
            (Some(Dialog::Paste(paste)), Action::Paste(PasteAction::Text(text))) => paste.set_text(text, cx),
            (Some(Dialog::Paste(paste)), Action::Paste(PasteAction::Pick(index))) => {
                if let Some(found) = paste.pick(index) {
                    self.take_pasted(found);
                }
            }
            (Some(Dialog::Learn | Dialog::Lessons), Action::Learn(action)) => {
                self.wish_for(Wish::Button(action))
            }
            _ => {}
        }
    }

    fn begin(&mut self, start: Start) {
        if start.is_online {
            return self.host(start.save);
        }
        let mut play = Play::new(start.save, Slot::default(), &mut self.cx);
        if let Mode::Watching { games_left, .. } = &mut play.mode {
            *games_left = start.games_left;
        }
        if self.screens.layers.is_empty() {
            self.cx.empty_board(&self.screens.play.save, &play.save);
        }
        self.switch_to(play);
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Open(entry, save) => {
                let play = Play::new(*save, Slot::of(&entry), &mut self.cx);
                self.switch_to(play);
            }
            Command::Deleted(key) if self.screens.play.slot.key.as_ref() == Some(&key) => {
                self.screens.play.restart(&mut self.cx);
                self.screens.close_study_of_play();
            }
            // Deleting the game in view left its empty board.
            Command::Restored(key)
                if self.screens.play.slot.key.is_none() && self.screens.layers.is_empty() =>
            {
                let empty = &self.screens.play.save;
                if let Some((entry, save)) = self.cx.profile.game(&key)
                    && save.participants == empty.participants
                    && save.game.continues(&empty.game)
                {
                    self.screens.play = Play::new(save, Slot::of(&entry), &mut self.cx);
                }
            }
            Command::Deleted(_) | Command::Restored(_) | Command::Changed => {
                self.screens.play.notice_storage(&mut self.cx)
            }
        }
    }

    /// `None` while the editor's board has faults.
    pub(super) fn shared(&self) -> Option<Shared> {
        let play = &self.screens.play;
        let (game, is_the_game) = match self.screens.top() {
            None => {
                return Some(Shared {
                    save: play.save.clone(),
                    moves: play.moves_that_stand(),
                    puzzle: None,
                });
            }
            Some(Layer::Editor(editor)) => (editor.draft.game()?, false),
            Some(Layer::Exercise(exercise)) => (exercise.game.clone(), false),
            Some(Layer::Walk(walk)) => (walk.game.clone(), false),
            Some(Layer::Review(review)) => (review.game.clone(), review.game.is_same_line(play.game())),
            Some(Layer::Analysis(analysis)) => {
                (analysis.line.clone(), analysis.line.is_same_line(play.game()))
            }
        };
        if is_the_game {
            return Some(Shared {
                save: Save { game, ..play.save.clone() },
                moves: play.moves_that_stand(),
                puzzle: None,
            });
        }
        // Whoever gets it is to look at it, so no computer takes a seat.
        let mut participants = self.screens.participants().clone();
        for participant in participants.iter_mut() {
            participant.controller = Controller::Here;
        }
        let puzzle = match self.screens.top() {
            Some(Layer::Exercise(exercise)) => match exercise.source {
                Source::Puzzle { number, .. } => Some(number),
                Source::Lesson { .. } | Source::Mistake { .. } => None,
            },
            _ => None,
        };
        Some(Shared { moves: game.moves().len(), save: Save::new(game, participants, Origin::Study), puzzle })
    }

    pub(super) fn refresh_share(&mut self) {
        match (self.shared(), &mut self.dialog) {
            (Some(shared), Some(Dialog::Share(share))) => share.show(shared, &self.address, &mut self.cx),
            _ => self.dialog = None,
        }
    }
}
