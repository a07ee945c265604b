//! The pointer and the keyboard on the board.

use super::App;
use super::board::{describe_board, describe_cell};
use super::message::{Effect, Phase, Pointer};
use super::screens::Screen;
use crate::game::{Cell, Kind, Kinds, Move, Size};

/// A further click of one run is part of a double click for this long.
const DOUBLE_CLICK_MILLIS: f64 = 600.0;

/// Where the next move would go, and of which kind it would be.
#[derive(Clone, Debug)]
pub(super) struct Aim {
    pub cell: Cell,
    pub kind: Kind,
    /// Whether a mouse or the keyboard is on the board, so that the aim is shown.
    pub is_shown: bool,
    /// Whether the keyboard is going over the cells one by one.
    pub is_reading: bool,
    /// What a screen reader is told of the cell.
    pub reading: String,
    size: Size,
    clicked_at: f64,
}

impl Default for Aim {
    fn default() -> Aim {
        let (cell, size) = (Cell::new(Size::STANDARD.width / 2, 0), Size::STANDARD);
        Aim {
            cell,
            kind: Kind::Drop,
            is_shown: false,
            is_reading: false,
            reading: String::new(),
            size,
            clicked_at: f64::MIN,
        }
    }
}

impl Aim {
    /// Keeps the aim on the board, and on a kind of move that is on offer.
    pub fn fit(&mut self, size: Size, kinds: Kinds) {
        if size != self.size {
            (self.cell, self.size) = (Cell::new(size.width / 2, 0), size);
        }
        if !kinds.contains(self.kind) {
            self.kind = Kind::Drop;
        }
    }

    pub fn step(&self) -> Move {
        Move { kind: self.kind, column: self.cell.column }
    }
}

impl App {
    fn person_moves(&mut self, step: Move) {
        let before = self.cx.moves_shown;
        match &mut self.screen {
            Screen::Play => self.play.person_moves(step, &mut self.cx),
            Screen::Drill(drill) => drill.person_moves(step, &mut self.cx),
            Screen::Editor(editor) => editor.stack(step.column, &mut self.cx),
        }
        if self.cx.moves_shown != before {
            (self.aim.kind, self.aim.is_reading) = (Kind::Drop, false);
            if !std::mem::replace(&mut self.cx.settings.has_played, true) {
                self.cx.settings.store(&mut self.cx.storage);
            }
        }
    }

    /// Whether a click is the start of its run, and not the end of a drag.
    fn is_deliberate(&mut self, clicks: i32) -> bool {
        let is_echo = clicks > 1 && self.cx.moment.now - self.aim.clicked_at < DOUBLE_CLICK_MILLIS;
        let ends_drag = std::mem::take(&mut self.camera.swallows_click) && clicks > 0;
        if !is_echo {
            self.aim.clicked_at = self.cx.moment.now;
        }
        !is_echo && !ends_drag && self.dialog.is_none()
    }

