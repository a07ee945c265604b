//! What the page and the canvas show: pure functions of the state. Each screen and dialog adds its own part.

mod notices;
mod scene;

use crate::app::board::columns::Columns;
use crate::app::board::layout::Layout;
use crate::app::page::element::{Id, Target};
use crate::app::page::view::View;
use crate::app::page::widgets::paint;
use crate::app::profile::settings::{Settings, Theme};
use crate::app::screens::parts::panel::speak;
use crate::app::screens::play::view_watching;
use crate::app::screens::screen::Shown;
use crate::app::state::App;
use crate::coach::marked::MarkedLine;
use crate::game::{Game, Move};
use crate::words::story::marked_lines;
use crate::words::{Text, say};

impl App {
    /// The move that the pointer or the keyboard is on, if it could be made now.
    fn hovered_move(&self) -> Option<Move> {
        let is_hovering = self.aim.is_shown && self.awaits_person() && self.dialog.is_none();
        is_hovering.then(|| self.aimed_move())
    }

    pub fn view(&self) -> View {
        let mut view = View::default();
        let cx = &self.cx;
        let screen = self.screens.top();
        view.attribute(Id::Root, "data-screen", screen.name());
        view.only(Id::Root, "data-on", screen.name());
        screen.view(&mut view, self.hovered_move(), cx).view(&mut view);
        view_watching(&mut view, &self.screens.play, screen.lets_play_go_on());
        view.flag(Id::Root, "data-drawer", cx.is_drawer_open);
        view.attribute(Id::Drawer, "aria-expanded", cx.is_drawer_open.to_string());
        self.view_stage(&mut view);
        self.online.view(&mut view, cx);
        notices::view(&mut view, self);
        self.imports.view(&mut view, self.shows_imports());
        if let Some(dialog) = &self.dialog {
            view.attribute(Id::Dialog, "data-page", dialog.name());
            view.only(Id::DialogBody, "data-page", dialog.name());
            view.text(Id::DialogTitle, say!("dialog-title", page = dialog.name()));
            dialog.view(&mut view, cx);
        }
        view_settings(&mut view, &cx.profile.settings);
        view.open(Id::Dialog, self.dialog.is_some());
        view
    }

    fn view_stage(&self, view: &mut View) {
        let Shown { game, board, participants, .. } = self.screens.shown();
        let position = game.map(Game::position);
        let marks = self.marks();
        if let Some(game) = game {
            let mut lines = marks.marked_lines.clone();
            if lines.is_empty() {
                lines.extend(MarkedLine::winning(game.position()));
            }
            view.text(Id::Marked, speak(game, participants, |names| marked_lines(&lines, names)));
        }
        let columns = Columns {
            layout: &self.camera.layout,
            board,
            participants,
            position,
            aim: self.aimed_move(),
            analysis: self.screens.top().verdicts(),
            advised: marks.advised,
            awaits_person: self.awaits_person(),
        };
        columns.view(view);
        view.shown(Id::Hand, marks.pointed.is_some());
        if let Some(cell) = marks.pointed {
            let (x, y) = self.camera.layout.middle(cell.column, cell.row.into());
            view.style(Id::Hand, "left", format!("{x}px"));
            view.style(Id::Hand, "top", format!("{y}px"));
        }
        view.style(Id::Root, "--aspect", Layout::aspect(board.size(), self.bands()).to_string());
        view.flag(Id::Stage, "data-wheel", self.camera.can_zoom() || self.screens.top().is_stepped_through());
        view.shown(Id::Zoom, self.camera.can_zoom());
        view.flag(Id::Stage, "data-zoomable", self.camera.can_zoom() || position.is_none());
        if let Some(position) = position {
            paint(view, Id::Stage, participants, position.mover());
        }
        let reading = View { number: self.aim.readings, ..View::of_text(self.aim.reading.clone()) };
        view.list(Id::Reading, (self.aim.reading != Text::Nothing).then_some(reading));
    }
}

fn view_settings(view: &mut View, settings: &Settings) {
    for (name, value) in settings.controls() {
        if let Some(value) = value {
            view.value(Target::Named(name), &value);
        }
    }
    view.attribute(Id::Root, "data-theme", settings.theme.to_string());
    let dark_bar = match settings.theme {
        Theme::Light => "not all",
        Theme::Dark => "all",
        Theme::System => "(prefers-color-scheme: dark)",
    };
    view.attribute(Id::DarkBar, "media", dark_bar);
    view.attribute(Id::Root, "data-finish", settings.finish.to_string());
    view.flag(Id::Root, "data-speaks", settings.speaks_tips);
    view.flag(Id::Root, "data-plain", !settings.has_marks);
}
