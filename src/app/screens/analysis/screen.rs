//! Analysis as a screen.

use super::editing::LinesAction;
use super::{Analysis, Subject, view};
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::input::actions::ToolAction;
use crate::app::input::control::actions;
use crate::app::page::view::View;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::explanation::ExplanationScreen;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::screens::shared::Shared;
use crate::app::workers::{Job, Reply};
use crate::game::Move;
use crate::worker::protocol::Task;

actions! {
    enum AnalysisAction {
        "return" => Return,
        "keep-trial" => PlayOn,
        "show-why" => ShowWhy,
        "practise" => Practise,
        ..Lines(LinesAction),
    }
}

impl Screen for Analysis {
    type Action = AnalysisAction;

    fn name(&self) -> &'static str {
        "analysis"
    }

    fn shown(&self) -> Shown<'_> {
        Shown::of(&self.line, &self.participants)
    }

    fn view(&self, view: &mut View, hovered: Option<Move>, _cx: &Context) -> Tools {
        view::view(view, self, hovered)
    }

    fn resume(&mut self, cx: &mut Context) -> bool {
        let tree = self.notebook.tree();
        if !tree.starts_like(&self.line) || !tree.starts_like(&self.base) {
            return false;
        }
        if !tree.game_through(tree.nearest(self.line.moves())).moves().starts_with(self.line.moves()) {
            self.show_node(self.node(), cx);
        }
        true
    }

    fn is_about_play(&self) -> bool {
        !self.subject.owns_main_line()
    }

    fn lets_play_go_on(&self) -> bool {
        self.is_following()
    }

    fn act(&mut self, action: AnalysisAction, cx: &mut Context) -> Option<Command> {
        match action {
            AnalysisAction::Return => self.drop_tries(cx),
            AnalysisAction::PlayOn if self.can_play_on() => {
                let line = self.line.up_to(self.line.cursor());
                if self.notebook.tree().nodes().len() == 1 + line.moves().len() {
                    // The game will have every move that was tried.
                    self.tries.remove(cx);
                }
                if self.subject.is_of_play() {
                    return Some(Command::PlayOn(line.into()));
                }
                return Some(Command::Play(Save::new(line, self.participants.clone(), Origin::Study).into()));
            }
            AnalysisAction::PlayOn => {}
            AnalysisAction::ShowWhy => {
                let explanation = ExplanationScreen::new(self.shown(), self.question()?, cx)?;
                return Some(Command::Open(explanation.into()));
            }
            AnalysisAction::Practise => return self.can_be_practised().then_some(Command::Practise),
            AnalysisAction::Lines(action) => self.edit(action, cx),
        }
        None
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        if action == ToolAction::Hint && self.awaits_person() {
            self.turn.hint = self.turn.hint.next();
        } else if let Some(cursor) = action.target(&self.line) {
            self.seek(cursor, cx);
        }
    }

    fn is_stepped_through(&self) -> bool {
        true
    }

    /// A study stays open, and only its verdicts are switched.
    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        if self.subject != Subject::Study {
            return Some(Command::Close);
        }
        self.is_quiet = !self.is_quiet;
        self.turn = Turn::new(cx);
        None
    }

    fn awaits_person(&self) -> bool {
        self.line.turn().is_some()
    }

    fn person_moves(&mut self, step: Move, cx: &mut Context) {
        let cursor = self.line.cursor();
        if self.line.moves().get(cursor) == Some(&step) {
            self.seek(cursor + 1, cx);
            return;
        }
        // A pass is no choice, so it is played along with the move before or after it.
        let mut line = self.line.clone();
        while line.play(Move::PASS).is_ok() {}
        if cx.play(&mut line, step, &self.participants) {
            while line.play(Move::PASS).is_ok() {}
            self.add_line(&line, cx);
        }
    }

    fn turn(&self) -> Option<&Turn> {
        Some(&self.turn)
    }

    fn turn_mut(&mut self) -> Option<&mut Turn> {
        Some(&mut self.turn)
    }

    fn shared(&self) -> Option<Shared> {
        let mut shared = Shared::to_look_at(&self.line, &self.participants);
        shared.is_tried = self.has_tries() || self.subject.owns_main_line();
        shared.study_version = self.notebook.version();
        if self.notebook.is_saved() || self.notebook.has_side_lines() {
            shared.study = Some(self.notebook.study().clone());
        }
        Some(shared)
    }

    fn advance(&mut self, played: &Save, cx: &mut Context) {
        self.follow(played, cx);
        self.catch_up(cx);
        self.keep_tries(played, cx);
        self.note_marks();
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        let answers = &self.turn.answers;
        let goes_on = self.line.turn().is_some();
        let task = if goes_on && self.turn.awaits_advice() {
            Task::Hint
        } else if self.is_quiet {
            return None;
        } else if goes_on && !answers.is_analysed {
            Task::Analyse
        } else if self.subject != Subject::Openings {
            return self.marks.job(&self.base);
        } else if goes_on && !answers.is_explored {
            Task::Explore
        } else {
            return None;
        };
        Some(Job::at_cursor(answers.request, task, &self.line))
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        self.turn.answers.hear(reply);
        self.marks.hear(reply);
    }

    fn marks(&self, scene: &mut Scene, hovered: Option<Move>) {
        view::marks(scene, self, hovered);
    }

    fn has_verdicts(&self) -> bool {
        true
    }

    fn verdicts(&self) -> Option<&crate::coach::analysis::Analysis> {
        self.turn.answers.analysis.as_ref()
    }
}
