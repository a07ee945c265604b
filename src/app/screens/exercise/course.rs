//! An exercise whose moves are laid down: by an opening line, and then by a plan.

use super::{Exercise, Stage};
use crate::app::context::Context;
use crate::app::learn::source::{Drill, Source};
use crate::app::screens::parts::hint::Hint;
use crate::coach::lesson::{Help, Idea};
use crate::coach::motive::is_lost_at_once;
use crate::coach::repertoire::Sequel;
use crate::coach::rule::{Clause, Rule};
use crate::game::Move;

impl Exercise {
    pub(crate) fn drill(&self) -> Option<&Drill> {
        if let Source::Line(drill) = &self.source { Some(drill) } else { None }
    }

    pub(super) fn has_course(&self) -> bool {
        self.drill().is_some() || self.rule().is_some()
    }

    /// The moves on the board, but for one that has not been accepted.
    pub(super) fn accepted_moves(&self) -> usize {
        self.game.cursor() - usize::from(matches!(self.stage, Stage::Judging | Stage::Wrong))
    }

    /// The rule that gives the moves by now. Where only the winning move is left, that is the default one.
    pub(super) fn rule(&self) -> Option<Rule> {
        if self.guide().is_some_and(|guide| guide.idea == Idea::FollowUp) && !self.has_left_plan {
            return Some(Rule::following_up(self.game.up_to(self.start.checked_sub(1)?).position()));
        }
        let drill = self.drill()?;
        let end = drill.line.moves.len();
        match &drill.line.sequel {
            _ if self.accepted_moves() < end => None,
            Sequel::Rule(rule) if drill.is_mirrored => Some(rule.mirrored(self.game.rules().size().width)),
            Sequel::Rule(rule) => Some(rule.clone()),
            Sequel::Open | Sequel::Coached => {
                is_lost_at_once(self.game.up_to(end).position()).then(Rule::default)
            }
        }
    }

    /// The rule, if it has cells to mark.
    pub(super) fn plan(&self) -> Option<Rule> {
        self.rule().filter(|rule| *rule != Rule::default())
    }

    /// When a line has come back, its plan too is asked from memory, until a slip or a hint.
    pub(super) fn shown_plan(&self) -> Option<Rule> {
        let is_from_memory = self.source.is_due() && self.is_clean;
        if is_from_memory || self.stage == Stage::Solved { None } else { self.plan() }
    }

    /// The move that is asked for, and the part of the plan that gives it.
    pub(crate) fn wanted(&self) -> Option<(Move, Option<Clause>)> {
        let ply = self.accepted_moves();
        match self.rule() {
            Some(rule) => {
                rule.choose(self.game.up_to(ply).position()).map(|(step, clause)| (step, Some(clause)))
            }
            None => Some((self.drill()?.step(ply)?, None)),
        }
    }

    /// That move, while it is being taught or has been asked for.
    pub(crate) fn shown_move(&self) -> Option<(Move, Option<Clause>)> {
        let is_new = self.drill().is_some_and(|drill| drill.known.is_some());
        let is_taught = is_new || self.guide().is_some_and(|guide| guide.help == Help::Hand);
        let is_shown = is_taught || self.turn.hint != Hint::Unasked;
        if is_shown && self.stage == Stage::Asking { self.wanted() } else { None }
    }

    /// Whether the solver wins (1), draws or loses with best play, once that is known.
    pub(super) fn prospect(&self) -> Option<i32> {
        let best = self.turn.answers.complete_analysis()?.best()?;
        self.has_course().then(|| best.leaning())
    }

    /// Whether the move on the board keeps the win or the draw, and is only not the one that is asked for.
    pub(super) fn is_good_too(&self) -> bool {
        let kept = self.judged().map(|(_, verdict)| verdict.leaning());
        self.prospect().is_some_and(|prospect| prospect >= 0 && kept == Some(prospect))
    }

    /// Accepts the move on the board, if it keeps to the course.
    pub(super) fn follow_course(&mut self, step: Move, cx: &mut Context) {
        let Some((wanted, _)) = self.wanted() else { return };
        let before = self.game.up_to(self.game.cursor() - 1);
        // Where the board looked the same from both sides, the line's mirror image is as good.
        let is_mirror_image =
            step == wanted.mirrored(before.rules().size()) && before.position().board().is_symmetric();
        if step != wanted
            && is_mirror_image
            && let Source::Line(drill) = &mut self.source
        {
            drill.is_mirrored = !drill.is_mirrored;
        } else if step != wanted && self.game.turn().is_some() {
            return;
        }
        self.stage = Stage::Defending;
        let goes_on = self.reply().is_some() || self.rule().is_some();
        if !goes_on || self.game.turn().is_none() {
            self.finish(cx);
        }
    }
}
