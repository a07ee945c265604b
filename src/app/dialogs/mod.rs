//! What opens over the page. A dialog is one thing, as a screen is.

pub(crate) mod corners;
pub(crate) mod dialog;
mod invite;
pub(crate) mod learn;
mod menu;
mod new_game;
pub(crate) mod paste;
mod rules;
pub(crate) mod saves;
mod settings;
pub(crate) mod share;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use self::dialog::Dialog;
use super::context::Context;
use super::input::control::{Action, Control};
use super::online::lobby::Lobby;
use super::screens::screen::Command;
use super::screens::stack::Screens;

/// Declares `OpenDialog`, and passes on to each dialog the few calls that `dyn Dialog` cannot take.
macro_rules! dialogs {
    ($($name:ident($dialog:ty),)*) => {
        #[derive(Serialize, Deserialize)]
        pub(crate) enum OpenDialog {
            $($name(Box<$dialog>),)*
        }

        impl OpenDialog {
            /// The dialog that a control `name="open"` with this value opens.
            pub fn open(name: &str, screens: &mut Screens, cx: &mut Context) -> Option<OpenDialog> {
                $(if let Some(dialog) = <$dialog>::open(name, screens, cx) {
                    return Some(dialog.into());
                })*
                None
            }

            pub fn act(&mut self, control: &Control, screens: &mut Screens, cx: &mut Context) -> Option<Command> {
                match self {
                    $(OpenDialog::$name(dialog) => dialog.act(Action::of(control)?, screens, cx),)*
                }
            }

            #[cfg(test)]
            pub fn all_action_names() -> Vec<&'static str> {
                [$(<$dialog as Dialog>::Action::names()),*].concat()
            }

            #[cfg(test)]
            pub fn action_names(&self) -> Vec<&'static str> {
                match self {
                    $(OpenDialog::$name(_) => <$dialog as Dialog>::Action::names(),)*
                }
            }
        }

        impl Deref for OpenDialog {
            type Target = dyn Dialog;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(OpenDialog::$name(dialog) => &**dialog,)*
                }
            }
        }

        impl DerefMut for OpenDialog {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(OpenDialog::$name(dialog) => &mut **dialog,)*
                }
            }
        }

        $(impl From<$dialog> for OpenDialog {
            fn from(dialog: $dialog) -> OpenDialog {
                OpenDialog::$name(Box::new(dialog))
            }
        })*
    };
}

dialogs! {
    Corners(corners::Corners),
    Invite(Lobby),
    Learn(learn::Learn),
    Menu(menu::Menu),
    NewGame(new_game::NewGame),
    Paste(paste::PasteDialog),
    Rules(rules::RulesDialog),
    Saves(saves::Saves),
    Settings(settings::SettingsDialog),
    Share(share::Share),
}
