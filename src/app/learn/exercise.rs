//! An exercise on the board: a puzzle, a step of a lesson, or a second try at a mistake.

use super::source::{Picked, Source};
use crate::ai::{Fate, Level, Opponent, Verdict};
use crate::app::context::{Context, REPLY_MILLIS};
use crate::app::hint::Hint;
use crate::app::message::Sound;
use crate::app::packing::{pack, unpack};
use crate::app::participants::Participants;
use crate::app::thinker::Job;
use crate::app::turn::Turn;
use crate::coach::analysis::Advice;
use crate::coach::exercise::Aim;
use crate::coach::{Course, Question};
use crate::game::{Game, Kind, Move, Player};
use crate::notation::Fields;
use crate::words::say;
use crate::worker::protocol::Task;

const DEFENDER: Opponent = Opponent::Level(Level::Unyielding);

/// In all but the first, the solver's move is on the board, and the turn is still the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Stage {
    Asking,
    Judging,
    Defending,
    Wrong,
    Solved,
}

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
        Exercise {
            solver: game.position().mover(),
            source,
            game,
            participants,
            aim,
            stage: Stage::Asking,
            turn: Turn::new(cx),
            is_clean: true,
        }
    }

    /// A second try at the first of `mistakes`, which are indexes into `game`'s moves.
    pub fn retry(
        game: &Game,
        participants: &Participants,
        mistakes: &[usize],
        cx: &mut Context,
    ) -> Option<Exercise> {
        let (&index, later) = mistakes.split_first()?;
        let source = Source::Mistake { index, played: *game.moves().get(index)?, later: later.into() };
        Some(Exercise::new(source, game.up_to(index), participants.clone(), Aim::Keep, cx))
    }

    /// The solver's move that is on the board, and its verdict.
    pub fn judged(&self) -> Option<(Move, Verdict)> {
        let (_, step) = self.game.last_move()?;
        Some((step, self.turn.analysis.as_ref()?.verdict(step)?))
    }

    /// How the wrong move on the board is punished, unless it only wins too slowly.
    fn question(&self) -> Option<Question> {
        let (step, verdict) = self.judged()?;
        let is_punished = self.stage == Stage::Wrong && !matches!(verdict.fate(), Some(Fate::Wins(_)));
        is_punished.then(|| Question { ply: self.game.cursor() as u16 - 1, step, is_own: false })
    }

    pub fn refutation(&self) -> Option<&Course> {
        self.turn.courses.get(self.question()?)
    }

    /// Whether this is a second try, and the move on the board is the one from the game.
    pub fn repeats_mistake(&self) -> bool {
        matches!((&self.source, self.judged()), (Source::Mistake { played, .. }, Some((step, _))) if *played == step)
    }

    pub fn advice(&self) -> Option<&Advice> {
        if self.turn.is_analysed { self.turn.analysis.as_ref()?.advice.as_ref() } else { None }
    }

    pub fn person_moves(&mut self, step: Move, cx: &mut Context) {
        if self.stage == Stage::Wrong {
            self.take_back(cx);
            cx.tell(say!("move-taken-back"));
        } else if self.stage == Stage::Asking && cx.play(&mut self.game, step, &self.participants) {
            self.stage = Stage::Judging;
            self.turn.hint = Hint::Unasked;
            self.turn.hand = Kind::Drop;
            self.turn.since = cx.moment.now;
        }
    }

    pub fn take_back(&mut self, cx: &mut Context) {
        if self.stage == Stage::Wrong {
            self.game = self.game.up_to(self.game.cursor() - 1);
            self.stage = Stage::Asking;
            cx.show_afresh();
        }
    }

    pub fn show_hint(&mut self, hint: Hint, cx: &mut Context) {
        self.take_back(cx);
        if self.stage == Stage::Asking {
            self.turn.hint = hint;
            self.spoil(cx);
        }
    }

    pub fn job(&self) -> Option<Job<'_>> {
        let ticket = self.turn.ticket;
        match self.stage {
            Stage::Defending if self.turn.reply.is_none() => {
                let task =
                    Task::Move { opponent: DEFENDER.key(), seed: self.game.cursor() as u32, details: false };
                Some(Job::at_cursor(ticket, task, &self.game))
            }
            Stage::Defending => None,
            _ if self.turn.is_analysed => {
                self.turn.courses.job(self.question().as_slice(), ticket, &self.game)
            }
            Stage::Asking => Some(Job::at_cursor(ticket, Task::Judge, &self.game)),
            Stage::Judging | Stage::Wrong | Stage::Solved => {
                Some(Job { ticket, task: Task::Judge, game: &self.game, moves: self.game.cursor() - 1 })
            }
        }
    }

    pub fn next_tick(&self) -> Option<f64> {
        (self.stage == Stage::Defending && self.turn.reply.is_some())
            .then_some(self.turn.since + REPLY_MILLIS)
    }

    pub fn advance(&mut self, cx: &mut Context) {
        let analysis = self.turn.analysis.as_ref().filter(|analysis| analysis.is_complete);
        let best = analysis.and_then(|analysis| analysis.best());
        match (self.stage, best) {
            (Stage::Asking | Stage::Judging, Some(best)) => {
                if let (Aim::Win(due), Some(Fate::Wins(moves))) = (&mut self.aim, best.fate()) {
                    *due = moves;
                }
                if self.stage == Stage::Judging {
                    self.judge(best, cx);
                }
            }
            (Stage::Defending, _) if self.next_tick().is_some_and(|due| cx.moment.now >= due) => {
                self.defend(cx)
            }
            _ => {}
        }
    }

    fn judge(&mut self, best: Verdict, cx: &mut Context) {
        let is_good = |verdict: Verdict| {
            if self.repeats_mistake() {
                verdict.rank() >= best.rank()
            } else {
                self.aim.accepts(verdict, best)
            }
        };
        if !self.judged().is_some_and(|(_, verdict)| is_good(verdict)) {
            self.stage = Stage::Wrong;
            self.spoil(cx);
            cx.sound(Sound::Refusal, 250.0);
        } else if let Aim::Win(due) = &mut self.aim
            && self.game.turn().is_some()
        {
            *due = due.saturating_sub(1);
            self.stage = Stage::Defending;
        } else {
            self.finish(cx);
        }
    }

    fn defend(&mut self, cx: &mut Context) {
        let Some(reply) = self.turn.reply.take() else { return };
        if cx.play(&mut self.game, reply.step, &self.participants) {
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
    pub fn spoil(&mut self, cx: &mut Context) {
        if self.stage == Stage::Solved {
            return;
        }
        self.is_clean = false;
        if let Source::Puzzle { number, .. } = self.source {
            cx.profile.change_progress(|progress| progress.miss_puzzle(number));
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.stage = Stage::Solved;
        if self.game.turn().is_some() {
            cx.sound(Sound::Win, 300.0);
        }
        match self.source {
            Source::Puzzle { number, picked, .. } => cx.profile.change_progress(|progress| {
                progress.solve_puzzle(number);
                if let Picked::OnDay(day) = picked {
                    progress.solve_daily(day);
                }
            }),
            Source::Lesson { number, step, steps, .. } => {
                cx.profile.change_progress(|progress| progress.solve_step(number, step, steps));
            }
            Source::Mistake { .. } => {}
        }
    }

    pub fn fields(&self) -> Fields {
        let mut fields = Fields::default();
        self.source.write(&mut fields);
        pack(&mut fields, "game", &self.game, &self.participants);
        fields.add("aim", self.aim);
        fields.add("solver", self.solver);
        fields.add("stage", self.stage);
        fields.add_flag("clean", self.is_clean);
        self.turn.write(&mut fields);
        fields
    }

    pub fn restore(fields: &Fields, cx: &mut Context) -> Option<Exercise> {
        let save = unpack(fields, "game")?;
        let stage = fields.get("stage")?;
        let is_possible = match stage {
            Stage::Asking => save.game.turn().is_some(),
            Stage::Defending => save.game.turn().is_some() && save.game.cursor() > 0,
            Stage::Judging | Stage::Wrong | Stage::Solved => save.game.cursor() > 0,
        };
        let exercise = Exercise {
            source: Source::read(fields)?,
            solver: fields
                .number("solver")
                .and_then(Player::from_number)
                .unwrap_or(save.game.position().mover()),
            game: save.game,
            participants: save.participants,
            aim: fields.get("aim")?,
            stage,
            turn: Turn::read(fields, cx),
            is_clean: fields.is_on("clean"),
        };
        is_possible.then_some(exercise)
    }
}
