//! Faces: a head, an expression and perhaps a hat, all drawn in `www/page/faces.html`.

use super::element::Slot;
use super::view::View;
use crate::ai::{Level, Opponent};
use crate::app::profile::settings::OwnFace;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Mood {
    Calm,
    Thinking,
    Happy,
    Sad,
}

/// An item for the `t-face` template.
fn drawing(head: &str, mood: Mood, hat: Option<Level>) -> View {
    let hat = hat.map_or("none".into(), Level::rung_key);
    let mut face = View::default();
    face.attribute(Slot::Head, "href", format!("#{head}"));
    face.attribute(Slot::Mood, "href", format!("#{mood}"));
    face.attribute(Slot::Hat, "href", format!("#hat-{hat}"));
    face
}

pub(crate) fn face(opponent: Opponent, mood: Mood) -> View {
    match opponent {
        Opponent::Level(level) => drawing(&level.rung_key(), mood, None),
        Opponent::House(_) => drawing("house", mood, None),
    }
}

pub(crate) fn in_hat(level: Level, mood: Mood) -> View {
    drawing(&level.rung_key(), mood, Some(level))
}

/// On the path, an animal wears its hat until the player has won it.
pub(crate) fn animal(level: Level, is_beaten: bool) -> View {
    if is_beaten { face(Opponent::Level(level), Mood::Happy) } else { in_hat(level, Mood::Calm) }
}

pub(crate) fn own_face(face: Option<OwnFace>, mood: Mood, hat: Option<Level>) -> View {
    drawing(&face.unwrap_or(OwnFace::Disc).to_string(), mood, hat)
}

pub(crate) fn hat_alone(level: Level) -> View {
    let mut hat = View::default();
    hat.attribute(Slot::Hat, "href", format!("#hat-{}", level.rung_key()));
    hat
}
