//! A game that is played on a toy or in another app, and followed here.

use super::{Mode, Play};
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::forms::sides;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::participants::Controller;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::{self, Stress, speak};
use crate::game::{Game, Move};
use crate::words::{self, Text, say};

impl Play {
    /// Whether the best move is there without asking. Against a computer it is a hint, as in any game.
    pub(super) fn is_coached(&self) -> bool {
        self.mode == Mode::Real && self.save.participants.has(Controller::Opposite)
    }

    pub(super) fn keep_best_move_shown(&mut self, cx: &Context) {
        let is_your_turn = self.game().turn().is_some_and(|mover| self.save.participants.is_here(mover));
        self.turn.hint =
            if is_your_turn && cx.profile.settings.shows_best_move { Hint::Move } else { Hint::Unasked };
    }

    /// The computer's last move, which the player has to make for it on the toy.
    fn move_to_carry_out(&self) -> Option<Move> {
        let (mover, step) = self.game().last_move()?;
        let is_computers = self.save.participants[mover].controller.opponent().is_some();
        (self.mode == Mode::Real && is_computers && self.turn.hint == Hint::Unasked).then_some(step)
    }

    /// The one arrow.
    pub(super) fn point(&self, scene: &mut Scene) {
        let best = self.turn.answers.advice.as_ref().filter(|_| self.turn.hint == Hint::Move);
        scene.advised = best.map(|advice| advice.step).or(self.move_to_carry_out());
    }

    /// Takes the game as a picture or the player's corrections have shown it to be.
    pub fn follow(&mut self, game: Game, cx: &mut Context) {
        if self.mode == Mode::Real && game != *self.game() {
            self.save.game = game;
            self.record_change(cx);
            cx.show_last_move(&self.save.game, &self.save.participants);
        }
    }

    /// After a change of who has which side or colour.
    pub(super) fn reseat(&mut self, cx: &mut Context) {
        self.turn.hint = Hint::Unasked;
        self.turn.answers = Default::default();
        self.stored_at.store_aside(&self.save, cx);
    }

    pub fn keeps_screen_awake(&self) -> bool {
        self.mode == Mode::Real && self.game().outcome().is_none()
    }
}

/// In place of the usual status, while the game goes on.
pub(super) fn view_status(view: &mut View, play: &Play) {
    let game = play.game();
    let participants = &play.save.participants;
    let is_yours = game.turn().is_some_and(|mover| participants.is_here(mover));
    let now = if is_yours { say!("real-your-turn") } else { say!("real-their-turn") };
    panel::view_status(view, panel::last_move_words(game, participants), now, Stress::Plain);
}

/// What the arrow means.
pub(super) fn advice(play: &Play) -> Option<Text> {
    let game = play.game();
    let participants = &play.save.participants;
    if play.move_to_carry_out().is_some() {
        let (mover, _) = game.last_move()?;
        return Some(say!("carry-out", name = participants.name(mover)));
    }
    let advice =
        play.turn.answers.advice.as_ref().filter(|_| play.is_coached() && play.turn.hint == Hint::Move)?;
    Some(speak(game, participants, |names| words::hints::best_move(advice, game.position().mover(), names)))
}

pub(super) fn view(view: &mut View, play: &Play, cx: &Context) {
    let is_real = play.mode == Mode::Real;
    let game = play.game();
    let participants = &play.save.participants;
    view.flag(Id::Root, "data-real", is_real);
    view.flag(Id::Root, "data-coached", play.is_coached());
    view.pressed(Id::BestMove, cx.profile.settings.shows_best_move);
    // A copied board does not say whose the player's discs are, so that was only assumed.
    let other = participants.you().map(|you| participants[you.next(2)].name());
    view.shown(Id::OtherSide, play.is_coached() && game.setup().is_some() && game.moves().is_empty());
    view.text(Id::OtherSide, other.map(|name| say!("i-am", name = name)));
    if is_real {
        sides::view(view, Id::RealSides, participants, game.rules());
    }
}
