//! An exercise on the board: a puzzle, a step of a lesson, an opening line, a won game, or another try at a mistake.

mod card;
mod choosing;
mod course;
mod lesson;
mod results;
mod screen;
mod view;
mod won_game;

use serde::{Deserialize, Serialize};

use crate::ai::{Fate, Verdict};
use crate::app::context::Context;
use crate::app::learn::source::Source;
use crate::app::message::Sound;
use crate::app::profile::daily::Mark;
use crate::app::profile::participants::Participants;
use crate::app::profile::ratings::Step;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::turn::Turn;
use crate::coach::Question;
use crate::coach::analysis::{Advice, NoPuzzle};
use crate::coach::exercise::Aim;
use crate::coach::flaw::Flaw;
use crate::coach::repertoire::{Coverage, Sequel};
use crate::game::{Game, Move, Player};

/// In all but the first two, the solver's move is on the board, and the turn is still the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Stage {
    /// Until a friend's position has been proven to be a puzzle, or a won game to be won.
    Proving,
    Asking,
    Judging,
    Defending,
    Wrong,
    Solved,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Exercise {
    pub source: Source,
    pub game: Game,
    pub participants: Participants,
    /// For a win, with the number of moves that are still due.
    pub aim: Aim,
    pub solver: Player,
    pub stage: Stage,
    pub turn: Turn,
    /// Whether there has been neither a slip nor a hint.
    pub is_clean: bool,
    /// The puzzle rating that this try has led to.
    pub rated: Option<Step>,
    /// What the first player's lines cover, once one has been played from memory.
    pub covered: Option<Coverage>,
    /// In a lesson, another move that wins is accepted, and the rest is then played without the plan.
    has_left_plan: bool,
    /// How many moves had been played when it was set.
    start: usize,
    /// For the defender's choice among equally long defences.
    seed: u32,
}

impl Exercise {
    pub fn new(
        source: Source,
        game: Game,
        mut participants: Participants,
        aim: Aim,
        cx: &mut Context,
    ) -> Exercise {
        participants.seat_here(&participants.colours());
        cx.show_afresh();
        let needs_proof = matches!(source, Source::Shared | Source::WonGame { .. });
        Exercise {
            solver: game.position().mover(),
            stage: if needs_proof { Stage::Proving } else { Stage::Asking },
            start: game.cursor(),
            seed: cx.random.u32(..),
            source,
            game,
            participants,
            aim,
            turn: Turn::new(cx),
            is_clean: true,
            rated: None,
            covered: None,
            has_left_plan: false,
        }
    }

    /// A second try at the first of `mistakes`, which are indexes into `game`'s moves.
    pub fn retry(
        game: &Game,
        participants: &Participants,
        mistakes: &[usize],
        aim: Aim,
        cx: &mut Context,
    ) -> Option<Exercise> {
        let (&index, later) = mistakes.split_first()?;
        let source = Source::Mistake {
            game: game.clone().into(),
            index,
            played: *game.moves().get(index)?,
            later: later.into(),
        };
        Some(Exercise::new(source, game.up_to(index), participants.clone(), aim, cx))
    }

    /// The solver's move that is on the board, and its verdict.
    pub fn judged(&self) -> Option<(Move, Verdict)> {
        let (_, step) = self.game.last_move()?;
        Some((step, self.turn.answers.analysis.as_ref()?.verdict(step)?))
    }

    /// What is wrong with the solver's move, unless it only wins too slowly. Once it is solved: with the move of the game,
    /// or with one that a defence had to avoid.
    pub fn flaw(&self) -> Option<&Flaw> {
        let analysis = self.turn.answers.analysis.as_ref()?;
        let (step, verdict) = self.judged()?;
        let flawed = match (self.stage, &self.source) {
            (Stage::Wrong, _) if matches!(verdict.fate(), Some(Fate::Wins(_))) => return None,
            (Stage::Wrong, _) if self.is_good_too() || self.prospect() == Some(-1) => return None,
            (Stage::Wrong, _) => step,
            (Stage::Solved, Source::Recalled { played, .. }) => *played,
            (Stage::Solved, Source::Puzzle { .. } | Source::Shared) if self.aim == Aim::Save => {
                analysis.typical_loss()?
            }
            _ => return None,
        };
        analysis.flaw(flawed)
    }

