//! The player's preferences.

use super::Storage;
use crate::notation::Fields;

const NAME: &str = "settings";

/// The names of the speeds at which computers are watched, and their milliseconds a move.
pub(crate) const SPEEDS: [(&str, f64); 4] =
    [("Slow", 1800.0), ("Normal", 800.0), ("Fast", 300.0), ("Fastest", 40.0)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// `light`, `dark`, or anything else to follow the system.
    pub theme: String,
    pub is_muted: bool,
    pub shows_details: bool,
    pub shows_threats: bool,
    /// An index into `SPEEDS`.
    pub speed: usize,
    /// Whether the player has ever dropped a disc.
    pub has_played: bool,
}

impl Settings {
    pub fn load(storage: &Storage) -> Settings {
        let fields = storage.fields(NAME);
        let is_on = |key| fields.number(key) == Some(1_u32);
        Settings {
            theme: fields.text("theme").ok().flatten().unwrap_or_else(|| "system".into()),
            is_muted: is_on("muted"),
            shows_details: is_on("details"),
            shows_threats: is_on("threats"),
            speed: fields.number("speed").filter(|&speed| speed < SPEEDS.len()).unwrap_or(1),
            has_played: is_on("played"),
        }
    }

    pub fn store(&self, storage: &mut Storage) {
        let mut fields = Fields::default();
        fields.add("theme", &self.theme);
        fields.add("speed", self.speed);
        for (key, is_on) in [
            ("muted", self.is_muted),
            ("details", self.shows_details),
            ("threats", self.shows_threats),
            ("played", self.has_played),
        ] {
            fields.add(key, u8::from(is_on));
        }
        storage.set_fields(NAME, &fields);
    }
}
