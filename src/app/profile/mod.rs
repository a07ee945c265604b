//! All that is kept on the device: the games, the studies, the journal, and a few small parts beside them.

pub(crate) mod backup;
pub(crate) mod choices;
pub(crate) mod clock;
pub(crate) mod daily;
pub(crate) mod draft;
pub(crate) mod games;
pub(crate) mod ids;
pub(crate) mod import;
pub(crate) mod journal;
pub(crate) mod memory;
mod merge;
pub(crate) mod participants;
pub(crate) mod progress;
pub(crate) mod ratings;
pub(crate) mod record;
pub(crate) mod results;
pub(crate) mod save;
pub(crate) mod score;
pub(crate) mod settings;
pub(crate) mod storage;
pub(crate) mod studies;
pub(crate) mod study_copies;
pub(crate) mod summary;

use std::cell::OnceCell;
use std::collections::HashMap;

use self::progress::Progress;
use self::settings::Settings;
use self::storage::{GAMES, Part, Storage};
use self::summary::Summary;

pub(crate) struct Profile {
    pub storage: Storage,
    /// These two are read at every step, so they are held here. Change them through the methods below.
    pub settings: Settings,
    pub progress: Progress,
    /// By key. It is read when it is first needed, so that many games do not delay the first move.
    summaries: OnceCell<HashMap<String, Summary>>,
    journal: OnceCell<Vec<journal::JournalEntry>>,
    results: OnceCell<Vec<results::DatedResult>>,
    /// Goes up whenever a stored game, a study or the journal changes.
    pub revision: u32,
}

impl Profile {
    pub fn new(storage: Storage) -> Profile {
        Profile {
            settings: Settings::read(&storage.part(Part::Settings)),
            progress: Progress::read(&storage.part(Part::Progress)),
            storage,
            summaries: OnceCell::new(),
            journal: OnceCell::new(),
            results: OnceCell::new(),
            revision: 0,
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.storage.set_part(Part::Settings, &self.settings.fields());
    }

    /// Applies `change` to what is stored now, which another tab may just have added to.
    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        self.progress = Progress::read(&self.storage.part(Part::Progress));
        change(&mut self.progress);
        self.storage.set_part(Part::Progress, &self.progress.fields());
    }

    /// Reads again what is stored under `key`.
    pub fn notice(&mut self, key: &str) {
        if key == Part::Settings.key() {
            self.settings = Settings::read(&self.storage.part(Part::Settings));
        } else if key == Part::Progress.key() {
            self.progress = Progress::read(&self.storage.part(Part::Progress));
        } else if key.starts_with(journal::PAGES) {
            self.revision += 1;
            self.journal.take();
            self.results.take();
        } else if key.starts_with(studies::STUDIES) {
            self.revision += 1;
        } else if key.starts_with(GAMES) {
            self.revision += 1;
            self.results.take();
            if let Some(summaries) = self.summaries.get_mut() {
                match self.storage.get(key) {
                    Some(text) => summaries.insert(key.into(), Summary::read(&text)),
                    None => summaries.remove(key),
                };
            }
        }
    }

    /// Reads everything again.
    pub fn notice_all(&mut self) {
        self.notice(&Part::Settings.key());
        self.notice(&Part::Progress.key());
        self.summaries.take();
        self.journal.take();
        self.results.take();
        self.revision += 1;
    }

    /// Of each stored game, by its key.
    pub fn summaries(&self) -> &HashMap<String, Summary> {
        self.summaries.get_or_init(|| {
            self.storage.all_under(GAMES).into_iter().map(|(key, text)| (key, Summary::read(&text))).collect()
        })
    }
}
