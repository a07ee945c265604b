//! The game in progress: people's and computers' moves, undo, the timer, and keeping it stored.

use super::hint::Hint;
use super::series::Series;
use super::study::Study;
use crate::ai::coach::Advice;
use crate::ai::protocol::Answer;
use crate::ai::{Choice, Level, Opponent};
use crate::app::clock::Clock;
use crate::app::context::Context;
use crate::app::message::Sound;
use crate::app::storage::{Kept, Record, SPEEDS, Save, Slot};
use crate::app::thinker::{Job, Want};
use crate::game::{Game, Kind, Move, Player};

/// How long after a move the computer's reply is shown at the earliest, so that the eye can follow.
pub(super) const REPLY_MILLIS: f64 = 450.0;
const BETWEEN_GAMES_MILLIS: f64 = 1200.0;

pub(crate) struct Play {
    pub save: Save,
    slot: Slot,
    pub study: Study,
    pub series: Series,
    /// Of the position in view, and when it appeared.
    stamp: u32,
    shown_since: f64,
    pub(super) clock: Clock,
    /// The computer's move, until it is time to show it.
    held: Option<Choice>,
    /// The last computer move's player and thoughts.
    pub(super) details: Option<(Player, Choice)>,
    pub(super) is_paused: bool,
    takes_one_step: bool,
    /// Whether another tab has taken this game further, so that the timer here means nothing.
    is_left_behind: bool,
    pub(super) hint: Hint,
    pub(super) advice: Option<Advice>,
    /// The record against this opponent, once the game is in it.
    pub(super) record: Option<(Opponent, Record)>,
}

impl Play {
    pub fn new(save: Save, slot: Slot, cx: &mut Context) -> Play {
        let mut play = Play {
            save,
            slot,
            study: Study::default(),
            series: Series::default(),
            stamp: 0,
            shown_since: 0.0,
            clock: Clock::default(),
            held: None,
            details: None,
            is_paused: false,
            takes_one_step: false,
            is_left_behind: false,
            hint: Hint::Unasked,
            advice: None,
            record: None,
        };
        cx.animation = None;
        play.look_afresh(cx);
        play
    }

    /// The game on the board: the real one, unless moves are being tried.
    pub fn game(&self) -> &Game {
        self.study.trial.as_ref().unwrap_or(&self.save.game)
    }

    pub fn key(&self) -> Option<&str> {
        self.slot.as_ref().map(|entry| entry.key.as_str())
    }

    /// Forgets all that was about the last position.
    pub(super) fn look_afresh(&mut self, cx: &mut Context) {
        (self.stamp, self.shown_since) = (cx.stamp(), cx.moment.now);
        (self.held, self.hint, self.advice, self.study.analysis) = (None, Hint::Unasked, None, None);
    }

    /// Stores the game, and makes it the one that the page opens with.
    pub fn keep(&mut self, cx: &mut Context) {
        let save = &mut self.save;
        if self.slot.is_some()
            || !save.game.moves().is_empty()
            || !save.title.is_empty()
            || save.side.is_some()
        {
            if save.date == 0 {
                save.date = (cx.moment.date / 1000.0) as u64;
            }
            if cx.storage.keep(save, &mut self.slot, &mut cx.random) == Kept::Apart {
                cx.note = "This game went on differently in another tab. Both are in Saved games.".into();
            }
        }
        cx.storage.set_current(save, &self.slot);
    }

    pub fn notice_other_tabs(&mut self, cx: &mut Context) {
        if cx.storage.was_overwritten(&self.save, &self.slot) {
            self.keep(cx);
        }
        self.is_left_behind =
            self.slot.as_ref().is_some_and(|seen| cx.storage.entry(seen.key.clone()).as_ref() != Some(seen));
    }

    /// After a change to the real game's moves.
    pub(super) fn record_change(&mut self, cx: &mut Context) {
        self.look_afresh(cx);
        (self.clock, self.save.date, self.is_left_behind) = (Clock::default(), 0, false);
        self.study.forget_review(cx);
        if let Some(outcome) = self.save.game.outcome() {
            self.count(outcome, cx);
        }
        self.keep(cx);
    }

    /// Leaves the stored game as it is, and goes on as a new one.
    pub(super) fn branch(&mut self) {
        (self.slot, self.record) = (None, None);
        (self.save.id, self.save.title) = Default::default();
    }

