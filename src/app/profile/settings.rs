//! The player's preferences. A new one is a line in this list, and its control in the page's HTML.

use crate::ai::Level;
use crate::app::input::control::{Value, actions, values_by_key};
use crate::notation::Fields;

/// Of a text that is typed.
const MOST_LETTERS: usize = 2000;

/// Declares each setting once: its field, type and usual value, its frozen key in storage, and its control's `name`.
macro_rules! settings {
    ($($(#[$doc:meta])* $field:ident: $type:ty = $usual:expr, $key:literal $(, $name:literal => $action:ident)?;)*) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) struct Settings {
            $($(#[$doc])* pub $field: $type,)*
        }

        actions! {
            enum SettingAction {
                $($($name => $action($field: $type),)?)*
            }
        }

        impl Settings {
            pub fn read(fields: &Fields) -> Settings {
                Settings { $($field: Setting::stored(fields, $key, $usual),)* }
            }

            /// Those that are not as usual.
            pub fn fields(&self) -> Fields {
                let usual = Settings::read(&Fields::default());
                let mut fields = Fields::default();
                $(if self.$field != usual.$field {
                    fields.add($key, self.$field.to_store());
                })*
                fields
            }

            /// Takes `other`'s settings, but for those that were changed here.
            pub fn merge(&mut self, other: Settings) {
                let usual = Settings::read(&Fields::default());
                $(if self.$field == usual.$field {
                    self.$field = other.$field;
                })*
            }

            pub fn change(&mut self, action: SettingAction) {
                match action {
                    $($(SettingAction::$action(value) => self.$field = value,)?)*
                }
            }

            /// The name of each control, and the value that it shows.
            pub fn controls(&self) -> Vec<(&'static str, Option<String>)> {
                vec![$($(($name, self.$field.shown()),)?)*]
            }
        }
    };
}

settings! {
    theme: Theme = Theme::System, "theme", "theme" => Theme;
    finish: Finish = Finish::Blue, "finish", "finish" => Finish;
    wording: Wording = Wording::Auto, "wording", "wording" => Wording;
    has_marks: bool = true, "plain", "marks" => Marks;
    speed: Speed = Speed::Normal, "speed", "speed" => Speed;
    has_sound: bool = true, "muted", "sound" => Sound;
    /// `www/voice.js` does the speaking.
    speaks_tips: bool = false, "speech", "speech" => Speech;
    face: Option<OwnFace> = None, "face", "face" => Face;
    /// The animal's whose hat the player has chosen to wear.
    hat: Option<Level> = None, "hat", "hat" => Hat;
    shows_details: bool = false, "details", "details" => Details;
    shows_threats: bool = false, "threats", "threats" => Threats;
    /// In a real game.
    shows_best_move: bool = true, "unaided";
    /// Whether the player has ever dropped a disc.
    has_played: bool = false, "played";
    /// For online games.
    name: String = String::new(), "name", "own-name" => Name;
    /// In place of the usual ones, as they were typed.
    relays: Option<String> = None, "relays", "relays" => Relays;
}

impl Settings {
    /// The chosen one of the hats that have been `won`, and else the best.
    pub fn worn_hat(&self, won: &[Level]) -> Option<Level> {
        self.hat.filter(|hat| won.contains(hat)).or(won.last().copied())
    }
}

/// How a setting's value is stored and shown.
trait Setting: Value {
    fn stored(fields: &Fields, key: &str, usual: Self) -> Self {
        fields.get::<String>(key).and_then(|text| Self::read(&text)).unwrap_or(usual)
    }

    fn to_store(&self) -> String {
        self.write()
    }

    /// `None` leaves its control alone.
    fn shown(&self) -> Option<String> {
        Some(self.write())
    }
}

/// `key=1` says that it is not as usual, so the key names that state, and the usual value can never change.
impl Setting for bool {
    fn stored(fields: &Fields, key: &str, usual: bool) -> bool {
        usual != fields.is_on(key)
    }

    fn to_store(&self) -> String {
        "1".into()
    }
}

impl Value for Option<String> {
    fn read(text: &str) -> Option<Option<String>> {
        Some(Some(text.chars().take(MOST_LETTERS).collect()))
    }

    fn write(&self) -> String {
        self.clone().unwrap_or_default()
    }
}

impl Setting for Option<String> {
    fn shown(&self) -> Option<String> {
        self.clone()
    }
}

/// For a choice that has not been made yet. It is shown by the list that offers it.
macro_rules! choices {
    ($($choice:ty),*) => {$(
        impl Value for Option<$choice> {
            fn read(text: &str) -> Option<Option<$choice>> {
                <$choice>::read(text).map(Some)
            }

            fn write(&self) -> String {
                self.map(|choice| choice.write()).unwrap_or_default()
            }
        }

        impl Setting for Option<$choice> {
            fn shown(&self) -> Option<String> {
                None
            }
        }
    )*};
}

choices!(OwnFace, Level);
impl Setting for String {}
impl Setting for Theme {}
impl Setting for Finish {}
impl Setting for Wording {}
impl Setting for Speed {}
values_by_key!(Theme, Finish, Wording, Speed, OwnFace);

/// It prints as its drawing's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum OwnFace {
    Disc,
    Pig,
    Koala,
    Tiger,
    Monkey,
    Unicorn,
    Dragon,
    Penguin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    System,
    Light,
    Dark,
}

/// What the board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Finish {
    Blue,
    Wood,
    Slate,
}

/// How much the coach says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Wording {
    /// Short in a game against a gentle opponent.
    Auto,
    Short,
    Full,
}

/// How quickly computers move while they are watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
pub(crate) enum Speed {
    #[strum(to_string = "0")]
    Slow,
    #[strum(to_string = "1")]
    Normal,
    #[strum(to_string = "2")]
    Fast,
    #[strum(to_string = "3")]
    Fastest,
}

impl Speed {
    pub fn millis_a_move(self) -> f64 {
        match self {
            Speed::Slow => 1800.0,
            Speed::Normal => 800.0,
            Speed::Fast => 300.0,
            Speed::Fastest => 40.0,
        }
    }
}
