//! The game being played is always there, under whatever was opened over it.

use super::Layer;
use super::copy::BoardCopy;
use super::play::Play;
use super::screen::{Screen, Shown};
use super::shared::Shared;
use crate::app::context::Context;
use crate::app::profile::save::Save;
use crate::app::workers::{Job, Reply};
use crate::game::Game;

pub(crate) struct Screens {
    pub play: Play,
    pub layers: Vec<Layer>,
}

impl Screens {
    pub fn top(&self) -> &dyn Screen {
        match self.layers.last() {
            Some(layer) => &**layer,
            None => &self.play,
        }
    }

    pub fn top_mut(&mut self) -> &mut dyn Screen {
        match self.layers.last_mut() {
            Some(layer) => &mut **layer,
            None => &mut self.play,
        }
    }

    pub fn shown(&self) -> Shown<'_> {
        self.top().shown()
    }

    /// The game on the board; `None` in the editor.
    pub fn game(&self) -> Option<&Game> {
        self.shown().game
    }

    /// The copy of a real game's board, if it is in view.
    pub fn copy(&mut self) -> Option<&mut BoardCopy> {
        match self.layers.last_mut()? {
            Layer::Copy(copy) => Some(copy),
            _ => None,
        }
    }

    pub fn shows_picture(&self) -> bool {
        matches!(self.layers.last(), Some(Layer::Copy(copy)) if copy.sight.is_some())
    }

    /// Does what is due. While `is_held`, the game being played stands still.
    pub fn advance(&mut self, is_held: bool, is_attended: bool, cx: &mut Context) {
        self.play.tidy(cx);
        if self.top().lets_play_go_on() && !is_held {
            self.play.go_on(cx);
        }
        self.play.run_clock(is_attended && self.layers.is_empty(), cx);
        match self.layers.last_mut() {
            Some(layer) => layer.advance(&self.play.save, cx),
            None => self.play.refresh_standing(cx),
        }
    }

    pub fn next_tick(&self, is_held: bool, cx: &Context) -> Option<f64> {
        if self.top().lets_play_go_on() && !is_held { self.play.next_due(cx) } else { self.top().next_tick() }
    }

    /// What a worker should be doing: a computer's move before all else.
    pub fn job(&self, cx: &Context) -> Option<Job<'_>> {
        if self.top().lets_play_go_on()
            && let Some(job) = self.play.move_job(cx)
        {
            return Some(job);
        }
        let covered = self.layers.iter().find(|layer| layer.works_when_covered());
        self.top().job(cx).or_else(|| covered?.job(cx))
    }

    pub fn hear(&mut self, reply: &Reply, cx: &mut Context) {
        self.play.hear(reply, cx);
        for layer in &mut self.layers {
            layer.hear(reply, cx);
        }
    }

    /// The key of the study in which an open analysis has kept its tries.
    pub fn kept_tries(&self) -> Option<String> {
        self.layers.iter().find_map(|layer| match layer {
            Layer::Analysis(analysis) => analysis.tries.written_key(),
            _ => None,
        })
    }

    /// For when the game being played has gone.
    pub fn close_study_of_play(&mut self) {
        if self.layers.first().is_some_and(|layer| layer.is_about_play()) {
            self.layers.clear();
        }
    }

    /// What is in view. If that is the game being played, it goes with its id, players and clocks.
    pub fn shared(&self) -> Option<Shared> {
        let mut shared = self.top().shared()?;
        if self.top().is_about_play() && shared.save.game.is_same_line(self.play.game()) {
            shared.save = Save { game: shared.save.game, ..self.play.save.clone() };
            shared.allows_help = self.play.save.allows_help();
        }
        Some(shared)
    }
}
