//! The game being played, as a screen.

use super::{Mode, Play, PlayAction, view};
use crate::app::board::scene::Scene;
use crate::app::context::Context;
use crate::app::forms::sides;
use crate::app::input::actions::ToolAction;
use crate::app::page::view::View;
use crate::app::profile::participants::Controller;
use crate::app::screens::analysis::{Analysis, Subject};
use crate::app::screens::copy::BoardCopy;
use crate::app::screens::parts::marks;
use crate::app::screens::parts::panel::Tools;
use crate::app::screens::parts::turn::Turn;
use crate::app::screens::review::Review;
use crate::app::screens::screen::{Command, Screen, Shown};
use crate::app::workers::Job;
use crate::game::Move;
use crate::words::say;

impl Screen for Play {
    type Action = PlayAction;

    fn name(&self) -> &'static str {
        "play"
    }

    fn shown(&self) -> Shown<'_> {
        Shown::of(self.game(), &self.save.participants)
    }

    fn view(&self, view: &mut View, _hovered: Option<Move>, cx: &Context) -> Tools {
        view::view(view, self, cx)
    }

    fn is_about_play(&self) -> bool {
        true
    }

    fn lets_play_go_on(&self) -> bool {
        true
    }

    fn act(&mut self, action: PlayAction, cx: &mut Context) -> Option<Command> {
        // What these change is under the drawer.
        if matches!(
            action,
            PlayAction::Restart
                | PlayAction::Rematch
                | PlayAction::ChangeLevel
                | PlayAction::LeaveSeat
                | PlayAction::PlayHere
        ) {
            cx.is_drawer_open = false;
        }
        match action {
            PlayAction::Review if !self.save.allows_help() => cx.refuse(say!("no-help-online")),
            PlayAction::Review => {
                self.note_help(cx);
                return Some(Command::OpenAlone(Review::new(&self.save).into()));
            }
            PlayAction::Rematch if self.mode == Mode::Real => {
                return Some(Command::OpenAlone(BoardCopy::new(&self.save).into()));
            }
            PlayAction::SwapSides if self.mode == Mode::Real => {
                self.save.participants.swap_sides();
                self.reseat(cx);
            }
            PlayAction::Sides(action) if self.mode == Mode::Real => {
                sides::change(&mut self.save.participants, self.save.game.rules(), action);
                self.reseat(cx);
            }
            PlayAction::Rematch if self.game().outcome().is_some() => self.rematch(cx),
            PlayAction::Resign => self.resign(cx),
            PlayAction::MoveNow => self.turn.answers.is_hurried |= self.can_hurry(),
            PlayAction::Restart if !matches!(self.mode, Mode::Online | Mode::Real) => self.restart(cx),
            PlayAction::ChangeLevel => self.take_suggestion(cx),
            PlayAction::Pause => self.pause_or_resume(cx),
            PlayAction::Step if matches!(self.mode, Mode::Watching { .. }) => self.step(cx),
            PlayAction::StartClock => self.is_clock_held = false,
            PlayAction::TakeSeat(colour) if self.needs_seat() => {
                self.seat(&[colour]);
                self.store(cx);
            }
            PlayAction::LeaveSeat if self.mode == Mode::ByLink => {
                self.seat(&[]);
                self.stored_at.store_aside(&self.save, cx);
            }
            PlayAction::CatchUp => self.catch_up(cx),
            PlayAction::PlayHere if self.mode == Mode::ByLink => {
                self.seat(&self.save.participants.colours());
                self.stored_at.store_aside(&self.save, cx);
            }
            PlayAction::Rematch
            | PlayAction::Restart
            | PlayAction::Step
            | PlayAction::TakeSeat(_)
            | PlayAction::LeaveSeat
            | PlayAction::SwapSides
            | PlayAction::Sides(_)
            | PlayAction::PlayHere => {}
        }
        None
    }

    fn use_tool(&mut self, action: ToolAction, cx: &mut Context) {
        let target = match action {
            ToolAction::Hint => {
                self.ask_hint(cx);
                None
            }
            ToolAction::Undo => self.undo_stop(),
            ToolAction::Redo => self.redo_stop(),
            ToolAction::Seek(cursor) => Some(cursor),
        };
        if let Some(cursor) = target {
            self.seek(cursor, cx);
        }
    }

    fn analyse(&mut self, cx: &mut Context) -> Option<Command> {
        if !self.save.allows_help() {
            cx.refuse(say!("no-help-online"));
            return None;
        }
        let analysis = Analysis::new(Subject::Play, self.game(), &self.save.participants, cx);
        Some(Command::OpenAsHelp(analysis.into()))
    }

    /// The player has opened something that can give verdicts on this game.
    fn note_help(&mut self, cx: &mut Context) {
        if self.save.is_under_way() && !self.save.help.was_studied {
            self.save.help.was_studied = true;
            self.stored_at.store_aside(&self.save, cx);
        }
    }

    fn awaits_person(&self) -> bool {
        let game = self.game();
        let is_settled = game.cursor() < self.settled_moves() || game.outcome().is_some();
        game.turn().is_some_and(|player| self.save.participants.is_tapped_in(player))
            && !(self.has_friends_away() && is_settled)
    }

    fn person_moves(&mut self, step: Move, cx: &mut Context) {
        let Some(mover) = self.game().turn() else {
            cx.refuse(say!("game-is-over"));
            return;
        };
        let participants = &self.save.participants;
        if self.awaits_person() {
            if cx.allows(self.game(), step, participants) {
                self.is_clock_held = false;
                self.give_up_later_moves(cx);
                self.commit(step, cx);
            }
        } else if self.has_friends_away() && !self.game().is_at_end() {
            cx.refuse(say!("move-was-answered"));
        } else if self.needs_seat() {
            cx.refuse(say!("seat-first"));
        } else if self.mode == Mode::Online {
            cx.refuse(say!("wait-for", name = participants.name(mover)));
        } else if participants[mover].controller == Controller::Away {
            cx.refuse(say!("friend-to-move", name = participants.name(mover)));
        } else if !self.game().is_at_end() && matches!(self.mode, Mode::Local | Mode::Real) {
            cx.refuse(say!("computer-moved-here"));
        }
    }

    fn turn(&self) -> Option<&Turn> {
        Some(&self.turn)
    }

    fn turn_mut(&mut self) -> Option<&mut Turn> {
        Some(&mut self.turn)
    }

    fn job(&self, cx: &Context) -> Option<Job<'_>> {
        self.side_job(cx).or_else(|| self.pondering_job())
    }

    fn marks(&self, scene: &mut Scene, _hovered: Option<Move>) {
        if !self.is_coached() {
            marks::hint(scene, self.turn.hint, self.turn.answers.advice.as_ref(), self.game().position());
        }
        if self.mode == Mode::Real {
            self.point(scene);
        }
    }

    fn has_verdicts(&self) -> bool {
        self.mode == Mode::Real
    }

    fn is_bare(&self) -> bool {
        self.mode == Mode::Real
    }

    fn allows_threats(&self) -> bool {
        self.save.allows_help()
    }

    fn celebrates(&self) -> bool {
        self.remote.doubt.is_none()
    }
}