    /// What "Show why" shows: how a won game was let go or, once it is solved, what was wrong in the game or why the
    /// right move works.
    pub fn question(&self) -> Option<Question> {
        let has_let_go = self.stage == Stage::Wrong && self.aim == Aim::Convert && self.flaw().is_some();
        // A lesson has its own reason, which the coach's plan might seem to contradict.
        let is_explained = self.stage == Stage::Solved && self.guide().is_none();
        if !is_explained && !has_let_go || self.game.turn().is_none() {
            return None;
        }
        let (_, step) = self.game.last_move()?;
        let ply = self.game.cursor() - 1;
        if let Some(flaw) = self.flaw() {
            return Some(flaw.question(ply));
        }
        let works = match &self.source {
            Source::Line(drill) => drill.line.sequel == Sequel::Coached,
            _ => self.judged()?.1.leaning() > 0,
        };
        works.then_some(Question { ply: ply as u16, step, is_own: true })
    }

    /// Whether the move on the board is the one from the game.
    pub fn repeats_mistake(&self) -> bool {
        self.judged().is_some_and(|(step, _)| self.source.played() == Some(step))
    }

    /// Why a friend's position cannot be set.
    pub fn unfitness(&self) -> Option<NoPuzzle> {
        if self.stage != Stage::Proving || self.source != Source::Shared {
            return None;
        }
        let analysis = self.turn.answers.analysis.as_ref()?;
        analysis.puzzle_aim(self.game.position())?.err()
    }

    pub fn advice(&self) -> Option<&Advice> {
        if self.turn.answers.is_analysed && !self.has_course() {
            self.turn.answers.analysis.as_ref()?.advice.as_ref()
        } else {
            None
        }
    }

    /// Whether a line that is being learnt has been played from memory, but with a slip or a hint.
    pub fn is_to_be_repeated(&self) -> bool {
        self.stage == Stage::Solved
            && !self.is_clean
            && self.drill().is_some_and(|drill| drill.known.is_none() && !drill.is_due)
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if self.stage == Stage::Wrong {
            self.game = self.game.up_to(self.game.cursor() - 1);
            self.stage = Stage::Asking;
            cx.show_afresh();
        }
    }

    pub fn show_hint(&mut self, cx: &mut Context) {
        self.take_back(cx);
        if self.stage == Stage::Asking {
            let is_first = self.turn.hint == Hint::Unasked;
            self.turn.hint = self.turn.hint.next();
            if is_first {
                self.spoil(Mark::Hint, cx);
            }
        }
    }

    fn reply(&self) -> Option<Move> {
        let of_line = self.drill().and_then(|drill| drill.step(self.game.cursor()));
        of_line.or(self.turn.answers.reply.as_ref().map(|reply| reply.step))
    }

    fn judge(&mut self, best: Verdict, cx: &mut Context) {
        self.has_left_plan |= self.guide().is_some() && self.is_good_too();
        let is_good = |verdict: Verdict| {
            if self.repeats_mistake() {
                verdict.rank() >= best.rank()
            } else {
                self.aim.accepts(verdict, best)
            }
        };
        if self.is_good_too() {
            self.stage = Stage::Wrong;
        } else if self.has_course() || !self.judged().is_some_and(|(_, verdict)| is_good(verdict)) {
            self.stage = Stage::Wrong;
            self.spoil(Mark::Slip, cx);
            cx.sound(Sound::Refusal, 250.0);
        } else if matches!(self.aim, Aim::Win(_) | Aim::Convert) && self.game.turn().is_some() {
            if let Aim::Win(due) = &mut self.aim {
                *due = due.saturating_sub(1);
            }
            self.stage = Stage::Defending;
        } else {
            self.finish(cx);
        }
    }

    fn defend(&mut self, cx: &mut Context) {
        let Some(reply) = self.reply() else { return };
        if cx.play(&mut self.game, reply, &self.participants) {
            self.stage = Stage::Asking;
        }
        // Only a wrong verdict could let the defender end the game. Then the question is put again.
        if self.game.turn().is_none() {
            self.game = self.game.up_to(self.game.cursor().saturating_sub(2));
            cx.show_afresh();
        }
        self.turn = Turn::new(cx);
    }

    /// After a slip, a hint, or a look at the analysis.
    pub fn spoil(&mut self, mark: Mark, cx: &mut Context) {
        if self.stage != Stage::Solved {
            self.decide(false, cx);
            results::mark(&self.source, mark, cx);
        }
    }

    fn decide(&mut self, is_clean: bool, cx: &mut Context) {
        if self.is_clean && results::decide(&self.source, is_clean, cx) {
            self.rated = cx.profile.puzzle_rating().latest_step();
        }
        self.is_clean &= is_clean;
    }

    fn finish(&mut self, cx: &mut Context) {
        self.stage = Stage::Solved;
        if self.game.turn().is_some() {
            cx.sound(Sound::Win, 300.0);
        }
        self.decide(true, cx);
        results::mark(&self.source, Mark::Solved, cx);
        if self.is_clean {
            self.covered = results::coverage(&self.source, cx);
        }
    }
}
