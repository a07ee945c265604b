//! The ways to the copy of a real game's board: its button, a picture, and pasted text.

use crate::app::message::{PictureProblem, Sight};
use crate::app::profile::draft::Draft;
use crate::app::screens::Layer;
use crate::app::screens::copy::BoardCopy;
use crate::app::screens::play::Mode;
use crate::app::state::App;
use crate::app::workers::RequestId;
use crate::game::Game;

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

    /// Whether a board that is pasted now is that of a real game.
    pub(super) fn is_copying(&self) -> bool {
        match self.screens.layers.last() {
            Some(layer) => matches!(layer, Layer::Copy(_)),
            None => self.screens.play.mode == Mode::Real,
        }
    }

    pub(super) fn copy_text(&mut self, draft: Draft, game: Option<Game>) {
        self.open_copy();
        if let Some(Layer::Copy(copy)) = self.screens.layers.last_mut() {
            copy.take_text(draft, game, &self.screens.play.save);
        }
    }
}
