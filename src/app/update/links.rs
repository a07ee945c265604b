//! What comes from outside: links and pasted text.

use crate::app::dialogs::paste::PasteDialog;
use crate::app::forms::paste::{Found, Paste};
use crate::app::learn::choice::ExerciseRequest;
use crate::app::learn::source::Source;
use crate::app::online::links::{INVITE, WATCH};
use crate::app::profile::draft::Draft;
use crate::app::profile::save::Save;

use crate::app::screens::exercise::Exercise;
use crate::app::screens::play::arrival;
use crate::app::screens::{Layer, studies};
use crate::app::state::App;
use crate::coach::exercise::Aim;
use crate::notation::link::{self, Link};
use crate::notation::text::{Showing, read_showing};
use crate::notation::tree::is_study;
use crate::notation::{Error, Fields};
use crate::words::{self, Text, say};

/// Whether a link opens nothing over its game.
pub(super) fn is_plain_game(fields: &Fields) -> bool {
    !is_study(fields) && ![INVITE, WATCH, "view"].iter().any(|key| fields.has(key))
}

impl App {
    /// `address` is the query and the fragment.
    pub(super) fn follow_link(&mut self, address: &str) {
        self.cx.notices.pass();
        let followed = match link::read(address) {
            Ok(None) => return,

            Ok(Some(Link::Puzzle(number))) => {
                self.open_exercise(ExerciseRequest::Puzzle(number));
                return;
            }
            Ok(Some(Link::Game(fields))) => self.open_game(&fields),
            Err(error) => Err(error),
        };
        if let Err(error) = followed {
            self.cx.refuse(Text::sentences([say!("link-refused"), words::reading::error(&error)]));
        }
    }

    fn put_on_board(&mut self, fields: &Fields) -> Result<(), Error> {
        self.screens.play.stop_clock(&mut self.cx);
        let play = arrival::open(fields, &self.screens.play, &mut self.cx)?;
        self.cx.notices.drop_old_news();
        self.switch_to(play);
        Ok(())
    }

    fn open_game(&mut self, fields: &Fields) -> Result<(), Error> {
        let showing = read_showing(fields)?;
        if fields.has(INVITE) || fields.has(WATCH) {
            Save::from_link(fields)?;
            self.receive_invitation(fields);
        } else if is_study(fields) {
            let key = studies::receive(fields, &mut self.cx)?;
            if let Some(command) = studies::open_received(&key, &mut self.cx) {
                self.obey(command);
            }
        } else if showing == Some(Showing::Puzzle) {
            self.receive_puzzle(Save::from_link(fields)?);
        } else {
            self.put_on_board(fields)?;
            if showing == Some(Showing::Analysis) {
                self.analyse();
            }
        }
        Ok(())
    }

    fn receive_puzzle(&mut self, save: Save) {
        if save.game.turn().is_none() {
            self.cx.refuse(say!("puzzle-is-over"));
            return;
        }
        let exercise = Exercise::new(Source::Shared, save.game, save.participants, Aim::Keep, &mut self.cx);
        self.open_alone(exercise.into());
    }

    pub(super) fn offer_paste(&mut self, text: String) {
        if !text.trim().is_empty() {
            self.cx.notices.pass();
            self.set_dialog(None);
            let mut paste = Paste::default();
            paste.set_text(text, &mut self.cx);
            self.dialog = Some(PasteDialog { paste }.into());
        }
    }

    pub(super) fn take_pasted(&mut self, found: Found) {
        if self.copy_found(&found) {
            return;
        }
        let is_editing = self.screens.game().is_none();
        let draft = match found {
            Found::Faulty(draft) => draft,
            // A grid is a position to go on editing; moves are a game, whose past would be lost.
            Found::Game(save, fields)
                if is_editing
                    && is_plain_game(&fields)
                    && save.game.moves().is_empty()
                    && save.id.is_empty() =>
            {
                Draft::of_game(&save.game, &save.participants)
            }
            Found::Game(_, fields) => {
                if let Err(error) = self.open_game(&fields) {
                    self.cx.refuse(words::reading::error(&error));
                }
                return;
            }
        };
        self.open("editor");
        if let Some(Layer::Editor(editor)) = self.screens.layers.last_mut() {
            editor.load(draft, &mut self.cx);
        }
    }
}