    /// Whether a move here would give up more than the last two rounds of an ordinary game.
    fn would_lose_much(&self) -> bool {
        let game = &self.save.game;
        let later = game.moves().len() - game.cursor();
        later > 2 * usize::from(game.rules().players())
            || later > 0 && (game.outcome().is_some() || !self.save.title.is_empty())
    }

    /// Whether a person can move on the board now, for real or as a try.
    pub fn awaits_person(&self) -> bool {
        self.game().turn().is_some_and(|player| {
            self.is_trying() || self.save.cast.is_person(player) && !self.is_away(player)
        })
    }

    /// Whether a move now would only be tried. Against the computer, the live position is always played.
    pub(super) fn is_trying(&self) -> bool {
        let (game, cast) = (&self.save.game, &self.save.cast);
        let is_live = game.is_at_end() && (1..cast.0.len()).contains(&cast.people_count());
        self.study.trial.is_some() || self.study.is_open() && !is_live
    }

    pub fn person_moves(&mut self, step: Move, cx: &mut Context) {
        if self.game().turn().is_none() {
            cx.refuse(&"the game is over. Choose Rematch to play again");
        } else if self.is_trying() {
            self.try_move(step, cx);
        } else if self.awaits_person() {
            if self.would_lose_much() && self.save.game.position().check(step).is_ok() {
                self.branch();
            }
            self.commit(step, cx);
        } else if let Some(friend) = self.save.game.turn().filter(|&player| self.is_away(player)) {
            cx.refuse(&format_args!(
                "it is {}’s turn. Send the game, and open the link that comes back",
                self.save.cast.name(friend)
            ));
        } else if !self.save.game.is_at_end() {
            cx.refuse(&"this was the computer’s move. Choose Undo or Redo to reach your turn");
        }
    }

    fn commit(&mut self, step: Move, cx: &mut Context) {
        if cx.play(&mut self.save.game, step, &self.save.cast) {
            self.takes_one_step = false;
            self.record_change(cx);
        }
    }

    fn is_live(&self) -> bool {
        let is_studied = self.study.trial.is_some() || self.study.is_reviewing;
        self.save.game.is_at_end() && !is_studied && (!self.is_paused || self.takes_one_step)
    }

    /// The computer that is to move now.
    pub(super) fn thinking(&self) -> Option<Opponent> {
        self.save.cast.member(self.save.game.turn().filter(|_| self.is_live())?).seat
    }

    pub fn job(&self) -> Option<Job> {
        match self.thinking() {
            Some(opponent) if self.held.is_none() => Some(Job(Want::Move(opponent), self.stamp)),
            _ if self.hint != Hint::Unasked && self.advice.is_none() => Some(Job(Want::Hint, self.stamp)),
            _ => self.study.job(self.game(), self.stamp),
        }
    }

    /// The game that `job` is about.
    pub fn job_game(&self) -> String {
        let is_review = matches!(self.job(), Some(Job(Want::Review, _)));
        if is_review {
            crate::notation::write(&self.save.game)
        } else {
            crate::notation::write_to_cursor(self.game())
        }
    }

    pub fn hear(&mut self, answer: Answer, is_final: bool) {
        match answer {
            Answer::Move(choice) => self.held = Some(choice),
            Answer::Hint(advice) => self.advice = Some(advice),
            other => self.study.hear(other, is_final),
        }
    }

    /// When the next thing that happens by itself is due: a held move, a pass, or a series' next game.
    fn due(&self, cx: &Context) -> Option<f64> {
        let (game, is_watched) = (&self.save.game, self.save.cast.people_count() == 0);
        let pause = if is_watched { SPEEDS[cx.settings.speed].1 } else { REPLY_MILLIS };
        let wait = match game.turn() {
            _ if !self.is_live() => return None,
            None => (self.series.games_left > 0).then_some(pause + BETWEEN_GAMES_MILLIS)?,
            Some(_) if self.held.is_some() && self.takes_one_step => 0.0,
            Some(_) if self.held.is_some() => pause,
            Some(_) => (game.position().kinds().contains(Kind::Pass) && self.thinking().is_none())
                .then_some(2.0 * REPLY_MILLIS)?,
        };
        Some(self.shown_since + wait)
    }

    pub fn next_tick(&self, cx: &Context) -> Option<f64> {
        self.due(cx).into_iter().chain(self.clock.next_tick()).reduce(f64::min)
    }

