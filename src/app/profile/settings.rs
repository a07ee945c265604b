//! The player's preferences.

use crate::notation::Fields;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

/// What the board is made of.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Finish {
    #[default]
    Blue,
    Wood,
    Slate,
}

/// How much the coach says.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Wording {
    /// Short in a game against a gentle opponent.
    #[default]
    Auto,
    Short,
    Full,
}

/// How quickly computers move while they are watched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
pub(crate) enum Speed {
    #[strum(to_string = "0")]
    Slow,
    #[default]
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub finish: Finish,
    pub wording: Wording,
    pub hides_marks: bool,
    pub speed: Speed,
    pub is_muted: bool,
    pub shows_details: bool,
    pub shows_threats: bool,
    /// Whether the player has ever dropped a disc.
    pub has_played: bool,
    /// The name for online games, and the relays in place of the usual ones, as they were typed.
    pub name: String,
    pub relays: Option<String>,
}

impl Settings {
    pub fn read(fields: &Fields) -> Settings {
        Settings {
            theme: fields.get("theme").unwrap_or_default(),
            finish: fields.get("finish").unwrap_or_default(),
            wording: fields.get("wording").unwrap_or_default(),
            hides_marks: fields.is_on("plain"),
            speed: fields.get("speed").unwrap_or_default(),
            is_muted: fields.is_on("muted"),
            shows_details: fields.is_on("details"),
            shows_threats: fields.is_on("threats"),
            has_played: fields.is_on("played"),
            name: fields.get("name").unwrap_or_default(),
            relays: fields.get("relays"),
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        fields.add("theme", self.theme);
        fields.add("finish", self.finish);
        fields.add("wording", self.wording);
        fields.add_flag("plain", self.hides_marks);
        fields.add("speed", self.speed);
        fields.add_flag("muted", self.is_muted);
        fields.add_flag("details", self.shows_details);
        fields.add_flag("threats", self.shows_threats);
        fields.add_flag("played", self.has_played);
        if !self.name.is_empty() {
            fields.add("name", &self.name);
        }
        if let Some(relays) = &self.relays {
            fields.add("relays", relays);
        }
        fields
    }

    /// Takes `other`'s settings, but for those that were changed here.
    pub fn merge(&mut self, other: &Settings) {
        if self.theme == Theme::default() {
            self.theme = other.theme;
        }
        if self.speed == Speed::default() {
            self.speed = other.speed;
        }
        if self.finish == Finish::default() {
            self.finish = other.finish;
        }
        if self.wording == Wording::default() {
            self.wording = other.wording;
        }
        if self.name.is_empty() {
            self.name = other.name.clone();
        }
        if self.relays.is_none() {
            self.relays = other.relays.clone();
        }
        self.hides_marks |= other.hides_marks;
        self.is_muted |= other.is_muted;
        self.shows_details |= other.shows_details;
        self.shows_threats |= other.shows_threats;
        self.has_played |= other.has_played;
    }
}
