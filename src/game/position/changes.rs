//! What a variant does to a position while it plays a move, and how that is taken back.

use super::{Outcome, Position, scramble};
use crate::game::{Cell, Change, Player};

impl Position {
    pub(in crate::game) fn place(&mut self, column: u8, player: Player) -> Cell {
        let cell = Cell::new(column, self.height(column));
        self.push(column, player);
        self.changes.push(Change::Placed(cell, player));
        cell
    }

    pub(in crate::game) fn pop(&mut self, column: u8) {
        let Some(owner) = self.disc(Cell::new(column, 0)) else { return };
        for row in 1..self.height(column) {
            self.put(Cell::new(column, row - 1), self.disc(Cell::new(column, row)));
        }
        self.lift(column);
        self.changes.push(Change::Popped { column, owner });
    }

    pub(in crate::game) fn crush(&mut self, column: u8) {
        for cell in (0..self.height(column)).rev().map(|row| Cell::new(column, row)) {
            self.changes.extend(self.board.get(cell).map(|owner| Change::Crushed(cell, owner)));
            self.lift(column);
        }
    }

    /// Records a change that moves no disc.
    pub(in crate::game) fn note(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(in crate::game) fn end_turn(&mut self) {
        self.state.turn = self.next_player();
        self.state.step = 0;
    }

    pub(in crate::game) fn has_line(&self, player: Player) -> bool {
        self.lines.complete(player) > 0
    }

    /// Ends the game if the mover has a line, and says whether it did.
    pub(in crate::game) fn win_if_line(&mut self) -> bool {
        self.state.outcome = self.has_line(self.mover()).then_some(Outcome::Win(self.mover()));
        self.state.outcome.is_some()
    }

    /// Whether this position has stood `times` times before, in a game where turns alternate.
    pub(in crate::game) fn has_occurred(&self, times: usize) -> bool {
        let hash = self.hash();
        let with_same_mover = self.past.iter().rev().skip(1).step_by(2);
        with_same_mover.filter(|past| past.hash == hash).nth(times - 1).is_some()
    }

    /// Takes the last move back. Does nothing at the start.
    pub fn undo(&mut self) {
        let Some(past) = self.past.pop() else { return };
        while self.changes.len() > past.changes as usize {
            match self.changes.pop() {
                Some(Change::Placed(cell, _)) => self.lift(cell.column),
                Some(Change::Crushed(cell, player)) => self.push(cell.column, player),
                Some(Change::Popped { column, owner }) => self.slide_up(column, owner),
                Some(Change::Kept(_) | Change::Scored(..)) | None => {}
            }
        }
        self.state = past.state;
    }

    fn slide_up(&mut self, column: u8, bottom: Player) {
        let mut carried = bottom;
        for cell in (0..self.height(column)).map(|row| Cell::new(column, row)) {
            let lifted = self.disc(cell).unwrap_or(carried);
            self.put(cell, Some(carried));
            carried = lifted;
        }
        self.push(column, carried);
    }

    pub(super) fn push(&mut self, column: u8, player: Player) {
        self.put(Cell::new(column, self.height(column)), Some(player));
        self.heights[usize::from(column)] += 1;
        self.empty_cells -= 1;
    }

    fn lift(&mut self, column: u8) {
        self.heights[usize::from(column)] -= 1;
        self.empty_cells += 1;
        self.put(Cell::new(column, self.height(column)), None);
    }

    /// The one place where a cell changes, so that the lines and the hash follow.
    #[inline]
    fn put(&mut self, cell: Cell, disc: Option<Player>) {
        let before = self.board.get(cell);
        if before == disc {
            return;
        }
        self.board.set(cell, disc);
        self.lines.update(cell, before, disc);
        for player in [before, disc] {
            let Some(player) = player else { continue };
            self.discs_hash ^= scramble(u32::from_le_bytes([cell.column, cell.row, player as u8, 0]).into());
        }
    }
}
