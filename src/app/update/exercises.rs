//! Opening an exercise, at once or when the library has come.

use std::rc::Rc;

use crate::ai::Level;
use crate::app::context::Download;
use crate::app::dialogs::learn::{Learn, Tab};
use crate::app::learn::choice::{ExerciseChoice, ExerciseRequest};
use crate::app::learn::path::teacher_of;
use crate::app::learn::source::Source;
use crate::app::message::Effect;
use crate::app::screens::screen::Screen;
use crate::app::state::App;
use crate::coach::library::Library;
use crate::coach::repertoire::Opening;
use crate::words::say;

impl App {
    pub(super) fn open_exercise(&mut self, request: ExerciseRequest) {
        let Download::Ready(library) = &self.cx.library else {
            self.cx.fetch_library();
            self.waiting_exercise = Some(request);
            return;
        };
        let Some(exercise) = Rc::clone(library).exercise(&request, &mut self.cx) else {
            match request {
                ExerciseRequest::Puzzle(_) => self.cx.refuse(say!("no-such-puzzle")),
                ExerciseRequest::After(last) => self.return_to_learn(&last),
                ExerciseRequest::Chosen(_) => {}
            }
            return;
        };
        // The focus would stay on the menu, or on a button that now says Skip.
        if !matches!(request, ExerciseRequest::Puzzle(_)) {
            self.cx.effects.push(Effect::FocusBoard);
        }
        // A lesson lies over the screen that led to it, in place of any other exercise.
        let is_lesson = matches!(
            request,
            ExerciseRequest::Chosen(ExerciseChoice::Term(_)) | ExerciseRequest::After(Source::Lesson { .. })
        );
        let layers = &mut self.screens.layers;
        let staying = if is_lesson {
            layers.iter().take_while(|layer| layer.name() != exercise.name()).count()
        } else {
            0
        };
        layers.truncate(staying);
        self.open_layer(exercise.into());
    }

    /// Closes the exercise in view. Unless that lay over another screen, Learn opens where it came from.
    pub(super) fn return_to_learn(&mut self, last: &Source) {
        self.close_layer();
        if !self.screens.layers.is_empty() {
            return;
        }
        let animal = match last {
            Source::Lesson { key, .. } => teacher_of(key),
            Source::Line(drill) if Opening::of(&drill.line) == Opening::First => Some(Level::Unyielding),
            _ => None,
        };
        let learn = match (animal, last) {
            (Some(_), _) if animal == self.cx.profile.records().next_to_beat() => Learn::new(Tab::Map),
            (Some(animal), _) => Learn::of_animal(animal),
            (None, Source::Placement(_)) => Learn::new(Tab::Map),
            (None, Source::Line(_)) => Learn::new(Tab::Openings),
            (None, _) => Learn::new(Tab::Puzzles),
        };
        self.set_dialog(Some(learn.into()));
    }

    pub(super) fn receive_library(&mut self, files: Option<[String; 3]>) {
        let waiting = self.waiting_exercise.take();
        let Some(library) = files.as_ref().and_then(Library::parse) else {
            self.cx.library = Download::Failed;
            self.cx.refuse(say!("library-failed"));
            return;
        };
        self.cx.library = Download::Ready(library.into());
        if let Some(request) = waiting {
            self.open_exercise(request);
        }
    }
}
