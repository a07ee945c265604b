//! How much time each player has, and what happens when it runs out.

use std::borrow::Cow;

use fastrand::Rng;

use super::{Mode, Play};
use crate::app::context::Context;
use crate::app::message::Sound;
use crate::app::profile::clock::Timeout;
use crate::app::profile::save::Save;
use crate::app::screens::screen::Screen;
use crate::game::{Forfeit, Move, Player};
use crate::words::say;

/// The milliseconds that the player to move has for this turn.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowance {
    pub by_timer: Option<f64>,
    pub by_clock: Option<f64>,
}

impl Allowance {
    fn each(self) -> impl Iterator<Item = f64> {
        self.by_timer.into_iter().chain(self.by_clock)
    }

    /// `None` for a turn that is not timed.
    pub fn least(self) -> Option<f64> {
        self.each().reduce(f64::min)
    }
}

impl Save {
    /// The milliseconds on a person's game clock as the turn in view begins.
    pub fn time_of(&self, player: Player) -> Option<f64> {
        let clock = self.clock?;
        if self.participants[player].controller.opponent().is_some() {
            return None;
        }
        let movers = &self.game.movers()[..self.game.cursor()];
        let mut millis = f64::from(clock.minutes) * 60_000.0;
        let mut is_first_turn = true;
        for (index, &mover) in movers.iter().enumerate() {
            if mover != player {
                continue;
            }
            millis -= f64::from(self.spent.get(index).copied().unwrap_or(0)) * 100.0;
            let next = movers.get(index + 1).copied().or(self.game.position().turn());
            if next.is_some_and(|next| next != player) {
                if !is_first_turn {
                    millis += f64::from(clock.increment) * 1000.0;
                }
                is_first_turn = false;
            }
        }
        if self.game.turn().is_none() && self.game.position().turn() == Some(player) {
            millis -= f64::from(self.spent.get(movers.len()).copied().unwrap_or(0)) * 100.0;
        }
        let has_run_out =
            matches!(self.game.forfeit(), Some((loser, Forfeit::Time | Forfeit::Silence)) if loser == player);
        if has_run_out && self.game.is_at_end() {
            // The turn took all of the timer, or all that was left.
            millis -= self.timer.map_or(millis, |timer| f64::from(timer.seconds) * 1000.0);
        }
        Some(millis.max(0.0))
    }

    pub fn allowance(&self) -> Allowance {
        let Some(mover) = self.game.turn() else { return Allowance::default() };
        // A first move is off the game clock, and online off the timer too: a friend may not have come yet.
        let has_begun = self.game.movers().contains(&mover);
        let is_person = self.participants[mover].controller.opponent().is_none();
        let timer = if is_person && (has_begun || self.online.is_none()) { self.timer } else { None };
        Allowance {
            by_timer: timer.map(|timer| f64::from(timer.seconds) * 1000.0),
            by_clock: if has_begun { self.time_of(mover) } else { None },
        }
    }
}

impl Play {
    /// The game as the clocks see it. Online they go on, whichever move is in view.
    pub fn timed_save(&self) -> Cow<'_, Save> {
        let mut save = Cow::Borrowed(&self.save);
        if self.mode == Mode::Online && !self.game().is_at_end() {
            save.to_mut().game.seek(usize::MAX);
        }
        save
    }

    /// Nothing, unless this turn is against the clock on this device.
    pub fn allowance(&self) -> Allowance {
        let is_timed_here = self.mode == Mode::Online || self.game().is_at_end() && self.awaits_person();
        if is_timed_here && !self.stored_at.is_behind {
            self.timed_save().allowance()
        } else {
            Allowance::default()
        }
    }

    pub(super) fn next_clock_tick(&self) -> Option<f64> {
        self.allowance().each().filter_map(|millis| self.turn.clock.next_tick(millis)).reduce(f64::min)
    }

    /// Online the time is kept elsewhere, and never stops. Otherwise it runs only while the player is looking at the game.
    fn wind_clock(&mut self, is_attended: bool, cx: &mut Context) {
        if self.mode == Mode::Online {
            return;
        }
        if is_attended && self.allowance().least().is_some() && !self.is_clock_held {
            self.turn.clock.run(true, cx.moment.now);
        } else {
            self.stop_clock(cx);
        }
    }

    /// The time that the turn has taken is stored, since the player may be leaving the game.
    pub fn stop_clock(&mut self, cx: &mut Context) {
        if self.turn.clock.is_running() && self.mode != Mode::Online {
            self.turn.clock.run(false, cx.moment.now);
            self.save.used = (self.turn.clock.used_millis / 100.0) as u32;
            self.stored_at.store_aside(&self.save, cx);
        }
    }

    pub fn run_clock(&mut self, is_attended: bool, cx: &mut Context) {
        self.wind_clock(is_attended, cx);
        let allowance = self.allowance();
        let clock = self.turn.clock;
        let is_used_up = |allowed: Option<f64>| allowed.is_some_and(|millis| clock.seconds_left(millis) == 0);
        let is_own_turn =
            self.timed_save().game.turn().is_some_and(|mover| self.save.participants.is_here(mover));
        if !clock.is_running() || !is_own_turn || !is_used_up(allowance.least()) {
            return;
        }
        self.seek(usize::MAX, cx);
        let goes_on = !is_used_up(allowance.by_clock)
            && self.save.timer.is_some_and(|timer| timer.timeout == Timeout::Move);
        let moves: Vec<Move> = self.game().position().legal_moves().collect();
        match Rng::with_seed(self.luck(self.game().cursor())).choice(moves) {
            Some(step) if goes_on => {
                self.commit(step, cx);
                cx.tell(say!("time-ran-out"));
            }
            _ => {
                self.save.game.give_up(self.game().position().mover(), Forfeit::Time);
                self.record_change(cx);
                cx.sound(Sound::Loss, 0.0);
            }
        }
        self.wind_clock(is_attended, cx);
    }

    /// Before a move, or resigning: takes its time off the game clock.
    pub(super) fn charge_time(&mut self) {
        if self.save.clock.is_some() {
            let millis = self.allowance().by_clock.map_or(0.0, |_| self.turn.clock.used_millis);
            self.save.spent.resize(self.game().cursor(), 0);
            self.save.spent.push((millis / 100.0) as u32);
        }
    }
}
