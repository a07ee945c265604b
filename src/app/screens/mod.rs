//! What the board is being used for. A screen is one thing: its state, actions, view and marks lie together.

pub(crate) mod analysis;
pub(crate) mod copy;
pub(crate) mod editor;
pub(crate) mod exercise;
pub(crate) mod explanation;
pub(crate) mod parts;
pub(crate) mod play;
pub(crate) mod review;
pub(crate) mod screen;
pub(crate) mod shared;
pub(crate) mod stack;
pub(crate) mod studies;

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use self::screen::{Command, Screen, Shown};
use super::context::Context;
use super::input::control::{Action, Control};

/// Declares `Layer`, and passes on to each screen the few calls that `dyn Screen` cannot take.
macro_rules! layers {
    ($($name:ident($screen:ty),)*) => {
        /// A screen that is opened over the game being played. Back closes the topmost.
        #[derive(Serialize, Deserialize)]
        pub(crate) enum Layer {
            $($name(Box<$screen>),)*
        }

        impl Layer {
            /// The screen that a control `name="open"` with this value opens.
            pub fn open(name: &str, in_view: Shown, cx: &mut Context) -> Option<Layer> {
                $(if let Some(screen) = <$screen>::open(name, in_view, cx) {
                    return Some(screen.into());
                })*
                None
            }

            pub fn act(&mut self, control: &Control, cx: &mut Context) -> Option<Command> {
                match self {
                    $(Layer::$name(screen) => screen.act(Action::of(control)?, cx),)*
                }
            }

            #[cfg(test)]
            pub fn action_names() -> Vec<&'static str> {
                [$(<$screen as Screen>::Action::names()),*].concat()
            }
        }

        impl Deref for Layer {
            type Target = dyn Screen;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Layer::$name(screen) => &**screen,)*
                }
            }
        }

        impl DerefMut for Layer {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Layer::$name(screen) => &mut **screen,)*
                }
            }
        }

        $(impl From<$screen> for Layer {
            fn from(screen: $screen) -> Layer {
                Layer::$name(Box::new(screen))
            }
        })*
    };
}

layers! {
    Analysis(analysis::Analysis),
    Copy(copy::BoardCopy),
    Editor(editor::Editor),
    Exercise(exercise::Exercise),
    Explanation(explanation::ExplanationScreen),
    Review(review::Review),
}
