//! How the position is drawn for Share's picture.

use serde::{Deserialize, Serialize};

use crate::app::profile::participants::Participants;
use crate::diagram::Diagram;
use crate::game::Game;
use crate::words::{self, Catalogue};

const MOST_CAPTION_LETTERS: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Drawing {
    pub caption: String,
    pub has_move_numbers: bool,
    pub is_black_and_white: bool,
}

impl Drawing {
    pub fn set_caption(&mut self, typed: &str) {
        self.caption = typed.chars().take(MOST_CAPTION_LETTERS).collect();
    }

    pub fn svg(&self, game: &Game, participants: &Participants, catalogue: &dyn Catalogue) -> String {
        let colours = participants.colours();
        let colours = (!self.is_black_and_white).then_some(&colours[..]);
        let state = words::discs::diagram_state(game, colours).spell(catalogue);
        Diagram {
            game,
            colours,
            state: &state,
            caption: &self.caption,
            has_move_numbers: self.has_move_numbers,
        }
        .svg()
    }
}
