//! What a screen has to share.

use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::{Origin, Save};
use crate::app::profile::studies::Study;
use crate::game::Game;
use crate::notation::Fields;

pub(crate) struct Shared {
    /// Without an id, unless it is the game being played.
    pub save: Save,
    /// Whether its moves were only tried.
    pub is_tried: bool,
    /// The puzzle's number, if it is one.
    pub puzzle: Option<usize>,
    /// If there are side lines or comments.
    pub study: Option<Study>,
    /// The id and the date of a saved study, by which a friend's page knows a later version of it.
    pub study_version: Option<Fields>,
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
            is_tried: false,
            puzzle: None,
            study: None,
            study_version: None,
            allows_help: true,
        }
    }
}
