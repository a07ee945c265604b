//! Reads a file into the profile. The lines that Fourfall wrote are read here, and any others by the worker.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use fastrand::Rng;

use super::Profile;
use super::backup::{PART, PART_END};
use super::games::MOST_COPIES;
use super::ids::id_from;
use super::journal::JOURNAL;
use super::merge::Merged;
use super::save::{Origin, Save, Unreadable};
use super::storage::{Part, VERSION, digest};
use super::studies::{Study, changed_at};
use crate::notation::paste::{holds_game, trim_cell};
use crate::notation::tree::STUDY;
use crate::notation::{Fields, MAX_FILE_BYTES};
use crate::words::{
    Text, say, {self},
};
use crate::worker::protocol::FileLine;

/// More than this many bad lines are only counted.
const MOST_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileError {
    TooLarge,
    NotText,
}

/// One file on its way in, and what has come of it so far.
#[derive(Debug, Default)]
pub(crate) struct Import {
    pub added: usize,
    pub updated: usize,
    pub present: usize,
    /// How many studies were added, and how many were here already.
    studies: [usize; 2],
    pub has_changed_parts: bool,
    /// The first few lines that were left out, with their numbers, and how many there were in all.
    pub problems: Vec<(u32, Text)>,
    pub left_out: usize,
    /// The first line with a name whose bytes were no text.
    pub garbled_line: Option<u32>,
    /// What the worker still has to read.
    pub rest: Option<Rc<str>>,
    /// The keys of the games that were here before, by id. Games of one file do not merge with each other.
    copies: HashMap<String, Vec<String>>,
    /// The digests of the games that have been taken.
    taken: HashSet<u64>,
    now: u64,
}

impl Import {
    pub fn start(text: &str, now: u64, profile: &mut Profile, random: &mut Rng) -> Result<Import, FileError> {
        if text.len() > MAX_FILE_BYTES {
            return Err(FileError::TooLarge);
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.contains('\0') && !text.contains("save=") {
            return Err(FileError::NotText);
        }
        let mut import = Import { now, ..Import::default() };
        for (key, summary) in profile.summaries() {
            import.copies.entry(summary.id.clone()).or_default().push(key.clone());
        }
        let mut rest = String::new();
        for (number, line) in (1..).zip(text.lines()) {
            if holds_game(line) && line.contains('=') && line.contains(char::REPLACEMENT_CHARACTER) {
                import.garbled_line.get_or_insert(number);
            }
            match import.read_own(trim_cell(line), profile, random) {
                Some(Ok(())) => {}
                Some(Err(cause)) => import.leave_out(number, cause.words()),
                None => rest += line,
            }
            rest.push('\n');
        }
        // A file of nothing but comments may have a board in them.
        let has_games = |text: &str| text.lines().any(|line| holds_game(trim_cell(line)));
        if has_games(&rest) || !has_games(&text) {
            import.rest = Some(rest.into());
        }
        Ok(import)
    }

    /// `None` unless `line` is a save, a study or a part of a backup.
    fn read_own(
        &mut self,
        line: &str,
        profile: &mut Profile,
        random: &mut Rng,
    ) -> Option<Result<(), Unreadable>> {
        if !holds_game(line) {
            None
        } else if line.to_ascii_lowercase().starts_with(&format!("{PART}=")) {
            Some(self.take_part(line, profile))
        } else if line.to_ascii_lowercase().starts_with(&format!("{JOURNAL}=")) {
            Some(profile.merge_page(line).map(|is_new| self.has_changed_parts |= is_new))
        } else if line.contains(&format!("{STUDY}=")) && line.contains("&lines=")
            || line.contains(&format!("ff=1&{STUDY}="))
        {
            Some(self.take_study(line, profile, random))
        } else if line
            .split(['&', '#', '?', ';', ' '])
            .any(|field| field.starts_with("save=") || field.starts_with("date="))
        {
            Some(Save::parse(line).map(|save| self.take_game(save, profile, random)))
        } else {
            None
        }
    }

    fn take_part(&mut self, line: &str, profile: &mut Profile) -> Result<(), Unreadable> {
        let fields = Fields::parse(line)?;
        if !fields.is_on(PART_END) {
            return Err(Unreadable::Incomplete);
        }
        let (Some(part), Some(VERSION)) = (fields.get::<Part>(PART), fields.number("version")) else {
            return Err(Unreadable::Newer);
        };
        self.has_changed_parts |= profile.merge_part(part, &fields.without(&[PART, "version", PART_END]));
        Ok(())
    }

    /// `line` may be a link.
    fn take_study(&mut self, line: &str, profile: &mut Profile, random: &mut Rng) -> Result<(), Unreadable> {
        let text = line.split_once('#').map_or(line, |(_, fragment)| fragment);
        let changed = Some(changed_at(text)).filter(|&changed| changed > 0).unwrap_or(self.now);
        let is_new = profile.merge_study(&Study::parse(text)?, changed, random);
        self.studies[usize::from(!is_new)] += 1;
        Ok(())
    }

    fn take_game(&mut self, mut save: Save, profile: &mut Profile, random: &mut Rng) {
        if save.id.is_empty() {
            save.id = id_from(&save.to_text());
        }
        if save.date == 0 {
            save.date = self.now;
        }
        let text = save.to_text();
        let copies = self.copies.get(&save.id).map_or(&[][..], Vec::as_slice);
        let is_stored = |key: &String| profile.game(key).is_some_and(|(_, stored)| stored == save);
        if !self.taken.insert(digest(&text)) || copies.iter().take(MOST_COPIES).any(is_stored) {
            self.present += 1;
            return;
        }
        match profile.merge_game(&save, copies, random) {
            Merged::Added => self.added += 1,
            Merged::Updated => self.updated += 1,
            Merged::Present => self.present += 1,
        }
    }

    fn leave_out(&mut self, number: u32, cause: Text) {
        self.left_out += 1;
        if self.problems.len() < MOST_NAMED {
            self.problems.push((number, cause));
        }
    }

    /// Takes what the worker has made of the rest.
    pub fn finish(&mut self, lines: Vec<FileLine>, profile: &mut Profile, random: &mut Rng) {
        self.rest = None;
        for FileLine { number, game } in lines {
            let save = game.and_then(|text| {
                let save = Fields::parse(&text).and_then(|fields| Save::from_link(&fields));
                save.map_err(|error| words::reading::error(&error))
            });
            match save {
                Ok(save) => self.take_game(Save { origin: Origin::Elsewhere, ..save }, profile, random),
                Err(cause) => self.leave_out(number, cause),
            }
        }
    }

    pub fn summary(&self, file: Text) -> Text {
        let [added, present] = self.studies;
        let studies =
            (added + present > 0).then(|| say!("imported-studies", added = added, present = present));
        if studies.is_some() && self.added + self.updated + self.present == 0 && !self.has_changed_parts {
            return studies.into();
        }
        Text::sentences([
            say!("imported", file = file, added = self.added, present = self.present),
            studies.into(),
            (self.updated > 0).then(|| say!("imported-updates", count = self.updated)).into(),
            self.has_changed_parts.then(|| say!("imported-parts")).into(),
        ])
    }

    /// Nothing if every line was read.
    pub fn complaints(&self, file: Text) -> Text {
        let mut sentences = Vec::new();
        for (number, cause) in &self.problems {
            sentences.push(say!("line-left-out", file = file.clone(), number = number.to_string()));
            sentences.push(cause.clone());
        }
        if self.left_out > self.problems.len() {
            sentences.push(say!("more-left-out", count = self.left_out - self.problems.len()));
        }
        Text::sentences(sentences)
    }
}
