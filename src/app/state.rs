//! Everything that the page knows. `update` changes it, `show` shows it, and `session` keeps it
//! over a reload.

use crate::app::board::camera::Camera;
use crate::app::board::layout::Bands;
use crate::app::context::{Browser, Context};
use crate::app::dialogs::OpenDialog;
use crate::app::imports::Imports;
use crate::app::input::aim::Aim;
use crate::app::input::press::Press;
use crate::app::learn::background_review::BackgroundReview;
use crate::app::learn::choice::ExerciseRequest;
use crate::app::message::Moment;
use crate::app::online::OnlinePlay;
use crate::app::online::lobby::Lobby;
use crate::app::screens::stack::Screens;
use crate::app::session::{LeftBoard, Restored, Sessions};
use crate::app::workers::Workers;
use crate::game::{Kind, Move};

pub(crate) struct App {
    pub(super) cx: Context,
    pub(super) screens: Screens,
    pub(super) dialog: Option<OpenDialog>,
    pub(super) camera: Camera,
    pub(super) aim: Aim,
    pub(super) last_press: Option<Press>,
    pub(super) workers: Workers,
    pub(super) online: OnlinePlay,
    pub(super) background_review: BackgroundReview,
    /// What is to be opened when the library has come.
    pub(super) waiting_exercise: Option<ExerciseRequest>,
    pub(super) imports: Imports,
    /// Whether the game is only to be looked at, in another site's page.
    pub(super) is_embedded: bool,
    pub(super) sessions: Sessions,
}

impl App {
    /// Opens where the player left off, or on Classic against the gentlest opponent.
    pub fn start(browser: Browser, sessions: Sessions, moment: Moment) -> App {
        let online = OnlinePlay::new(browser.key_seed);
        let mut cx = Context::new(browser, moment);
        let Restored { screens, dialog, board } = sessions.restore(&mut cx);
        cx.is_drawer_open = board.is_drawer_open;
        let mut app = App {
            cx,
            aim: Aim::on(screens.shown().board.size()),
            screens,
            dialog,
            camera: Camera::new(),
            last_press: None,
            workers: Workers::default(),
            online,
            background_review: BackgroundReview::default(),
            waiting_exercise: None,
            imports: Imports::default(),
            is_embedded: false,
            sessions,
        };
        app.frame();
        app.camera.restore(board.viewpoint);
        if let Some(cell) = board.aim
            && app.aim.size.contains(cell)
        {
            app.aim.cell = cell;
        }
        app
    }

    pub(super) fn remember(&mut self) {
        let board = LeftBoard {
            viewpoint: self.camera.viewpoint_bits(),
            aim: Some(self.aim.cell),
            is_drawer_open: self.cx.is_drawer_open,
        };
        self.sessions.remember(&self.screens, self.dialog.as_ref(), &board, self.cx.is_visible);
    }

    /// Fits the camera and the aim to the board in view.
    pub(super) fn frame(&mut self) {
        let size = self.screens.shown().board.size();
        let position = self.screens.game().map(|game| game.position());
        self.camera.frame(size, self.bands(), position.and_then(|position| position.last_cell()));
        self.aim.fit(size);
    }

    pub(super) fn bands(&self) -> Bands {
        let has_pops = self.screens.game().is_some_and(|game| game.rules().has_pops());
        Bands { has_verdicts: self.screens.top().has_verdicts(), has_pops }
    }

    /// How many things Back has to close.
    pub fn depth(&self) -> usize {
        self.screens.layers.len() + usize::from(self.dialog.is_some())
    }

    /// The link whose invitation is in view.
    pub fn invitation(&self) -> Option<&str> {
        let Some(OpenDialog::Invite(lobby)) = &self.dialog else { return None };
        if let Lobby::Invited(link) = &**lobby { Some(link) } else { None }
    }

    /// The move that a tap on the column aimed at would make.
    pub(super) fn aimed_move(&self) -> Move {
        Move {
            kind: self.screens.top().turn().map_or(Kind::Drop, |turn| turn.hand),
            column: self.aim.cell.column,
        }
    }

    pub(super) fn awaits_person(&self) -> bool {
        self.screens.top().awaits_person() && !self.is_embedded
    }

    pub fn keeps_screen_awake(&self) -> bool {
        self.cx.is_visible && self.screens.play.keeps_screen_awake()
    }

    pub(super) fn holds_play(&self) -> bool {
        self.dialog.as_ref().is_some_and(|dialog| dialog.holds_play())
    }

    /// Whether the dialog is one that has an Import button.
    pub(super) fn shows_imports(&self) -> bool {
        matches!(self.dialog, Some(OpenDialog::Saves(_) | OpenDialog::Learn(_)))
    }

    /// When the app next needs a `Msg::Tick`. `None` while it only waits for the player.
    pub fn next_tick(&self) -> Option<f64> {
        let due = [
            self.screens.next_tick(self.holds_play(), &self.cx),
            self.workers.next_tick(),
            self.online.next_tick(self.cx.moment),
            self.cx.notices.next_tick(),
            self.imports.is_busy().then_some(self.cx.moment.now),
        ];
        due.into_iter().flatten().reduce(f64::min)
    }
}
