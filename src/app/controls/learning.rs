//! The Learn page and its library, and the exercises and studies that they lead to.

use crate::app::action::{HubAction, LearnAction, Tab};
use crate::app::dialogs::Dialog;
use crate::app::dialogs::learn::Hub;
use crate::app::learn::exercise::Exercise;
use crate::app::learn::library::{Library, Wish};
use crate::app::learn::source::{Picked, Source};
use crate::app::learn::worksheet::Worksheet;
use crate::app::message::Effect;
use crate::app::participants::{Controller, Participants};
use crate::app::play::{Play, StoredAt};
use crate::app::profile::record::duel;
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::studies::{Study, new_study_key};
use crate::app::screens::Layer;
use crate::app::state::{App, Shelf};
use crate::app::study::analysis::{Analysis, Subject};
use crate::app::study::notebook::Notebook;
use crate::coach::exercise::{Aim, GRADES};
use crate::game::{Game, Player, Rules, Tree};
use crate::words::say;

impl App {
    pub(super) fn open_hub(&mut self, tab: Tab) {
        if matches!(self.library, Shelf::Failed) {
            self.library = Shelf::Unasked;
        }
        self.set_dialog(Some(Dialog::Learn(Hub::new(tab).into())));
    }

    /// Not while a game is going on in view: a computer's move must find the worker free, and its memory as it left it.
    pub(super) fn has_time_for_background_review(&self) -> bool {
        let game = self.screens.play.game();
        let is_going_on = self.screens.shows_play() && game.outcome().is_none() && !game.moves().is_empty();
        let is_learning = matches!(self.dialog, Some(Dialog::Learn(_)));
        self.cx.is_visible && self.workers.has_started() && (is_learning || !is_going_on)
    }

    pub(super) fn act_for_hub(&mut self, action: HubAction) {
        let empty = Game::new(Rules::default());
        let mut participants = Participants::new([Controller::Here; 2]);
        match action {
            HubAction::Challenge(opponent) => {
                participants[Player::Second].controller = Controller::Computer(opponent);
                // The rating is fair only if the player starts every second game.
                let last =
                    self.cx.profile.own_games().into_iter().rev().find_map(|game| duel(&game.1.participants));
                if last.is_some_and(|(you, _)| you == Player::First) {
                    participants.start_with(Player::Second);
                }
                let play = Play::new(
                    Save::new(empty, participants, Origin::Here),
                    StoredAt::default(),
                    &mut self.cx,
                );
                self.switch_to(play);
            }
            HubAction::Explore if !self.screens.play.allows_help() => self.cx.refuse(say!("no-help-online")),
            HubAction::Explore => {
                let explorer = Analysis::new(Subject::Openings, &empty, &participants, &mut self.cx);
                self.show_analysis(explorer);
            }
            HubAction::NewStudy => {
                let start = Tree::of(&Game::new(*self.screens.rules()));
                self.keep_and_open(&Study::new("", self.screens.participants(), start));
            }
            HubAction::Worksheet(grade @ 1..=GRADES) => {
                if let (Some(Dialog::Learn(hub)), Shelf::Ready(library)) = (&mut self.dialog, &self.library) {
                    hub.worksheet = Some(Worksheet::new(grade, library, &mut self.cx));
                }
            }
            HubAction::OpenStudy(key) => self.open_study(&key),
            _ => {}
        }
    }

    fn show_analysis(&mut self, analysis: Analysis) {
        let play = &mut self.screens.play;
        if !play.game().moves().is_empty() && analysis.notebook.tree().starts_like(play.game()) {
            play.note_study(&mut self.cx);
        }
        self.cx.effects.push(Effect::FocusBoard);
        self.show_alone(Layer::Analysis(analysis.into()));
    }

    fn open_study(&mut self, key: &str) {
        if let Some(notebook) = Notebook::open(key, &self.cx) {
            let study = Analysis::of_study(notebook, &mut self.cx);
            self.show_analysis(study);
        }
    }

    /// One that is here already, exactly so, is not stored again. Says whether it is new.
    fn keep_and_open(&mut self, study: &Study) -> bool {
        let cx = &mut self.cx;
        let known = cx.profile.find_study(&|own| own == study);
        let is_new = known.is_none();
        let key = known.unwrap_or_else(|| new_study_key(&mut cx.random));
        if is_new {
            cx.profile.put_study(&key, &study.to_text(cx.moment.seconds()));
        }
        self.open_study(&key);
        is_new
    }

    pub(super) fn receive_study(&mut self, study: &Study) {
        // Moves that were tried since the link was last opened have gone into that copy.
        let main_line = study.tree.game_through(0);
        let has_grown_from = |own: &Study| {
            own.title == study.title
                && own.participants == study.participants
                && own.tree.includes(&study.tree)
                && own.tree.game_through(0).moves().starts_with(main_line.moves())
        };
        if let Some(key) = self.cx.profile.find_study(&has_grown_from) {
            self.open_study(&key);
        } else if self.keep_and_open(study) {
            self.cx.tell(say!("study-received"));
        }
    }

    pub(super) fn receive_puzzle(&mut self, save: Save) {
        if save.game.turn().is_none() {
            return self.cx.refuse(say!("puzzle-is-over"));
        }
        let exercise = Exercise::new(Source::Shared, save.game, save.participants, Aim::Keep, &mut self.cx);
        self.show_alone(Layer::Exercise(exercise.into()));
    }

    /// Opens an exercise, at once or when the library has come.
    pub(super) fn wish_for(&mut self, wish: Wish) {
        let Shelf::Ready(library) = &self.library else { return self.fetch_library(Some(wish)) };
        match (library.grant(&wish, &mut self.cx), &wish) {
            (Some(exercise), _) => {
                // The focus would stay on the menu, or on a button that now says Skip.
                if !matches!(wish, Wish::Puzzle(_)) {
                    self.cx.effects.push(Effect::FocusBoard);
                }
                let layer = Layer::Exercise(exercise.into());
                if matches!(wish, Wish::Button(LearnAction::Term(_)) | Wish::After(Source::Lesson { .. })) {
                    self.show_over_study(layer);
                } else {
                    self.show_alone(layer);
                }
            }
            (None, Wish::Puzzle(_)) => self.cx.refuse(say!("no-such-puzzle")),
            (None, Wish::After(Source::Lesson { .. })) => self.open_hub(Tab::Lessons),
            (None, Wish::After(source)) => {
                let tab = match source {
                    Source::Line(drill) if !drill.is_due => Tab::Openings,
                    Source::Puzzle { picked: Picked::ByGrade | Picked::ByTheme, .. } => Tab::Puzzles,
                    _ => Tab::Today,
                };
                self.open_hub(tab);
            }
            (None, Wish::Button(_)) => {}
        }
    }

    pub(super) fn fetch_library(&mut self, wish: Option<Wish>) {
        if !matches!(self.library, Shelf::Loading(_)) {
            self.cx.effects.push(Effect::FetchLibrary);
        }
        self.library = Shelf::Loading(wish);
    }

    pub(super) fn receive_library(&mut self, files: Option<[String; 3]>) {
        let wish = if let Shelf::Loading(wish) = &mut self.library { wish.take() } else { None };
        match files.as_ref().and_then(Library::parse) {
            Some(library) => self.library = Shelf::Ready(library),
            None => {
                self.library = Shelf::Failed;
                return self.cx.refuse(say!("library-failed"));
            }
        }
        if let Some(wish) = wish {
            self.wish_for(wish);
        }
    }
}
