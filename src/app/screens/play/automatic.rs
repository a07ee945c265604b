//! What happens in a game by itself: computers' moves, passes, and a series' next game.

use fastrand::Rng;

use super::{Mode, Pace, Play};
use crate::ai::Opponent;
use crate::ai::exact::{has_downloads, is_mastered};
use crate::app::context::{Context, REPLY_MILLIS};
use crate::app::profile::save::Role;
use crate::app::profile::storage::digest;
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::screen::Screen;
use crate::app::workers::Job;
use crate::game::{Kind, Move, Player};
use crate::words::say;
use crate::worker::protocol::Task;

const BETWEEN_GAMES_MILLIS: f64 = 1200.0;

impl Play {
    /// Whether the game goes on by itself.
    fn is_live(&self) -> bool {
        self.game().is_at_end() && !matches!(self.mode, Mode::Watching { pace: Pace::Paused, .. })
    }

    /// The computer that is to move now.
    pub fn thinking(&self) -> Option<Opponent> {
        let mover = self.game().turn()?;
        let is_run_here = self.save.online.as_ref().is_none_or(|online| online.role == Role::Host);
        if self.is_live() && is_run_here { self.save.participants[mover].controller.opponent() } else { None }
    }

    /// Chance for the move after `moves` moves. It is the same after a reload, and in another tab.
    pub(super) fn luck(&self, moves: usize) -> u64 {
        digest(&format!("{} {moves} {}", self.save.id, self.save.help.takebacks))
    }

    fn move_task(&self, opponent: Opponent, moves: usize, details: bool) -> Task {
        Task::Move { opponent: opponent.key(), seed: Rng::with_seed(self.luck(moves)).u32(..), details }
    }

    pub fn move_job(&self, cx: &Context) -> Option<Job<'_>> {
        let opponent = self.thinking()?;
        let answers = &self.turn.answers;
        if answers.reply.is_some() {
            return None;
        }
        let task = if answers.is_hurried {
            Task::Guess
        } else {
            self.move_task(opponent, self.game().cursor(), cx.profile.settings.shows_details)
        };
        Some(Job::at_cursor(answers.request, task, self.game()))
    }

    /// Whether a proof is taking so long that the player may call it off.
    pub fn can_hurry(&self) -> bool {
        self.thinking() == Some(Opponent::TOP)
            && self.turn.answers.is_slow
            && !self.turn.answers.is_hurried
            && self.turn.answers.reply.is_none()
    }

    fn plays_perfectly(&self, player: Player) -> bool {
        let is_top = self.save.participants[player].controller.opponent() == Some(Opponent::TOP);
        is_top && is_mastered(self.game().position())
    }

    /// Where it plays perfectly, the top level works out its answers while the person thinks. In any other game that has a
    /// book or a network the worker fetches those, so that hints have them offline too.
    pub fn pondering_job(&self) -> Option<Job<'_>> {
        if !self.awaits_person()
            || !self.is_live()
            || self.turn.answers.is_pondered
            || !self.save.allows_help()
        {
            return None;
        }
        let position = self.game().position();
        let task = if self.plays_perfectly(position.next_player()) {
            Task::Ponder
        } else if has_downloads(position) {
            Task::Prepare
        } else {
            return None;
        };
        Some(Job::at_cursor(self.turn.answers.request, task, self.game()))
    }

    /// A hint, or else the thoughts behind the computer's move in view, where they are wanted and missing.
    pub fn side_job(&self, cx: &Context) -> Option<Job<'_>> {
        if self.turn.awaits_advice() && self.awaits_person() {
            return Some(Job::at_cursor(self.turn.answers.request, Task::Hint, self.game()));
        }
        let (mover, _) = self.game().last_move()?;
        let opponent = self.save.participants[mover].controller.opponent()?;
        let moves = self.game().cursor() - 1;
        let task = self.move_task(opponent, moves, true);
        let is_missing = cx.profile.settings.shows_details
            && self.turn.answers.details.is_none()
            && self.save.allows_help();
        is_missing.then(|| Job::after(self.turn.answers.details_request, task, self.game(), moves))
    }

    /// When the next thing that happens by itself is due: the computer's move, a pass, or a series' next game.
    fn due(&self, cx: &Context) -> Option<f64> {
        if !self.is_live() {
            return None;
        }
        let pause = match self.mode {
            Mode::Watching { pace: Pace::OneStep, .. } => 0.0,
            Mode::Watching { .. } => cx.profile.settings.speed.millis_a_move(),
            Mode::Local | Mode::ByLink | Mode::Online | Mode::Real => REPLY_MILLIS,
        };
        let wait = if self.game().turn().is_none() && self.games_left() > 0 {
            pause + BETWEEN_GAMES_MILLIS
        } else if self.turn.answers.reply.is_some() {
            pause
        } else if self.awaits_person() && self.game().position().kinds().contains(Kind::Pass) {
            2.0 * REPLY_MILLIS
        } else {
            return None;
        };
        Some(self.turn.since + wait)
    }

    pub fn next_due(&self, cx: &Context) -> Option<f64> {
        self.due(cx).into_iter().chain(self.next_clock_tick()).reduce(f64::min)
    }

    /// Drops what no longer fits the turn, also while another screen covers the game.
    pub fn tidy(&mut self, cx: &Context) {
        // Computers stand still while an earlier move is in view, and the button should say so.
        if let Mode::Watching { pace: pace @ Pace::Running, .. } = &mut self.mode
            && !self.save.game.is_at_end()
        {
            *pace = Pace::Paused;
        }
        // A hint goes with the seat that it was for.
        if !self.awaits_person() {
            self.turn.hint = Hint::Unasked;
        } else if self.is_coached() {
            self.keep_best_move_shown(cx);
        }
    }

    /// Does what is due.
    pub fn go_on(&mut self, cx: &mut Context) {
        if self.due(cx).is_none_or(|due| cx.moment.now < due) {
            return;
        }
        if self.game().turn().is_none() {
            self.rematch(cx);
        } else if let Some(choice) = self.turn.answers.reply.take() {
            // It is promised to be perfect here, but it may have been hurried, or be offline without its book.
            let mover = self.game().position().mover();
            let is_estimate = choice.verdict.is_some_and(|verdict| verdict.fate().is_none());
            let is_guess = self.turn.answers.is_hurried || is_estimate && self.plays_perfectly(mover);
            let guesser = is_guess.then(|| self.save.participants.name(mover));
            self.commit(choice.step, cx);
            if let Some(name) = guesser {
                cx.tell(say!("guessed", name = name));
            }
            if cx.profile.settings.shows_details && !choice.values.is_empty() && self.save.allows_help() {
                self.turn.answers.details = Some(choice);
            }
        } else {
            self.commit(Move::PASS, cx);
        }
    }
}
