//! What comes from outside: links, pasted text, and the library of puzzles.

use crate::app::action::{LearnAction, Page};
use crate::app::dialogs::Dialog;
use crate::app::draft::Draft;
use crate::app::learn::library::{Library, Wish};
use crate::app::learn::source::Source;
use crate::app::letters::{INVITE, WATCH};
use crate::app::message::Effect;
use crate::app::paste::{Found, Paste};
use crate::app::play::arrival;
use crate::app::profile::save::Save;
use crate::app::screens::Layer;
use crate::app::state::{App, Shelf};
use crate::notation::link::{self, Link};
use crate::notation::{self, Error, Fields};
use crate::words::{self, Text, say};

impl App {
    /// `address` is the query and the fragment.
    pub(super) fn follow_link(&mut self, address: &str) {
        self.cx.notices.pass();
        let followed = match link::read(address) {
            Ok(None) => return,
            Ok(Some(Link::Puzzle(number))) => return self.wish_for(Wish::Puzzle(number)),
            Ok(Some(Link::Game(fields))) => self.open_game(&fields),
            Err(error) => Err(error),
        };
        if let Err(error) = followed {
            self.cx.refuse(Text::sentences([say!("link-refused"), words::reading::error(&error)]));
        }
    }

    fn open_game(&mut self, fields: &Fields) -> Result<(), Error> {
        if fields.has(INVITE) || fields.has(WATCH) {
            Save::from_link(fields)?;
            self.receive_invitation(fields);
            return Ok(());
        }
        let play = arrival::open(fields, &self.screens.play, &mut self.cx)?;
        self.cx.notices.drop_old_news();
        self.switch_to(play);
        if notation::opens_analysis(fields)? {
            self.toggle_analysis();
        }
        Ok(())
    }

    pub(super) fn offer_paste(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.cx.notices.pass();
            self.set_dialog(None);
            let mut paste = Paste::default();
            paste.set_text(text, &mut self.cx);
            self.dialog = Some(Dialog::Paste(paste));
        }
    }

    pub(super) fn take_pasted(&mut self, found: Found) {
        let is_editing = self.screens.game().is_none();
        let draft = match found {
            Found::Faulty(draft) => draft,
            // A grid is a position to go on editing; moves are a game, whose past would be lost.
            Found::Game(save, _) if is_editing && save.game.moves().is_empty() && save.id.is_empty() => {
                Draft::of_game(&save.game, &save.participants)
            }
            Found::Game(_, fields) => {
                if let Err(error) = self.open_game(&fields) {
                    self.cx.refuse(words::reading::error(&error));
                }
                return;
            }
        };
        self.open_editor();
        if let Some(editor) = self.screens.editor() {
            editor.load(draft, &mut self.cx);
        }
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
            (None, Wish::After(Source::Lesson { .. })) => self.open(Page::Lessons),
            (None, Wish::After(_)) => self.open(Page::Learn),
            (None, Wish::Button(_)) => {}
        }
    }

    pub(super) fn fetch_library(&mut self, wish: Option<Wish>) {
        if !matches!(self.library, Shelf::Loading(_)) {
            self.cx.effects.push(Effect::FetchLibrary);
        }
        self.library = Shelf::Loading(wish);
    }

    pub(super) fn receive_library(&mut self, files: Option<(String, String)>) {
        let wish = if let Shelf::Loading(wish) = &mut self.library { wish.take() } else { None };
        match files.and_then(|(puzzles, lessons)| Library::parse(&puzzles, &lessons)) {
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
