//! What has a form as text already is that text in the session, and is checked by its own reader.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ai::Opponent;
use crate::app::input::control::{Value, values_by_key};
use crate::app::profile::choices::Starter;
use crate::app::profile::clock::{GameClock, Timeout};
use crate::app::profile::daily::Tier;
use crate::app::profile::draft::Draft;
use crate::app::profile::save::Save;
use crate::app::profile::studies::Study;
use crate::coach::exercise::Theme;
use crate::coach::repertoire::Line;
use crate::game::{Game, VariantId};
use crate::notation::colour::Colour;
use crate::notation::{Fields, game_fields, read_game};

macro_rules! as_text {
    ($($value:ty),*) => {$(
        impl Serialize for $value {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&Value::write(self))
            }
        }

        impl<'de> Deserialize<'de> for $value {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$value, D::Error> {
                Value::read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("damaged"))
            }
        }
    )*};
}

as_text!(
    Colour, Draft, Game, GameClock, Line, Opponent, Save, Starter, Study, Theme, Tier, Timeout, VariantId
);
values_by_key!(GameClock);

/// With its cursor.
impl Value for Game {
    fn read(text: &str) -> Option<Game> {
        let fields = Fields::parse(text).ok()?;
        let mut game = read_game(&fields).ok()?;
        game.seek(fields.number("at")?);
        Some(game)
    }

    fn write(&self) -> String {
        let mut fields = game_fields(self);
        fields.add("at", self.cursor());
        fields.to_string()
    }
}

impl Value for Save {
    fn read(text: &str) -> Option<Save> {
        Save::parse(text).ok()
    }

    fn write(&self) -> String {
        self.to_text()
    }
}

impl Value for Draft {
    fn read(text: &str) -> Option<Draft> {
        Draft::read(&Fields::parse(text).ok()?)
    }

    fn write(&self) -> String {
        self.fields().to_string()
    }
}

impl Value for Study {
    fn read(text: &str) -> Option<Study> {
        Study::parse(text).ok()
    }

    fn write(&self) -> String {
        self.to_text(0)
    }
}

impl Value for Line {
    fn read(text: &str) -> Option<Line> {
        Line::parse(text)
    }

    fn write(&self) -> String {
        self.to_string()
    }
}
