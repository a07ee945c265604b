//! Everything that the page knows. `controls` changes it, `views` shows it, and `session` keeps it
//! over a reload.

use super::aim::Aim;
use super::board::camera::Camera;
use super::context::Context;
use super::dialogs::Dialog;
use super::learn::background_review::BackgroundReview;
use super::learn::library::{Library, Wish};
use super::press::Press;
use super::profile::import::Import;
use super::screens::Screens;
use crate::app::online::OnlinePlay;
use crate::app::workers::{RequestId, Workers};
use crate::game::{Kind, Move};
use crate::words::Text;

pub(crate) struct App {
    pub(super) cx: Context,
    pub(super) screens: Screens,
    pub(super) dialog: Option<Dialog>,
    /// On a phone, the moves and the rarer actions are in a drawer.
    pub(super) is_drawer_open: bool,
    pub(super) camera: Camera,
    pub(super) aim: Aim,
    pub(super) last_press: Option<Press>,
    pub(super) workers: Workers,
    pub(super) online: OnlinePlay,
    pub(super) library: Shelf,
    pub(super) background_review: BackgroundReview,

    /// The files that the worker has yet to read, the first first.
    pub(super) imports: Vec<PendingImport>,
    /// Whether the browser has promised not to delete what is stored.
    pub(super) is_lasting: bool,
    /// The session as it was last written.
    pub(super) remembered: String,
}

/// Whether the puzzles and lessons are at hand.
pub(super) enum Shelf {
    Unasked,
    Failed,
    /// With what is to be opened when they are here.
    Loading(Option<Wish>),
    Ready(Library),
}

pub(super) struct PendingImport {
    pub request_id: RequestId,
    pub file: Text,
    pub import: Import,
}

impl App {
    pub(super) fn new(screens: Screens, key_seed: [u8; 32], cx: Context) -> App {
        let mut app = App {
            cx,
            aim: Aim::on(screens.board().size()),
            screens,
            dialog: None,
            is_drawer_open: false,
            camera: Camera::new(),
            last_press: None,
            workers: Workers::default(),
            online: OnlinePlay::new(key_seed),
            library: Shelf::Unasked,
            background_review: BackgroundReview::default(),

            imports: Vec::new(),

            is_lasting: false,
            remembered: String::new(),
        };
        app.frame();
        app
    }

    /// Fits the camera and the aim to the board in view.
    pub(super) fn frame(&mut self) {
        let size = self.screens.board().size();
        let position = self.screens.game().map(|game| game.position());
        let has_pops = position.is_some_and(|position| position.rules().has_pops());
        self.camera.frame(size, has_pops, position.and_then(|position| position.last_cell()));
        self.aim.fit(size);
    }

    /// How many things Back has to close.
    pub fn depth(&self) -> usize {
        self.screens.layers.len() + usize::from(self.dialog.is_some())
    }

    /// The move that a tap on the column aimed at would make.
    pub(super) fn aimed_move(&self) -> Move {
        Move { kind: self.screens.turn().map_or(Kind::Drop, |turn| turn.hand), column: self.aim.cell.column }
    }

    /// A link must stay true while it is being copied.
    pub(super) fn holds_play(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Share(_)))
    }

    /// When the app next needs a `Msg::Tick`. `None` while it only waits for the player.
    pub fn next_tick(&self) -> Option<f64> {
        let due = [
            self.screens.next_tick(self.holds_play(), &self.cx),
            self.workers.next_tick(),
            self.online.next_tick(self.cx.moment),
            self.cx.notices.next_tick(),
        ];
        due.into_iter().flatten().reduce(f64::min)
    }
}