    pub(super) fn press_button(&mut self, step: Move, clicks: i32) {
        if !self.is_deliberate(clicks) || step.column >= self.aim.size.width {
            return;
        }
        self.aim.cell.column = step.column;
        match &mut self.screen {
            // The pointer has painted already.
            Screen::Editor(_) if clicks > 0 => {}
            Screen::Editor(editor) => {
                editor.paint(self.aim.cell, true, &mut self.cx);
                self.read_cell();
            }
            _ if step.kind == Kind::Drop => self.person_moves(self.aim.step()),
            _ => self.person_moves(step),
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        let is_editing = self.game().is_none();
        let cell_before = self.camera.layout.cell;
        let is_free = self.camera.point(pointer, !is_editing);
        let layout = self.camera.layout;
        // A tap that zoomed in was meant for a column, so it shows where the disc would land.
        let tapped =
            layout.column_at(pointer.x).filter(|_| pointer.phase == Phase::Up && layout.cell != cell_before);
        if let Some(landing) = tapped.and_then(|column| self.game()?.position().landing(column)) {
            self.camera.follow(landing);
            self.cx.note = "Zoomed in. Now tap a column, or drag to look around.".into();
        }
        let column =
            layout.column_at(pointer.x).filter(|_| pointer.phase != Phase::Leave && !pointer.is_touch);
        (self.aim.is_shown, self.aim.is_reading) = (column.is_some(), false);
        self.aim.cell.column = column.unwrap_or(self.aim.cell.column);
        if let (Screen::Editor(editor), Some(cell), true) =
            (&mut self.screen, layout.cell_at(pointer.x, pointer.y), is_free)
        {
            editor.paint(cell, pointer.phase == Phase::Down, &mut self.cx);
        }
    }

    fn read_cell(&mut self) {
        self.aim.is_reading = true;
        self.aim.reading = describe_cell(self.board(), self.aim.cell, self.cast());
        self.camera.follow(self.aim.cell);
    }

    fn read_board(&mut self) {
        let words = describe_board(self.board(), self.aim.cell.column, self.cast());
        // A screen reader repeats only a text that has changed.
        self.aim.reading = if self.aim.reading == words { words + "\u{a0}" } else { words };
    }

    fn move_aim(&mut self, right: i8, up: i8) {
        let (Size { width, height }, cell) = (self.aim.size, self.aim.cell);
        // The first key up or down reads the cell that it is on.
        let up = if self.aim.is_reading { up } else { 0 };
        self.aim.cell = Cell::new(
            cell.column.saturating_add_signed(right).min(width - 1),
            cell.row.saturating_add_signed(up).min(height - 1),
        );
        self.aim.is_shown = true;
        self.cx.effects.push(Effect::FocusColumn(self.aim.cell.column));
        if right == 0 || self.aim.is_reading || self.game().is_none() {
            self.read_cell();
        } else {
            let landing = self.game().and_then(|game| game.position().landing(self.aim.cell.column));
            self.camera.follow(landing.unwrap_or(self.aim.cell));
        }
    }

    pub(super) fn press_key(&mut self, key: &str) {
        let offered = self.game().map(|game| game.position().kinds()).unwrap_or_default();
        let (action, value) = match key.to_ascii_lowercase().as_str() {
            _ if self.dialog.is_some() => return,
            "arrowleft" => return self.move_aim(-1, 0),
            "arrowright" => return self.move_aim(1, 0),
            "arrowup" => return self.move_aim(0, 1),
            "arrowdown" => return self.move_aim(0, -1),
            "pageup" => return self.move_aim(-10, 0),
            "pagedown" => return self.move_aim(10, 0),
            "enter" | " " => return self.press_button(Move::drop(self.aim.cell.column), 0),
            "s" => return self.read_board(),
            "p" => return self.press_button(Move::pop(self.aim.cell.column), 0),
            digit @ ("1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "0") => {
                // 0 is the tenth key of the row.
                let column = (digit.as_bytes()[0] - b'0' + 9) % 10;
                let kind = if offered == Kinds::of(Kind::Pop) { Kind::Pop } else { self.aim.kind };
                self.aim.cell.column = column.min(self.aim.size.width - 1);
                self.cx.effects.push(Effect::FocusColumn(self.aim.cell.column));
                return self.person_moves(Move { kind, column });
            }
            "u" | "z" | "," => ("undo", ""),
            "r" | "y" | "." => ("redo", ""),
            "home" => ("seek", "0"),
            "end" => ("seek", "end"),
            "h" => ("hint", ""),
            "l" => ("analysis", ""),
            "n" => ("open", "new"),
            "?" => ("open", "rules"),
            "c" => ("next-brush", ""),
            "a" => ("special", "anvil"),
            "w" => ("special", "wall"),
            "x" => ("special", "double"),
            "b" => ("special", "bomb"),
            "+" | "=" => ("zoom", "in"),
            "-" => ("zoom", "out"),
            _ => return,
        };
        self.act(action, value);
    }

    /// Says whether `action` is one of the board's own controls.
    pub(super) fn act_on_board(&mut self, action: &str, value: &str) -> bool {
        match action {
            "special" => {
                let kind = Kind::ALL
                    .into_iter()
                    .find(|&kind| kind.name() == value && kind.is_special() && kind != self.aim.kind);
                self.aim.kind = kind.unwrap_or(Kind::Drop);
                if self.game().is_some_and(|game| game.position().kinds().contains(self.aim.kind))
                    && kind.is_some()
                {
                    self.cx.note = format!("Now choose a column for the {value}.");
                }
            }
            "zoom" => {
                let landing = self
                    .game()
                    .and_then(|game| game.position().landing(self.aim.cell.column))
                    .filter(|_| !self.aim.is_reading);
                let factor = match value {
                    "in" => 1.6,
                    "out" => 1.0 / 1.6,
                    _ => 0.0,
                };
                self.camera.zoom(factor, landing.unwrap_or(self.aim.cell));
            }
            _ => return false,
        }
        true
    }
}
