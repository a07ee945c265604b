//! The controls of the open dialog, and what follows from them.

use crate::app::action::{Action, Extent, PasteAction, RulesAction, ShareAction};
use crate::app::dialogs::Dialog;
use crate::app::dialogs::new_game::Start;
use crate::app::dialogs::saves::Command;
use crate::app::dialogs::share::Shared;
use crate::app::learn::library::Wish;
use crate::app::learn::source::Source;
use crate::app::participants::Controller;
use crate::app::play::{Mode, Play, StoredAt};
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
            (Some(Dialog::Share(share)), Action::Share(action)) => {
                // To hear what the position asks is help in the game.
                if action == ShareAction::Extent(Extent::Puzzle)
                    && self.screens.layers.is_empty()
                    && self.screens.play.allows_help()
                {
                    self.screens.play.note_study(cx);
                }
                share.act(action, cx);
            }
            (Some(Dialog::Rules(shown)), Action::Rules(RulesAction::Variant(variant))) => *shown = variant,
            (Some(Dialog::Paste(paste)), Action::Paste(PasteAction::Text(text))) => paste.set_text(text, cx),
            (Some(Dialog::Paste(paste)), Action::Paste(PasteAction::Pick(index))) => {
                if let Some(found) = paste.pick(index) {
                    self.take_pasted(found);
                }
            }
            (Some(Dialog::Learn(_)), Action::Learn(action)) => self.wish_for(Wish::Button(action)),
            (Some(Dialog::Learn(hub)), Action::Hub(action)) => {
                if let Some(action) = hub.act(action, cx) {
                    self.act_for_hub(action);
                }
            }
            _ => {}
        }
    }

    fn begin(&mut self, start: Start) {
        if start.is_online {
            return self.host(start.save);
        }
        let mut play = Play::new(start.save, StoredAt::default(), &mut self.cx);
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
                let play = Play::new(*save, StoredAt::of(&entry), &mut self.cx);
                self.switch_to(play);
            }
            Command::Deleted(key) if self.screens.play.stored_at.key.as_ref() == Some(&key) => {
                self.screens.play.restart(&mut self.cx);
                self.screens.close_study_of_play();
            }
            // Deleting the game in view left its empty board.
            Command::Restored(key)
                if self.screens.play.stored_at.key.is_none() && self.screens.layers.is_empty() =>
            {
                let empty = &self.screens.play.save;
                if let Some((entry, save)) = self.cx.profile.game(&key)
                    && save.participants == empty.participants
                    && save.game.continues(&empty.game)
                {
                    self.screens.play = Play::new(save, StoredAt::of(&entry), &mut self.cx);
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
        let mut study = None;
        let mut puzzle = None;
        let (game, may_be_the_game) = match self.screens.top() {
            None => (play.game().clone(), true),
            Some(Layer::Editor(editor)) => (editor.draft.game()?, false),
            Some(Layer::Exercise(exercise)) => {
                if let Source::Puzzle { number, .. } = exercise.source {
                    puzzle = Some(number);
                }
                (exercise.game.clone(), false)
            }
            Some(Layer::Walk(walk)) => (walk.game.clone(), false),
            Some(Layer::Review(review)) => (review.game.clone(), true),
            Some(Layer::Analysis(analysis)) => {
                let notebook = &analysis.notebook;
                study = (notebook.is_saved() || notebook.has_side_lines()).then(|| notebook.study().clone());
                (analysis.line.clone(), !analysis.subject.owns_main_line())
            }
        };
        if may_be_the_game && game.is_same_line(play.game()) {
            let whole = Shared::of(Save { game, ..play.save.clone() });
            return Some(Shared {
                moves: play.moves_that_stand(),
                study,
                allows_help: play.allows_help(),
                ..whole
            });
        }
        // Whoever gets it is to look at it, so no computer takes a seat.
        let mut participants = self.screens.participants().clone();
        for participant in participants.iter_mut() {
            participant.controller = Controller::Here;
        }
        Some(Shared { puzzle, study, ..Shared::of(Save::new(game, participants, Origin::Study)) })
    }

    pub(super) fn refresh_share(&mut self) {
        match (self.shared(), &mut self.dialog) {
            (Some(shared), Some(Dialog::Share(share))) => share.show(shared, &self.cx),
            _ => self.dialog = None,
        }
    }
}
