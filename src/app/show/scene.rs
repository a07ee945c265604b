//! What the canvas shows.

use crate::app::board::flourish::{CELEBRATION_MILLIS, sparks};
use crate::app::board::scene::{Marker, Scene};
use crate::app::screens::screen::Shown;
use crate::app::state::App;
use crate::coach::marked::place_of;
use crate::game::{Cell, Goal, Line, Move, Outcome, Position};

impl App {
    /// Whether the scene at `now` is still changing by itself.
    pub fn is_animating(&self, now: f64) -> bool {
        let is_emptying = self.cx.emptying.as_ref().is_some_and(|emptying| now < emptying.end());
        let is_moving = self.cx.animation.as_ref().is_some_and(|animation| now < animation.end());
        is_emptying || is_moving || self.celebration(now).is_some()
    }

    /// How much has passed of the celebration that follows a winning move.
    fn celebration(&self, now: f64) -> Option<f64> {
        self.screens.game()?.position().outcome()?.winner()?;
        let progress = (now - self.cx.animation.as_ref()?.end()) / CELEBRATION_MILLIS;
        (0.0..1.0).contains(&progress).then_some(progress)
    }

    fn celebrate(&self, scene: &mut Scene, position: &Position, now: f64) {
        let Some(winner) = position.outcome().and_then(Outcome::winner) else { return };
        let lit: Vec<Line> =
            scene.lines.iter().filter(|(_, is_lit)| *is_lit).map(|(line, _)| *line).collect();
        scene.is_won = !lit.is_empty() && position.rules().about().goal == Goal::FirstLine;
        let Some(progress) = self.celebration(now) else { return };
        scene.lit = (4.0 * progress).min(1.0);
        // A loss is not rubbed in.
        if self.screens.top().celebrates() && scene.participants.is_here(winner) {
            scene.sparks = match lit.first() {
                Some(line) => sparks(line.cells(), progress),
                None => {
                    sparks((0..scene.board.size().width.min(7)).map(|column| Cell::new(column, 0)), progress)
                }
            };
        }
    }

    pub fn scene(&self, now: f64) -> Scene<'_> {
        let Shown { game, board, participants, .. } = self.screens.shown();
        let layout = self.camera.layout;
        let mut scene = match game {
            Some(game) => Scene::of_game(layout, game, participants, self.cx.animation.as_ref(), now),
            None => Scene::still(layout, board, participants),
        };
        scene.has_marks = self.cx.profile.settings.has_marks;
        self.screens.top().marks(&mut scene, self.hovered_move());
        if let Some(game) = game {
            if !self.screens.top().is_bare() {
                self.mark_game(&mut scene, game.position(), now);
            }
            self.celebrate(&mut scene, game.position(), now);
        }
        if let Some(emptying) = &self.cx.emptying
            && now < emptying.end()
        {
            scene.sprites.extend(emptying.frame(now));
        }
        if self.aim.is_reading {
            scene.markers.push((self.aim.cell, Marker::Cursor));
        }
        scene
    }

    /// Only what the screen marks, for the page to put into words and arrows. It does not depend on the time.
    pub(super) fn marks(&self) -> Scene<'_> {
        let Shown { board, participants, .. } = self.screens.shown();
        let mut scene = Scene::still(self.camera.layout, board, participants);
        self.screens.top().marks(&mut scene, self.hovered_move());
        scene
    }

    fn mark_game(&self, scene: &mut Scene, position: &Position, now: f64) {
        // Where the coach marks the move under the pointer, a disc there would hide the mark.
        let is_marked = |step: Move| scene.markers.contains(&(place_of(position, step), Marker::Mistake));
        if let Some(step) = self.hovered_move()
            && !is_marked(step)
            && !self.is_animating(now)
        {
            scene.add_ghost(position, step);
        }
        if self.cx.profile.settings.shows_threats && self.screens.top().allows_threats() {
            scene.add_threats(position);
        }
    }
}
