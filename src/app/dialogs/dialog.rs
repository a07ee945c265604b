//! What a dialog is. `screens` is what lies under it.

use crate::app::context::Context;
use crate::app::input::control::Action;
use crate::app::page::view::View;
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::app::workers::{Job, Reply};

pub(crate) trait Dialog {
    /// What its own controls do.
    type Action: Action
    where
        Self: Sized;

    /// The dialog, if a control `name="open"` with the value `name` opens it.
    fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<Self>
    where
        Self: Sized;

    /// It chooses the title, and the part of the page's `<dialog>` whose `data-page` has this word.
    fn name(&self) -> &'static str;

    fn view(&self, _view: &mut View, _cx: &Context) {}

    /// Called once a reload has read it back.
    fn resume(&mut self, _cx: &mut Context) {}

    fn act(&mut self, _action: Self::Action, _screens: &mut Screens, _cx: &mut Context) -> Option<Command>
    where
        Self: Sized,
    {
        None
    }

    /// Called after each message, to take up what has changed. It says whether it stays open.
    fn refresh(&mut self, _screens: &Screens, _cx: &mut Context) -> bool {
        true
    }

    /// Whether the game being played stands still meanwhile.
    fn holds_play(&self) -> bool {
        false
    }

    /// What it wants of a worker. It is asked for until it is answered.
    fn job(&self, _screens: &Screens) -> Option<Job<'_>> {
        None
    }

    /// It hears every reply, and knows its own by the id.
    fn hear(&mut self, _reply: &Reply, _cx: &mut Context) {}
}
