//! A game that is pasted, or dropped on the page.

use serde::{Deserialize, Serialize};

use super::dialog::Dialog;
use crate::app::context::Context;
use crate::app::forms::paste::{self, Paste, PasteAction};
use crate::app::page::view::View;
use crate::app::screens::screen::Command;
use crate::app::screens::stack::Screens;
use crate::app::workers::{Job, Reply};

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct PasteDialog {
    pub paste: Paste,
}

impl Dialog for PasteDialog {
    type Action = PasteAction;

    fn open(name: &str, _screens: &mut Screens, _cx: &mut Context) -> Option<PasteDialog> {
        (name == "paste").then(PasteDialog::default)
    }

    fn name(&self) -> &'static str {
        "paste"
    }

    fn view(&self, view: &mut View, _cx: &Context) {
        paste::view(view, &self.paste, &paste::IN_DIALOG);
    }

    fn act(&mut self, action: PasteAction, _screens: &mut Screens, cx: &mut Context) -> Option<Command> {
        match action {
            PasteAction::Text(text) => {
                self.paste.set_text(text, cx);
                None
            }
            PasteAction::Pick(index) => self.paste.pick(index).map(Command::TakePasted),
        }
    }

    fn job(&self, screens: &Screens) -> Option<Job<'_>> {
        self.paste.job(screens.shown().rules)
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        self.paste.hear(reply);
    }
}
