//! What the browser tells the app, and what the app asks of the browser.

use crate::ai::protocol::{FromWorker, ToWorker};
use crate::game::Move;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// A control was used: its name and its value.
    Action(String, String),
    /// A column's button, or the pop button under it, was pressed; `clicks` counts a run of quick clicks, and is 0 for a key.
    Column {
        step: Move,
        clicks: i32,
    },
    /// A key, as the browser names it.
    Key(String),
    Pointer(Pointer),
    /// A turn of the wheel at a point of the stage.
    Wheel {
        x: f64,
        y: f64,
        delta: f64,
    },
    /// The stage's size in CSS pixels, and the device's pixels for each.
    Resize {
        width: f64,
        height: f64,
        ratio: f64,
    },
    Visible(bool),
    Back,
    /// The query and fragment that the page was given.
    Link(String),
    Pasted(String),
    /// A file's bytes, or why it could not be read.
    File(Result<Vec<u8>, String>),
    /// Another tab has written to storage.
    StorageChanged,
    Worker(FromWorker),
    /// The puzzle and lesson files, unless they could not be fetched.
    Library(Option<(String, String)>),
    Copied(bool),
    /// The time that `App::next_tick` asked for has come.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pointer {
    pub phase: Phase,
    pub id: i32,
    pub x: f64,
    pub y: f64,
    pub is_touch: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Down,
    Move,
    Up,
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    /// Starts a worker, in place of any other.
    StartWorker,
    Send(ToWorker),
    FetchLibrary,
    OpenAudio,
    /// Plays a sound after this many milliseconds.
    Sound(Sound, f64),
    FocusColumn(u8),
    /// Scrolls the panel to what it is now about.
    Reveal(Subject),
    Copy(String),
    /// Opens the system's share sheet for this link.
    ShareLink(String),
    Download {
        name: &'static str,
        text: String,
    },
    DownloadPicture,
    AskForLastingStorage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sound {
    Drop,
    Pop,
    Crush,
    Point,
    Win,
    Loss,
    Draw,
    Refusal,
}

/// What the panel is about. On a small screen only a part of it is in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Subject {
    Game,
    Review { is_done: bool },
    Drill,
    Editor,
}
