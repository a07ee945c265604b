//! A pasted text, with a preview of each way to read it. The worker does the reading.

use super::context::Context;
use super::draft::Draft;
use super::profile::save::Save;
use crate::app::workers::{Job, RequestId};
use crate::game::Rules;
use crate::notation::text::{never_empty, rules_fields};
use crate::notation::{Cause, Fields, MAX_TEXT_BYTES};
use crate::words::{
    Text, {self},
};
use crate::worker::protocol::{PastedGame, Preview, Task};

/// A longer text is not kept over a reload.
const KEPT_BYTES: usize = 10_000;

/// What a reading leads to.
#[derive(Clone)]
pub(crate) enum Found {
    Game(Box<Save>, Fields),
    /// A board with faults, for the editor.
    Faulty(Draft),
}

#[derive(Default)]
pub(crate) struct Paste {
    pub text: String,
    /// With how each was read; the usual reading first.
    pub readings: Vec<(Found, Text)>,
    pub refusal: Text,
    /// While the readings are those of an earlier text.
    awaited: Option<RequestId>,
    /// Whether the last change was of one character.
    pub is_typed: bool,
}

impl Paste {
    pub fn set_text(&mut self, text: String, cx: &mut Context) {
        if text.len() > MAX_TEXT_BYTES {
            *self = Paste::default();
            cx.refuse(words::reading::error(&Cause::TooLong.into()));
        } else if text.trim().is_empty() {
            *self = Paste { text, ..Paste::default() };
        } else {
            self.is_typed = text.chars().count().abs_diff(self.text.chars().count()) == 1;
            self.text = text;
            self.awaited = Some(RequestId::default());
        }
    }

    /// Forms that do not name their rules are read by `rules`.
    pub fn job(&self, rules: &Rules) -> Option<Job<'_>> {
        let id = self.awaited?;
        let task =
            Task::ReadPaste { text: self.text.as_str().into(), rules: never_empty(&rules_fields(rules)) };
        Some(Job::without_game(id, task))
    }

    /// Whether `preview` is that of this text.
    pub fn hear(&mut self, request_id: RequestId, preview: &Preview) -> bool {
        if self.awaited != Some(request_id) {
            return false;
        }
        self.awaited = None;
        self.refusal = preview.refusal.clone();
        self.readings.clear();
        for PastedGame { text, how } in &preview.readings {
            let fields = Fields::parse(text).unwrap_or_default();
            match (Save::from_link(&fields), Draft::read(&fields)) {
                (Ok(save), _) => self.readings.push((Found::Game(save.into(), fields), how.clone())),
                (Err(_), Some(draft)) if preview.refusal != Text::Nothing => {
                    self.readings.push((Found::Faulty(draft), how.clone()));
                }
                (Err(error), _) => self.refusal = words::reading::error(&error),
            }
        }
        true
    }

    pub fn is_current(&self) -> bool {
        self.awaited.is_none()
    }

    pub fn pick(&self, index: usize) -> Option<Found> {
        let (found, _) = self.readings.get(index)?;
        self.is_current().then(|| found.clone())
    }

    pub fn write(&self, fields: &mut Fields) {
        if self.text.len() <= KEPT_BYTES {
            fields.add("text", &self.text);
        }
    }

    pub fn restore(fields: &Fields, cx: &mut Context) -> Paste {
        let mut paste = Paste::default();
        paste.set_text(fields.get("text").unwrap_or_default(), cx);
        paste
    }
}
