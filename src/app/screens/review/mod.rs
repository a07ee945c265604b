//! A game gone through move by move, with the coach's verdict on each.

mod view;

use serde::{Deserialize, Serialize};

use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::input::actions::ToolAction;
use crate::app::input::control::actions;
use crate::app::message::Effect;
use crate::app::page::element::Id;
use crate::app::page::view::View;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::Save;
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::exercise::Exercise;
use crate::app::screens::explanation::ExplanationScreen;
use crate::app::screens::parts::explanations::Explanations;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::Question;
use crate::coach::review::{Review as Findings, Reviewed};
use crate::game::{Game, Move};
use crate::worker::protocol::{Answer, Task};

actions! {
    enum ReviewAction {
        "review" => Close,
        "next-moment" => NextMoment,
        "show-why" => ShowWhy,
        "show-better" => ShowBetter,
        "retry" => Retry,
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Review {
    pub game: Game,
    pub participants: Participants,
    #[serde(skip)]
    pub findings: Option<Findings>,
    /// How many moves are done, until the findings are in.
    #[serde(skip)]
    pub progress: u16,
    #[serde(skip)]
    pub explanations: Explanations,
    /// The indexes of the moves that tell the game's story.
    #[serde(skip)]
    pub moments: Vec<usize>,
    /// Whether the player, or the first moment, has chosen the position in view.
    is_placed: bool,
    #[serde(skip)]
    request_id: RequestId,
}

impl Review {
    pub fn new(game: &Game, participants: &Participants) -> Review {
        Review {
            game: game.clone(),
            participants: participants.clone(),
            findings: None,
            progress: 0,
            explanations: Explanations::default(),
            moments: Vec::new(),
            is_placed: false,
            request_id: RequestId::default(),
        }
    }

    /// How the move at `index` is punished, and why the better one works.
    fn questions(&self, index: usize) -> [Option<Question>; 2] {
        let Some(entry) = self.findings.as_ref().and_then(|findings| findings.0.get(index)) else {
            return [None; 2];
        };
        [entry.refutation(index), entry.improvement(index)]
    }

    pub fn questions_in_view(&self) -> [Option<Question>; 2] {
        self.game.cursor().checked_sub(1).map_or([None; 2], |index| self.questions(index))
    }

    /// What is said and drawn of the move in view. Beside a short win that it missed, its punishment is left out.
    pub fn punishment(&self) -> Option<Question> {
        if self.last_move()?.is_mainly_a_missed_win() { None } else { self.questions_in_view()[0] }
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        self.is_placed = true;
        cx.seek(&mut self.game, cursor, &self.participants);
    }

    /// After the last comes the first again.
    pub fn next_moment(&self) -> Option<usize> {
        let later = self.moments.iter().find(|&&index| index >= self.game.cursor());
        later.or(self.moments.first()).copied().filter(|index| index + 1 != self.game.cursor())
    }

    /// The verdict on the move that led to the position in view.
    pub fn last_move(&self) -> Option<&Reviewed> {
        self.findings.as_ref()?.0.get(self.game.cursor().checked_sub(1)?)
    }

    /// The moves to try again: the mistakes made here, or anyone's where nobody is here. The last one
    /// up to the position in view comes first.
    pub fn mistakes(&self) -> Vec<usize> {
        let mut mistakes = Vec::new();
        let Some(findings) = &self.findings else { return mistakes };
        for (index, entry) in findings.0.iter().enumerate() {
            let is_own = self.participants.is_here(entry.player) || !self.participants.has(Controller::Here);
            let is_in_view = index + 1 == self.game.cursor();
            if (is_own || is_in_view) && (entry.mark().is_mistake() || entry.hastens_loss()) {
                mistakes.push(index);
            }
        }
        let first = mistakes.iter().rposition(|&index| index < self.game.cursor());
        mistakes.rotate_left(first.unwrap_or(0));
        mistakes
    }
}

impl Screen for Review {
    type Action = ReviewAction;

    fn name(&self) -> &'static str {
        "review"
    }

    fn shown(&self) -> Shown<'_> {
        Shown::of(&self.game, &self.participants)
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, cx: &Context) -> Tools {
        view::view(view, self, cx)
    }

    fn is_about_play(&self) -> bool {
        true
    }

    fn act(&mut self, action: ReviewAction, cx: &mut Context) -> Option<Command> {
        let [refutation, improvement] = self.questions_in_view();
        match action {
            ReviewAction::Close => Some(Command::Close),
            ReviewAction::NextMoment => {
                self.seek(self.next_moment()? + 1, cx);
                cx.effects.push(Effect::Reveal(Id::Top));
                cx.is_drawer_open = false;
                None
            }
            ReviewAction::ShowWhy => {
                ExplanationScreen::show_why(refutation.or(improvement), &self.explanations, self.shown(), cx)
            }
            ReviewAction::ShowBetter => {
                ExplanationScreen::show_why(improvement, &self.explanations, self.shown(), cx)
            }
            ReviewAction::Retry => {
                let exercise = Exercise::retry(&self.game, &self.participants, &self.mistakes(), cx)?;
                Some(Command::Open(exercise.into()))
            }
        }
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        if let Some(cursor) = action.target(&self.game) {
            self.seek(cursor, cx);
        }
    }

    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        Some(Command::Open(Analysis::new(Subject::Review, &self.game, &self.participants, cx).into()))
    }

    fn awaits_person(&self) -> bool {
        self.game.turn().is_some()
    }

    /// Goes to the first moment as soon as it is known.
    fn advance(&mut self, _played: &Save, cx: &mut Context) {
        if !self.is_placed
            && let Some(first) = self.moments.first()
        {
            self.seek(first + 1, cx);
        }
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        if self.findings.is_none() {
            let moves = self.game.moves().len();
            return Some(Job::after(self.request_id, Task::Review, &self.game, moves));
        }
        // The move in view comes first. The moments are then ready when Next is pressed.
        let mut wanted = Vec::new();
        for index in self.game.cursor().checked_sub(1).iter().chain(&self.moments) {
            wanted.extend(self.questions(*index).into_iter().flatten());
        }
        self.explanations.job(&wanted, self.request_id, &self.game)
    }

    fn works_when_covered(&self) -> bool {
        true
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        match &reply.answer {
            _ if reply.id != self.request_id => {}
            Answer::Progress(moves) => self.progress = *moves,
            Answer::Review(findings) => {
                self.moments = findings.moments(self.participants.you(), self.participants.suit_a_beginner());
                self.moments.retain(|&index| index < self.game.moves().len());
                self.findings = Some(findings.clone());
            }
            Answer::Explanation(question, explanation) => self.explanations.add(*question, explanation),
            _ => {}
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        view::marks(scene, self);
    }
}
