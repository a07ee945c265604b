//! The game being played: its moves, and taking them back.

pub(crate) mod arrival;
mod automatic;
mod keeping;
mod left;
mod mode;
mod players;
mod real;
mod result;
mod screen;
mod series;
mod standing;
mod timing;
mod view;

pub(crate) use keeping::StoredAt;
pub(crate) use left::LeftGame;
pub(crate) use mode::{Mode, Pace};
pub(crate) use standing::Standing;
pub(crate) use view::view_watching;

use crate::ai::Level;
use crate::app::context::Context;
use crate::app::forms::sides::SidesAction;
use crate::app::input::control::actions;
use crate::app::message::Sound;
use crate::app::online::{Doubt, Remote};
use crate::app::profile::games::StoredGame;
use crate::app::profile::ids::new_id;
use crate::app::profile::participants::Controller;
use crate::app::profile::save::{Origin, Save};
use crate::app::screens::parts::hint::Hint;
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::screen::Screen;
use crate::game::{Forfeit, Game, Move, Player};
use crate::notation::colour::Colour;
use crate::words::{self, say};

actions! {
    enum PlayAction {
        "rematch" => Rematch,
        "resign" => Resign,
        "move-now" => MoveNow,
        "restart" => Restart,
        "change-level" => ChangeLevel,
        "pause" => Pause,
        "step" => Step,
        "start-clock" => StartClock,
        "take-seat" => TakeSeat(colour: Colour),
        "leave-seat" => LeaveSeat,
        "catch-up" => CatchUp,
        "play-here" => PlayHere,
        "review" => Review,
        "swap-sides" => SwapSides,
        ..Sides(SidesAction),
    }
}

pub(crate) struct Play {
    pub save: Save,
    pub mode: Mode,
    pub turn: Turn,
    pub stored_at: StoredAt,
    pub standing: Standing,
    /// Whoever opens a link has not agreed to a clock yet, so it waits for their word or their move.
    pub is_clock_held: bool,
    /// A game that the player has just chosen offers nothing else to do.
    pub is_chosen: bool,
    pub remote: Remote,
    /// Online, a win is cheered only once its move has left the device.
    is_fanfare_owed: bool,
}

