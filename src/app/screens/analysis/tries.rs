//! Lines that are only tried are stored too, among the studies, so that closing the analysis loses nothing.

use serde::{Deserialize, Serialize};

use super::notebook::text_that_fits;
use super::{Analysis, Subject};
use crate::app::context::Context;
use crate::app::profile::save::Save;
use crate::app::profile::storage::digest;
use crate::app::profile::studies::{Study, TRIED_IN, new_study_key, title_from};
use crate::words::say;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct KeptTries {
    /// Empty until the analysis has first been shown.
    key: String,
    /// Of the text that this tab last wrote or read there.
    digest: Option<u64>,
    is_written: bool,
}

impl KeptTries {
    /// `None` until something has been tried since the analysis opened.
    pub fn written_key(&self) -> Option<String> {
        self.is_written.then(|| self.key.clone())
    }

    /// For when they are kept in another way.
    pub(super) fn remove(&mut self, cx: &mut Context) {
        let stored = cx.profile.study_text(&self.key);
        if stored.is_some_and(|text| self.digest == Some(digest(&text))) {
            cx.profile.remove(&self.key);
        }
        self.digest = None;
        self.is_written = false;
    }
}

impl Analysis {
    pub(super) fn keep_tries(&mut self, played: &Save, cx: &mut Context) {
        if self.notebook.is_saved() {
            self.tries.remove(cx);
            return;
        }
        if self.tries.key.is_empty() {
            self.tries.key = if self.subject.is_of_play() {
                format!("{TRIED_IN}{}", played.id)
            } else {
                new_study_key(&mut cx.random)
            };
        }
        let has_news = self.notebook.has_news;
        self.take_up_stored_tries(cx);
        self.notebook.has_news = false;
        if !has_news {
            return;
        }
        if self.notebook.tree().nodes().len() <= 1 + self.base.moves().len() {
            self.tries.remove(cx);
            return;
        }
        let title = if self.subject == Subject::Openings {
            say!("explore")
        } else {
            say!("tries-title", players = self.participants.versus())
        };
        let study =
            Study { title: title_from(&title.spell(&*cx.catalogue)), ..self.notebook.study().clone() };
        if let Some(text) = text_that_fits(&study, cx.moment.seconds(), cx) {
            cx.profile.put_study(&self.tries.key, &text);
            self.tries.digest = Some(digest(&text));
            self.tries.is_written = true;
        }
    }

    /// Those of an earlier analysis of this game, or of another tab.
    fn take_up_stored_tries(&mut self, cx: &mut Context) {
        let Some(text) = cx.profile.study_text(&self.tries.key) else { return };
        let stored = Some(digest(&text));
        if self.tries.digest == stored {
            return;
        }
        self.tries.digest = stored;
        match Study::parse(&text) {
            Ok(Study { tree, .. }) if tree.starts_like(&self.base) => {
                self.notebook.change(cx, |study| {
                    for line in tree.lines() {
                        study.tree.add(tree.game_through(line.start).moves());
                    }
                });
            }
            _ => self.tries = KeptTries { key: new_study_key(&mut cx.random), ..KeptTries::default() },
        }
    }
}
