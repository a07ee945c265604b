//! An exercise as a screen.

use super::{Exercise, Stage, view};
use crate::ai::{Fate, Opponent};
use crate::app::board::scene::Scene;
use crate::app::context::{Context, REPLY_MILLIS};
use crate::app::input::actions::ToolAction;
use crate::app::input::control::actions;
use crate::app::learn::choice::ExerciseRequest;
use crate::app::learn::source::{Drill, Source};
use crate::app::message::Effect;
use crate::app::page::view::View;
use crate::app::profile::daily::Mark;
use crate::app::profile::save::Save;
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::explanation::ExplanationScreen;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::screens::shared::Shared;
use crate::app::workers::Job;
use crate::coach::exercise::Aim;
use crate::game::{Kind, Move};
use crate::words::say;
use crate::worker::protocol::Task;

/// A child is given time to see the two threats, before one is blocked.
const LOOKING_MILLIS: f64 = 1500.0;

actions! {
    enum ExerciseAction {
        "next" => Next,
        "show-why" => ShowWhy,
    }
}

impl Screen for Exercise {
    type Action = ExerciseAction;

    fn name(&self) -> &'static str {
        "exercise"
    }

    fn shown(&self) -> Shown<'_> {
        Shown::of(&self.game, &self.participants)
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, cx: &Context) -> Tools {
        view::view(view, self, cx)
    }

    fn resume(&mut self, _cx: &mut Context) -> bool {
        let goes_on = self.game.turn().is_some();
        let has_move = self.game.cursor() > self.start;
        let fits_stage = match self.stage {
            Stage::Proving | Stage::Asking => goes_on,
            Stage::Defending => goes_on && has_move,
            Stage::Judging | Stage::Wrong | Stage::Solved => has_move,
        };
        fits_stage && self.source.played().is_none_or(|step| step.column < self.game.rules().size().width)
    }

    fn act(&mut self, action: ExerciseAction, cx: &mut Context) -> Option<Command> {
        match (action, &self.source) {
            (ExerciseAction::ShowWhy, _) => {
                Some(Command::Open(ExplanationScreen::new(self.shown(), self.question()?, cx)?.into()))
            }
            (ExerciseAction::Next, Source::Mistake { game, later, .. }) => {
                cx.effects.push(Effect::FocusBoard);
                match Exercise::retry(game, &self.participants, later, Aim::Keep, cx) {
                    Some(next) => Some(Command::Replace(next.into())),
                    None => Some(Command::Close),
                }
            }
            (ExerciseAction::Next, Source::WonGame { .. }) => {
                cx.effects.push(Effect::FocusBoard);
                Some(self.next_round(cx).map_or(Command::Close, |next| Command::Replace(next.into())))
            }
            (ExerciseAction::Next, Source::Line(drill)) if self.is_to_be_repeated() => {
                let as_if_taught = Source::Line(Drill { known: Some(0), ..drill.clone() });
                Some(Command::Exercise(ExerciseRequest::After(as_if_taught)))
            }
            (ExerciseAction::Next, Source::Line(drill)) if self.stage != Stage::Solved => {
                // A line that is skipped while it is being taught is not then asked from memory.
                let skipped = Source::Line(Drill { known: None, ..drill.clone() });
                Some(Command::Exercise(ExerciseRequest::After(skipped)))
            }
            (ExerciseAction::Next, source) => Some(Command::Exercise(ExerciseRequest::After(source.clone()))),
        }
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        match action {
            ToolAction::Undo => self.take_back(cx),
            ToolAction::Hint => self.show_hint(cx),
            ToolAction::Redo | ToolAction::Seek(_) => {}
        }
    }

    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        self.note_help(cx);
        Some(Command::Open(Analysis::new(Subject::Position, &self.game, &self.participants, cx).into()))
    }

    fn note_help(&mut self, cx: &mut Context) {
        self.spoil(Mark::Hint, cx);
    }

    fn awaits_person(&self) -> bool {
        self.stage == Stage::Asking
    }

    fn person_moves(&mut self, step: Move, cx: &mut Context) {
        if self.stage == Stage::Wrong {
            let is_the_same = self.game.last_move().is_some_and(|(_, wrong)| wrong == step);
            self.take_back(cx);
            if is_the_same {
                cx.tell(say!("move-taken-back"));
                return;
            }
        }
        if self.stage == Stage::Asking && cx.play(&mut self.game, step, &self.participants) {
            self.stage = Stage::Judging;
            self.turn.hint = Hint::Unasked;
            self.turn.hand = Kind::Drop;
            self.turn.since = cx.moment.now;
            self.follow_course(step, cx);
        }
    }

    fn turn(&self) -> Option<&Turn> {
        Some(&self.turn)
    }

    fn turn_mut(&mut self) -> Option<&mut Turn> {
        Some(&mut self.turn)
    }

    fn shared(&self) -> Option<Shared> {
        let mut shared = Shared::to_look_at(&self.game, &self.participants);
        if let Source::Puzzle { number, .. } = self.source {
            shared.puzzle = Some(number);
        }
        Some(shared)
    }

    fn advance(&mut self, _played: &Save, cx: &mut Context) {
        let analysis = self.turn.answers.complete_analysis();
        let best = analysis.and_then(|analysis| analysis.best());
        match (self.stage, best) {
            (Stage::Proving, _) if self.source != Source::Shared => self.prove_win(cx),
            (Stage::Proving, _) => {
                if let Some(Ok(aim)) = analysis.and_then(|analysis| analysis.puzzle_aim(self.game.position()))
                {
                    self.aim = aim;
                    self.stage = Stage::Asking;
                }
            }
            (Stage::Asking | Stage::Judging, Some(best)) => {
                if let (Aim::Win(due), Some(Fate::Wins(moves))) = (&mut self.aim, best.fate()) {
                    *due = moves;
                }
                // A draw will not do, so the task must say so.
                if self.aim == Aim::Keep && best.is_win() && matches!(self.source, Source::Mistake { .. }) {
                    self.aim = Aim::KeepWin;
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

    fn next_tick(&self) -> Option<f64> {
        let pause = if self.is_for_children() { LOOKING_MILLIS } else { REPLY_MILLIS };
        (self.stage == Stage::Defending && self.reply().is_some()).then_some(self.turn.since + pause)
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        let request_id = self.turn.answers.request;
        match self.stage {
            Stage::Defending if self.reply().is_none() => {
                let seed = self.seed.wrapping_add(self.game.cursor() as u32);
                let task = Task::Move { opponent: Opponent::TOP.key(), seed, details: false };
                Some(Job::at_cursor(request_id, task, &self.game))
            }
            Stage::Defending if self.drill().is_none() => None,
            // A plan is its own proof, so only a move that leaves it has to be judged.
            Stage::Asking | Stage::Defending | Stage::Solved if self.rule().is_some() => None,
            _ if self.turn.answers.is_analysed => None,
            Stage::Proving | Stage::Asking => Some(Job::at_cursor(request_id, Task::Judge, &self.game)),
            Stage::Judging | Stage::Defending | Stage::Wrong | Stage::Solved => {
                Some(Job::after(request_id, Task::Judge, &self.game, self.game.cursor() - 1))
            }
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        view::marks(scene, self);
    }

    fn allows_threats(&self) -> bool {
        false
    }

    fn celebrates(&self) -> bool {
        true
    }
}