    /// Does what is due. The timer runs only while `is_attended`.
    pub fn advance(&mut self, is_attended: bool, cx: &mut Context) {
        if self.due(cx).is_some_and(|due| cx.moment.now >= due) {
            match (self.save.game.turn(), self.held.take()) {
                (None, _) => self.rematch(cx),
                (Some(player), Some(choice)) => {
                    self.commit(choice.step, cx);
                    self.details = Some((player, choice));
                }
                (Some(_), None) => self.commit(Move::PASS, cx),
            }
        }
        let Some(timer) = self.save.timer else { return };
        let is_timed = |play: &Play| {
            is_attended && !play.is_left_behind && play.is_live() && play.awaits_person() && !play.is_trying()
        };
        self.clock.run(is_timed(self), cx.moment.now);
        if self.clock.millis_left(timer) == 0.0 && is_timed(self) {
            let moves: Vec<Move> = self.save.game.position().legal_moves().collect();
            if let Some(step) = cx.random.choice(moves).filter(|_| !timer.loses) {
                self.commit(step, cx);
                cx.note = "Time ran out, so a move was played at random.".into();
            } else {
                self.save.game.time_out();
                self.record_change(cx);
                cx.sound(Sound::Loss, 0.0);
            }
            self.clock.run(is_timed(self), cx.moment.now);
        }
    }

    pub fn stop_clock(&mut self, now: f64) {
        self.clock.run(false, now);
    }

    /// Where Undo or Redo leads: to a person's own decision, or in study to the very next move.
    pub(super) fn neighbour(&self, is_forward: bool) -> Option<usize> {
        let (game, cast) = (self.game(), &self.save.cast);
        let stops_everywhere =
            self.study.is_open() && self.is_trying() || self.study.is_reviewing || cast.people_count() == 0;
        let is_stop = |&cursor: &usize| {
            let is_decision = |step: &Move| {
                let mover = game.movers()[cursor];
                *step != Move::PASS && cast.is_person(mover) && !self.is_away(mover)
            };
            stops_everywhere || game.moves().get(cursor).is_none_or(is_decision)
        };
        if is_forward {
            (game.cursor() + 1..=game.moves().len()).find(is_stop)
        } else {
            (0..game.cursor()).rev().find(is_stop)
        }
    }

    pub(super) fn seek(&mut self, cursor: usize, cx: &mut Context) {
        cx.seek(self.study.trial.as_mut().unwrap_or(&mut self.save.game), cursor, &self.save.cast);
        self.look_afresh(cx);
        if self.study.trial.is_none() {
            self.is_paused = self.save.cast.people_count() == 0;
            self.keep(cx);
        }
    }

    pub fn act(&mut self, action: &str, value: &str, cx: &mut Context) {
        match action {
            "undo" | "redo" => {
                self.neighbour(action == "redo").into_iter().for_each(|cursor| self.seek(cursor, cx))
            }
            "seek" if value == "end" => self.seek(usize::MAX, cx),
            "seek" => value.parse().into_iter().for_each(|cursor| self.seek(cursor, cx)),
            "hint" if self.awaits_person() => {
                if self.hint == Hint::Unasked && !self.is_trying() && self.save.game.outcome().is_none() {
                    self.save.hints = self.save.hints.saturating_add(1);
                    self.keep(cx);
                }
                // Whoever plays Easy may not read yet, and needs to see the move.
                let is_beginner =
                    self.save.cast.0.iter().any(|member| member.seat == Some(Opponent::Level(Level::Easy)));
                self.hint = if is_beginner { Hint::Move } else { self.hint.next() };
            }
            "play-here" => {
                self.save.side = None;
                self.keep(cx);
            }
            "rematch" => self.rematch(cx),
            "restart" => self.start_over(self.save.cast.clone(), self.series.clone(), cx),
            "change-level" => self.take_suggestion(cx),
            "pause" if self.is_paused => {
                self.seek(usize::MAX, cx);
                self.is_paused = false;
            }
            "step" if !self.game().is_at_end() => self.seek(self.game().cursor() + 1, cx),
            "pause" | "step" => {
                (self.is_paused, self.takes_one_step) = (self.save.cast.people_count() == 0, action == "step")
            }
            _ => self.study_action(action, cx),
        }
    }
}
