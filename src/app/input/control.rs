//! The page's controls. A control has a `name` and a `value`, and whoever owns the name reads the two as an action.

use std::convert::Infallible;

use crate::ai::{Level, Opponent};
use crate::coach::exercise::Theme;
use crate::coach::repertoire::Opening;
use crate::game::{Kind, Player, VariantId};
use crate::notation::colour::Colour;
use crate::online::statement::{Offer, Reaction};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Control {
    pub name: String,
    pub value: String,
}

impl Control {
    pub fn new(name: &str, value: &str) -> Control {
        Control { name: name.into(), value: value.into() }
    }
}

/// What some controls do. `actions!` declares these, and a test holds their names against the page's HTML.
pub(crate) trait Action: Sized {
    /// `None` for another's control, or a value that makes no sense.
    fn of(control: &Control) -> Option<Self>;

    /// A control that does this.
    fn control(&self) -> Control;

    #[cfg(test)]
    fn names() -> Vec<&'static str>;
}

/// For a screen or a dialog without controls of its own.
impl Action for Infallible {
    fn of(_control: &Control) -> Option<Infallible> {
        None
    }

    fn control(&self) -> Control {
        match *self {}
    }

    #[cfg(test)]
    fn names() -> Vec<&'static str> {
        Vec::new()
    }
}

impl<A: Action> From<A> for Control {
    fn from(action: A) -> Control {
        action.control()
    }
}

/// Declares an enum of actions. A line is `"name" => Action,` or `"name" => Action(field: Type),`. After those,
/// `..Form(FormAction),` takes in the actions of a form.
macro_rules! actions {
    (enum $actions:ident {
        $($name:literal => $action:ident $(($field:ident: $value:ty))?,)*
        $(..$form:ident($of_form:ty),)*
    }) => {
        #[derive(Clone, Debug, PartialEq)]
        pub(crate) enum $actions {
            $($action $(($value))?,)*
            $($form($of_form),)*
        }

        impl $crate::app::input::control::Action for $actions {
            fn of(control: &$crate::app::input::control::Control) -> Option<Self> {
                $(if control.name == $name {
                    return Some(Self::$action $((<$value as $crate::app::input::control::Value>::read(&control.value)?))?);
                })*
                $(if let Some(action) = <$of_form>::of(control) {
                    return Some(Self::$form(action));
                })*
                None
            }

            fn control(&self) -> $crate::app::input::control::Control {
                match self {
                    $(Self::$action $(($field))? => $crate::app::input::control::Control {
                        name: $name.into(),
                        value: String::new() $(+ &$crate::app::input::control::Value::write($field))?,
                    },)*
                    $(Self::$form(action) => action.control(),)*
                }
            }

            #[cfg(test)]
            fn names() -> Vec<&'static str> {
                [vec![$($name),*], $(<$of_form>::names()),*].concat()
            }
        }
    };
}
pub(crate) use actions;

/// What a control holds, as its `value`.
pub(crate) trait Value: Sized {
    fn read(text: &str) -> Option<Self>;

    fn write(&self) -> String;
}

/// For types that print as their key, and parse from it.
macro_rules! values_by_key {
    ($($value:ty),*) => {$(
        impl $crate::app::input::control::Value for $value {
            fn read(text: &str) -> Option<$value> {
                text.parse().ok()
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
pub(crate) use values_by_key;

values_by_key!(bool, u8, u32, usize, String, Colour, Offer, Opening, Reaction, Theme);

/// By its rung.
impl Value for Level {
    fn read(text: &str) -> Option<Level> {
        Level::of_rung(text.parse().ok()?)
    }

    fn write(&self) -> String {
        self.rung().to_string()
    }
}

/// The value of a control in a player's row. The row's `data-player` comes before it: `2:green`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct For<T>(pub Player, pub T);

impl<T: Value> Value for For<T> {
    fn read(text: &str) -> Option<For<T>> {
        let (player, value) = text.split_once(':')?;
        Some(For(Player::read(player)?, T::read(value)?))
    }

    fn write(&self) -> String {
        format!("{}:{}", self.0, self.1.write())
    }
}

impl Value for Player {
    fn read(text: &str) -> Option<Player> {
        Player::from_number(text.parse().ok()?)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}

/// A cell's content: 0 is none.
impl Value for Option<Player> {
    fn read(text: &str) -> Option<Option<Player>> {
        text.parse().ok().map(Player::from_number)
    }

    fn write(&self) -> String {
        self.map_or(0, Player::number).to_string()
    }
}

impl Value for Kind {
    fn read(text: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.key() == text)
    }

    fn write(&self) -> String {
        self.key().into()
    }
}

impl Value for VariantId {
    fn read(text: &str) -> Option<VariantId> {
        VariantId::from_key(text)
    }

    fn write(&self) -> String {
        self.about().key.into()
    }
}

impl Value for Opponent {
    fn read(text: &str) -> Option<Opponent> {
        Opponent::from_key(text)
    }

    fn write(&self) -> String {
        self.key()
    }
}
