//! The pointer and the keyboard on the board.

use crate::app::board::reading::{describe_board, describe_cell};
use crate::app::input::actions::{BoardAction, PageAction, ToolAction, Zoom};
use crate::app::input::control::{Action, Control};
use crate::app::input::shortcut::Shortcut;
use crate::app::message::{Effect, Phase, Pointer};
use crate::app::screens::screen::Shown;
use crate::app::state::App;
use crate::game::{Cell, Kind, Kinds, Move};
use crate::words::say;

const ZOOM_STEP: f64 = 1.6;

impl App {
    /// Whether the press of a column is no wish to move there.
    pub(super) fn is_stray_on_board(&mut self, control: &Control, clicks: i32) -> bool {
        if !BoardAction::of(control).is_some_and(|action| action.is_move()) {
            return false;
        }
        let ends_drag = std::mem::take(&mut self.camera.swallows_click);
        // In the editor, the pointer has painted already.
        clicks > 0 && (ends_drag || self.screens.game().is_none())
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        match action {
            BoardAction::Column(column) | BoardAction::Pop(column) if column >= self.aim.size.width => {}
            BoardAction::Column(column) => {
                self.aim.cell.column = column;
                if self.screens.game().is_none() {
                    self.screens.top_mut().paint(self.aim.cell, true, &mut self.cx);
                    self.read_cell();
                } else {
                    self.person_moves(self.aimed_move());
                }
            }
            BoardAction::Pop(column) if self.screens.game().is_some() => {
                self.aim.cell.column = column;
                self.person_moves(Move::pop(column));
            }
            BoardAction::Pop(_) => {}
            BoardAction::Special(kind) => self.pick_up(kind),
            BoardAction::Zoom(zoom) => self.zoom(zoom),
        }
    }

    fn person_moves(&mut self, step: Move) {
        let before = self.cx.positions_shown;
        if let Some(command) = self.screens.top_mut().hand_over(step, &mut self.cx) {
            self.obey(command);
        }
        if self.tries_in_analysis()
            && let Shown { game: Some(game), participants, .. } = self.screens.shown()
        {
            if !self.cx.allows(game, step, participants) {
                return;
            }
            self.analyse();
        }
        self.screens.top_mut().person_moves(step, &mut self.cx);
        if self.cx.positions_shown != before {
            self.aim.is_reading = false;
            self.cx.is_drawer_open = false;
            if !self.cx.profile.settings.has_played {
                self.cx.profile.change_settings(|settings| settings.has_played = true);
            }
        }
    }

    /// Whether the screen only shows its game, so that a move is tried in analysis.
    fn tries_in_analysis(&self) -> bool {
        self.screens.game().is_some() && self.screens.top().turn().is_none()
    }

    fn offered(&self) -> Kinds {
        self.screens.game().map(|game| game.position().kinds()).unwrap_or_default()
    }

    /// Takes a special disc in hand, or puts it back.
    fn pick_up(&mut self, kind: Kind) {
        if !kind.is_special() || !self.offered().contains(kind) || !self.awaits_person() {
            return;
        }
        if self.tries_in_analysis() {
            self.analyse();
        }
        if let Some(turn) = self.screens.top_mut().turn_mut() {
            turn.hand = if turn.hand == kind { Kind::Drop } else { kind };
        }
    }

    fn landing(&self, column: u8) -> Option<Cell> {
        self.screens.game()?.position().landing(column)
    }

