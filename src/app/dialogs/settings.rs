//! The dialog for the settings. `profile::settings` declares them.

use std::convert::Infallible;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Dialog;
use crate::app::context::Context;
use crate::app::page::element::{Id, Slot, Target};
use crate::app::page::picture::variant_picture;
use crate::app::page::view::View;
use crate::app::page::widgets::choice;
use crate::app::profile::settings::{Finish, SettingAction, Settings, Theme, Wording};
use crate::app::screens::stack::Screens;
use crate::game::VariantId;
use crate::words::say;

#[derive(Serialize, Deserialize)]
pub(crate) struct SettingsDialog;

impl Dialog for SettingsDialog {
    type Action = Infallible;

    fn open(name: &str, _screens: &mut Screens, cx: &mut Context) -> Option<SettingsDialog> {
        if name != "settings" {
            return None;
        }
        // A list that was emptied gives way to the usual one.
        if cx.profile.settings.relays.as_ref().is_some_and(|typed| typed.trim().is_empty()) {
            cx.profile.change_settings(|settings| settings.relays = None);
        }
        cx.fetch_relays();
        Some(SettingsDialog)
    }

    fn name(&self) -> &'static str {
        "settings"
    }

    fn view(&self, view: &mut View, cx: &Context) {
        let settings = &cx.profile.settings;
        view_choices(view, settings);
        if settings.relays.is_none() {
            view.value(Id::Relays, &cx.usual_relays);
        }
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.fetch_relays();
    }
}

fn view_choices(view: &mut View, settings: &Settings) {
    let theme = |theme: Theme| {
        choice(SettingAction::Theme(theme), say!("theme", theme = theme.to_string()), theme == settings.theme)
    };
    view.list(Id::Themes, [Theme::System, Theme::Light, Theme::Dark].map(theme));
    let finish = |&finish: &Finish| {
        let label = say!("finish", finish = finish.to_string());
        let mut card = choice(SettingAction::Finish(finish), label, finish == settings.finish);
        card.attribute(Target::Item, "data-finish", finish.to_string());
        card.list(Slot::Picture, [variant_picture(VariantId::default())]);
        card
    };
    view.list(Id::Finishes, Finish::VARIANTS.iter().map(finish));
    let wording = |&wording: &Wording| {
        let label = say!("wording", wording = wording.to_string());
        choice(SettingAction::Wording(wording), label, wording == settings.wording)
    };
    view.list(Id::Wordings, Wording::VARIANTS.iter().map(wording));
}
