//! The opponents' faces: a head and an expression, both from one file of drawings.

use crate::ai::Opponent;
use crate::app::element::Slot;
use crate::app::view::View;

const DRAWINGS: &str = "icons/faces.svg";

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Mood {
    Calm,
    Thinking,
    Happy,
    Sad,
}

/// An item for the `t-face` template.
pub(super) fn face(opponent: Opponent, mood: Mood) -> View {
    let head = match opponent {
        Opponent::Level(level) => level.rung_key(),
        Opponent::House(_) => "house".into(),
    };
    let mut face = View::default();
    face.attribute(Slot::Head, "href", format!("{DRAWINGS}#{head}"));
    face.attribute(Slot::Mood, "href", format!("{DRAWINGS}#{mood}"));
    face
}