    fn zoom(&mut self, zoom: Zoom) {
        let last_move = self.screens.game().and_then(|game| game.position().last_cell());
        let about = match last_move {
            _ if self.aim.is_reading => self.aim.cell,
            Some(cell) if !self.aim.is_shown => cell,
            _ => self.landing(self.aim.cell.column).unwrap_or(self.aim.cell),
        };
        let factor = match zoom {
            Zoom::In => ZOOM_STEP,
            Zoom::Out => 1.0 / ZOOM_STEP,
            Zoom::Fit => 0.0,
        };
        self.camera.zoom(factor, about);
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        if self.dialog.is_some() && pointer.phase != Phase::Leave {
            return;
        }
        let is_editing = self.screens.game().is_none();
        let cell_before = self.camera.layout.cell;
        let is_free = self.camera.point(pointer, !is_editing);
        let layout = self.camera.layout;
        let column = layout.column_at(pointer.x);
        // A tap that zoomed in was meant for a column, so it shows where the disc would land.
        if pointer.phase == Phase::Up
            && layout.cell != cell_before
            && let Some(landing) = column.and_then(|column| self.landing(column))
        {
            self.camera.follow_row(landing);
            self.cx.tell(say!("zoomed-in"));
        }
        self.aim.is_reading = false;
        self.aim.is_shown = false;
        if let Some(column) = column
            && pointer.phase != Phase::Leave
            && !pointer.is_touch
        {
            self.aim.is_shown = true;
            self.aim.cell.column = column;
        }
        if is_free
            && is_editing
            && let Some(cell) = layout.cell_at(pointer.x, pointer.y)
        {
            self.screens.top_mut().paint(cell, pointer.phase == Phase::Down, &mut self.cx);
        }
    }

    pub(super) fn press_key(&mut self, shortcut: Shortcut) {
        if self.dialog.is_some() {
            return;
        }
        let column = self.aim.cell.column;
        match shortcut {
            Shortcut::Do(control) => self.act(&control),
            Shortcut::Arrow(way) if self.screens.top().is_stepped_through() && !self.aim.is_reading => {
                self.step(way)
            }
            Shortcut::Arrow(columns) | Shortcut::Across(columns) => self.move_aim(columns, 0),
            Shortcut::Dismiss if self.aim.is_reading => self.aim.is_reading = false,
            Shortcut::Dismiss if self.cx.is_drawer_open => self.cx.is_drawer_open = false,
            Shortcut::Dismiss if self.screens.top().is_stepped_through() => {
                self.act(&PageAction::Leave.into())
            }
            Shortcut::Dismiss => {}
            // The first key up or down reads the cell that it is on.
            Shortcut::Up(rows) => self.move_aim(0, if self.aim.is_reading { rows } else { 0 }),
            Shortcut::PlayAimed => self.press(BoardAction::Column(column).into(), 0),
            Shortcut::PopAimed => self.act(&BoardAction::Pop(column).into()),
            Shortcut::PlayColumn(column) => {
                self.cx.notices.pass();
                let kind =
                    if self.offered() == Kinds::of(Kind::Pop) { Kind::Pop } else { self.aimed_move().kind };
                self.aim.cell.column = column.min(self.aim.size.width - 1);
                self.cx.effects.push(Effect::FocusBoard);
                self.person_moves(Move { kind, column });
            }
            Shortcut::ReadBoard => {
                let shown = self.screens.shown();
                self.aim.say(describe_board(shown.board, column, shown.participants));
            }
        }
    }

    pub(super) fn turn_wheel(&mut self, pixels: f64, x: f64, y: f64) {
        if self.camera.can_zoom() {
            self.camera.wheel(pixels, x, y);
        } else if self.screens.top().is_stepped_through() && self.dialog.is_none() {
            let way = self.camera.wheel_step(pixels);
            self.step(way);
        }
    }

    /// One move on or back, by the sign of `way`.
    fn step(&mut self, way: i8) {
        if way == 0 {
            return;
        }
        // The pointer may rest on a column, whose words would hide those of the move.
        self.aim.is_shown = false;
        let tool = if way > 0 { ToolAction::Redo } else { ToolAction::Undo };
        self.act(&tool.into());
    }

    fn read_cell(&mut self) {
        self.aim.is_reading = true;
        let words = describe_cell(&self.scene(self.cx.moment.now), self.aim.cell);
        self.aim.say(words);
        self.camera.follow(self.aim.cell);
    }

    fn move_aim(&mut self, right: i8, up: i8) {
        self.aim.shift(right, up);
        self.aim.is_shown = true;
        // Whoever aims means the Enter that follows.
        self.last_press = None;
        self.cx.effects.push(Effect::FocusBoard);
        if right == 0 || self.aim.is_reading || self.screens.game().is_none() {
            self.read_cell();
        } else {
            self.camera.follow(self.landing(self.aim.cell.column).unwrap_or(self.aim.cell));
        }
    }
}
