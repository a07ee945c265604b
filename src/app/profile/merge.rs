//! Joins what comes from a backup, or was kept waiting, to what is stored. Nothing is lost or doubled.

use fastrand::Rng;

use super::Profile;
use super::games::{Relation, StoredGame, new_key};
use super::journal::PAGES;
use super::participants::Controller;
use super::progress::Progress;
use super::record::Record;
use super::save::{Origin, Role, Save};
use super::settings::Settings;
use super::storage::{PREFIX, Part};
use super::studies::{STUDIES, Study, changed_at};
use super::study_copies::KnownStudies;
use crate::ai::Opponent;
use crate::notation::Fields;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Merged {
    Added,
    Updated,
    Present,
}

impl Profile {
    pub(super) fn merge_part(&mut self, part: Part, other: &Fields) {
        let own = self.storage.part(part);
        match part {
            _ if own == Fields::default() => self.storage.set_part(part, other),
            Part::Settings => self.change_settings(|settings| settings.merge(Settings::read(other))),
            Part::Progress => self.change_progress(|progress| progress.merge(&Progress::read(other))),
            Part::Record => {
                // They may be one count at two times, so they are not added up.
                let mut merged = Fields::default();
                for opponent in Opponent::all() {
                    let own = Record::earlier(&own, opponent);
                    let other = Record::earlier(other, opponent);
                    let longer = if other.games() > own.games() { other } else { own };
                    longer.write_earlier(&mut merged, opponent);
                }
                self.storage.set_part(part, &merged);
            }
            Part::Choices | Part::Draft | Part::Language => {}
        }
        self.notice(&part.key());
    }

    /// `copies` are the keys of the stored games with `arrived`'s id.
    pub(super) fn merge_game(&mut self, arrived: &Save, copies: &[String], random: &mut Rng) -> Merged {
        let text = arrived.to_text();
        let copy = self.closest_copy(arrived, copies).filter(|copy| match copy.relation {
            Relation::Same | Relation::Later => true,
            // Moves that someone else played against the computer are not the player's game.
            Relation::Earlier => arrived.origin != Origin::Elsewhere || !arrived.participants.has_computer(),
            Relation::Different => false,
        });
        let Some(copy) = copy else {
            let _ = self.put(&StoredGame { key: new_key(random), text });
            return Merged::Added;
        };
        let mut merged = copy.save.clone();
        let role = |save: &Save| save.online.as_ref().map(|online| online.role);
        if role(&merged) == Some(Role::Watcher) && role(arrived).is_some_and(|role| role != Role::Watcher) {
            // Having watched is no reason to stay without the seat. Later moves come again from the relays.
            merged = arrived.clone();
        }
        if merged.game.outcome().is_some() {
            merged.absorb_name(arrived);
        } else {
            merged.absorb(arrived);
        }
        if copy.relation == Relation::Earlier {
            merged.go_on_to(arrived.game.clone(), arrived.date);
            merged.spent = arrived.spent.clone();
            merged.used = arrived.used;
        }
        if arrived.online.is_some() && (merged.online.is_none() || copy.relation == Relation::Earlier) {
            merged.online = arrived.online.clone();
            merged.participants = arrived.participants.clone();
        }
        // A backup knows more than a link that was opened before it.
        let knows_more = copy.relation == Relation::Earlier
            || copy.relation == Relation::Same && merged.origin == Origin::Elsewhere;
        if arrived.origin != Origin::Elsewhere && knows_more {
            merged.origin = arrived.origin;
            merged.participants = arrived.participants.clone();
            merged.after = arrived.after.clone();
            merged.score_before = arrived.score_before.clone();
            merged.retry_of = arrived.retry_of.clone();
        }
        if merged.origin == Origin::Elsewhere && arrived.participants.has(Controller::Away) {
            // It also knows which side is the player's, where a link could only guess.
            merged.participants = arrived.participants.clone();
        }
        if merged == copy.save {
            return Merged::Present;
        }
        let _ = self.put(&StoredGame { key: copy.entry.key, text: merged.to_text() });
        Merged::Updated
    }

    /// Stores what has been waiting, if the device now takes it, without overwriting another tab's work.
    pub fn store_waiting(&mut self, random: &mut Rng) {
        for (key, text) in self.storage.take_displaced() {
            self.notice(&key);
            if let Ok(save) = Save::parse(&text) {
                self.merge_game(&save, &self.keys_of(&save.id), random);
            } else if key.starts_with(PAGES) {
                let _ = self.merge_page(&text);
            } else if key.starts_with(STUDIES)
                && let Ok(study) = Study::parse(&text)
            {
                KnownStudies::of(self).merge(study, changed_at(&text), self, random);
            } else if let Some(part) = key.strip_prefix(PREFIX).and_then(|name| name.parse().ok())
                && let Ok(fields) = Fields::parse(&text)
            {
                self.merge_part(part, &fields.without(&["version"]));
            }
        }
        self.storage.retry();
    }
}
