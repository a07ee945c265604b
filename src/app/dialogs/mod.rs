//! What opens over the page. There is one `<dialog>`, with a section for each of these.

mod learn;
mod new_game;
mod paste;
mod rules;
mod saves;
mod share;

pub(crate) use learn::{Learn, Library};
pub(crate) use new_game::NewGame;
pub(crate) use paste::{Paste, Pick};
pub(crate) use saves::Saves;
pub(crate) use share::Share;

use super::context::Context;
use super::view::View;
use crate::game::VariantId;

pub(crate) enum Dialog {
    NewGame(NewGame),
    Saves(Saves),
    Share(Share),
    Paste(Paste),
    Learn(Learn),
    Rules(VariantId),
    Settings,
}

impl Dialog {
    /// The `data-page` of its section, and its title.
    fn page(&self) -> (&'static str, &'static str) {
        match self {
            Dialog::NewGame(_) => ("new", "New game"),
            Dialog::Saves(_) => ("saves", "Saved games"),
            Dialog::Share(_) => ("share", "Share"),
            Dialog::Paste(_) => ("paste", "Paste a game"),
            Dialog::Learn(_) => ("learn", "Puzzles and lessons"),
            Dialog::Rules(_) => ("rules", "Rules"),
            Dialog::Settings => ("settings", "Settings"),
        }
    }

    pub fn view(&self, view: &mut View, library: Option<&Library>, cx: &Context) {
        view.attribute("dialog", "data-page", self.page().0).text("dialog-title", self.page().1);
        match self {
            Dialog::NewGame(form) => form.view(view, cx),
            Dialog::Saves(saves) => saves.view(view),
            Dialog::Share(share) => share.view(view),
            Dialog::Paste(paste) => paste.view(view, ["paste-text", "paste-readings", "paste-problem"]),
            Dialog::Learn(learn) => learn.view(view, library, cx),
            Dialog::Rules(variant) => rules::view(view, *variant),
            Dialog::Settings => {
                let settings = &cx.settings;
                let themes = [("system", "As the device"), ("light", "Light"), ("dark", "Dark")];
                view.list(
                    "themes",
                    themes.map(|(key, label)| View::choice("theme", key, label, settings.theme == key)),
                );
                view.checked("sound", !settings.is_muted)
                    .checked("threats", settings.shows_threats)
                    .checked("show-details", settings.shows_details);
            }
        }
    }
}
