//! What the page and the canvas show: pure functions of the state, one file a screen or dialog.

mod analysis;
mod coach;
mod columns;
mod controls;
mod dialog;
mod editor;
mod exercise;
mod explorer;
mod face;
mod learn;
mod lines;
mod marks;
mod moves;
mod new_game;
mod notices;
mod panel;
mod paste;
pub(crate) mod picture;
mod play;
mod result;
mod review;
mod rules;
mod saves;
mod scene;
pub(crate) mod share;
mod walk;

use super::board::layout::Layout;
use super::element::Id;
use super::learn::exercise::Stage;
use super::profile::settings::Theme;
use super::screens::Layer;
use super::state::App;
use super::view::View;
use crate::game::{Game, Move};
use crate::words::Text;

impl App {
    /// The move that the pointer or the keyboard is on, if it could be made now.
    fn hovered_move(&self) -> Option<Move> {
        let is_hovering = self.aim.is_shown && self.screens.awaits_person() && self.dialog.is_none();
        is_hovering.then(|| self.aimed_move())
    }

    pub fn view(&self) -> View {
        let mut view = View::default();
        let cx = &self.cx;
        let screens = &self.screens;
        let (screen, tools) = match screens.top() {
            None => ("play", play::view(&mut view, &screens.play, self.is_lasting, cx)),
            Some(layer) => match layer {
                Layer::Analysis(analysis) => {
                    ("analysis", analysis::view(&mut view, analysis, self.hovered_move(), cx))
                }
                Layer::Review(review) => ("review", review::view(&mut view, review, cx)),
                Layer::Walk(walk) => ("walk", walk::view(&mut view, walk, cx)),
                Layer::Exercise(exercise) => ("exercise", exercise::view(&mut view, exercise, cx)),
                Layer::Editor(editor) => ("editor", editor::view(&mut view, editor)),
            },
        };
        let is_wrong = matches!(screens.top(), Some(Layer::Exercise(exercise)) if exercise.stage == Stage::Wrong && !exercise.is_good_too());
        view.flag(Id::Status, "data-wrong", is_wrong);
        tools.view(&mut view);
        play::view_watching(&mut view, &screens.play, screens.shows_play(), cx);
        view.attribute(Id::Root, "data-screen", screen);
        view.attribute(Id::Root, "data-theme", cx.profile.settings.theme.to_string());
        let dark_bar = match cx.profile.settings.theme {
            Theme::Light => "not all",
            Theme::Dark => "all",
            _ => "(prefers-color-scheme: dark)",
        };
        view.attribute(Id::DarkBar, "media", dark_bar);
        view.attribute(Id::Root, "data-finish", cx.profile.settings.finish.to_string());
        view.flag(Id::Root, "data-plain", cx.profile.settings.hides_marks);

        view.flag(Id::Root, "data-drawer", self.is_drawer_open);
        view.attribute(Id::Drawer, "aria-expanded", self.is_drawer_open.to_string());
        self.view_stage(&mut view);
        self.online.view(&mut view, cx);
        notices::view(&mut view, self);
        if let Some(dialog) = &self.dialog {
            dialog::view(&mut view, dialog, self);
        }
        view.open(Id::Dialog, self.dialog.is_some());
        view
    }

    fn view_stage(&self, view: &mut View) {
        let screens = &self.screens;
        let position = screens.game().map(Game::position);
        let columns = columns::Columns {
            layout: &self.camera.layout,
            board: screens.board(),
            participants: screens.participants(),
            position,
            aim: self.aimed_move(),
            analysis: match screens.top() {
                Some(Layer::Analysis(analysis)) => analysis.turn.analysis.as_ref(),
                _ => None,
            },
            awaits_person: screens.awaits_person(),
        };
        columns.view(view);
        let has_pops = position.is_some_and(|position| position.rules().has_pops());
        view.measure(Id::Root, "--aspect", Layout::aspect(screens.board().size(), has_pops), "");
        view.shown(Id::Zoom, self.camera.can_zoom());
        view.flag(Id::Stage, "data-zoomable", self.camera.can_zoom() || position.is_none());
        if let Some(position) = position {
            controls::paint(view, Id::Stage, screens.participants(), position.mover());
        }
        let reading = View { number: self.aim.readings, ..View::of_text(self.aim.reading.clone()) };
        view.list(Id::Reading, (self.aim.reading != Text::Nothing).then_some(reading));
    }
}