impl Play {
    pub fn new(mut save: Save, stored_at: StoredAt, cx: &mut Context) -> Play {
        if save.id.is_empty() {
            save.id = new_id(&mut cx.random);
        }
        cx.show_afresh();
        let mut turn = Turn::new(cx);
        turn.clock.used_millis = f64::from(save.used) * 100.0;
        Play {
            mode: Mode::of(&save),
            save,
            turn,
            stored_at,
            standing: Standing::default(),
            is_clock_held: false,
            is_chosen: false,
            remote: Remote::default(),
            is_fanfare_owed: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.save.game
    }

    pub fn store(&mut self, cx: &mut Context) {
        self.stored_at.store(&mut self.save, cx);
    }

    /// Takes in what another tab, an import or the list of games has done to the stored copy.
    pub fn notice_storage(&mut self, cx: &mut Context) {
        let Some(newer) = self.stored_at.notice(&mut self.save, cx) else { return };
        let has_news = !newer.game.is_same_line(self.game());
        let has_new_move = !self.game().moves().starts_with(newer.game.moves());
        self.save = newer;
        self.mode = Mode::of(&self.save);
        if has_news {
            self.turn = Turn::new(cx);
        }
        if has_new_move {
            cx.show_last_move(&self.save.game, &self.save.participants);
        } else if has_news {
            cx.show_afresh();
            cx.sound(Sound::Point, 0.0);
        }
    }

    /// The stored copy, if another tab or an import has changed its moves.
    pub fn newer_copy(&self, cx: &Context) -> Option<(StoredGame, Save)> {
        if self.stored_at.is_behind { cx.profile.game(self.stored_at.key.as_ref()?) } else { None }
    }

    /// Shows the game as it is stored.
    pub fn catch_up(&mut self, cx: &mut Context) {
        self.notice_storage(cx);
        if let Some((entry, stored)) = self.newer_copy(cx) {
            *self = Play::new(stored, StoredAt::of(&entry), cx);
        }
    }

    /// After a change to the moves.
    fn record_change(&mut self, cx: &mut Context) {
        self.turn = Turn::new(cx);
        self.standing = Standing::default();
        self.save.note_change(cx.moment.seconds());
        self.store(cx);
    }

    /// How many of the moves have to stay: online all, and by link all up to the last one that a friend has made.
    fn settled_moves(&self) -> usize {
        if self.mode == Mode::Online {
            return self.game().moves().len();
        }
        let is_away = |player: &Player| self.save.participants[*player].controller == Controller::Away;
        self.game().movers().iter().rposition(is_away).map_or(0, |index| index + 1)
    }

    /// Whether a move here would give up more than the last two rounds of an ordinary game.
    fn would_branch(&self) -> bool {
        let game = self.game();
        let later = game.moves().len() - game.cursor();
        let is_precious = game.outcome().is_some() || !self.save.title.is_empty();
        matches!(self.mode, Mode::Local | Mode::Real)
            && (later > 2 * usize::from(game.rules().players()) || later > 0 && is_precious)
    }

    fn has_friends_away(&self) -> bool {
        matches!(self.mode, Mode::ByLink | Mode::Online)
    }

    /// Whether the game came in a link that did not say which of its people is here.
    pub fn needs_seat(&self) -> bool {
        self.mode == Mode::ByLink && !self.save.participants.has(Controller::Here)
    }

    /// Before a move in the middle of the game. If much would be lost, the stored game stays as it is.
    fn give_up_later_moves(&mut self, cx: &mut Context) {
        if self.game().is_at_end() {
            return;
        }
        if self.would_branch() {
            self.branch(Origin::Branch, cx);
            cx.tell(say!("branched"));
        }
        let later = self.game().cursor()..self.game().moves().len();
        self.save.forget_guesses_from(later.start);
        let taken_back = later.filter(|&index| self.is_stop(index)).count().max(1);
        self.save.help.takebacks = self.save.help.takebacks.saturating_add(taken_back as u16);
    }

    fn branch(&mut self, origin: Origin, cx: &mut Context) {
        self.stored_at = StoredAt::default();
        self.save = self.save.another_try(new_id(&mut cx.random), origin);
    }

    /// Goes on from the end of `line`, which was tried in analysis of this game.
    pub fn play_on(&mut self, line: Game, cx: &mut Context) {
        let tried = &line.movers()[line.moves_shared_with(self.game())..];
        let has_moved_for_computer =
            tried.iter().any(|&mover| self.save.participants[mover].controller.opponent().is_some());
        if self.has_friends_away() || !line.continues(self.game()) {
            self.branch(Origin::Study, cx);
            self.seat(&self.save.participants.colours());
        }
        if has_moved_for_computer {
            if let Some((_, opponent)) = self.save.participants.duel()
                && self.save.counts_as().is_some()
            {
                cx.tell(say!("will-not-count", opponent = words::game::opponent(opponent)));
            }
            self.save.origin = Origin::Study;
            self.save.retry_of.clear();
        }
        self.refresh_mode();
        self.save.help.was_studied = true;
        self.save.forget_guesses_from(line.moves_shared_with(self.game()));
        self.save.game = line;
        self.record_change(cx);
    }

    /// Of the people, those with these colours are here.
    pub fn seat(&mut self, colours: &[Colour]) {
        self.save.participants.seat_here(colours);
        self.refresh_mode();
    }

    /// After a change to the seats or the origin. A game that is watched keeps its pace.
    fn refresh_mode(&mut self) {
        if !matches!(self.mode, Mode::Watching { .. }) {
            self.mode = Mode::of(&self.save);
        }
    }

    fn commit(&mut self, step: Move, cx: &mut Context) {
        self.charge_time();
        if cx.play(&mut self.save.game, step, &self.save.participants) {
            if self.mode == Mode::Online && self.game().outcome().is_some() {
                self.is_fanfare_owed = cx.take_back_fanfare();
            }
            if let Mode::Watching { pace: pace @ Pace::OneStep, .. } = &mut self.mode {
                *pace = Pace::Paused;
            }
            self.record_change(cx);
        }
    }

    pub fn follow_remote(&mut self, remote: Remote, cx: &mut Context) {
        self.remote = remote;
        if self.mode == Mode::Online {
            self.turn.clock.set(remote.turn_millis, cx.moment.now);
        }
        if remote.doubt != Some(Doubt::Unsent)
            && std::mem::take(&mut self.is_fanfare_owed)
            && self.game().forfeit().is_none()
        {
            cx.sound(Sound::Win, 0.0);
        }
    }

    pub fn refresh_standing(&mut self, cx: &Context) {
        self.standing.refresh(&self.save, &cx.profile);
    }

    pub fn games_left(&self) -> u32 {
        if let Mode::Watching { games_left, .. } = self.mode { games_left } else { 0 }
    }

    /// Whether Undo and Redo stop before the move at `index`: at a decision of a person here.
    fn is_stop(&self, index: usize) -> bool {
        let Some(&step) = self.game().moves().get(index) else { return true };
        let participants = &self.save.participants;
        !participants.has(Controller::Here)
            || step != Move::PASS && participants.is_tapped_in(self.game().movers()[index])
    }

    pub fn undo_stop(&self) -> Option<usize> {
        (0..self.game().cursor()).rev().find(|&index| self.is_stop(index))
    }

    pub fn redo_stop(&self) -> Option<usize> {
        (self.game().cursor() + 1..=self.game().moves().len()).find(|&index| self.is_stop(index))
    }

    pub fn seek(&mut self, cursor: usize, cx: &mut Context) {
        if cursor.min(self.game().moves().len()) == self.game().cursor() {
            return;
        }
        cx.seek(&mut self.save.game, cursor, &self.save.participants);
        // The clock stands still away from the last move, and is not refilled by the way back.
        self.turn = Turn { clock: self.turn.clock, ..Turn::new(cx) };
        self.set_pace(Pace::Paused);
        if self.mode != Mode::Online {
            self.stored_at.store_aside(&self.save, cx);
        }
    }

    fn set_pace(&mut self, new: Pace) {
        if let Mode::Watching { pace, .. } = &mut self.mode {
            *pace = new;
        }
    }

    pub fn pause_or_resume(&mut self, cx: &mut Context) {
        match self.mode {
            Mode::Watching { pace: Pace::Running, .. } => self.set_pace(Pace::Paused),
            Mode::Watching { .. } => {
                self.seek(usize::MAX, cx);
                self.set_pace(Pace::Running);
            }
            Mode::Local | Mode::ByLink | Mode::Online | Mode::Real => {}
        }
    }

    pub fn step(&mut self, cx: &mut Context) {
        if !self.game().is_at_end() {
            self.seek(self.game().cursor() + 1, cx);
        } else if self.game().turn().is_some() || self.games_left() > 0 {
            self.set_pace(Pace::OneStep);
        }
    }

    pub fn ask_hint(&mut self, cx: &mut Context) {
        if !self.save.allows_help() {
            cx.refuse(say!("no-help-online"));
            return;
        }
        if self.is_coached() {
            cx.profile.change_settings(|settings| settings.shows_best_move = !settings.shows_best_move);
            return;
        }
        if !self.awaits_person() {
            return;
        }
        if self.turn.hint == Hint::Unasked && self.save.is_under_way() {
            self.save.help.hints = self.save.help.hints.saturating_add(1);
            self.stored_at.store_aside(&self.save, cx);
        }
        // Whoever plays the gentlest opponents may not read yet, and needs to see the move.
        let is_beginner = self.save.participants.has_level_up_to(Level::Easy);
        self.turn.hint = if is_beginner { Hint::Move } else { self.turn.hint.next() };
    }

    /// Who can resign now. Online, that need not be the player to move.
    pub fn resigner(&self) -> Option<Player> {
        let mover = self.game().turn()?;
        if !self.game().is_at_end() || self.mode == Mode::Real {
            None
        } else if self.mode == Mode::Online {
            self.save.participants.you()
        } else {
            (self.awaits_person() && !self.game().moves().is_empty()).then_some(mover)
        }
    }

    /// The first press only asks whether it is meant.
    pub fn resign(&mut self, cx: &mut Context) {
        let Some(loser) = self.resigner() else { return };
        if !self.turn.is_asked_to_confirm {
            self.turn.is_asked_to_confirm = true;
            return;
        }
        cx.is_drawer_open = false;
        self.charge_time();
        self.save.game.give_up(loser, Forfeit::Resign);
        self.record_change(cx);
    }
}
