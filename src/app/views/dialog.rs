//! The one `<dialog>`, which has a section for each kind.

use strum::VariantArray;

use super::controls::choice;
use super::picture::variant_picture;
use super::{learn, new_game, paste, rules, saves, share};
use crate::app::action::SettingAction;
use crate::app::dialogs::Dialog;
use crate::app::element::{Id, Slot, Target};
use crate::app::profile::settings::{Finish, Settings, Theme, Wording};
use crate::app::state::App;
use crate::app::view::View;
use crate::game::VariantId;
use crate::words::say;

pub(super) fn view(view: &mut View, dialog: &Dialog, app: &App) {
    let page = dialog.page().to_string();
    view.attribute(Id::Dialog, "data-page", &page);
    view.text(Id::DialogTitle, say!("dialog-title", page = page));
    match dialog {
        Dialog::NewGame(form) => new_game::view(view, form, &app.cx),
        Dialog::Saves(list) => saves::view(view, list, app.is_lasting),
        Dialog::Share(share) => share::view(view, share, &app.cx),
        Dialog::Paste(pasted) => paste::view(view, pasted, &paste::IN_DIALOG),
        Dialog::Menu => {}
        Dialog::Learn(hub) => learn::view(view, hub, app),
        Dialog::Rules(variant) => rules::view(view, *variant, app.screens.rules()),
        Dialog::Settings => {
            let settings = &app.cx.profile.settings;
            view_settings(view, settings);
            let relays = settings.relays.as_ref().or(app.cx.usual_relays.as_ref());
            view.value(Id::Relays, &relays.cloned().unwrap_or_default());
        }
        Dialog::Online(_) => {}
    }
}

fn view_settings(view: &mut View, settings: &Settings) {
    let theme = |theme: Theme| {
        choice(SettingAction::Theme(theme), say!("theme", theme = theme.to_string()), theme == settings.theme)
    };
    view.list(Id::Themes, [Theme::System, Theme::Light, Theme::Dark].map(theme));
    let finish = |&finish: &Finish| {
        let mut card = choice(
            SettingAction::Finish(finish),
            say!("finish", finish = finish.to_string()),
            finish == settings.finish,
        );
        card.attribute(Target::Item, "data-finish", finish.to_string());
        card.list(Slot::Picture, [variant_picture(VariantId::default())]);
        card
    };
    view.list(Id::Finishes, Finish::VARIANTS.iter().map(finish));
    let wording = |&wording: &Wording| {
        choice(
            SettingAction::Wording(wording),
            say!("wording", wording = wording.to_string()),
            wording == settings.wording,
        )
    };
    view.list(Id::Wordings, Wording::VARIANTS.iter().map(wording));
    view.checked(Id::Marks, !settings.hides_marks);
    view.checked(Id::Sound, !settings.is_muted);
    view.checked(Id::Threats, settings.shows_threats);
    view.checked(Id::ShowDetails, settings.shows_details);
}
