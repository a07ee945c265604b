//! Opening a study, or the explorer, over the game being played.

use super::analysis::Analysis;
use super::analysis::notebook::Notebook;
use super::play::Play;
use super::screen::{Command, Screen};
use crate::app::context::Context;
use crate::app::message::Effect;
use crate::app::profile::studies::{Study, new_study_key};
use crate::words::say;

/// A line that starts as the game being played does is help in that game.
pub(crate) fn show(analysis: Analysis, play: &mut Play, cx: &mut Context) -> Command {
    if !play.game().moves().is_empty() && analysis.notebook.tree().starts_like(play.game()) {
        play.note_help(cx);
    }
    cx.effects.push(Effect::FocusBoard);
    Command::OpenAlone(analysis.into())
}

pub(crate) fn open(key: &str, play: &mut Play, cx: &mut Context) -> Option<Command> {
    let study = Analysis::of_study(Notebook::open(key, cx)?, cx);
    Some(show(study, play, cx))
}

/// The key that it is stored under. One that is here already, exactly so, is not stored again.
pub(crate) fn keep(study: &Study, cx: &mut Context) -> String {
    if let Some(key) = cx.profile.find_study(&|own| own == study) {
        return key;
    }
    let key = new_study_key(&mut cx.random);
    cx.profile.put_study(&key, &study.to_text(cx.moment.seconds()));
    key
}

/// The same for one that has come in a link.
pub(crate) fn receive(study: &Study, cx: &mut Context) -> String {
    // Moves that were tried since the link was last opened have gone into that copy.
    let main_line = study.tree.game_through(0);
    let has_grown_from = |own: &Study| {
        own.title == study.title
            && own.participants == study.participants
            && own.tree.includes(&study.tree)
            && own.tree.game_through(0).moves().starts_with(main_line.moves())
    };
    cx.profile.find_study(&has_grown_from).unwrap_or_else(|| {
        cx.tell(say!("study-received"));
        keep(study, cx)
    })
}
