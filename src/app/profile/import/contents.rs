//! What a file holds, as the player is shown it before anything is taken.

use super::line::OwnLine;
use crate::app::profile::backup::{COUNT, PART};
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Origin;
use crate::app::profile::settings::Settings;
use crate::app::profile::storage::Part;
use crate::notation::Fields;
use crate::notation::text::read_rules;

#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub games: usize,
    pub studies: usize,
    pub has_progress: bool,
    pub settings: Option<Settings>,
    /// The keys and relays of each online game, as its save has them.
    pub online_states: Vec<String>,
    /// How many lines a backup says that it has.
    pub(super) lines_promised: u64,
}

/// Whether a save says that it is the player's own game against an opponent, over or not.
fn may_count(fields: &Fields) -> bool {
    let participants = read_rules(fields).and_then(|rules| Participants::read(fields, &rules));
    let is_own = fields.get("origin") == Some(Origin::Here) || fields.has("retry");
    is_own && participants.is_ok_and(|participants| participants.duel().is_some())
}

impl Contents {
    pub(super) fn add(&mut self, kind: OwnLine, line: &str) {
        let fields = Fields::parse(line).unwrap_or_default();
        match kind {
            OwnLine::Count => self.lines_promised += fields.number::<u32>(COUNT).map_or(0, u64::from),
            OwnLine::Study => self.studies += 1,
            OwnLine::Page => self.has_progress = true,
            OwnLine::Save => {
                self.games += 1;
                self.online_states.extend(fields.get("ticket"));
                self.has_progress |= may_count(&fields);
            }
            OwnLine::Part => match fields.get(PART) {
                Some(Part::Record | Part::Progress) => self.has_progress = true,
                Some(Part::Settings) => self.settings_mut().merge(Settings::read(&fields)),
                Some(Part::Choices | Part::Draft | Part::Language) => _ = self.settings_mut(),
                None => {}
            },
        }
    }

    fn settings_mut(&mut self) -> &mut Settings {
        self.settings.get_or_insert_with(|| Settings::read(&Fields::default()))
    }

    /// Whether taking it would do more than add games and studies to their lists.
    pub(super) fn is_personal(&self) -> bool {
        self.has_progress || self.settings.is_some() || !self.online_states.is_empty()
    }
}
