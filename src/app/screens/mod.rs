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

/// The game in progress is not here, since it outlasts a visit to the others.
pub(crate) enum Screen {
    Play,
    Drill(Box<Drill>),
    Editor(Box<Editor>),
}
