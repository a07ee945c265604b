//! `view=embed`: a game to step through, inside another site's page. Nothing is played, stored or thought about.

use crate::app::input::actions::{BoardAction, ToolAction};
use crate::app::input::control::{Action, Control};
use crate::app::input::shortcut::Shortcut;
use crate::app::message::Msg;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::play::{Play, StoredAt};
use crate::app::state::App;
use crate::notation::link::{self, Link};
use crate::notation::{self, Cause, Error};
use crate::words;

fn only_looks(control: &Control) -> bool {
    ToolAction::of(control).is_some_and(|tool| tool != ToolAction::Hint)
        || matches!(BoardAction::of(control), Some(BoardAction::Zoom(_)))
}

impl App {
    /// The app must have been started on stores that keep nothing.
    pub fn embed(&mut self) {
        self.is_embedded = true;
        self.cx.profile.change_settings(|settings| settings.has_sound = false);
    }

    /// What is left of `message` for the rest of the app.
    pub(super) fn filter_for_embed(&mut self, message: Msg) -> Msg {
        match &message {
            Msg::Link(address) => {
                if let Err(error) = self.show_embedded(address) {
                    self.cx.refuse(words::reading::error(&error));
                }
                Msg::Tick
            }
            Msg::Press { control, .. } | Msg::Key(Shortcut::Do(control)) if only_looks(control) => message,
            Msg::Key(Shortcut::Arrow(-1)) => Msg::Input(ToolAction::Undo.into()),
            Msg::Key(Shortcut::Arrow(1)) => Msg::Input(ToolAction::Redo.into()),
            Msg::Key(Shortcut::ReadBoard | Shortcut::Up(_)) => message,
            Msg::Resize { .. } | Msg::Pointer(_) | Msg::Visible(_) => message,
            _ => Msg::Tick,
        }
    }

    fn show_embedded(&mut self, address: &str) -> Result<(), Error> {
        let Some(Link::Game(fields)) = link::read(address)? else { return Err(Cause::NoGameInLink.into()) };
        let mut game = notation::read_game(&fields)?;
        game.seek(fields.number("at").unwrap_or(usize::MAX));
        let participants = Participants::read(&fields.without(&["seats"]), game.rules())?;
        self.screens.play =
            Play::new(Save::new(game, participants, Origin::Study), StoredAt::default(), &mut self.cx);
        Ok(())
    }
}
