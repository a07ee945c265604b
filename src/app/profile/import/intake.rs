//! Puts the lines of one file into the profile.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::line::{MOST_HELD_BYTES, OwnLine};
use super::report::Report;
use crate::app::profile::Profile;
use crate::app::profile::backup::{PART, PART_END};
use crate::app::profile::games::MOST_COPIES;
use crate::app::profile::ids::id_from;
use crate::app::profile::merge::Merged;
use crate::app::profile::save::{Origin, Save, Unreadable};
use crate::app::profile::storage::{Part, VERSION, digest};
use crate::app::profile::studies::{Study, changed_at};
use crate::app::profile::study_copies::KnownStudies;
use crate::notation::Fields;
use crate::words::{self, say};
use crate::worker::protocol::FileLine;

/// What the player has said about the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Consent {
    /// It seemed to hold nothing but games and studies.
    #[default]
    NotAsked,
    /// It is someone else's.
    GamesOnly,
    /// It is the player's own.
    All,
}

/// What is in one file does not merge with itself: it was apart where the file was written.
#[derive(Default)]
pub(super) struct Intake {
    pub report: Report,
    consent: Consent,
    now: u64,
    /// The keys of the games that were here before, by id.
    copies: HashMap<String, Vec<String>>,
    /// The digests of the games that have been taken.
    taken: HashSet<u64>,
    /// Read when the first study comes.
    studies: Option<KnownStudies>,
}

impl Intake {
    pub fn new(consent: Consent, now: u64, profile: &Profile) -> Intake {
        let mut intake = Intake { consent, now, ..Intake::default() };
        for (key, summary) in profile.summaries() {
            intake.copies.entry(summary.id.clone()).or_default().push(key.clone());
        }
        intake
    }

    pub fn take_own(
        &mut self,
        kind: OwnLine,
        number: u32,
        line: &str,
        profile: &mut Profile,
        random: &mut Rng,
    ) {
        let taken = match kind {
            OwnLine::Count => Ok(()),
            OwnLine::Part => self.take_part(line, profile),
            OwnLine::Page => self.take_page(line, profile),
            _ if !self.has_room(number, profile) => Ok(()),
            OwnLine::Study => self.take_study(line, profile, random),
            OwnLine::Save => Save::parse(line).map(|save| self.take_game(save, profile, random)),
        };
        if let Err(cause) = taken {
            self.report.leave_out(number, cause.words());
        }
    }

    /// A line that the worker has read.
    pub fn take_other(
        &mut self,
        FileLine { number, game }: FileLine,
        profile: &mut Profile,
        random: &mut Rng,
    ) {
        if !self.has_room(number, profile) {
            return;
        }
        let save = game.and_then(|text| {
            let save = Fields::parse(&text).and_then(|fields| Save::from_link(&fields));
            save.map_err(|error| words::reading::error(&error))
        });
        match save {
            Ok(save) => self.take_game(Save { origin: Origin::Elsewhere, ..save }, profile, random),
            Err(cause) => self.report.leave_out(number, cause),
        }
    }

    fn has_room(&mut self, number: u32, profile: &Profile) -> bool {
        let has_room = profile.storage.waiting_bytes() < MOST_HELD_BYTES;
        if !has_room {
            self.report.leave_out(number, say!("import-no-room"));
        }
        has_room
    }

    fn take_part(&mut self, line: &str, profile: &mut Profile) -> Result<(), Unreadable> {
        let fields = Fields::parse(line)?;
        if !fields.is_on(PART_END) {
            return Err(Unreadable::Incomplete);
        }
        let (Some(part), Some(VERSION)) = (fields.get::<Part>(PART), fields.number("version")) else {
            return Err(Unreadable::Newer);
        };
        if self.consent == Consent::All {
            profile.merge_part(part, &fields.without(&[PART, "version", PART_END]));
            self.report.has_parts = true;
        }
        Ok(())
    }

    fn take_page(&mut self, line: &str, profile: &mut Profile) -> Result<(), Unreadable> {
        if self.consent == Consent::All {
            profile.merge_page(line)?;
            self.report.has_parts = true;
        }
        Ok(())
    }

    /// `line` may be a link.
    fn take_study(&mut self, line: &str, profile: &mut Profile, random: &mut Rng) -> Result<(), Unreadable> {
        let text = line.split_once('#').map_or(line, |(_, fragment)| fragment);
        let changed = match changed_at(text) {
            0 => self.now,
            date => date,
        };
        let known = self.studies.get_or_insert_with(|| KnownStudies::of(profile));
        if known.merge(Study::parse(text)?, changed, profile, random) {
            self.report.studies_added += 1;
        } else {
            self.report.studies_present += 1;
        }
        Ok(())
    }

    fn take_game(&mut self, mut save: Save, profile: &mut Profile, random: &mut Rng) {
        let is_for_others = match self.consent {
            Consent::All => false,
            Consent::GamesOnly => true,
            Consent::NotAsked => {
                save.online.is_some() || save.counts_as().is_some() && save.participants.duel().is_some()
            }
        };
        if is_for_others {
            save = save.for_others();
        }
        if save.id.is_empty() {
            save.id = id_from(&save.to_text());
        }
        if save.date == 0 {
            save.date = self.now;
        }
        let copies = self.copies.get(&save.id).map_or(&[][..], Vec::as_slice);
        let is_stored = |key: &String| profile.game(key).is_some_and(|(_, stored)| stored == save);
        if !self.taken.insert(digest(&save.to_text())) || copies.iter().take(MOST_COPIES).any(is_stored) {
            self.report.games_present += 1;
            return;
        }
        match profile.merge_game(&save, copies, random) {
            Merged::Added => self.report.games_added += 1,
            Merged::Updated => self.report.games_updated += 1,
            Merged::Present => self.report.games_present += 1,
        }
    }
}
