//! The lines that have been tried in an analysis. Once it is a study, every change is stored.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::profile::ids::id_from;
use crate::app::profile::participants::Participants;
use crate::app::profile::storage::digest;
use crate::app::profile::studies::{Study, TRIED_IN, changed_at, new_study_key};
use crate::game::{Game, Tree};
use crate::notation::tree::MOST_LINES;
use crate::notation::{Fields, MAX_TEXT_BYTES};
use crate::words::say;

/// What a link or a file adds to a study's text must still fit.
const MOST_BYTES: usize = MAX_TEXT_BYTES - 2000;

/// If it does not fit, the player is told.
pub(super) fn text_that_fits(study: &Study, changed: u64, cx: &mut Context) -> Option<String> {
    let text = study.to_text(changed);
    if text.len() > MOST_BYTES || study.tree.lines().len() > MOST_LINES {
        cx.refuse(say!("study-full"));
        return None;
    }
    Some(text)
}

#[derive(Serialize, Deserialize)]
struct Stored {
    key: String,
    /// Of the text that this tab last wrote or read there. `None` until it is first written.
    digest: Option<u64>,
    /// When it was last changed. This only ever grows, whatever the clock says.
    changed: u64,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Notebook {
    study: Study,
    stored: Option<Stored>,
    /// Whether it has changed while it was no study.
    pub has_news: bool,
}

impl Notebook {
    pub fn new(game: &Game, participants: &Participants) -> Notebook {
        Notebook { study: Study::new("", participants, Tree::of(game)), stored: None, has_news: false }
    }

    /// `None` if it is missing or damaged.
    pub fn open(key: &str, cx: &Context) -> Option<Notebook> {
        let text = cx.profile.study_text(key)?;
        Some(Notebook {
            study: Study::parse(&text).ok()?,
            stored: Some(Stored { key: key.into(), digest: Some(digest(&text)), changed: changed_at(&text) }),
            has_news: false,
        })
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn tree(&self) -> &Tree {
        &self.study.tree
    }

    pub fn is_saved(&self) -> bool {
        self.stored.is_some()
    }

    /// What a link says of a saved study besides its lines.
    pub fn version(&self) -> Option<Fields> {
        let stored = self.stored.as_ref()?;
        let mut fields = Fields::default();
        // The key itself may hold a game's id.
        fields.add("id", id_from(&stored.key));
        fields.add("changed", stored.changed);
        Some(fields)
    }

    pub fn has_side_lines(&self) -> bool {
        self.tree().lines().len() > 1
    }

    pub fn save(&mut self, cx: &mut Context) {
        if !self.is_saved() {
            self.stored = Some(Stored { key: new_study_key(&mut cx.random), digest: None, changed: 0 });
            if !self.change(cx, |_study| {}) {
                self.stored = None;
            }
        }
    }

    /// Says whether the change could be kept. If not, the player is told why.
    pub fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Study)) -> bool {
        let Some(stored) = &mut self.stored else {
            change(&mut self.study);
            self.has_news = true;
            return true;
        };
        let mut study = self.study.clone();
        change(&mut study);
        if study == self.study && stored.digest.is_some() {
            return true;
        }
        if let Some(source) = &mut study.source {
            source.id.clear();
        }
        let changed = cx.moment.seconds().max(stored.changed.saturating_add(1));
        let Some(text) = text_that_fits(&study, changed, cx) else { return false };
        if stored.key.starts_with(TRIED_IN) {
            // It is now the player's own work, which later analysis of its game must leave alone.
            cx.profile.remove(&std::mem::replace(&mut stored.key, new_study_key(&mut cx.random)));
        }
        cx.profile.put_study(&stored.key, &text);
        stored.digest = Some(digest(&text));
        stored.changed = changed;
        self.study = study;
        true
    }

    /// Takes up what another tab has made of the study, and says whether there was anything. A deleted study stays here, unsaved.
    pub fn catch_up(&mut self, cx: &Context) -> bool {
        let Some(stored) = &self.stored else { return false };
        if cx.profile.study_text(&stored.key).map(|text| digest(&text)) == stored.digest {
            return false;
        }
        match Notebook::open(&stored.key, cx) {
            Some(newer) => *self = newer,
            None => self.stored = None,
        }
        true
    }
}
