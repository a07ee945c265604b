//! What the page and the canvas show: pure functions of the state.

use super::App;
use super::board::{Layout, Marker, Rect, Scene, view_columns};
use super::screens::Screen;
use super::view::View;
use crate::game::{Game, Move};

impl App {
    fn aimed_move(&self) -> Option<Move> {
        (self.aim.is_shown && self.awaits_person() && self.dialog.is_none()).then(|| self.aim.step())
    }

    pub fn view(&self) -> View {
        let (mut view, cx) = (View::default(), &self.cx);
        let (layout, position) = (&self.camera.layout, self.game().map(Game::position));
        let screen = match &self.screen {
            Screen::Play => {
                self.play.view(&mut view, self.aimed_move(), cx);
                "play"
            }
            Screen::Drill(drill) => {
                drill.view(&mut view);
                "drill"
            }
            Screen::Editor(editor) => {
                editor.view(&mut view);
                "editor"
            }
        };
        let analysis = self.play.study.analysis().filter(|_| screen == "play");
        view_columns(&mut view, layout, self.board(), self.cast(), position, self.aim.step(), analysis);
        let is_ready = if let Screen::Editor(editor) = &self.screen { editor.is_valid() } else { true };
        let aspect =
            Layout::aspect(layout.size, position.is_some_and(|position| position.rules().has_pops()));
        view.attribute("root", "data-screen", screen).attribute("root", "data-theme", &cx.settings.theme);
        view.style("root", "--aspect", &format!("{}e-3", (aspect * 1000.0) as u32)).flag(
            "stage",
            "data-awaiting",
            self.awaits_person(),
        );
        view.enabled("share", is_ready)
            .enabled("analysis", is_ready)
            .shown("wake", self.thinker.has_given_up());
        view.shown("zoom", self.camera.can_zoom()).flag(
            "stage",
            "data-zoomable",
            self.camera.can_zoom() || screen == "editor",
        );
        view.text("reading", &self.aim.reading);
        if let Some(position) = position {
            self.cast().paint(&mut view, "stage", position.mover());
        }
        // A dialog makes the rest of the page inert, so it has messages of its own.
        let (alert, note) = (cx.alert.as_str(), cx.note.as_str());
        let [on_page, in_dialog] =
            if self.dialog.is_some() { [("", ""), (alert, note)] } else { [(alert, note), ("", "")] };
        view.shown("alert", self.dialog.is_none()).text("alert", on_page.0).text("note", on_page.1);
        view.text("dialog-alert", in_dialog.0).text("dialog-note", in_dialog.1);
        self.dialog.iter().for_each(|dialog| dialog.view(&mut view, self.library.as_ref(), cx));
        view.open("dialog", self.dialog.is_some());
        view
    }

    /// Whether the scene at `now` is still changing by itself.
    pub fn is_animating(&self, now: f64) -> bool {
        self.cx.animation.as_ref().is_some_and(|animation| now < animation.end())
    }

    pub fn scene(&self, now: f64) -> Scene<'_> {
        let mut scene = self.bare_scene(self.camera.layout, now);
        match &self.screen {
            Screen::Play => self.play.draw(&mut scene, self.aimed_move()),
            Screen::Drill(drill) => drill.draw(&mut scene),
            Screen::Editor(editor) => editor.draw(&mut scene),
        }
        if let Some(position) = self.game().map(Game::position) {
            self.aimed_move()
                .filter(|_| !self.is_animating(now))
                .into_iter()
                .for_each(|step| scene.add_ghost(position, step));
            if self.cx.settings.shows_threats && matches!(self.screen, Screen::Play) {
                scene.add_threats(position);
            }
        }
        scene.markers.extend(self.aim.is_reading.then_some((self.aim.cell, Marker::Cursor)));
        scene
    }

    fn bare_scene(&self, layout: Layout, now: f64) -> Scene<'_> {
        match self.game() {
            Some(game) => Scene::of_game(layout, game, self.cast(), self.cx.animation.as_ref(), now),
            None => Scene::still(layout, self.board(), self.cast()),
        }
    }

    /// The whole board at rest, for a picture to keep.
    pub fn picture(&self) -> Scene<'_> {
        let size = self.board().size();
        let cell = (2400 / u32::from(size.width.max(size.height))).clamp(24, 140);
        let [width, height] = [(size.width, 32), (size.height, 122)]
            .map(|(cells, margin)| f64::from(u32::from(cells) * cell + margin));
        self.bare_scene(
            Layout::fitted(size, Rect { x: 0.0, y: 0.0, width, height }, 1.0, false),
            f64::INFINITY,
        )
    }
}
