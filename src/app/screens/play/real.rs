//! A game that is played on a toy or in another app, and followed here.

use super::{Mode, Play};
use crate::ai::Fate;
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::forms::sides;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::participants::Controller;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::speak;
use crate::coach::Reason;
use crate::coach::analysis::Advice;
use crate::game::{Game, Move, Player};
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
    fn move_to_carry_out(&self) -> Option<(Player, Move)> {
        let (mover, step) = self.game().last_move()?;
        let is_computers = self.save.participants[mover].controller.opponent().is_some();
        let is_fresh = self.game().is_at_end() && self.turn.hint == Hint::Unasked;
        (self.mode == Mode::Real && is_computers && is_fresh).then_some((mover, step))
    }

    fn best_move_shown(&self) -> Option<&Advice> {
        if self.turn.hint == Hint::Move { self.turn.answers.advice.as_ref() } else { None }
    }

    /// The one arrow.
    pub(super) fn point(&self, scene: &mut Scene) {
        scene.advised = match self.best_move_shown() {
            Some(advice) => Some(advice.step),
            None => self.move_to_carry_out().map(|(_, step)| step),
        };
    }

    /// Takes the game as a picture or the player's corrections have shown it to be.
    pub fn follow(&mut self, game: Game, guessed: &[usize], cx: &mut Context) {
        if self.mode == Mode::Real && game != *self.game() {
            // A correction of an early move keeps the later ones, guessed as they were.
            let earlier = self.save.guessed.range(..self.game().cursor());
            let all_guessed = earlier.chain(guessed).copied().collect();
            self.save.game.seek(game.moves_shared_with(self.game()));
            self.give_up_later_moves(cx);
            self.save.game = game;
            self.save.guessed = all_guessed;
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

/// What the player has to do now, in place of whose turn it is.
pub(super) fn task(play: &Play) -> Option<Text> {
    let participants = &play.save.participants;
    let mover = play.game().turn()?;
    match play.move_to_carry_out() {
        Some((computer, _)) => Some(say!("carry-out", name = participants.name(computer))),
        None if !play.is_coached() => None,
        None if participants.is_here(mover) => Some(say!("real-your-turn")),
        None => Some(say!("real-their-turn")),
    }
}

/// What stands under that: why the arrow points there, and how the game stands.
pub(super) fn advice(play: &Play) -> Option<Text> {
    let game = play.game();
    if play.move_to_carry_out().is_some() {
        return game.turn().map(|_| say!("then-yours"));
    }
    if !play.is_coached() {
        return None;
    }
    let advice = play.best_move_shown()?;
    let why = speak(game, &play.save.participants, |names| {
        words::hints::best_move_or_threats(advice, game.position().mover(), names)
    });
    let standing = advice.verdict.fate().map(|fate| match fate {
        Fate::Wins(_) => "wins",
        Fate::Draws => "draws",
        Fate::Loses(_) => "loses",
    });
    // A tactic says how the game stands, and so does a bare verdict. A block or a quiet move does not.
    let is_unsaid = matches!(advice.reason, Some(Reason::Blocks(_))) || advice.purpose.is_some();
    let standing = standing.filter(|&fate| is_unsaid || fate == "loses");
    Some(Text::sentences([why, standing.map(|fate| say!("real-standing", fate = fate)).into()]))
}

pub(super) fn view(view: &mut View, play: &Play, cx: &Context) {
    let is_real = play.mode == Mode::Real;
    let game = play.game();
    let participants = &play.save.participants;
    view.flag(Id::Root, "data-real", is_real);
    view.flag(Id::Root, "data-coached", play.is_coached());
    let arrow = play.move_to_carry_out().map(|(computer, _)| participants[computer].colour.css());
    view.style(Id::Stage, "--arrow", arrow.unwrap_or("var(--good)".into()));
    view.pressed(Id::BestMove, cx.profile.settings.shows_best_move);
    // A copied board does not say whose the player's discs are, so that was only assumed.
    let other = participants.you().map(|you| participants[you.next(2)].name());
    view.shown(Id::OtherSide, play.is_coached() && game.setup().is_some() && game.moves().is_empty());
    view.text(Id::OtherSide, other.map(|name| say!("other-side", name = name)));
    if is_real {
        sides::view(view, Id::RealSides, participants, game.rules());
    }
}
