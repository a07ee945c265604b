//! The saved studies, and their one format in storage, links and files.

use std::cmp::Reverse;

use fastrand::Rng;

use super::Profile;
use super::ids::new_id;
use super::participants::{Controller, MAX_NAME_LETTERS, Participants};
use super::storage::digest;
use crate::game::{Game, Tree};
use crate::notation::tree::{read_tree, tree_fields};
use crate::notation::{Error, Fields, link};

pub(super) const STUDIES: &str = "fourfall.study.";
/// Before a game's id, for the lines that were tried in that game. They are a study like any other, and analysis of the
/// game finds them again.
pub(crate) const TRIED_IN: &str = "fourfall.study.tried-";

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Study {
    pub title: String,
    /// For their names and colours. All are here.
    pub participants: Participants,
    pub tree: Tree,
    pub source: Option<Source>,
}

/// What a study was when it came from someone else.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Source {
    /// `Study::digest`, by which it is known if it comes again.
    pub digest: u64,
    /// When its sender had last changed it.
    pub changed: u64,
    /// The sender's id for it, for as long as a later version may replace it: until it is changed here.
    pub id: String,
}

impl Source {
    fn read(fields: &Fields) -> Option<Source> {
        let [digest, changed, id] = &fields.list("source").ok()?[..] else { return None };
        Some(Source { digest: digest.parse().ok()?, changed: changed.parse().ok()?, id: id.clone() })
    }
}

/// As it is being typed, so spaces at its ends stay.
pub(crate) fn title_from(typed: &str) -> String {
    typed.chars().filter(|letter| !letter.is_control()).take(MAX_NAME_LETTERS).collect()
}

impl Study {
    /// At its end.
    pub fn main_line(&self) -> Game {
        let mut main = self.tree.game_through(0);
        main.seek(usize::MAX);
        main
    }

    pub fn new(title: &str, participants: &Participants, tree: Tree) -> Study {
        let mut participants = participants.clone();
        for participant in participants.iter_mut() {
            participant.controller = Controller::Here;
        }
        Study { title: title_from(title), participants, tree, source: None }
    }

    pub fn read(fields: &Fields) -> Result<Study, Error> {
        let tree = read_tree(fields)?;
        let participants = Participants::read(fields, tree.game_through(0).rules())?;
        let study = Study::new(&fields.text("title")?.unwrap_or_default(), &participants, tree);
        Ok(Study { source: Source::read(fields), ..study })
    }

    pub fn parse(text: &str) -> Result<Study, Error> {
        Study::read(&Fields::parse(text)?)
    }

    /// Not yet sealed.
    pub fn fields(&self) -> Fields {
        let mut fields = tree_fields(&self.tree);
        fields.append(self.participants.fields());
        if !self.title.is_empty() {
            fields.add("title", &self.title);
        }
        fields
    }

    /// The same for studies that a player could not tell apart.
    pub fn digest(&self) -> u64 {
        digest(&self.fields().to_string())
    }

    /// `changed` is in seconds since 1970.
    pub fn to_text(&self, changed: u64) -> String {
        let mut fields = self.fields();
        fields.add("changed", changed);
        if let Some(Source { digest, changed, id }) = &self.source {
            fields.add_all("source", [digest.to_string(), changed.to_string(), id.clone()]);
        }
        link::seal(fields).to_string()
    }
}

pub(crate) fn changed_at(text: &str) -> u64 {
    Fields::parse(text).ok().and_then(|fields| fields.number("changed")).unwrap_or(0)
}

pub(crate) fn new_study_key(random: &mut Rng) -> String {
    format!("{STUDIES}{}", new_id(random))
}

impl Profile {
    /// Each key and text, the latest first.
    pub fn studies(&self) -> Vec<(String, String)> {
        let mut studies = self.storage.all_under(STUDIES);
        studies.sort_by_cached_key(|(_, text)| Reverse(changed_at(text)));
        studies
    }

    pub fn study_text(&self, key: &str) -> Option<String> {
        if key.starts_with(STUDIES) { self.storage.get(key) } else { None }
    }

    /// After an error the study waits in memory.
    pub fn put_study(&mut self, key: &str, text: &str) {
        let _ = self.storage.set(key, text);
        self.notice(key);
    }
}
