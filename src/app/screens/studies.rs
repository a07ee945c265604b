//! Opening a study over the game being played.

use super::analysis::Analysis;
use super::analysis::notebook::Notebook;
use super::screen::Command;
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::profile::ids::read_id;
use crate::app::profile::participants::isolated;
use crate::app::profile::studies::{Source, Study, new_study_key};
use crate::app::profile::study_copies::{KnownStudies, Received};
use crate::notation::{Error, Fields};
use crate::words::say;

pub(crate) fn show(analysis: Analysis, cx: &mut Context) -> Command {
    cx.effects.push(Effect::FocusBoard);
    Command::OpenAlone(analysis.into())
}

pub(crate) fn open(key: &str, cx: &mut Context) -> Option<Command> {
    let study = Analysis::of_study(Notebook::open(key, cx)?, cx);
    Some(show(study, cx))
}

/// One that has come with comments may ask a question, so it opens on the first of them and without verdicts.
pub(crate) fn open_received(key: &str, cx: &mut Context) -> Option<Command> {
    let mut study = Analysis::of_study(Notebook::open(key, cx)?, cx);
    if let Some(node) = study.notebook.tree().nodes().iter().position(|node| !node.comment.is_empty()) {
        study.show_node(node, cx);
        study.is_quiet = true;
    }
    Some(show(study, cx))
}

/// The key that it is stored under. One that is here already, exactly so, is not stored again.
pub(crate) fn keep(study: &Study, cx: &mut Context) -> String {
    if let Some(key) = KnownStudies::of(&cx.profile).key_of(study) {
        return key.clone();
    }
    let key = new_study_key(&mut cx.random);
    cx.profile.put_study(&key, &study.to_text(cx.moment.seconds()));
    key
}

/// The same for one that has come in a link.
pub(crate) fn receive(link: &Fields, cx: &mut Context) -> Result<String, Error> {
    let study = Study::read(link)?;
    let title = isolated(&study.title);
    let source = Source {
        digest: study.digest(),
        changed: link.number("changed").unwrap_or(0),
        id: read_id(link, "id"),
    };
    let known = KnownStudies::of(&cx.profile);
    let (key, received) = known.receive(study, source, cx.moment.seconds(), &mut cx.profile, &mut cx.random);
    match received {
        Received::Known => {}
        Received::Added => cx.tell(say!("study-received")),
        Received::AddedBeside => cx.tell(say!("study-beside", title = title)),
        Received::Updated => cx.tell(say!("study-updated")),
    }
    Ok(key)
}
