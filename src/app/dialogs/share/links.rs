//! What goes into a link.

use serde::{Deserialize, Serialize};

use crate::app::input::control::values_by_key;
use crate::app::profile::save::Save;
use crate::app::profile::studies::Study;
use crate::app::screens::shared::Shared;
use crate::notation::text::{Showing, fields_up_to};
use crate::notation::{Fields, game_fields, link};

/// How much of a game is shared.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::EnumString, Serialize, Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Extent {
    #[default]
    Game,
    /// With the side lines and comments.
    Study,
    Position,
    /// The position, for a friend to solve.
    Puzzle,
}

values_by_key!(Extent);

impl Extent {
    /// Whether the moves after the position in view are left out.
    pub fn is_position(self) -> bool {
        matches!(self, Extent::Position | Extent::Puzzle)
    }
}

impl Shared {
    pub fn extents(&self) -> Vec<Extent> {
        let mut extents = vec![Extent::Game];
        if self.study.is_some() {
            extents.push(Extent::Study);
        }
        extents.push(Extent::Position);
        if self.allows_help && self.puzzle.is_none() && self.save.game.position().turn().is_some() {
            extents.push(Extent::Puzzle);
        }
        extents
    }

    pub(super) fn fields(&self, extent: Extent) -> Fields {
        let Save { id, after, game, participants, spent, help, .. } = &self.save;
        let mut fields = Fields::default();
        match (extent, self.puzzle) {
            (Extent::Study, _) => {
                fields.append(self.study.as_ref().map(Study::fields).unwrap_or_default());
                fields.append(self.study_version.clone().unwrap_or_default());
            }
            (Extent::Position | Extent::Puzzle, _) => {
                if extent == Extent::Puzzle {
                    fields.add("view", Showing::Puzzle);
                }
                fields.append(participants.colour_fields());
                fields.append(fields_up_to(game, game.cursor()));
            }
            (Extent::Game, Some(number)) => fields.add("puzzle", number),
            (Extent::Game, None) => {
                if !id.is_empty() {
                    fields.add("id", id);
                }
                if let Some(side) = participants.side().filter(|side| !side.is_empty()) {
                    fields.add_all("from", side);
                    if !after.is_empty() {
                        fields.add("after", after);
                    }
                    fields.add_count("takebacks", help.takebacks.into());
                }
                fields.append(self.save.player_fields());
                fields.append(game_fields(game));
                if !spent.is_empty() {
                    fields.add_all("spent", spent);
                }
            }
        }
        link::seal(fields)
    }

    /// For a frame in another site's page. It opens on the position in view.
    pub(super) fn embed_fields(&self, extent: Extent) -> Fields {
        let Save { game, participants, .. } = &self.save;
        let mut fields = Fields::default();
        fields.add("view", Showing::Embed);
        fields.append(participants.colour_fields());
        if extent.is_position() || game.is_at_end() {
            fields.append(fields_up_to(game, game.cursor()));
        } else {
            fields.append(game_fields(game));
            fields.add("at", game.cursor());
        }
        link::seal(fields)
    }
}
