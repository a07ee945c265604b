//! What the board is being used for: a game, an exercise, or setting up a position.

mod by_link;
mod drill;
mod drill_view;
mod editor;
mod editor_view;
mod graph;
mod hint;
mod panel;
mod play;
mod play_view;
mod series;
mod study;

pub(crate) use drill::{Drill, Source};
pub(crate) use editor::Editor;
pub(crate) use play::Play;
pub(crate) use series::Series;

use super::message::Subject;

/// The game in progress is not here, since it outlasts a visit to the others.
pub(crate) enum Screen {
    Play,
    Drill(Box<Drill>),
    Editor(Box<Editor>),
}

impl Screen {
    pub fn subject(&self, play: &Play) -> Subject {
        match self {
            Screen::Play if play.study.is_reviewing => {
                Subject::Review { is_done: play.study.review.is_some() }
            }
            Screen::Play => Subject::Game,
            Screen::Drill(_) => Subject::Drill,
            Screen::Editor(_) => Subject::Editor,
        }
    }
}
