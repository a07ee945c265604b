//! What the browser tells the app, and what the app asks of the browser.

use crate::app::input::control::Control;
use crate::app::input::shortcut::Shortcut;
use crate::app::page::element::Id;
use crate::app::profile::import::FileError;
use crate::online::relay::{Order, Signal};
use crate::picture::geometry::Point;
use crate::picture::reading::Reading;
use crate::worker::protocol::{FromWorker, ToWorker, WorkerKind};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Msg {
    /// A button was pressed. `clicks` counts a run of quick clicks, and is 0 for a key.
    Press {
        control: Control,
        clicks: i32,
    },
    /// A field was changed, or the dialog dismissed.
    Input(Control),
    Key(Shortcut),
    Pointer(Pointer),
    /// A turn of the wheel, in pixels, at a point of the stage.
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
    /// The browser has gone back to where this many things were open.
    Back(usize),
    /// The query and fragment that the page was given.
    Link(String),
    Pasted(String),
    /// The player has given a picture. The browser holds it.
    PictureGiven,
    /// The answer to the `Effect::ReadPicture` with this number.
    PictureRead(u32, Result<Sight, PictureProblem>),
    ClipboardEmpty,
    ClipboardRefused,
    /// A file to import.
    File {
        name: String,
        text: Result<String, FileError>,
    },
    /// Another tab has written these keys. `None` if any may have changed.
    StorageChanged(Option<Vec<String>>),
    /// Whether the browser has promised not to delete what is stored, and whether the player waits to hear it.
    Lasting {
        is_lasting: bool,
        is_told: bool,
    },
    Worker(WorkerKind, FromWorker),
    /// What has happened on the socket with this number.
    Socket(u32, Signal),
    /// The device has gone offline, or come back.
    NetworkChanged,
    /// The file of the usual relays. It is empty if it could not be fetched.
    Relays(String),
    /// The files of the puzzles, the lessons and the openings, unless they could not be fetched.
    Library(Option<[String; 3]>),

    Copied(bool),
    /// The time that `App::next_tick` asked for has come.
    Tick,
}

/// What the reader has made of a picture.
#[derive(Clone, Debug, PartialEq, serde::Deserialize)]
pub(crate) struct Sight {
    /// The addresses of a small copy of it, and of its board as seen from the front. Without a board, both show all of it.
    pub whole: String,
    pub flat: String,
    pub reading: Option<Reading>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PictureProblem {
    NoPicture,
    TooLarge,
    NotLoaded,
    Failed,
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
    /// Starts a worker, in place of any other of its kind.
    StartWorker(WorkerKind),
    StopWorker(WorkerKind),
    Send(WorkerKind, ToWorker),
    Socket(SocketOrder),
    FetchRelays,
    FetchLibrary,
    /// Puts the page into the language that is stored.
    FollowLanguage,
    OpenAudio,
    /// During a tap, for a sound that will come without one.
    UnlockAudio,
    /// Plays a sound after this many milliseconds.
    Sound(Sound, f64),
    Focus(Id),
    /// Gives the focus to the column that is aimed at.
    FocusBoard,
    /// Scrolls this into view, since a small screen shows only a part of the panel.
    Reveal(Id),
    /// Scrolls a list to its current item, which it could not do while it was hidden.
    RevealCurrent(Id),
    Copy(String),
    /// Has the picture that was given last read: all of it, or within these corners.
    ReadPicture(u32, Option<[Point; 4]>),
    ReadClipboard,
    /// Opens the system's share sheet for this link.
    ShareLink(String),
    Download {
        name: &'static str,
        text: String,
    },
    /// Saves the diagram that Share shows, as a PNG.
    DownloadPicture,
    /// Some browsers pass this on to the player, so it follows only a press that is about keeping games.
    AskForLastingStorage {
        is_told: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SocketOrder {
    /// No number is used twice.
    pub socket: u32,
    pub address: String,
    pub order: Order,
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

const DAY_MILLIS: f64 = 86_400_000.0;

/// What the browser knows when a message arrives.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Moment {
    /// Milliseconds on a clock that never jumps.
    pub now: f64,
    /// Milliseconds since 1970.
    pub date: f64,
    /// How many milliseconds the local time is ahead of `date`.
    pub zone: f64,
    pub prefers_stillness: bool,
}

impl Moment {
    /// The local day, counted from 1970.
    pub fn today(&self) -> u32 {
        ((self.date + self.zone) / DAY_MILLIS) as u32
    }

    /// Seconds since 1970.
    pub fn seconds(&self) -> u64 {
        (self.date / 1000.0) as u64
    }
}
