//! The opponents' faces: a head and an expression, both from one file of drawings.

use super::element::Slot;
use super::view::View;
use crate::ai::Opponent;

const DRAWINGS: &str = "icons/faces.svg";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Happy,
    Sad,
}

/// An item for the `t-face` template.
pub(crate) fn face(opponent: Opponent, mood: Mood) -> View {
    let head = match opponent {
        Opponent::Level(level) => level.rung_key(),
        Opponent::House(_) => "house".into(),
    };
    let mut face = View::default();
    face.attribute(Slot::Head, "href", format!("{DRAWINGS}#{head}"));
    face.attribute(Slot::Mood, "href", format!("{DRAWINGS}#{mood}"));
    face
}
