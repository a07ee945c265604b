//! An exercise on the board: a puzzle, a step of a lesson, or a second try at a mistake.

use super::hint::Hint;
use super::play::REPLY_MILLIS;
use crate::ai::coach::{Aim, Analysis};
use crate::ai::protocol::Answer;
use crate::ai::{Fate, Level, Opponent};
use crate::app::cast::Cast;
use crate::app::context::Context;
use crate::app::message::Sound;
use crate::app::storage::Progress;
use crate::app::thinker::{Job, Want};
use crate::game::{Game, Move, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    /// An index into the puzzles, and whether it was opened as today's.
    Puzzle {
        index: usize,
        is_daily: bool,
    },
    Lesson {
        index: usize,
        step: usize,
        is_last: bool,
    },
    /// The mistakes that are still to come, by their index in the game.
    Mistake {
        later: Vec<usize>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Asking,
    /// The move is on the board, and its verdict is not yet in.
    Judging(Move),
    Defending(Option<Move>),
    Wrong(Move),
    Solved,
}

pub(crate) struct Drill {
    pub source: Source,
    pub game: Game,
    pub cast: Cast,
    /// A title, and a text that explains the idea.
    pub heading: (String, String),
    pub(super) task: String,
    pub(super) aim: Aim,
    pub(super) solver: Player,
    pub(super) stage: Stage,
    /// Of the position in which the solver last had to choose, and whether it is the last to come.
    pub(super) analysis: Option<(Analysis, bool)>,
    pub(super) hint: Hint,
    /// Whether there has been neither a slip nor a hint.
    pub(super) is_clean: bool,
    pub(super) progress: Progress,
    /// How many moves the win takes after the last right one, until the analysis has said so itself.
    moves_due: Option<u16>,
    stamp: u32,
    moved_at: f64,
}

impl Drill {
    pub fn new(
        source: Source,
        game: Game,
        mut cast: Cast,
        aim: Aim,
        heading: (String, String),
        task: String,
        cx: &mut Context,
    ) -> Drill {
        let solver = game.position().mover();
        for (player, member) in Player::ALL.into_iter().zip(&mut cast.0) {
            member.seat =
                (player != solver).then(|| member.seat.unwrap_or(Opponent::Level(Level::Unyielding)));
        }
        (cx.animation, cx.moves_shown) = (None, cx.moves_shown + 1);
        let (stage, hint, progress) = (Stage::Asking, Hint::Unasked, Progress::load(&cx.storage));
        Drill {
            source,
            game,
            cast,
            heading,
            task,
            aim,
            solver,
            stage,
            analysis: None,
            hint,
            is_clean: true,
            progress,
            moves_due: None,
            stamp: cx.stamp(),
            moved_at: 0.0,
        }
    }

    pub fn awaits_person(&self) -> bool {
        self.stage == Stage::Asking
    }

    pub fn person_moves(&mut self, step: Move, cx: &mut Context) {
        if let Stage::Wrong(_) = self.stage {
            self.take_back(cx);
            cx.note = "Your move is taken back. Now try another.".into();
        } else if self.awaits_person() && cx.play(&mut self.game, step, &self.cast) {
            (self.stage, self.hint, self.moved_at) = (Stage::Judging(step), Hint::Unasked, cx.moment.now);
        }
    }

    fn take_back(&mut self, cx: &mut Context) {
        if let Stage::Wrong(_) = self.stage {
            self.game = self.game.up_to(self.game.cursor() - 1);
            (self.stage, cx.animation) = (Stage::Asking, None);
        }
    }

    pub fn job(&self) -> Option<Job> {
        match self.stage {
            Stage::Defending(None) => Some(Job(Want::Move(Opponent::Level(Level::Unyielding)), self.stamp)),
            Stage::Defending(_) | Stage::Solved => None,
            _ => self
                .analysis
                .as_ref()
                .is_none_or(|analysis| !analysis.1)
                .then_some(Job(Want::Analysis, self.stamp)),
        }
    }

    pub fn job_game(&self) -> String {
        let is_before_move = matches!(self.stage, Stage::Judging(_) | Stage::Wrong(_));
        crate::notation::write(&self.game.up_to(self.game.cursor() - usize::from(is_before_move)))
    }

    pub fn hear(&mut self, answer: Answer, is_final: bool) {
        match answer {
            Answer::Analysis(analysis) => self.analysis = Some((analysis, is_final)),
            Answer::Move(choice) => self.stage = Stage::Defending(Some(choice.step)),
            _ => {}
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        matches!(self.stage, Stage::Defending(Some(_))).then_some(self.moved_at + REPLY_MILLIS)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        match (self.stage, &self.analysis) {
            (Stage::Judging(step), Some((analysis, _))) if analysis.is_complete => {
                let verdicts = analysis.verdict(step).zip(analysis.best());
                if !verdicts.is_some_and(|(played, best)| self.aim.accepts(played, best)) {
                    self.stage = Stage::Wrong(step);
                    self.spoil(cx);
                    cx.sound(Sound::Refusal, 250.0);
                } else if matches!(self.aim, Aim::Win(_)) && self.game.turn().is_some() {
                    self.moves_due = self.moves_left().map(|moves| moves.saturating_sub(1));
                    self.stage = Stage::Defending(None);
                } else {
                    self.finish(cx);
                }
            }
            (Stage::Defending(Some(step)), _) if self.next_tick().is_some_and(|due| cx.moment.now >= due) => {
                let is_played = cx.play(&mut self.game, step, &self.cast);
                self.stage = if is_played { Stage::Asking } else { Stage::Defending(None) };
                // Only a wrong verdict could let the defender end the game. Then the question is put again.
                if self.game.turn().is_none() {
                    (self.game, cx.animation) = (self.game.up_to(self.game.cursor() - 2), None);
                }
                (self.analysis, self.stamp) = (None, cx.stamp());
            }
            _ => {}
        }
    }

    fn spoil(&mut self, cx: &mut Context) {
        if std::mem::take(&mut self.is_clean) && matches!(self.source, Source::Puzzle { .. }) {
            self.progress = Progress::change(&mut cx.storage, &|progress| progress.streak = 0);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.stage = Stage::Solved;
        if self.game.turn().is_some() {
            cx.sound(Sound::Win, 300.0);
        }
        let today = cx.moment.day_of(cx.moment.date);
        self.progress = Progress::change(&mut cx.storage, &|progress| match self.source {
            Source::Puzzle { index, is_daily } => {
                if !progress.puzzles.contains(&(index + 1)) {
                    progress.puzzles.push(index + 1);
                    progress.streak = progress.streak.saturating_add(self.is_clean.into());
                }
                if is_daily {
                    progress.do_daily(today);
                }
            }
            Source::Lesson { index, is_last: true, .. } if !progress.lessons.contains(&(index + 1)) => {
                progress.lessons.push(index + 1)
            }
            _ => {}
        });
    }

    /// How many more moves the win takes, once that is known.
    pub(super) fn moves_left(&self) -> Option<u16> {
        let Some((analysis, _)) = self.analysis.as_ref().filter(|analysis| analysis.0.is_complete) else {
            return self.moves_due;
        };
        if let Some(Fate::Wins(moves)) = analysis.best()?.fate() { Some(moves) } else { None }
    }

    pub fn act(&mut self, action: &str, cx: &mut Context) {
        match action {
            "undo" => self.take_back(cx),
            "hint" | "solution" if self.stage != Stage::Solved => {
                self.take_back(cx);
                if self.awaits_person() {
                    self.hint = if action == "hint" { self.hint.next() } else { Hint::Move };
                    self.spoil(cx);
                }
            }
            _ => {}
        }
    }
}
