//! What the players are called by their discs.

use super::{Text, say};
use crate::game::{Game, Outcome, Player};
use crate::notation::colour::Colour;

pub(crate) fn colour(colour: Colour) -> Text {
    say!("colour", colour = <&str>::from(colour))
}

/// A player of a diagram in black and white.
pub(crate) fn shade(player: Player) -> Text {
    say!("shade", player = player.number())
}

/// Who is to move, or how the game ended. `colours` is `None` in black and white.
pub(crate) fn diagram_state(game: &Game, colours: Option<&[Colour]>) -> Text {
    let name = |player: Player| colours.map_or(shade(player), |colours| colour(colours[player.index()]));
    match game.outcome() {
        None => say!("diagram-to-move", name = name(game.position().mover())),
        Some(Outcome::Win(winner)) => say!("diagram-won", name = name(winner)),
        Some(Outcome::Draw) => say!("diagram-drawn"),
    }
}
