//! The lines that have been tried in an analysis. Once it is a study, every change is stored.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::profile::participants::Participants;
use crate::app::profile::storage::digest;
use crate::app::profile::studies::{Study, new_study_key};
use crate::game::{Game, Tree};
use crate::notation::MAX_TEXT_BYTES;
use crate::notation::tree::MOST_LINES;
use crate::words::say;

/// What a link or a file adds to a study's text must still fit.
const MOST_BYTES: usize = MAX_TEXT_BYTES - 2000;

#[derive(Serialize, Deserialize)]
struct Stored {
    key: String,
    /// Of the text that this tab last wrote or read there. `None` until it is first written.
    digest: Option<u64>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Notebook {
    study: Study,
    stored: Option<Stored>,
}

impl Notebook {
    pub fn new(game: &Game, participants: &Participants) -> Notebook {
        Notebook { study: Study::new("", participants, Tree::of(game)), stored: None }
    }

    /// `None` if it is missing or damaged.
    pub fn open(key: &str, cx: &Context) -> Option<Notebook> {
        let text = cx.profile.study_text(key)?;
        Some(Notebook {
            study: Study::parse(&text).ok()?,
            stored: Some(Stored { key: key.into(), digest: Some(digest(&text)) }),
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

    pub fn has_side_lines(&self) -> bool {
        self.tree().lines().len() > 1
    }

    pub fn save(&mut self, cx: &mut Context) {
        if !self.is_saved() {
            self.stored = Some(Stored { key: new_study_key(&mut cx.random), digest: None });
            if !self.change(cx, |_study| {}) {
                self.stored = None;
            }
        }
    }

    /// Says whether the change could be kept. If not, the player is told why.
    pub fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut Study)) -> bool {
        let Some(stored) = &mut self.stored else {
            change(&mut self.study);
            return true;
        };
        let mut study = self.study.clone();
        change(&mut study);
        if study == self.study && stored.digest.is_some() {
            return true;
        }
        let text = study.to_text(cx.moment.seconds());
        if text.len() > MOST_BYTES || study.tree.lines().len() > MOST_LINES {
            cx.refuse(say!("study-full"));
            return false;
        }
        cx.profile.put_study(&stored.key, &text);
        stored.digest = Some(digest(&text));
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
