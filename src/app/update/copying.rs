//! The ways to the copy of a real game's board: its button, a picture, and pasted text.

use super::links::is_plain_game;
use crate::app::dialogs::OpenDialog;
use crate::app::forms::paste::Found;
use crate::app::message::{PictureProblem, Sight};
use crate::app::profile::draft::Draft;
use crate::app::profile::save::Save;
use crate::app::screens::Layer;
use crate::app::screens::copy::BoardCopy;
use crate::app::screens::play::Mode;
use crate::app::state::App;
use crate::app::workers::RequestId;

impl App {
    pub(super) fn open_copy(&mut self) {
        if self.screens.copy().is_none() {
            self.open_alone(BoardCopy::new(&self.screens.play.save).into());
        }
        self.set_dialog(None);
    }

    pub(super) fn read_picture(&mut self) {
        self.cx.notices.pass();
        self.open_copy();
        if let Some(copy) = self.screens.copy() {
            copy.read_picture(None, &mut self.cx);
        }
    }

    pub(super) fn see_picture(&mut self, request: u32, answer: Result<Sight, PictureProblem>) {
        if let Some(Layer::Copy(copy)) = self.screens.layers.last_mut() {
            copy.see(RequestId(request), answer, &self.screens.play.save, &mut self.cx);
        }
    }

    /// Takes a pasted board for that of a real game, if one is being copied or followed. It says whether it did.
    pub(super) fn copy_found(&mut self, found: &Found) -> bool {
        let is_copying = match self.screens.layers.last() {
            Some(layer) => matches!(layer, Layer::Copy(_)),
            None => self.screens.play.mode == Mode::Real,
        };
        if !is_copying {
            return false;
        }
        let (draft, game) = match found {
            Found::Faulty(draft) => (draft.clone(), None),
            // A friend's game, a study or an invitation is opened as what it is.
            Found::Game(save, fields) if !is_plain_game(fields) || !save.id.is_empty() => return false,
            Found::Game(save, fields) => {
                let Save { game, participants, .. } = (**save).clone();
                let board = game.position().board().clone();
                let draft = Draft { rules: *game.rules(), board, turn: None, participants };
                let knows_turn = !game.moves().is_empty() || fields.has("turn");
                (draft, knows_turn.then_some(game))
            }
        };
        if draft.rules.players() != 2 {
            return false;
        }
        self.open_copy();
        if let Some(Layer::Copy(copy)) = self.screens.layers.last_mut() {
            copy.take_text(draft, game, &self.screens.play.save);
        }
        true
    }

    /// The copy shows what was read, so a text with one reading needs no dialog.
    pub(super) fn copy_pasted(&mut self) {
        if let Some(OpenDialog::Paste(dialog)) = &self.dialog
            && let Some(found) = dialog.paste.only_reading()
        {
            self.copy_found(&found);
        }
    }
}
