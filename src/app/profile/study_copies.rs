//! A study that arrives in a link or a file, when one like it may be here already. Nothing that was written here is lost,
//! and no two get the same name.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;

use super::Profile;
use super::games::MOST_COPIES;
use super::participants::MAX_NAME_LETTERS;
use super::studies::{Source, Study, changed_at, new_study_key};

/// What became of a study in a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Received {
    Known,
    Added,
    /// Another study has its name.
    AddedBeside,
    Updated,
}

struct Stored {
    key: String,
    changed: u64,
    study: Study,
}

/// The studies that were here before anything arrived.
#[derive(Default)]
pub(crate) struct KnownStudies {
    by_title: HashMap<String, Vec<Stored>>,
    /// The key of each study, by its digest and by that of its source.
    keys: HashMap<u64, String>,
    /// The names that have been given since.
    new_titles: HashSet<String>,
}

impl KnownStudies {
    pub fn of(profile: &Profile) -> KnownStudies {
        let mut known = KnownStudies::default();
        for (key, text) in profile.studies() {
            let Ok(study) = Study::parse(&text) else { continue };
            known.keys.insert(study.digest(), key.clone());
            if let Some(source) = &study.source {
                known.keys.entry(source.digest).or_insert(key.clone());
            }
            let stored = Stored { key, changed: changed_at(&text), study };
            known.by_title.entry(stored.study.title.clone()).or_default().push(stored);
        }
        known
    }

    pub fn key_of(&self, study: &Study) -> Option<&String> {
        self.keys.get(&study.digest())
    }

    /// `title`, or that with a number if it is taken.
    fn free_title(&mut self, title: &str) -> String {
        if title.is_empty() || self.by_title.get(title).is_none_or(Vec::is_empty) {
            return title.into();
        }
        let start: String = title.chars().take(MAX_NAME_LETTERS - 10).collect();
        let mut number = 2;
        loop {
            let numbered = format!("{start} ({number})");
            if !self.by_title.contains_key(&numbered) && self.new_titles.insert(numbered.clone()) {
                return numbered;
            }
            // In a long file, counting up from 2 each time would take too long.
            number = (number + 1).max(self.new_titles.len());
        }
    }

    /// For a link, which opens as its sender saw it. It replaces an earlier version that was not changed here.
    pub fn receive(
        mut self,
        mut study: Study,
        source: Source,
        now: u64,
        profile: &mut Profile,
        random: &mut Rng,
    ) -> (String, Received) {
        if let Some(key) = self.key_of(&study) {
            return (key.clone(), Received::Known);
        }
        let is_earlier = |stored: &mut Stored| {
            let own = stored.study.source.as_ref();
            !source.id.is_empty()
                && own.is_some_and(|own| own.id == source.id && own.changed < source.changed)
        };
        let earlier = self.by_title.values_mut().find_map(|alike| alike.extract_if(.., is_earlier).next());
        let title = self.free_title(&study.title);
        let (key, received) = match earlier {
            Some(stored) => (stored.key, Received::Updated),
            None if title != study.title => (new_study_key(random), Received::AddedBeside),
            None => (new_study_key(random), Received::Added),
        };
        study.title = title;
        study.source = Some(source);
        profile.put_study(&key, &study.to_text(now));
        (key, received)
    }

    /// For a file, which may be an old backup. Says whether it had anything new.
    pub fn merge(&mut self, mut study: Study, changed: u64, profile: &mut Profile, random: &mut Rng) -> bool {
        let digest = study.digest();
        let alike = self.by_title.get(&study.title).map_or(&[][..], Vec::as_slice);
        let alike = &alike[..alike.len().min(MOST_COPIES)];
        let has_grown_here = |own: &Stored| own.changed >= changed && own.study.tree.includes(&study.tree);
        if self.keys.contains_key(&digest) || alike.iter().any(has_grown_here) {
            return false;
        }
        let has_grown_there = |own: &Stored| own.changed <= changed && study.tree.includes(&own.study.tree);
        let key = if let Some(index) = alike.iter().position(has_grown_there)
            && let Some(alike) = self.by_title.get_mut(&study.title)
        {
            alike.swap_remove(index).key
        } else {
            let title = self.free_title(&study.title);
            if title != study.title {
                study.title = title;
                study.source = Some(Source { digest, ..Source::default() });
            }
            new_study_key(random)
        };
        profile.put_study(&key, &study.to_text(changed));
        self.keys.insert(digest, key);
        true
    }
}
