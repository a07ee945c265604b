//! A pasted text, with a preview of each way to read it. The worker does the reading.

use serde::{Deserialize, Serialize};

use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::page::element::{Id, Slot};
use crate::app::page::picture::board_picture;
use crate::app::page::view::View;
use crate::app::profile::draft::Draft;
use crate::app::profile::save::Save;
use crate::app::workers::{Job, Reply, RequestId};
use crate::game::Rules;
use crate::notation::text::{never_empty, rules_fields};
use crate::notation::{Cause, Fields, MAX_TEXT_BYTES};
use crate::words::{self, Text, say};
use crate::worker::protocol::{Answer, PastedGame, Task};

/// A longer text is not kept over a reload.
const KEPT_BYTES: usize = 10_000;

actions! {
    enum PasteAction {
        "text" => Text(typed: String),
        "pick" => Pick(index: usize),
    }
}

/// What a reading leads to.
#[derive(Clone)]
pub(crate) enum Found {
    Game(Box<Save>, Fields),
    /// A board with faults, for the editor.
    Faulty(Draft),
}

fn is_long(text: &str) -> bool {
    text.len() > KEPT_BYTES
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Paste {
    #[serde(skip_serializing_if = "is_long")]
    pub text: String,
    /// With how each was read; the usual reading first.
    #[serde(skip)]
    pub readings: Vec<(Found, Text)>,
    #[serde(skip)]
    pub refusal: Text,
    #[serde(skip)]
    request: RequestId,
    /// Until then, the readings are those of an earlier text.
    #[serde(skip)]
    is_read: bool,
    /// Whether the last change was of one character.
    #[serde(skip)]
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
            self.request = RequestId::default();
            self.is_read = false;
        }
    }

    /// Forms that do not name their rules are read by `rules`.
    pub fn job(&self, rules: &Rules) -> Option<Job<'_>> {
        if self.is_read || self.text.trim().is_empty() {
            return None;
        }
        let task =
            Task::ReadPaste { text: self.text.as_str().into(), rules: never_empty(&rules_fields(rules)) };
        Some(Job::without_game(self.request, task))
    }

    /// Says whether `reply` was the preview of this text.
    pub fn hear(&mut self, reply: &Reply) -> bool {
        let Answer::Paste(preview) = &reply.answer else { return false };
        if reply.id != self.request {
            return false;
        }
        self.is_read = true;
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

    /// The one way to read a text that was pasted whole.
    pub fn only_reading(&self) -> Option<Found> {
        if self.readings.len() == 1 && !self.is_typed { self.pick(0) } else { None }
    }

    pub fn pick(&self, index: usize) -> Option<Found> {
        let (found, _) = self.readings.get(index)?;
        self.is_read.then(|| found.clone())
    }
}

pub(crate) struct Place {
    text: Id,
    readings: Id,
    refusal: Id,
}

pub(crate) const IN_DIALOG: Place =
    Place { text: Id::PasteText, readings: Id::PasteReadings, refusal: Id::PasteProblem };
pub(crate) const IN_EDITOR: Place =
    Place { text: Id::EditorText, readings: Id::EditorReadings, refusal: Id::EditorProblem };

/// The picture does not show it, and a text may leave it open.
fn whose_turn(found: &Found) -> Text {
    let Found::Game(save, _) = found else { return Text::Nothing };
    save.game.turn().map(|turn| say!("turn-of", name = save.participants[turn].name())).into()
}

pub(crate) fn view(view: &mut View, paste: &Paste, place: &Place) {
    let item = |(index, (found, how)): (usize, &(Found, Text))| {
        let (picture, button) = match found {
            Found::Faulty(draft) => (board_picture(&draft.board, &draft.participants), say!("paste-mend")),
            Found::Game(save, _) => {
                let button = if index == 0 { say!("open") } else { say!("paste-other") };
                (board_picture(save.game.position().board(), &save.participants), button)
            }
        };
        let mut item = View::default();
        item.list(Slot::Picture, [picture]);
        item.text(Slot::How, Text::sentences([how.clone(), whose_turn(found)]));
        item.does(Slot::Button, PasteAction::Pick(index));
        item.text(Slot::Button, button);
        item.flag(Slot::Button, "data-main", index == 0);
        item.enabled(Slot::Button, paste.is_read);
        item
    };
    view.value(place.text, &paste.text);
    view.list(place.readings, paste.readings.iter().enumerate().map(item));
    view.text(place.refusal, paste.refusal.clone());
}
