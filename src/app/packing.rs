//! A game within the fields that a screen is restored from.

use super::participants::Participants;
use super::profile::save::{Origin, Save};
use crate::game::Game;
use crate::notation::Fields;

/// Adds a game, its cursor and its participants as one field.
pub(crate) fn pack(fields: &mut Fields, key: &str, game: &Game, participants: &Participants) {
    fields.add(key, Save::new(game.clone(), participants.clone(), Origin::Study).to_text());
}

pub(crate) fn unpack(fields: &Fields, key: &str) -> Option<Save> {
    Save::parse(&fields.get::<String>(key)?).ok()
}
