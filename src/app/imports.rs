//! The files that are being imported, one after another, and the card that shows the first of them.

use std::collections::{BTreeSet, VecDeque};

use crate::app::context::Context;
use crate::app::input::control::actions;
use crate::app::message::Effect;
use crate::app::online::relays_in;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::import::{Consent, Contents, FileError, Import, Stage};
use crate::app::profile::participants::{isolated, tidy_name};
use crate::app::workers::{Job, Reply, RequestId};
use crate::online::address::read_list;
use crate::words::{Text, say};
use crate::worker::protocol::Task;

/// So much of a file is taken between two messages. A hidden tab gets only one a second.
const SLICE_BYTES: usize = 100_000;
const HIDDEN_SLICE_BYTES: usize = 3_000_000;

actions! {
    enum ImportAction {
        "import-all" => All,
        "import-games" => GamesOnly,
        "cancel-import" => Cancel,
    }
}

struct File {
    name: Text,
    request: RequestId,
    import: Import,
    /// What it holds, once the player is asked.
    listing: Vec<Text>,
}

#[derive(Default)]
pub(crate) struct Imports(VecDeque<File>);

impl Imports {
    pub fn add(&mut self, name: &str, text: Result<String, FileError>, cx: &mut Context) {
        let name = isolated(&tidy_name(name));
        match text.and_then(|text| Import::new(text, cx.moment.seconds())) {
            Ok(import) => {
                self.0.push_back(File { name, request: RequestId::default(), import, listing: Vec::new() })
            }
            Err(error) => cx.warn(refusal(error, name)),
        }
    }

    fn is_asking(&self) -> bool {
        self.0.front().is_some_and(|file| matches!(file.import.stage, Stage::Asking))
    }

    pub fn act(&mut self, action: &ImportAction, cx: &mut Context) {
        let Some(file) = self.0.front_mut() else { return };
        match (action, &file.import.stage) {
            (ImportAction::All, Stage::Asking) => file.import.begin_taking(Consent::All, &cx.profile),
            (ImportAction::GamesOnly, Stage::Asking) => {
                file.import.begin_taking(Consent::GamesOnly, &cx.profile)
            }
            (ImportAction::Cancel, Stage::Surveying | Stage::Asking) => {
                cx.tell(say!("not-imported", file = file.name.clone()));
                self.0.pop_front();
            }
            // What has been taken stays, and is reported.
            (ImportAction::Cancel, _) => file.import.stage = Stage::Done,
            (ImportAction::All | ImportAction::GamesOnly, _) => {}
        }
    }

    /// Does a slice of the work, and says whether a file is now done. A question that is not in view is answered with no.
    pub fn advance(&mut self, is_in_view: bool, cx: &mut Context) -> bool {
        if !is_in_view && self.is_asking() {
            self.act(&ImportAction::Cancel, cx);
        }
        let Some(file) = self.0.front_mut() else { return false };
        let bytes = if cx.is_visible { SLICE_BYTES } else { HIDDEN_SLICE_BYTES };
        // Every list is read again when this changes, and that must not happen for each slice.
        let revision = cx.profile.revision;
        let worked = file.import.work(bytes, &mut cx.profile, &mut cx.random);
        cx.profile.revision = revision;
        match (worked, &file.import.stage) {
            (Err(error), _) => cx.warn(refusal(error, file.name.clone())),
            (Ok(()), Stage::Done) => report(file, cx),
            (Ok(()), Stage::Asking) if file.listing.is_empty() => {
                file.listing = listing(&file.import.contents);
                cx.effects.push(Effect::Focus(Id::ImportTitle));
                return false;
            }
            (Ok(()), _) => return false,
        }
        cx.profile.revision += 1;
        self.0.pop_front();
        true
    }

    pub fn is_busy(&self) -> bool {
        self.0.front().is_some_and(|file| file.import.is_busy())
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let file = self.0.front()?;
        let Stage::AtWorker { text, .. } = &file.import.stage else { return None };
        Some(Job::without_game(file.request, Task::ReadFile(text.clone())))
    }

    pub fn hear(&mut self, reply: Reply) {
        if let Some(file) = self.0.front_mut()
            && file.request == reply.id
        {
            file.import.hear(reply.answer);
        }
    }

    pub fn view(&self, view: &mut View, is_in_view: bool) {
        let file = if is_in_view { self.0.front() } else { None };
        view.shown(Id::ImportCard, file.is_some());
        let Some(File { name, import, listing, .. }) = file else { return };
        let is_asking = self.is_asking();
        let name = name.clone();
        view.text(
            Id::ImportTitle,
            if is_asking { say!("import-holds", file = name) } else { say!("importing", file = name) },
        );
        view.shown(Id::ImportProgress, !is_asking);
        view.attribute(Id::ImportProgress, "value", import.progress().to_string());
        view.shown(Id::ImportQuestion, is_asking);
        view.list(Id::ImportContents, listing.iter().cloned().map(View::of_text));
        view.shown(Id::ImportAll, is_asking);
        view.shown(Id::ImportGames, is_asking && import.contents.games + import.contents.studies > 0);
    }
}

fn refusal(error: FileError, file: Text) -> Text {
    match error {
        FileError::NotRead => say!("file-not-read", file = file),
        FileError::TooLarge { most_bytes } => {
            say!("file-too-large", file = file, megabytes = most_bytes / 1_000_000)
        }
        FileError::NotText => say!("file-not-text", file = file),
    }
}

fn report(file: &File, cx: &mut Context) {
    let report = file.import.report();
    cx.tell(report.summary(&file.name));
    if cx.profile.storage.trouble().is_some() {
        cx.warn(say!("imported-unstored"));
    }
    let complaints = report.complaints(&file.name);
    if complaints != Text::Nothing {
        cx.warn(complaints);
    }
    if report.has_parts {
        cx.effects.push(Effect::FollowLanguage);
    }
}

/// It names every server that the page might then call.
fn listing(contents: &Contents) -> Vec<Text> {
    let mut items = Vec::new();
    if contents.games > 0 {
        items.push(say!("holds-games", count = contents.games));
    }
    if contents.studies > 0 {
        items.push(say!("holds-studies", count = contents.studies));
    }
    if contents.has_progress {
        items.push(say!("holds-progress"));
    }
    if let Some(settings) = &contents.settings {
        let name = tidy_name(&settings.name);
        items.push(if name.is_empty() {
            say!("menu-settings")
        } else {
            say!("holds-name", name = isolated(&name))
        });
        let relays = read_list(settings.relays.as_deref().unwrap_or_default()).unwrap_or_default();
        if !relays.is_empty() {
            items.push(say!("holds-relays", relays = relay_list(relays)));
        }
    }
    if !contents.online_states.is_empty() {
        let relays: BTreeSet<String> =
            contents.online_states.iter().flat_map(|state| relays_in(state)).collect();
        items.push(say!("holds-online", count = contents.online_states.len(), relays = relay_list(relays)));
    }
    items
}

fn relay_list(addresses: impl IntoIterator<Item = String>) -> Text {
    Text::List(addresses.into_iter().map(|address| isolated(&address)).collect())
}
