//! An explanation on the board: its line to step through, and a game against the coach to try it out.

mod view;

use serde::{Deserialize, Serialize};

use crate::ai::Opponent;
use crate::app::board::scene::Scene;
use crate::app::context::{Context, REPLY_MILLIS};
use crate::app::input::actions::ToolAction;
use crate::app::input::control::actions;
use crate::app::message::Effect;
use crate::app::page::view::View;
use crate::app::profile::participants::Participants;
use crate::app::profile::save::Save;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::workers::{Job, Reply, RequestId};
use crate::coach::rule::Clause;
use crate::coach::{Explanation, Plan, Question};
use crate::game::{Game, Move, Player};
use crate::worker::protocol::{Answer, Task};

const MILLIS_A_STEP: f64 = 900.0;

actions! {
    enum ExplanationAction {
        "run-line" => RunLine,
        "play-out" => PlayOut(side: Player),
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Mode {
    Stepping,
    /// The line plays by itself.
    Running,
    /// The player has this side, and the coach the others.
    PlayingOut(Player),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ExplanationScreen {
    pub question: Question,
    /// How many moves of the game were really played. The later ones are imagined.
    real_moves: usize,
    /// After a reload, it is asked for again.
    #[serde(skip)]
    pub explanation: Option<Explanation>,
    pub game: Game,
    pub participants: Participants,
    pub mode: Mode,
    pub turn: Turn,
    #[serde(skip)]
    request_id: RequestId,
}

/// How the position in view stands to the plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// There is none, or it has not begun.
    Outside,
    /// With the plan's latest move, if it has made one.
    Following(Option<(Move, Clause)>),
    /// Its player has moved otherwise than this.
    Left(Move),
}

impl ExplanationScreen {
    /// It opens on the real position, and plays the line from there. `None` if the question does not fit `shown`.
    pub fn new(shown: Shown, question: Question, cx: &mut Context) -> Option<ExplanationScreen> {
        let real = shown.game?;
        let mut game = real.up_to(question.ply.into());
        game.position().check(question.step).ok()?;
        let is_played = real.cursor() > game.cursor() && real.moves()[game.cursor()] == question.step;
        if is_played {
            game.play(question.step).ok()?;
        }
        Some(ExplanationScreen {
            question,
            explanation: None,
            real_moves: game.cursor(),
            game,
            participants: shown.participants.clone(),
            mode: Mode::Running,
            turn: Turn::new(cx),
            request_id: RequestId::default(),
        })
    }

    /// The position before the move that was asked about.
    pub fn start(&self) -> usize {
        self.question.ply.into()
    }

    /// Where the line has come to its tactic or its plan.
    pub fn point(&self) -> usize {
        self.start() + self.explanation.as_ref().map_or(0, |explanation| explanation.moves.len())
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.explanation.as_ref()?.plan()
    }

    fn is_at_plan(&self) -> bool {
        self.plan().is_some() && self.game.cursor() == self.point()
    }

    /// Puts the coach's own line on the board.
    fn lay_out(&mut self, cursor: usize) {
        let Some(explanation) = &self.explanation else { return };
        self.game = self.game.up_to(self.start());
        for &step in explanation.moves.iter().chain(&explanation.sequel) {
            if self.game.play(step).is_err() {
                break;
            }
        }
        self.game.seek(cursor);
    }

    pub fn standing(&self) -> Standing {
        let Some(explanation) = &self.explanation else { return Standing::Outside };
        let Some(plan) = explanation.plan() else { return Standing::Outside };
        let played = self.game.moves().get(self.start()..self.game.cursor()).unwrap_or_default();
        let Some(since) = played.strip_prefix(&explanation.moves[..]) else { return Standing::Outside };
        let mut position = self.game.up_to(self.point()).position().clone();
        let mut latest = None;
        for &step in since {
            if position.mover() == explanation.player {
                latest = plan.rule.choose(&position);
                if let Some((planned, _)) = latest
                    && planned != step
                {
                    return Standing::Left(planned);
                }
            }
            position.play_legal(step);
        }
        Standing::Following(latest)
    }

    /// The plan's move in the position in view, if it is the plan's turn.
    pub fn planned(&self) -> Option<(Move, Clause)> {
        let is_due = self.game.turn()? == self.explanation.as_ref()?.player
            && matches!(self.standing(), Standing::Following(_));
        if is_due { self.plan()?.rule.choose(self.game.position()) } else { None }
    }

    fn awaits_coach(&self) -> bool {
        matches!((self.mode, self.game.turn()), (Mode::PlayingOut(side), Some(mover)) if mover != side)
    }

    /// In a game against the coach, Undo goes back to the player's own turn.
    pub fn undo_stop(&self) -> Option<usize> {
        let mut earlier = self.start()..self.game.cursor();
        match self.mode {
            Mode::PlayingOut(side) => earlier
                .rfind(|&index| self.game.movers()[index] == side && self.game.moves()[index] != Move::PASS),
            Mode::Stepping | Mode::Running => earlier.next_back(),
        }
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        let cursor = cursor.max(self.start());
        cx.seek(&mut self.game, cursor, &self.participants);
        match self.mode {
            Mode::PlayingOut(_) => self.game.truncate(),
            Mode::Stepping | Mode::Running => self.mode = Mode::Stepping,
        }
        self.turn = Turn::new(cx);
    }

    pub fn run_or_pause(&mut self, cx: &mut Context) {
        if self.game.is_at_end() && self.explanation.is_some() {
            self.lay_out(self.real_moves);
            cx.show_afresh();
        }
        self.mode = if self.mode == Mode::Running { Mode::Stepping } else { Mode::Running };
        self.turn = Turn::new(cx);
    }

    /// From where the plan begins or, without one, from just after the move.
    pub fn play_out(&mut self, side: Player, cx: &mut Context) {
        if self.explanation.is_some() && self.game.rules().seats().any(|seat| seat == side) {
            self.lay_out(if self.plan().is_some() { self.point() } else { self.start() + 1 });
            self.game.truncate();
            self.mode = Mode::PlayingOut(side);
            self.turn = Turn::new(cx);
            cx.show_afresh();
        }
    }

    /// The move that is made without the player, once its time has come.
    fn next_move(&self) -> Option<Move> {
        match self.mode {
            Mode::Stepping => None,
            Mode::Running => self.game.moves().get(self.game.cursor()).copied(),
            Mode::PlayingOut(_) if self.game.position().check(Move::PASS).is_ok() => Some(Move::PASS),
            Mode::PlayingOut(_) if !self.awaits_coach() => None,
            Mode::PlayingOut(_) => match self.planned() {
                Some((step, _)) => Some(step),
                None => self.turn.answers.reply.as_ref().map(|reply| reply.step),
            },
        }
    }
}

impl Screen for ExplanationScreen {
    type Action = ExplanationAction;

    fn name(&self) -> &'static str {
        "explanation"
    }

    fn shown(&self) -> Shown<'_> {
        Shown::of(&self.game, &self.participants)
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, _cx: &Context) -> Tools {
        view::view(view, self)
    }

    fn resume(&mut self, _cx: &mut Context) -> bool {
        self.start() <= self.game.cursor()
            && self.game.up_to(self.start()).position().check(self.question.step).is_ok()
    }

    fn act(&mut self, action: ExplanationAction, cx: &mut Context) -> Option<Command> {
        match action {
            ExplanationAction::RunLine => self.run_or_pause(cx),
            ExplanationAction::PlayOut(side) => {
                self.play_out(side, cx);
                cx.is_drawer_open = false;
                cx.effects.push(Effect::FocusBoard);
            }
        }
        None
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        if action == ToolAction::Hint && self.awaits_person() {
            self.turn.hint = Hint::Move;
        }
        let target = if action == ToolAction::Undo { self.undo_stop() } else { action.target(&self.game) };
        if let Some(cursor) = target {
            self.seek(cursor, cx);
        }
    }

    fn is_stepped_through(&self) -> bool {
        !matches!(self.mode, Mode::PlayingOut(_))
    }

    fn awaits_person(&self) -> bool {
        self.game.turn().is_some() && !self.awaits_coach()
    }

    /// A move on the board takes that side, from the position in view.
    fn person_moves(&mut self, step: Move, cx: &mut Context) {
        let side = self.game.position().mover();
        if !self.awaits_coach() && cx.play(&mut self.game, step, &self.participants) {
            self.mode = Mode::PlayingOut(side);
            self.turn = Turn::new(cx);
        }
    }

    fn turn(&self) -> Option<&Turn> {
        Some(&self.turn)
    }

    fn turn_mut(&mut self) -> Option<&mut Turn> {
        Some(&mut self.turn)
    }

    fn advance(&mut self, _played: &Save, cx: &mut Context) {
        let Some(step) = self.next_move() else { return };
        if self.next_tick().is_none_or(|due| cx.moment.now < due) {
            return;
        }
        if self.mode == Mode::Running {
            self.seek(self.game.cursor() + 1, cx);
            // It stops where the plan begins, so that there is time to read it.
            if !self.game.is_at_end() && !self.is_at_plan() {
                self.mode = Mode::Running;
            }
        } else {
            cx.play(&mut self.game, step, &self.participants);
            self.turn = Turn::new(cx);
        }
    }

    fn next_tick(&self) -> Option<f64> {
        self.next_move()?;
        Some(self.turn.since + if self.mode == Mode::Running { MILLIS_A_STEP } else { REPLY_MILLIS })
    }

    fn job(&self, _cx: &Context) -> Option<Job<'_>> {
        if self.explanation.is_none() {
            return Some(Job::after(self.request_id, Task::Explain(self.question), &self.game, self.start()));
        }
        let task = if self.awaits_coach() && self.next_move().is_none() {
            Task::Move { opponent: Opponent::TOP.key(), seed: self.game.cursor() as u32, details: false }
        } else if self.awaits_person() && self.turn.awaits_advice() && self.planned().is_none() {
            Task::Hint
        } else {
            return None;
        };
        Some(Job::at_cursor(self.turn.answers.request, task, &self.game))
    }

    fn hear(&mut self, reply: &Reply, _cx: &mut Context) {
        self.turn.answers.hear(reply);
        if reply.id == self.request_id
            && let Answer::Explanation(_, explanation) = &reply.answer
        {
            self.explanation = Some(explanation.clone());
            if !matches!(self.mode, Mode::PlayingOut(_)) {
                self.lay_out(self.game.cursor());
                // A plan that begins at once is there to be read.
                if self.mode == Mode::Running && (self.game.is_at_end() || self.is_at_plan()) {
                    self.mode = Mode::Stepping;
                }
            }
        }
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        view::marks(scene, self);
    }
}
