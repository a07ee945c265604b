//! Everything that the page knows. `controls` changes it, `views` shows it, and `session` keeps it
//! over a reload.

use super::aim::Aim;
use super::board::camera::Camera;
use super::context::{Context, RequestId};
use super::dialogs::Dialog;
use super::learn::background_review::BackgroundReview;
use super::learn::library::{Library, Wish};
use super::message::Msg;
use super::post::Post;
use super::press::Press;
use super::profile::import::Import;
use super::screens::Screens;
use super::thinker::Thinker;
use crate::game::{Kind, Move};
use crate::words::Text;

pub(crate) struct App {
    pub(super) cx: Context,
    /// The page's own address, without query or fragment.
    pub(super) address: String,
    pub(super) screens: Screens,
    pub(super) dialog: Option<Dialog>,
    /// On a phone, the moves and the rarer actions are in a drawer.
    pub(super) is_drawer_open: bool,
    pub(super) camera: Camera,
    pub(super) aim: Aim,
    pub(super) last_press: Option<Press>,
    pub(super) thinker: Thinker,
    pub(super) post: Post,
    pub(super) library: Shelf,
    pub(super) background_review: BackgroundReview,
    /// Until the later code has come: the messages that need it.
    pub(super) waiting: Option<Vec<Msg>>,
    /// The files that the worker has yet to read, the first first.
    pub(super) imports: Vec<PendingImport>,
    pub(super) is_visible: bool,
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
    pub(super) fn new(screens: Screens, address: String, cx: Context) -> App {
        let mut app = App {
            cx,
            address,
            aim: Aim::on(screens.board().size()),
            screens,
            dialog: None,
            is_drawer_open: false,
            camera: Camera::new(),
            last_press: None,
            thinker: Thinker::default(),
            post: Post::default(),
            library: Shelf::Unasked,
            background_review: BackgroundReview::default(),
            waiting: Some(Vec::new()),
            imports: Vec::new(),
            is_visible: true,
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

    pub(super) fn has_later_code(&self) -> bool {
        self.waiting.is_none()
    }

    /// Whether a link waits for the later code. The board in view is then not the one that the player came for.
    pub(super) fn awaits_link(&self) -> bool {
        self.waiting.iter().flatten().any(|message| matches!(message, Msg::Link(_)))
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
            self.thinker.deadline(),
            self.post.next_tick(),
            self.cx.notices.next_tick(),
        ];
        due.into_iter().flatten().reduce(f64::min)
    }
}
