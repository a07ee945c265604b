//! The story of a game, moment by moment, and the coach's verdict on each of its moves.

mod view;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::input::actions::ToolAction;
use crate::app::input::control::actions;
use crate::app::page::view::View;
use crate::app::profile::participants::{Controller, Participants};
use crate::app::profile::save::Save;
use crate::app::profile::settings::Wording;
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::exercise::Exercise;
use crate::app::screens::explanation::ExplanationScreen;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::Question;
use crate::coach::exercise::Aim;
use crate::coach::flaw::Flaw;
use crate::coach::report::Report;
use crate::coach::review::Reviewed;
use crate::coach::story::{Moment, Story};
use crate::game::{Game, Move, Player};
use crate::worker::protocol::{Answer, Task};

actions! {
    enum ReviewAction {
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
    /// The indexes of the moves that are not judged, since they may never have been played so.
    guessed: BTreeSet<usize>,
    /// It comes before the report, which takes longer.
    #[serde(skip)]
    story: Option<Story>,
    #[serde(skip)]
    report: Option<Report>,
    /// How many moves are done, until the story is in.
    #[serde(skip)]
    progress: u16,
    /// Whether it keeps to what a beginner can use.
    #[serde(skip)]
    is_brief: bool,
    /// Whether the player, or the first moment, has chosen the position in view.
    is_placed: bool,
    /// Whether a mistake has been tried again.
    is_retried: bool,
    #[serde(skip)]
    request_id: RequestId,
}

impl Review {
    pub fn new(save: &Save) -> Review {
        Review {
            game: save.game.clone(),
            participants: save.participants.clone(),
            guessed: save.guessed.clone(),
            story: None,
            report: None,
            progress: 0,
            is_brief: false,
            is_placed: false,
            is_retried: false,
            request_id: RequestId::default(),
        }
    }

    /// What is being read stays as it is, even if the work has had to begin again.
    fn take_story(&mut self, story: &Story) {
        self.story.get_or_insert_with(|| story.clone().without(&self.guessed));
    }

    fn moments(&self) -> Vec<&Moment> {
        let reader = self.participants.you();
        let mut moments = match &self.story {
            Some(story) if self.is_brief => story.moments_for_beginner(reader),
            Some(story) => story.moments(reader),
            None => Vec::new(),
        };
        // Where the last chance was also the last move, it tells the end as well.
        moments.dedup_by_key(|moment| moment.ply);
        moments
    }

    fn moment(&self) -> Option<&Moment> {
        self.moments().into_iter().find(|moment| moment.ply == self.game.cursor())
    }

    fn next_moment(&self) -> Option<&Moment> {
        self.moments().into_iter().find(|moment| moment.ply > self.game.cursor())
    }

    fn verdict_on(&self, index: usize) -> Option<&Reviewed> {
        if self.guessed.contains(&index) { None } else { self.report.as_ref()?.review.0.get(index) }
    }

    fn is_last_move_guessed(&self) -> bool {
        self.game.cursor().checked_sub(1).is_some_and(|index| self.guessed.contains(&index))
    }

    /// The verdict on the move that led to the position in view.
    fn last_move(&self) -> Option<&Reviewed> {
        self.verdict_on(self.game.cursor().checked_sub(1)?)
    }

    /// What is wrong with that move, unless a moment has something else to say of it.
    fn flaw(&self) -> Option<&Flaw> {
        if let Some(moment) = self.moment() {
            return moment.flaw();
        }
        if self.is_last_move_guessed() {
            return None;
        }
        let flaws = &self.report.as_ref()?.flaws;
        flaws.iter().find(|(index, _)| index + 1 == self.game.cursor()).map(|(_, flaw)| flaw)
    }

    /// What "Show why" shows: a flaw's proof, or how the move in view wins.
    fn question(&self) -> Option<Question> {
        let (_, step) = self.game.last_move()?;
        let index = self.game.cursor() - 1;
        if let Some(flaw) = self.flaw() {
            return Some(flaw.question(index));
        }
        self.game.turn()?;
        let is_own = self.last_move()?.played.1.leaning() >= 0;
        Some(Question { ply: index as u16, step, is_own })
    }

    /// Why the better move works, where "Show why" shows something else.
    fn better_question(&self) -> Option<Question> {
        let flaw = self.flaw()?;
        let question = flaw.better_question(self.game.cursor().checked_sub(1)?);
        let is_lost_anyway = self.last_move()?.best.1.leaning() < 0;
        if is_lost_anyway || Some(question) == self.question() { None } else { Some(question) }
    }

    fn explain(&self, question: Option<Question>, cx: &mut Context) -> Option<Command> {
        Some(Command::Open(ExplanationScreen::new(self.shown(), question?, cx)?.into()))
    }

    fn seek(&mut self, cursor: usize, cx: &mut Context) {
        self.is_placed = true;
        cx.seek(&mut self.game, cursor, &self.participants);
    }

    /// The indexes of the moves to try again, if the one in view is a mistake: that, and the story's later ones.
    /// Nobody is seated as their opponent.
    fn mistakes(&self) -> Vec<usize> {
        let is_own =
            |player: Player| self.participants.is_here(player) || !self.participants.has(Controller::Here);
        if self.game.turn().is_none() && self.flaw().is_none() {
            return self.mistakes_of_loss();
        }
        if self.flaw().is_none() || !self.game.last_move().is_some_and(|(player, _)| is_own(player)) {
            return Vec::new();
        }
        let mut mistakes = vec![self.game.cursor() - 1];
        for moment in self.moments() {
            if moment.ply > self.game.cursor() && moment.flaw().is_some() && is_own(moment.player) {
                mistakes.push(moment.ply - 1);
            }
        }
        mistakes
    }

    /// At the end of a lost game: all of the reader's, in the order of the game.
    fn mistakes_of_loss(&self) -> Vec<usize> {
        let (Some(story), Some(reader)) = (&self.story, self.participants.you()) else { return Vec::new() };
        if self.is_brief || !story.has_lost(Some(reader)) {
            return Vec::new();
        }
        let mut mistakes = story.mistakes(reader);
        mistakes.sort_unstable();
        mistakes
    }

    fn retry(&mut self, cx: &mut Context) -> Option<Command> {
        // A beginner has been shown one danger, so any move that meets it is right.
        let is_defence = self.is_brief && self.flaw()?.reply.is_some();
        let aim = if is_defence { Aim::Defend } else { Aim::Keep };
        let exercise = Exercise::retry(&self.game, &self.participants, &self.mistakes(), aim, cx)?;
        self.is_retried = true;
        Some(Command::Open(exercise.into()))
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

    fn view(&self, view: &mut View, _hovered: Option<Move>, _cx: &Context) -> Tools {
        view::view(view, self)
    }

    fn is_about_play(&self) -> bool {
        true
    }

    fn act(&mut self, action: ReviewAction, cx: &mut Context) -> Option<Command> {
        match action {
            ReviewAction::NextMoment => {
                // Without the story there is no next moment yet, but the review is not done.
                self.story.as_ref()?;
                let Some(next) = self.next_moment() else { return Some(Command::Close) };
                self.seek(next.ply, cx);
                cx.is_drawer_open = false;
                None
            }
            ReviewAction::ShowWhy => self.explain(self.question(), cx),
            ReviewAction::ShowBetter => self.explain(self.better_question(), cx),
            ReviewAction::Retry => self.retry(cx),
        }
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        if let Some(cursor) = action.target(&self.game) {
            self.seek(cursor, cx);
        }
    }

    fn is_stepped_through(&self) -> bool {
        true
    }

    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        let mut analysis = Analysis::new(Subject::Review, &self.game, &self.participants, cx);
        if let Some(report) = &self.report {
            analysis.marks.take_report(self.game.moves(), report);
        }
        Some(Command::Open(analysis.into()))
    }

    /// A tap on the tick means the better move, and not the other player's reply in that column.
    fn hand_over(&mut self, step: Move, cx: &mut Context) -> Option<Command> {
        if self.flaw()?.better == step { self.retry(cx) } else { None }
    }

    fn awaits_person(&self) -> bool {
        self.game.turn().is_some()
    }

    /// Goes to the first moment as soon as it is known.
    fn advance(&mut self, _played: &Save, cx: &mut Context) {
        self.is_brief = match cx.profile.settings.wording {
            Wording::Auto => self.participants.suit_a_beginner(),
            Wording::Short => true,
            Wording::Full => false,
        };
        if !self.is_placed
            && let Some(first) = self.moments().first()
        {
            self.seek(first.ply, cx);
        }
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        if self.report.is_some() {
            return None;
        }
        Some(Job::after(self.request_id, Task::Review, &self.game, self.game.moves().len()))
    }

    fn works_when_covered(&self) -> bool {
        true
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        match &reply.answer {
            _ if reply.id != self.request_id => {}
            Answer::Progress(moves) => self.progress = *moves,
            Answer::Story(story) => self.take_story(story),
            Answer::Review(report) => {
                self.take_story(&report.story);
                self.report = Some((**report).clone());
            }
            _ => {}
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        view::marks(scene, self);
    }
}
