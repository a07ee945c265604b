//! What a screen has to share.

use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::studies::Study;
use crate::game::Game;

pub(crate) struct Shared {
    /// Without an id, unless it is the game being played.
    pub save: Save,
    /// How many of its moves make the whole game. One that was taken back does not.
    pub moves: usize,
    /// The puzzle's number, if it is one.
    pub puzzle: Option<usize>,
    /// If there are side lines or comments.
    pub study: Option<Study>,
    pub is_saved_study: bool,
    /// Whether the position may be proven now.
    pub allows_help: bool,
}

impl Shared {
    /// Whoever gets it is to look at it, so no computer takes a seat.
    pub fn to_look_at(game: &Game, participants: &Participants) -> Shared {
        let mut participants = participants.clone();
        for participant in participants.iter_mut() {
            participant.controller = Controller::Here;
        }
        Shared {
            save: Save::new(game.clone(), participants, Origin::Study),
            moves: game.moves().len(),
            puzzle: None,
            study: None,
            is_saved_study: false,
            allows_help: true,
        }
    }
}
